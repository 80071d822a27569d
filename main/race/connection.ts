import { t } from '../../common/words/words.ts';

// This file and Colyseus are loaded only when the player hosts or joins.

import { Client as Sdk } from '@colyseus/sdk';
import type { Manifest } from '../../common/manifest.ts';
import { DEFAULT_PORT, type RaceOrder, ROOM_NAME, serverUrl } from '../../common/race.ts';
import { messageOf } from '../../engine/config.ts';
import { type Client, type ClientLink, joinOptions, linkRoom } from '../../engine/net.ts';
import { loadVenue, type RaceServer, startServer } from '../../server/server.ts';
import { log } from '../log.ts';

const JOIN_TIMEOUT_MS = 10_000;
/** Colyseus's code for a room that is not there, or is full. */
const NO_SUCH_ROOM = 522;

export interface Connection {
  address: string;
  code: string;
  send: ClientLink['send'];
  close(): Promise<void>;
}

async function host(address: string, manifest: Manifest): Promise<RaceServer> {
  const venue = await loadVenue(manifest);
  const options = { host: address, mostRooms: 1, logger: log };
  return startServer(venue, { ...options, port: DEFAULT_PORT }).catch(() =>
    startServer(venue, { ...options, port: 0 }),
  );
}

/** The server may name another port for a room, as with several processes. It may not name another host. */
function sdkFor({ href, hostname }: URL): Sdk {
  return new Sdk(href, {
    fetchFn: (url, init) => fetch(url, { ...init, redirect: 'error', signal: AbortSignal.timeout(JOIN_TIMEOUT_MS) }),
    urlBuilder(url) {
      if (url.hostname !== hostname) throw new Error(t('online-other-host', { host: url.hostname }));
      return url.href;
    },
  });
}

function explain(error: unknown, address: string): string {
  const text = messageOf(error);
  if ((error as { code?: unknown }).code === NO_SUCH_ROOM)
    return text.includes('locked') ? t('online-room-full') : t('online-no-room');
  return /fetch failed|ECONN|ENOTFOUND|timeout/i.test(text) || !text ? t('online-no-answer', { address }) : text;
}

/** Rejects with a message for the player, and then leaves nothing open. */
export async function connect(
  order: RaceOrder,
  manifest: Manifest,
  page: Pick<Client, 'receive' | 'end'>,
): Promise<Connection> {
  const server = 'hostAt' in order ? await host(order.hostAt, manifest) : null;
  const port = server?.port === DEFAULT_PORT ? '' : `:${server?.port}`;
  const address = 'hostAt' in order ? order.hostAt + port : order.address.trim();
  try {
    const sdk = sdkFor(serverUrl(address));
    const options = joinOptions(order.name);
    const joining = 'code' in order && order.code ? sdk.joinById(order.code, options) : sdk.create(ROOM_NAME, options);
    const room = await new Promise<Awaited<typeof joining>>((resolve, reject) => {
      let isLate = false;
      setTimeout(() => {
        isLate = true;
        reject(new Error('timeout'));
      }, 2 * JOIN_TIMEOUT_MS);
      joining.then((joined) => (isLate ? void joined.leave() : resolve(joined)), reject);
    });
    const link = linkRoom(room, page);
    const close = async (): Promise<void> => {
      link.close();
      await server?.stop();
    };
    return { address, code: room.roomId, send: link.send, close };
  } catch (error) {
    await server?.stop();
    throw new Error(explain(error, address), { cause: error });
  }
}
