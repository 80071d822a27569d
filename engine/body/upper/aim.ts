import { Vector3 } from 'three';
import { createHit } from '../../world/collision/hit.ts';
import type { Anatomy } from '../anatomy.ts';
import { normalise } from '../maths.ts';
import type { Eye, Pose } from '../pose.ts';
import { Joint } from '../rig.ts';

/** How far a shot carries, in metres. */
const RANGE = 150;
/** The first ray is this many times as long as the spot is expected to be far. */
const LEEWAY = 1.5;
/** A shot goes this far past the crosshair's spot, in metres, so that rounding cannot make it fall short. */
const FOLLOW_THROUGH = 0.05;

/** The line under the crosshair, from level with the character on. */
export interface Sight {
  readonly from: Vector3;
  readonly direction: Vector3;
  /** To the first solid, or the range of a shot, in metres. */
  distance: number;
}

const motion = new Vector3();
const start = new Vector3();
const hit = createHit();

export function createSight(): Sight {
  return { from: new Vector3(), direction: new Vector3(), distance: RANGE };
}

/** `nearness` is one over the distance at which the spot is expected. */
export function takeSight(sight: Sight, anatomy: Anatomy, eye: Eye, nearness: number): void {
  const { intent, world } = anatomy.actor;
  const { from, direction } = sight;
  if (intent.firstPerson) {
    const yaw = intent.viewYaw + eye.yaw;
    const pitch = intent.viewPitch + eye.pitch;
    from.copy(eye.position);
    direction.x = -Math.sin(yaw) * Math.cos(pitch);
    direction.y = Math.sin(pitch);
    direction.z = -Math.cos(yaw) * Math.cos(pitch);
  } else {
    direction.copy(intent.aimDirection);
    // What lies between the camera and the character is not aimed at.
    const behind = motion.subVectors(anatomy.skeleton.positions[Joint.head], intent.aimFrom).dot(direction);
    from.copy(intent.aimFrom).addScaledVector(direction, Math.max(0, behind));
  }
  // A ray costs by its length, and mostly ends near where the last one did.
  const first = Math.min(LEEWAY / nearness, RANGE);
  const isNear = world.raycast(from, motion.copy(direction).multiplyScalar(first), hit);
  sight.distance = hit.fraction * first;
  if (isNear || first === RANGE) return;
  world.raycast(from, motion.copy(direction).multiplyScalar(RANGE), hit);
  sight.distance = hit.fraction * RANGE;
}

/** Fires from the muzzle: at the crosshair's spot if the gun is aimed, else along the barrel. */
export function shoot(anatomy: Anatomy, weapon: Pose['weapon'], sight: Sight | null): void {
  const { events, world } = anatomy.actor;
  events.add('fire', weapon.muzzle).normal.copy(weapon.direction);
  start.copy(weapon.muzzle);
  if (sight) {
    motion.subVectors(sight.from, start).addScaledVector(sight.direction, sight.distance);
    const distance = motion.length();
    normalise(motion, weapon.direction).multiplyScalar(distance + FOLLOW_THROUGH);
  } else {
    motion.copy(weapon.direction).multiplyScalar(RANGE);
  }
  if (world.raycast(start, motion, hit)) events.add('hit', hit.point, hit.solid).normal.copy(hit.normal);
}
