import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ErrorCode, matchMaker, Server, ServerError, type ServerOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { type Manifest, stemOf } from '../common/manifest.ts';
import { CODE_LENGTH, CODE_LETTERS, MOST_RACERS, ROOM_NAME } from '../common/race.ts';
import { HostRoom } from '../engine/colyseus.ts';
import type { Host } from '../engine/net.ts';
import { type Level, loadLevel } from '../engine/node.ts';
import { guardRequests } from './gate.ts';
import { Race, type Venue } from './race.ts';

const MOST_FRAME_BYTES = 2048;
const REQUEST_TIMEOUT_MS = 10_000;

// Colyseus's reconnection reads this global, which Node has from version 22.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

export interface RaceServerOptions extends Pick<ServerOptions, 'presence' | 'driver' | 'publicAddress' | 'logger'> {
  host: string;
  /** 0 takes any that is free. */
  port: number;
  mostRooms: number;
}

export interface RaceServer {
  port: number;
  /** Tells the players, and closes every connection. */
  stop(): Promise<void>;
}

export async function loadVenue({ home, courses, tuning }: Manifest): Promise<Venue> {
  const scenes = new Map<string, Level>([['home', await loadLevel(home)]]);
  for (const { file } of courses) scenes.set(`course/${stemOf(file)}`, await loadLevel(file));
  return { scenes, tuning };
}

async function freeCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
  return (await matchMaker.driver.has(code)) ? freeCode() : code;
}

/** Colyseus keeps its rooms in globals, so a process runs one server at a time. */
export async function startServer(venue: Venue, options: RaceServerOptions): Promise<RaceServer> {
  const { host, port, mostRooms, ...colyseus } = options;

  class RaceRoom extends HostRoom {
    override maxClients = MOST_RACERS;

    async createHost(): Promise<Host> {
      if (matchMaker.stats.local.roomCount >= mostRooms)
        throw new ServerError(ErrorCode.APPLICATION_ERROR, 'This server has no space for another room.');
      this.roomId = await freeCode();
      // Only its code leads into a room.
      await this.setPrivate();
      return new Race(venue).host;
    }
  }

  const http = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS });
  const transport = new WebSocketTransport({ server: http, maxPayload: MOST_FRAME_BYTES });
  const server = new Server({ ...colyseus, transport, greet: false, gracefullyShutdown: false });
  const stop = async (): Promise<void> => {
    await server.gracefullyShutdown(false);
    http.closeAllConnections();
  };
  server.define(ROOM_NAME, RaceRoom);
  try {
    // Colyseus's own promise never settles if the port is taken.
    await Promise.all([once(http, 'listening'), server.listen(port, host)]);
  } catch (error) {
    await stop();
    throw error;
  }
  guardRequests(http, () => ({ rooms: matchMaker.stats.local.roomCount, players: matchMaker.stats.local.ccu }));
  return { port: (http.address() as AddressInfo).port, stop };
}
