import { Quaternion, Vector3 } from 'three';
import { atan } from '../../maths/portable.ts';
import { TICK, TICKS_PER_SECOND } from '../../maths/units.ts';
import { createTouch, sweepTriangle } from '../../world/collision/sweep.ts';
import type { Solid } from '../../world/solid.ts';
import { movesAlong, stopDrift } from './frame.ts';
import { advance, clip, isMotion, MOST_BUMPS, slide } from './slide.ts';
import { SKIN, type Surroundings } from './surroundings.ts';

const turn = new Quaternion();
const motion = new Vector3();
const start = new Vector3();
const touch = createTouch();

/**
 * Moves the feet as their support moved. A character that has just landed already flew with its inherited velocity
 * in this tick, and is carried only by the difference.
 */
export function carry(near: Surroundings, support: Solid, justLanded: boolean): void {
  const { state } = near;
  const { position, inherited, carried, ground } = state;
  support.carry(carried.copy(position)).sub(position);
  motion.copy(carried);
  if (justLanded) {
    motion.x -= inherited.x / TICKS_PER_SECOND;
    motion.z -= inherited.z / TICKS_PER_SECOND;
  }
  inherited.x = carried.x * TICKS_PER_SECOND;
  inherited.y = carried.y * TICKS_PER_SECOND;
  inherited.z = carried.z * TICKS_PER_SECOND;
  turn.copy(support.lastQuaternion).invert().premultiply(support.quaternion);
  // Only the twist about the vertical is taken: the character never tilts.
  state.turned = turn.w === 0 ? Math.PI : 2 * atan(turn.y / turn.w);
  if (ground.solid === support) {
    support.carry(ground.point);
    ground.normal.applyQuaternion(turn);
  }
  slide(near, position, motion, support.id);
}

/** Moves a character in the air by its inherited velocity, after the pieces around it have moved by theirs. */
export function drift(near: Surroundings): void {
  const { state, touch } = near;
  motion.copy(state.inherited).multiplyScalar(TICK);
  for (let bumps = 0; bumps < MOST_BUMPS && isMotion(motion) && advance(near, state.position, motion, -1); bumps++) {
    clip(motion, touch.normal);
    stopDrift(state, touch.normal, near.solidOf(touch.triangle));
  }
}

/** A solid that moves further than half a radius in a tick could pass the capsule's axis between two overlaps. */
export function yieldToFastSolid(near: Surroundings, solid: Solid, hasDrifted: boolean): void {
  const { state, list, radius } = near;
  // As the solid sees it, the character came from here.
  solid.carry(start.copy(state.position));
  motion.subVectors(state.position, start);
  if (hasDrifted && movesAlong(state, solid)) return;
  if (motion.x * motion.x + motion.y * motion.y + motion.z * motion.z < (radius * radius) / 4) return;
  near.cover(start, motion);
  touch.fraction = 1;
  for (let triangle = near.nearby.fixedCount; triangle < list.count; triangle++) {
    if (list.owners[triangle] === solid.id) sweepTriangle(list, triangle, near.capsuleAt(start), motion, touch);
  }
  if (touch.fraction === 1) return;
  const depth = SKIN - (1 - touch.fraction) * motion.dot(touch.normal);
  start.copy(state.position);
  slide(near, state.position, motion.copy(touch.normal).multiplyScalar(depth), solid.id);
  if (depth - start.subVectors(state.position, start).dot(touch.normal) >= radius) state.crushed = true;
}
