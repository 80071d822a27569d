import type { Character, Piece, Rules, Tuning } from '../../../engine/index.ts';
import type { TimedStep, Triple } from '../../../engine/internal.ts';

/** One gait or move: a scene, what the player does in it, and which part of that is shown. */
export interface Row {
  name: string;
  title: string;
  /** Default: flat ground. */
  pieces?: Piece[];
  tuning?: Partial<Tuning>;
  rules?: Rules;
  start?: { position: Triple; yaw?: number };
  /** Played but not shown. */
  before?: TimedStep[];
  steps: TimedStep[];
  /** Seconds at the start of the steps that are not shown. */
  skip?: number;
  /** What a game's code does to the character before each tick of the steps. */
  direct?(character: Character, tick: number): void;
  /** The move that the steps must bring about. */
  move: string;
  /** Only the stretch in that move, or one cycle from a footstep to the next but one. Default: all of the steps. */
  show?: 'move' | 'cycle';
  /** The only camera that the row is played with. Others are played twice: in orbit, and in first person. */
  camera?: 'first-person' | 'orbit';
  /** Pitch of the first-person view, in degrees. Default: down at the body. */
  look?: number;
  /** Metres that a frame spans from top to bottom, where the default is too tight. */
  span?: number;
  /** Shows the last tick close up, from all round, in place of the strips. */
  closeUp?: boolean;
}

export const AHEAD = [0, 1] as const;

export function gait(name: string, title: string, step: Omit<TimedStep, 'seconds'>, more: Partial<Row> = {}): Row {
  const [before, steps] = [[{ ...step, seconds: 1.2 }], [{ ...step, seconds: 2 }]];
  return { name, title, before, steps, move: 'stand', show: 'cycle', ...more };
}
