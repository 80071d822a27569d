import { Vector3 } from 'three';
import { smoothing } from '../maths/units.ts';
import { createHit } from '../world/collision/hit.ts';
import type { Anatomy } from './anatomy.ts';
import { approach, levelDistance } from './maths.ts';

/** A surface whose normal rises or falls less than this is a wall. */
export const WALL_NORMAL = 0.6;
/** The ray goes this many margins past the joint, so that it meets a slanting wall in time. */
const OVERSHOOT = 2;
/** A wall's edge comes and goes in one tick. A joint gives way quickly, and returns slowly. */
const GIVING = smoothing(0.02);
const RETURNING = smoothing(0.07);
/** Metres. Pushed further, a swimmer's trailing foot would pass its own hip. */
const FURTHEST = 0.4;
/** The ray starts this far within the capsule's ends, in metres. */
const INSET = 0.05;

const from = new Vector3();
const motion = new Vector3();
const wanted = new Vector3();
const hit = createHit();

/** Keeps one joint out of walls. */
export interface WallAvoidance {
  /** How far the joint must move, in the world. */
  readonly push: Vector3;
  /** Whether there is any push. */
  isPushed: boolean;
  /** The room that it needs, in metres. */
  readonly margin: number;
}

export function createWallAvoidance(margin: number): WallAvoidance {
  return { push: new Vector3(), isPushed: false, margin };
}

/** Updates `push` for a joint at `point`, or lets it go for null. Returns whether there is any. */
export function pushFromWall(avoidance: WallAvoidance, point: Vector3 | null, anatomy: Anatomy): boolean {
  const { push } = avoidance;
  wanted.set(0, 0, 0);
  if (point) measure(avoidance, point, anatomy);
  if (!avoidance.isPushed && wanted.lengthSq() === 0) return false;
  if (wanted.lengthSq() > push.lengthSq()) approach(push, wanted, GIVING);
  else approach(push, wanted, RETURNING);
  avoidance.isPushed = push.x !== 0 || push.y !== 0 || push.z !== 0;
  return avoidance.isPushed;
}

function measure(avoidance: WallAvoidance, point: Vector3, anatomy: Anatomy): void {
  const { motor, tuning, world } = anatomy.actor;
  const { position, height } = motor.state;
  const margin = avoidance.margin * anatomy.scale;
  // The capsule is free of solids, so most joints need no ray.
  if (levelDistance(point, position) + margin < tuning.radius) return;
  from.copy(position).y += Math.min(Math.max(point.y - position.y, INSET), height - INSET);
  const length = Math.max(motion.subVectors(point, from).length(), INSET);
  motion.multiplyScalar(1 + (OVERSHOOT * margin) / length);
  if (!world.raycast(from, motion, hit) || Math.abs(hit.normal.y) > WALL_NORMAL) return;
  const depth = margin - motion.subVectors(point, hit.point).dot(hit.normal);
  wanted.addScaledVector(hit.normal, Math.min(Math.max(0, depth), FURTHEST * anatomy.scale));
}
