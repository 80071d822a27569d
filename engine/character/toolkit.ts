// All that the built-in moves and systems may import besides `maths`. Makers get the same.

export type { Tuning } from '../tuning/tuning.ts';
export { createHit, type Hit } from '../world/collision/hit.ts';
export { type Capsule, createCapsule } from '../world/collision/sweep.ts';
export { Kind, type Relations, type Solid } from '../world/solid.ts';
export type { Actor } from './actor.ts';
export { SKIN } from './motor/surroundings.ts';
export type { Move } from './move.ts';
export type { System } from './system.ts';
