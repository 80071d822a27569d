import type { Body } from 'cannon-es';
import { Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import { createHit } from '../collision/hit.ts';
import { Kind } from '../solid.ts';
import type { World } from '../world.ts';
import type { Prop } from './prop.ts';

/** Radians a second. A hull that turned faster would swing its corners past the contacts that were found for it. */
const FASTEST_TUMBLE = 20;
/** Rolling resistance, as a share of gravity. Without it a ball never sleeps. It rests on slopes of up to 2°. */
const ROLLING = 0.035;
/** Metres short of a surface that a prop's centre is stopped. */
const CLEARANCE = 0.002;
/** The share of a prop's core that is kept clear. The rest may graze what it slides on. */
const INNER_SHARE = 0.7;

const hit = createHit();
const from = new Vector3();
const motion = new Vector3();
const sliding = new Vector3();

export function limitSpeed({ body, hull, axis, isTouching, sphere }: Prop, tuning: Tuning): void {
  const { velocity, angularVelocity } = body;
  velocity.y = Math.max(velocity.y, -tuning.fallSpeed);
  const spin = angularVelocity.length();
  let limit = FASTEST_TUMBLE;
  // Rolling shares out a loss of spin with the motion, of which a solid ball's spin holds two sevenths.
  if (!hull && !axis) limit = spin - (isTouching ? (3.5 * ROLLING * tuning.gravity * TICK) / sphere.radius : 0);
  if (spin > 0 && spin > limit) angularVelocity.scale(Math.max(0, limit) / spin, angularVelocity);
}

/** The last line of defence, for a prop that is struck or crushed: its centre never crosses a fixed triangle. */
export function keepInLevel({ body, core, isSqueezed }: Prop, world: World): void {
  const { position, previousPosition } = body;
  const distance = motion.subVectors(position, from.copy(previousPosition)).length();
  if (distance < core / 2 && !isSqueezed) return;
  // A fast prop that lands on a corner is spun, and goes on into the surface before its other corners stop it.
  if (distance > core && world.sweepSphere(from, motion, INNER_SHARE * core, hit, Kind.fixed)) stop(body);
  if (world.raycast(from, motion, hit, Kind.fixed)) stop(body);
}

function stop({ position, velocity }: Body): void {
  motion.multiplyScalar(Math.max(0, hit.fraction - CLEARANCE / Math.abs(motion.dot(hit.normal))));
  position.set(from.x + motion.x, from.y + motion.y, from.z + motion.z);
  sliding.copy(velocity).projectOnPlane(hit.normal);
  velocity.set(sliding.x, sliding.y, sliding.z);
}
