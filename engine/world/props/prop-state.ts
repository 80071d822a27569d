// All of a prop that carries from one tick to the next, on a tape. It is spelt out, because there may be thousands.

import type { Solid } from '../solid.ts';
import type { TapeReader, TapeWriter } from '../tape.ts';
import { MEMORY_STRIDE } from './contacts.ts';
import { MOST_TOUCHES, TOUCH_STRIDE } from './kept-touches.ts';
import type { Prop } from './prop.ts';

export function writePlaces(tape: TapeWriter, solid: Solid): void {
  tape.vector(solid.position);
  tape.quaternion(solid.quaternion);
  tape.vector(solid.lastPosition);
  tape.quaternion(solid.lastQuaternion);
}

export function readPlaces(tape: TapeReader, solid: Solid): void {
  tape.vector(solid.position);
  tape.quaternion(solid.quaternion);
  tape.vector(solid.lastPosition);
  tape.quaternion(solid.lastQuaternion);
}

export function writeProp(tape: TapeWriter, prop: Prop): void {
  if (prop.asWritten) {
    tape.run(prop.asWritten);
    return;
  }
  const { state, body, solid } = prop;
  const { kept } = state;
  const start = tape.length;
  writePlaces(tape, solid);
  tape.vector(body.position);
  tape.quaternion(body.quaternion);
  tape.vector(body.velocity);
  tape.vector(body.angularVelocity);
  tape.number(state.asleep ? 1 : 0);
  tape.number(state.stillTicks);
  tape.vector(state.stillPosition);
  tape.quaternion(state.stillQuaternion);
  tape.vector(state.burden);
  tape.number(state.pusher);
  tape.number(state.memoryCount);
  tape.run(state.memory, state.memoryCount * MEMORY_STRIDE);
  tape.number(kept.count);
  if (kept.count > 0) {
    tape.vector(kept.position);
    tape.quaternion(kept.quaternion);
    tape.run(kept.touches, kept.count * TOUCH_STRIDE);
  }
  if (state.asleep && !solid.hasMoved()) prop.asWritten = tape.numbers.slice(start, tape.length);
}

/** Returns false for a prop that has slept from then till now, and so is untouched. */
export function readProp(tape: TapeReader, prop: Prop): boolean {
  if (prop.asWritten && tape.skip(prop.asWritten)) return false;
  const { state, body, solid } = prop;
  const { kept } = state;
  prop.asWritten = null;
  readPlaces(tape, solid);
  tape.vector(body.position);
  tape.quaternion(body.quaternion);
  tape.vector(body.velocity);
  tape.vector(body.angularVelocity);
  state.asleep = tape.number() === 1;
  state.stillTicks = tape.number();
  tape.vector(state.stillPosition);
  tape.quaternion(state.stillQuaternion);
  tape.vector(state.burden);
  state.pusher = tape.number();
  state.memoryCount = tape.count();
  tape.run(state.memory, state.memoryCount * MEMORY_STRIDE);
  kept.count = tape.count(MOST_TOUCHES);
  if (kept.count > 0) {
    tape.vector(kept.position);
    tape.quaternion(kept.quaternion);
    tape.run(kept.touches, kept.count * TOUCH_STRIDE);
  }
  body.updateInertiaWorld();
  prop.placeShape();
  return true;
}
