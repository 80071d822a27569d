import { Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import { DEGREE, wrapAngle, yawOf } from '../maths/units.ts';
import { createHit } from '../world/collision/hit.ts';
import { Region } from '../world/collision/region.ts';
import type { Solid } from '../world/solid.ts';
import type { CameraRig } from './mode.ts';

/** A target further round than this from both the view and the body is not meant. */
const WIDEST = 80 * DEGREE;
/** In choosing, a target at the end of the range counts as this much further round than one nearby. */
const DISTANCE_WEIGHT = 25 * DEGREE;
/** A lock outlasts this many ticks out of sight, so that a passing pole does not end it. */
const MOST_HIDDEN_TICKS = 15;
/** Turning adds up to a flick at this many degrees, while this share of it is left after each tick. */
const FLICK = 10;
const FLICK_MEMORY = 0.88;
const FLICK_REST_TICKS = 24;
/** Height of the eyes, in heights of the capsule. */
const EYES = 0.9;

const eyes = new Vector3();
const hit = createHit();
const around = new Region();
/** From the eyes to the target last measured. */
const toTarget = new Vector3();

export function measureTarget({ motor }: Actor, target: Solid, out: Vector3): Vector3 {
  eyes.copy(motor.state.position);
  eyes.y += motor.state.height * EYES;
  return target.centre(out).sub(eyes);
}

function isInRange(actor: Actor, target: Solid): boolean {
  return measureTarget(actor, target, toTarget).lengthSq() <= actor.tuning.targetRange ** 2;
}

/** Of the target last measured. */
function isInSight({ world }: Actor, target: Solid): boolean {
  return !world.raycast(eyes, toTarget, hit) || hit.solid === target;
}

/** A target that a course requires, and that has been hit, is chosen only when there is no other. */
function isSpent({ taken }: Actor, target: Solid): boolean {
  return target.piece.required && taken.has(target.id);
}

/** The level's targets, and the other characters that may be in range. */
function candidates({ world, solid, motor, tuning }: Actor): readonly Solid[] {
  const targets = world.withRole('target');
  if (world.characters.size < 2) return targets;
  around.centre.copy(motor.state.position);
  around.halfSize.setScalar(tuning.targetRange + tuning.height);
  const others: Solid[] = [];
  others.length = world.characters.find(around.update(), others);
  return [...targets, ...others.filter((other) => other.relations?.lockable && solid.meets(other))];
}

/** The target nearest the view or the body's facing; or, with a `side`, the next to the left (1) or right (-1). */
function chooseTarget({ actor, state }: CameraRig, side: number): Solid | null {
  const targets = candidates(actor);
  let best: Solid | null = null;
  let bestScore = Infinity;
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    if (target === state.target || !isInRange(actor, target)) continue;
    const bearing = yawOf(toTarget.x, toTarget.z);
    const offBody = wrapAngle(bearing - state.swing.yaw);
    const offView = wrapAngle(bearing - state.boom.yaw);
    const angle = side === 0 ? Math.min(Math.abs(offBody), Math.abs(offView)) : offBody * side;
    if (angle < 0 || angle > (side === 0 ? WIDEST : 2 * WIDEST)) continue;
    const remoteness = side === 0 ? (DISTANCE_WEIGHT * toTarget.length()) / actor.tuning.targetRange : 0;
    const score = angle + remoteness + (isSpent(actor, target) ? 2 * Math.PI : 0);
    if (score >= bestScore || !isInSight(actor, target)) continue;
    best = target;
    bestScore = score;
  }
  return best;
}

/** Takes, keeps, changes or ends the lock. `turn` is this tick's sideways turn of the view. */
export function updateLock(camera: CameraRig, turn: { yaw: number }): void {
  const { actor, state } = camera;
  const { lock, target } = state;
  if (!target) {
    state.target = chooseTarget(camera, 0);
    lock.flick = 0;
    lock.hiddenTicks = 0;
    return;
  }
  if (!isInRange(actor, target) || lock.hiddenTicks > MOST_HIDDEN_TICKS || target.relations?.lockable === false) {
    state.target = null;
    return;
  }
  lock.hiddenTicks = isInSight(actor, target) ? 0 : lock.hiddenTicks + 1;
  lock.restTicks = Math.max(0, lock.restTicks - 1);
  lock.flick = lock.restTicks > 0 ? 0 : lock.flick * FLICK_MEMORY + turn.yaw;
  if (Math.abs(lock.flick) >= FLICK) {
    state.target = chooseTarget(camera, Math.sign(lock.flick)) ?? target;
    lock.restTicks = FLICK_REST_TICKS;
  } else if (lock.restTicks === 0 && isSpent(actor, target)) {
    const next = chooseTarget(camera, 0);
    if (next && !isSpent(actor, next)) state.target = next;
  }
}
