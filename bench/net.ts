import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client as Sdk } from '@colyseus/sdk';
import { MOST_RACERS, ROOM_NAME } from '../common/race.ts';
import { joinOptions } from '../engine/net.ts';
import { Simulation } from '../engine/node.ts';
import { box, pack, randomPlayer, readHostMessage, seeded, writeClientMessage } from '../engine/testing/index.ts';
import { round } from './measure.ts';
import type { Figures } from './print.ts';

const ROOMS = 2;
const PLAYERS = ROOMS * MOST_RACERS;
const WARM_SECONDS = 10;
const SECONDS = 15;
/** Ticks by which a bot sends its commands ahead of the last that it has heard of. */
const LEAD = 15;
/** Colyseus's and WebSocket's own bytes on each message. */
const FRAMING = 6;

const character = new Simulation({
  spawn: { position: [0, 0, 0], yaw: 0 },
  pieces: [box([0, -1, 0], [1, 1, 1])],
}).addCharacter();

interface Bot {
  bytes: number;
  ticks: number;
  send(): void;
}

async function startMeasured(kind: string): Promise<{ child: ChildProcess; port: number }> {
  const child = fork(new URL('./net/measured.ts', import.meta.url), [kind, String(ROOMS)], {
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const failed = once(child, 'exit').then(() => Promise.reject(new Error(`The ${kind} process ended.`)));
  const [port] = await Promise.race([once(child, 'message'), failed]);
  return { child, port };
}

async function secondsUsed(child: ChildProcess): Promise<number> {
  child.send('time');
  const [{ user, system }] = await once(child, 'message');
  return (user + system) / 1e6;
}

/** Bots send what clients send, and predict nothing, so that they leave the processor to the servers. */
async function joinBots(port: number, echoes: boolean): Promise<Bot[]> {
  const sdk = new Sdk(`ws://127.0.0.1:${port}`);
  const bots: Bot[] = [];
  for (let i = 0, code = ''; i < PLAYERS; i++) {
    const options = joinOptions(`Bot ${i}`);
    const room = await (i % MOST_RACERS ? sdk.joinById(code, options) : sdk.create(ROOM_NAME, options));
    code = room.roomId;
    room.reconnection.enabled = false;
    const next = randomPlayer(seeded(1 + i));
    let tick = 0;
    const bot: Bot = {
      bytes: 0,
      ticks: 0,
      send() {
        const commands = Array.from({ length: 3 }, () => pack(next(), character));
        room.sendBytes(0, writeClientMessage({ kind: 'commands', epoch: 0, tick, commands }));
        tick += commands.length;
      },
    };
    room.onMessage(0, (bytes: Uint8Array) => {
      bot.bytes += bytes.length + FRAMING;
      const message = echoes ? null : readHostMessage(bytes);
      if (message?.kind !== 'frames') return;
      bot.ticks = message.tick + message.frames.length;
      for (tick = Math.max(tick, bot.ticks); tick < bot.ticks + LEAD; ) bot.send();
    });
    bots.push(bot);
  }
  return bots;
}

/** The three processes run side by side, so that a busy machine slows all alike. */
export async function run(): Promise<Figures> {
  const measured = await Promise.all(['race', 'echo', 'bare'].map(startMeasured));
  let timer: NodeJS.Timeout | undefined;
  try {
    const racers = await joinBots(measured[0].port, false);
    const echoers = await joinBots(measured[1].port, true);
    timer = setInterval(() => {
      for (const bot of echoers) bot.send();
    }, 50);
    const read = async () => ({
      cpu: await Promise.all(measured.map(({ child }) => secondsUsed(child))),
      bytes: racers.map(({ bytes }) => bytes),
      ticks: racers[0].ticks,
      time: performance.now() / 1000,
    });
    await sleep(1000 * WARM_SECONDS);
    const before = await read();
    await sleep(1000 * SECONDS);
    const after = await read();
    const seconds = after.time - before.time;
    const [race, echo, bare] = after.cpu.map((used, i) => (used - before.cpu[i]) / seconds);
    return {
      ticksPerSecond: round((after.ticks - before.ticks) / seconds),
      kilobytesPerSecondToEachPlayer: round(
        Math.max(...after.bytes.map((bytes, i) => bytes - before.bytes[i])) / seconds / 1000,
      ),
      shareOfACoreForEight: {
        room: round(race / ROOMS),
        bareSimulation: round(bare / ROOMS),
        echoRoom: round(echo / ROOMS),
      },
      roomOverBareSimulation: round(race / bare),
      playersOnOneCore: { room: Math.floor(PLAYERS / race), echoRoom: Math.floor(PLAYERS / echo) },
    };
  } finally {
    clearInterval(timer);
    for (const { child } of measured) child.kill('SIGKILL');
  }
}
