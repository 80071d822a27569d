// The measured process: one kind of load, and its processor time. bench/net.ts starts it, and plays the clients.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { type Client, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MOST_RACERS, RACE_RULES, ROOM_NAME } from '../../common/race.ts';
import { Simulation } from '../../engine/node.ts';
import { randomPlayer, seeded } from '../../engine/testing/index.ts';
import { readManifest } from '../../main/manifest/read.ts';
import { ROOT } from '../../scripts/setup/run.ts';
import { loadVenue, startServer } from '../../server/server.ts';

const host = '127.0.0.1';
const silent = { info() {}, warn: console.error, error: console.error, debug() {}, trace() {} };
const [kind, rooms] = process.argv.slice(2);
const manifest = { ...readManifest(join(ROOT, 'assets/game.json'), { mayLackFiles: true }), courses: [] };

class EchoRoom extends Room {
  override onCreate(): void {
    this.patchRate = null;
    this.onMessageBytes(0, (client: Client, bytes: Uint8Array) => client.sendBytes(0, bytes));
  }
}

async function echo(): Promise<number> {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false, logger: silent });
  server.define(ROOM_NAME, EchoRoom);
  await server.listen(0, host);
  return (http.address() as AddressInfo).port;
}

/** The same players with no network, at the room's own rhythm of three ticks every 50 ms. */
async function bare(): Promise<number> {
  const { scenes, tuning } = await loadVenue(manifest);
  for (let room = 0; room < Number(rooms); room++) {
    for (const level of scenes.values()) {
      const simulation = new Simulation(level, tuning, RACE_RULES);
      const players = Array.from({ length: MOST_RACERS }, (_, i) => randomPlayer(seeded(1 + room * MOST_RACERS + i)));
      for (const _ of players) simulation.addCharacter();
      const began = performance.now();
      setInterval(() => {
        while (simulation.ticks < (performance.now() - began) * 0.06) simulation.step(players.map((next) => next()));
      }, 50);
    }
  }
  return 0;
}

async function race(): Promise<number> {
  return (await startServer(await loadVenue(manifest), { host, port: 0, mostRooms: Number(rooms), logger: silent }))
    .port;
}

const port = await (kind === 'echo' ? echo : kind === 'bare' ? bare : race)();
process.on('message', () => process.send?.(process.cpuUsage())).on('disconnect', () => process.exit());
process.send?.(port);
