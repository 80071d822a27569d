// What the race server and the game agree on.

import { z } from 'zod';
import type { Command, Rules } from '../engine/index.ts';

export const ROOM_NAME = 'race';
export const DEFAULT_PORT = 2567;
export const MOST_RACERS = 8;
/** No vowels, so that a code spells nothing. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 5;
/** The tick of a race's simulation at which everybody starts. */
export const START_TICK = 150;

/** Going back to the checkpoint is a button, so that it is predicted like any other. */
export const RACE_RULES: Rules = {
  buttons: ['respawn'],
  systems: [
    {
      name: 'respawn',
      step(actor) {
        if (actor.intent.pressed.respawn) actor.respawn();
      },
    },
  ],
};

/** What the server announces. A game that has joined a stranger's server checks it. */
export const raceNoticeSchema = z.object({
  phase: z.enum(['lobby', 'loading', 'racing', 'results']),
  /** The id of the character whose player chooses the course. */
  leader: z.int(),
  /** In the order of the standings. `ticks` is the time at the finish. */
  racers: z
    .array(
      z.object({
        id: z.int(),
        name: z.string().max(100),
        isConnected: z.boolean(),
        gates: z.int(),
        ticks: z.int().nullable(),
      }),
    )
    .max(2 * MOST_RACERS),
});
export type RaceNotice = z.output<typeof raceNoticeSchema>;

/** Before the start a racer may look about and get ready, but not move. */
export function holdAtStart(command: Command, phase: RaceNotice['phase'], tick: number): void {
  if (phase !== 'loading' && !(phase === 'racing' && tick < START_TICK)) return;
  const { down } = command;
  command.right = command.forward = 0;
  down.jump = down.roll = down.fire = false;
}

/** Where to play: on a server that this game starts at one of its own addresses, or on another's. No code makes a room. */
export type RaceOrder = { name: string } & ({ hostAt: string } | { address: string; code: string });

/** The room that was joined, or why none was. */
export type RaceAnswer = { address: string; code: string } | { refusal: string };

/** An address as a player types it: a host, perhaps with a port, or a whole URL. Throws, with a message for the player. */
export function serverUrl(typed: string): URL {
  const text = typed.normalize('NFKC').trim();
  const hasScheme = text.includes('://');
  const whole = hasScheme ? text.replace(/^http/i, 'ws') : `ws://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || !['ws:', 'wss:'].includes(url.protocol) || url.username || url.search || url.hash)
    throw new Error('An address looks like 192.168.1.20, example.org:2567 or wss://example.org.');
  if (!hasScheme && !/:\d+(\/|$)/.test(text)) url.port = String(DEFAULT_PORT);
  return url;
}
