import { Vector3 } from 'three';
import { createHit } from '../../world/collision/hit.ts';
import { Kind } from '../../world/collision/solid.ts';
import { SKIN } from '../motor/surroundings.ts';
import { lip } from './lip.ts';
import type { Performer } from './move.ts';
import { capsuleAt } from './posture.ts';

/** How far the feet are under a lip that is hung from, in body heights. */
export const HANG_DEPTH = 1.12;
/** Where the body goes at the lip last found: the feet in a hang, and at the end of a climb. */
export const route = { hang: new Vector3(), top: new Vector3(), crouched: false };

/** How far past the lip a climb ends, in radii. The shorter is for the top of a wall or a shallow shelf. */
const DEPTHS = [1.15, 0.1];
/** How far out from the lip a body hangs, in radii. The later ones are for a wall that bulges below it. */
const STANDOFFS = [1.01, 1.3, 1.6];
/** The top may be this far above or below its lip where the climb ends, in radii. */
const UNEVEN = 1.3;

const corner = new Vector3();
const motion = new Vector3();
const hit = createHit();

function isFree({ patch, tuning }: Performer, from: Vector3, to: Vector3, crouched: boolean): boolean {
  return !patch.sweep(capsuleAt(tuning, from, crouched), motion.subVectors(to, from), hit);
}

/** Finds where the body hangs from the lip, if it fits there and can get there. */
export function findHang(actor: Performer): boolean {
  const { tuning, patch, motor } = actor;
  const { position } = motor.state;
  for (let i = 0; i < STANDOFFS.length; i++) {
    route.hang.copy(lip.point).addScaledVector(lip.normal, tuning.radius * STANDOFFS[i]);
    route.hang.y -= tuning.height * HANG_DEPTH;
    if (patch.overlaps(capsuleAt(tuning, route.hang, false))) continue;
    corner.copy(route.hang).setY(position.y);
    if (isFree(actor, position, corner, false) && isFree(actor, corner, route.hang, false)) return true;
  }
  return false;
}

/** Sets the height of `route.top` to where the capsule rests there. */
function restsOnTop({ patch, tuning }: Performer): boolean {
  const { top } = route;
  const uneven = tuning.radius * UNEVEN;
  const foot = capsuleAt(tuning, corner.copy(top).setY(lip.point.y + uneven), true);
  foot.length = 0;
  if (patch.overlaps(foot) || !patch.sweep(foot, motion.set(0, -2 * uneven, 0), hit)) return false;
  top.y = Math.max(lip.point.y, corner.y + motion.y * hit.fraction) + 2 * SKIN;
  return hit.normal.y > Math.SQRT1_2;
}

/** Finds a way straight up from `feet` and then over the lip, standing if that fits and else crouched. */
export function findWayUp(actor: Performer, feet: Vector3): boolean {
  const { tuning } = actor;
  for (let i = 0; i < DEPTHS.length; i++) {
    route.top.copy(lip.point).addScaledVector(lip.normal, -tuning.radius * DEPTHS[i]);
    if (!restsOnTop(actor)) continue;
    corner.copy(feet).setY(route.top.y);
    for (let posture = 0; posture < (tuning.crouch ? 2 : 1); posture++) {
      route.crouched = posture === 1;
      if (isFree(actor, feet, corner, route.crouched) && isFree(actor, corner, route.top, route.crouched)) return true;
    }
  }
  return false;
}

/** Moves the feet to a place unless something has come in the way. */
export function shiftTo({ motor, move, patch, tuning }: Performer, place: Vector3): boolean {
  const { position, height, velocity } = motor.state;
  const capsule = capsuleAt(tuning, position, height < tuning.height);
  // A raft or a seesaw tips into the way under the climber's weight. The motor keeps the body clear of it.
  const held = move.grip.solid?.kind === Kind.prop ? move.grip.solid : null;
  const isBlocked = patch.sweep(capsule, motion.subVectors(place, position), hit, held);
  velocity.set(0, 0, 0);
  motor.place(isBlocked ? position : place);
  return !isBlocked;
}
