import { networkInterfaces } from 'node:os';
import type { Manifest } from '../../common/manifest.ts';
import type { RaceAnswer, RaceOrder } from '../../common/race.ts';
import { t } from '../../common/words/words.ts';
import { messageOf } from '../../engine/config.ts';
import type { Handlers } from '../bridge/answer.ts';
import type { Page } from '../bridge/page.ts';
import type { Connection } from './connection.ts';

type RaceHandlers = Pick<Handlers, 'ownAddresses' | 'enterRace' | 'sendToRace' | 'leaveRace'>;

/** Loopback comes last. */
function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return [
    ...all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
    '127.0.0.1',
  ];
}

/** The page has no network, so the main process holds its one connection, and the server if the player hosts. */
export function raceRequests(page: Page, manifest: Manifest): RaceHandlers {
  let connection: Connection | null = null;
  let turn: Promise<unknown> = Promise.resolve();
  /** One server must have stopped before the next starts. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = turn.then(work);
    turn = result.catch(() => {});
    return result;
  }

  async function leave(): Promise<void> {
    const old = connection;
    connection = null;
    await old?.close();
  }

  async function enter(order: RaceOrder): Promise<RaceAnswer> {
    try {
      await leave();
      if ('hostAt' in order && !ownAddresses().includes(order.hostAt)) throw new Error(t('online-not-own-address'));
      const { connect } = await import('./connection.ts');
      connection = await connect(order, manifest, {
        receive: (bytes) => page.send('race', bytes.slice()),
        end: (reason = '') => page.send('race', reason),
      });
      return { address: connection.address, code: connection.code };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  }

  return {
    ownAddresses,
    enterRace: (order) => inTurn(() => enter(order)),
    sendToRace: (bytes) => connection?.send(bytes),
    leaveRace: () => inTurn(leave),
  };
}
