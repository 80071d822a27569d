import type { Actor } from './actor.ts';

/** A rule of the game that runs for each character at the end of each tick, such as the gun or the course. */
export interface System<State extends object = object> {
  readonly name: string;
  /** Each character's own state for this system: plain data, which is saved and restored. */
  createState?(): State;
  step(actor: Actor, state: State): void;
}
