// Finds what a sprint is about to run into, and whether it can be vaulted, in any geometry.

import { Vector3 } from 'three';
import { cos, DEGREE, flatten } from '../../maths/index.ts';
import type { Actor, Solid } from '../toolkit.ts';
import { createCapsule, createHit, Kind, SKIN } from '../toolkit.ts';
import { capsuleAt } from './posture.ts';

export interface Obstacle {
  solid: Solid | null;
  /** On its top, by the near edge. */
  readonly point: Vector3;
  /** Level, out of its face. */
  readonly normal: Vector3;
  /** Where the feet pass over that edge. */
  readonly over: Vector3;
}

export function createObstacle(): Obstacle {
  return { solid: null, point: new Vector3(), normal: new Vector3(), over: new Vector3() };
}

/** The cosine of the widest angle at which an obstacle is run at, and not along. */
const FACED = 0.55;
/** In radii: how far beyond the first contact its top is looked for, and how far before it the ground. */
const TOP_DEPTHS = [0.03, 0.4, 0.8, 1.4, 2];
const FOOT_DEPTHS = [0.25, 0.7, 1.4];
/** In radii: the ball that feels for those. Unlike a ray it finds a rail, a ridge or the edge of a sheet. */
const FEELER = 0.1;
/** In radii: the room over the top, and the room that the body needs beyond the edge. */
const CLEARANCE = 0.15;
const RUN_OUT = 2;
/** A vault comes down this many times as far past the edge as it began before it, and at most this many heights lower. */
const FLIGHT = 1.4;
const DEEPEST_DROP = 3;

const shape = createCapsule();
const motion = new Vector3();
const place = new Vector3();
const front = createHit();
const hit = createHit();

/** Sweeps the part of the body that is above a step and below `vaultHeight` along the ground. */
function meetsFront({ motor, tuning, nearby }: Actor, heading: Vector3, reach: number): boolean {
  const { position, ground } = motor.state;
  shape.radius = tuning.radius / 2;
  shape.base.copy(position).y += tuning.stepUp + shape.radius / 2;
  shape.base.y = Math.max(shape.base.y, position.y + shape.radius + 2 * SKIN);
  shape.length = Math.max(0, position.y + tuning.vaultHeight - shape.radius - shape.base.y);
  motion.copy(heading).setY(-heading.dot(ground.normal) / ground.normal.y);
  return nearby.sweep(shape, motion.multiplyScalar(reach - shape.radius), front);
}

/** Drops the feeler from a height, `depth` radii in from the first contact. Returns whether it met a walkable face. */
function feelsFloor({ motor, tuning, nearby }: Actor, normal: Vector3, depth: number, from: number): boolean {
  shape.radius = tuning.radius * FEELER;
  shape.length = 0;
  shape.base.copy(front.point).addScaledVector(normal, -depth * tuning.radius);
  shape.base.y = from + 2 * shape.radius;
  motion.set(0, motor.state.position.y - tuning.vaultHeight - from, 0);
  if (nearby.overlaps(shape) || !nearby.sweep(shape, motion, hit)) return false;
  return hit.normal.y >= cos(tuning.slopeLimit * DEGREE);
}

/** Stairs and ramps are in the way too, but their tops are no more than a step above the ground just before them. */
function findTop(actor: Actor, obstacle: Obstacle): boolean {
  const { tuning } = actor;
  const { normal, point } = obstacle;
  const feet = actor.motor.state.position.y;
  const highest = feet + tuning.vaultHeight + 2 * SKIN;
  if (!TOP_DEPTHS.some((depth) => feelsFloor(actor, normal, depth, highest))) return false;
  if (hit.solid?.kind === Kind.character || hit.solid?.piece.role === 'slide') return false;
  obstacle.solid = hit.solid;
  point.copy(hit.point);
  const foot = FOOT_DEPTHS.some((depth) => feelsFloor(actor, normal, -depth, point.y)) ? hit.point.y : feet;
  return point.y <= highest && point.y > feet && point.y - foot > tuning.stepUp + SKIN;
}

function findWayOver({ motor, tuning, nearby }: Actor, heading: Vector3, obstacle: Obstacle): boolean {
  const { position } = motor.state;
  const { point, normal, over } = obstacle;
  const { radius } = tuning;
  const squareness = -heading.dot(normal);
  over.copy(position).addScaledVector(heading, place.subVectors(position, point).dot(normal) / squareness);
  // A log or a roof goes on rising past its edge.
  place.copy(point).addScaledVector(normal, -radius).y += radius;
  const isRising = nearby.raycast(place, motion.set(0, -radius, 0), hit);
  over.y = (isRising ? Math.max(point.y, hit.point.y) : point.y) + radius * CLEARANCE;
  place.copy(position).setY(over.y);
  if (nearby.sweep(capsuleAt(tuning, position, true), motion.subVectors(place, position), hit)) return false;
  motion.subVectors(over, place).addScaledVector(heading, (radius * RUN_OUT) / squareness);
  if (!nearby.sweep(capsuleAt(tuning, place, true), motion, hit)) return true;
  const isPastEdge = place.addScaledVector(motion, hit.fraction).sub(point).dot(normal) < 0;
  return isPastEdge && hit.normal.y >= cos(tuning.slopeLimit * DEGREE);
}

/** A rail before a deep drop is there to stop a run. */
function hasLanding({ motor, tuning, nearby }: Actor, heading: Vector3, reach: number, { over }: Obstacle): boolean {
  motion.copy(heading).multiplyScalar(reach * FLIGHT);
  if (nearby.sweep(capsuleAt(tuning, over, true), motion, hit)) return true;
  place.addVectors(over, motion);
  return nearby.raycast(place, motion.set(0, motor.state.position.y - over.y - DEEPEST_DROP * tuning.height, 0), hit);
}

/** Looks `reach` metres along a level heading for something over a step high that a crouched body can cross. */
export function findObstacle(actor: Actor, heading: Vector3, reach: number, obstacle: Obstacle): boolean {
  if (!meetsFront(actor, heading, reach) || front.solid?.kind === Kind.character) return false;
  if (!flatten(obstacle.normal.copy(front.normal)) || -heading.dot(obstacle.normal) < FACED) return false;
  return (
    findTop(actor, obstacle) && findWayOver(actor, heading, obstacle) && hasLanding(actor, heading, reach, obstacle)
  );
}
