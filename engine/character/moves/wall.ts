import { Vector3 } from 'three';
import { flatten } from '../../maths/index.ts';
import type { Actor, Hit, Solid } from '../toolkit.ts';
import { createCapsule, Kind } from '../toolkit.ts';

/** How far beyond the capsule the feet reach a wall to run on, in radii. */
export const RUN_REACH = 1.3;
/** A wall's normal has a `y` within this, either way: it leans by 20° at most. */
const UPRIGHT = 0.35;
/** The ball that feels for walls: its height in body heights, and its size in radii. */
const HIPS = 0.4;
const FEELER = 0.8;

const ball = createCapsule();
const motion = new Vector3();

/** Feels from the hips along a level direction, `reach` radii beyond the capsule. The normal found is made level. */
export function findWall(actor: Actor, direction: Vector3, reach: number, wall: Hit): wall is Hit & { solid: Solid } {
  const { motor, tuning, nearby } = actor;
  const radius = Math.min(tuning.radius, motor.state.height / 2);
  ball.base.copy(motor.state.position).y += Math.max(radius, motor.state.height * HIPS);
  ball.length = 0;
  ball.radius = radius * FEELER;
  motion.copy(direction).multiplyScalar(radius * (1 - FEELER + reach));
  if (!nearby.sweep(ball, motion, wall) || !wall.solid) return false;
  if (wall.solid.kind === Kind.character || actor.canPush(wall.solid)) return false;
  return Math.abs(wall.normal.y) <= UPRIGHT && flatten(wall.normal);
}
