import { Vector3 } from 'three';
import { cos, DEGREE } from '../../maths/index.ts';
import type { Actor } from '../toolkit.ts';
import { createHit, Kind, SKIN } from '../toolkit.ts';
import type { Ledge } from './ledge.ts';
import { capsuleAt } from './posture.ts';

/** How far the feet are under a ledge that is hung from, in body heights. */
export const HANG_DEPTH = 1.12;

/** Where the body goes at a ledge: the feet in a hang, and at the end of a climb. */
export interface Route {
  readonly hang: Vector3;
  readonly top: Vector3;
  crouched: boolean;
  /** The share of the level way to `top` that is covered while rising, up a face that leans back. */
  lean: number;
}

export function createRoute(): Route {
  return { hang: new Vector3(), top: new Vector3(), crouched: false, lean: 0 };
}

/** How far past the ledge a climb ends, in radii. The shorter is for the top of a wall or a shallow shelf. */
const DEPTHS = [1.15, 0.1];
/** How far out from the ledge a body hangs, in radii. The later ones are for a wall that bulges below it. */
const STANDOFFS = [1.01, 1.3, 1.6];
/** The top may be this far above or below its ledge where the climb ends, in radii. */
const UNEVEN = 1.3;
/** A rise ends no further out from its ledge than this, in radii, if it can. */
const FARTHEST_RISE = 1.7;
/** A wall this near the body's side, in radii, makes a corner with the ledge. */
const BESIDE = 0.5;

const corner = new Vector3();
const motion = new Vector3();
const hit = createHit();

function alongLedge({ normal }: Ledge): Vector3 {
  return motion.set(normal.z, 0, -normal.x);
}

function isFree({ nearby, tuning }: Actor, from: Vector3, to: Vector3, crouched: boolean): boolean {
  return !nearby.sweep(capsuleAt(tuning, from, crouched), motion.subVectors(to, from), hit);
}

/** Finds where the body hangs from the ledge, if it fits there and can get there. */
export function findHang(actor: Actor, ledge: Ledge, route: Route): boolean {
  const { tuning, nearby, motor } = actor;
  const { position } = motor.state;
  for (let i = 0; i < STANDOFFS.length; i++) {
    route.hang.copy(ledge.point).addScaledVector(ledge.normal, tuning.radius * STANDOFFS[i]);
    route.hang.y -= tuning.height * HANG_DEPTH;
    if (nearby.overlaps(capsuleAt(tuning, route.hang, false))) continue;
    corner.copy(route.hang).setY(position.y);
    if (isFree(actor, position, corner, false) && isFree(actor, corner, route.hang, false)) return true;
  }
  return false;
}

/** Sets the height of `route.top` to where the capsule rests there. */
function restsOnTop({ nearby, tuning }: Actor, ledge: Ledge, route: Route): boolean {
  const { top } = route;
  const uneven = tuning.radius * UNEVEN;
  const foot = capsuleAt(tuning, corner.copy(top).setY(ledge.point.y + uneven), true);
  foot.length = 0;
  if (nearby.overlaps(foot) || !nearby.sweep(foot, motion.set(0, -2 * uneven, 0), hit)) return false;
  top.y = Math.max(ledge.point.y, corner.y + motion.y * hit.fraction) + 2 * SKIN;
  return hit.normal.y > Math.min(Math.SQRT1_2, cos(tuning.slopeLimit * DEGREE) - SKIN);
}

function isWayFree(actor: Actor, route: Route, feet: Vector3): boolean {
  corner.lerpVectors(feet, route.top, route.lean).setY(route.top.y);
  for (let posture = 0; posture < (actor.tuning.crouch ? 2 : 1); posture++) {
    route.crouched = posture === 1;
    if (isFree(actor, feet, corner, route.crouched) && isFree(actor, corner, route.top, route.crouched)) return true;
  }
  return false;
}

/** Along the face or else straight up, and then over the ledge, to end `aside` metres along it. */
function findWayOver(actor: Actor, ledge: Ledge, route: Route, feet: Vector3, aside: number): boolean {
  const { tuning } = actor;
  for (let i = 0; i < DEPTHS.length; i++) {
    route.top.copy(ledge.point).addScaledVector(ledge.normal, -tuning.radius * DEPTHS[i]);
    if (aside !== 0) route.top.addScaledVector(alongLedge(ledge), aside);
    if (!restsOnTop(actor, ledge, route)) continue;
    const away = motion.subVectors(feet, ledge.point).dot(ledge.normal);
    route.lean = (away - tuning.radius * FARTHEST_RISE) / (away + tuning.radius * DEPTHS[i]);
    if (away > tuning.radius * FARTHEST_RISE && isWayFree(actor, route, feet)) return true;
    route.lean = 0;
    if (isWayFree(actor, route, feet)) return true;
  }
  return false;
}

/** Finds a way from `feet` on to the ledge: standing, or else crouched. */
export function findWayUp(actor: Actor, ledge: Ledge, route: Route, feet: Vector3): boolean {
  if (findWayOver(actor, ledge, route, feet, 0)) return true;
  // In a sharp corner the way straight over leads into the side wall, so it goes away from that.
  const { tuning, nearby } = actor;
  for (let side = -1; side <= 1; side += 2) {
    const risen = capsuleAt(tuning, corner.copy(feet).setY(ledge.point.y + 2 * SKIN), true);
    if (!nearby.sweep(risen, alongLedge(ledge).multiplyScalar(side * BESIDE * tuning.radius), hit)) continue;
    if (hit.normal.dot(ledge.normal) > 0 && findWayOver(actor, ledge, route, feet, -side * tuning.radius)) return true;
  }
  return false;
}

/** Moves the feet to a place unless something has come in the way. */
export function shiftTo({ motor, move, nearby, tuning }: Actor, place: Vector3): boolean {
  const { position, height, velocity } = motor.state;
  const capsule = capsuleAt(tuning, position, height < tuning.height);
  // A raft or a seesaw tips into the way under the climber's weight. The motor keeps the body clear of it.
  const held = move.grip.solid?.kind === Kind.prop ? move.grip.solid : null;
  const isBlocked = nearby.sweep(capsule, motion.subVectors(place, position), hit, held);
  velocity.set(0, 0, 0);
  motor.place(isBlocked ? position : place);
  return !isBlocked;
}
