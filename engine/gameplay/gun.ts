import { Vector3 } from 'three';
import type { Actor, Hit, Solid, System } from '../character/toolkit.ts';
import { createHit, Kind } from '../character/toolkit.ts';
import { DEGREE, lookDirection, TICK, wrapAngle, yawOf } from '../maths/index.ts';

/** Seconds to draw or put away, and to get the gun out of the way of a move that needs the hands or tumbles. */
const DRAW_SECONDS = 0.3;
const STOW_SECONDS = 0.15;
/** A held button fires every so many ticks, and a tapped one no faster than the second figure. */
const REPEAT_TICKS = 12;
const TAP_TICKS = 6;
/** How far a shot carries, in metres. */
export const RANGE = 150;
/** A shot goes this far past the crosshair's spot, in metres, so that rounding cannot make it fall short. */
const FOLLOW_THROUGH = 0.05;
/** In third person the body turns to its aim while that is within this angle. Else it shoots straight ahead. */
const IN_SIGHT = 100 * DEGREE;
/** Height that a shot starts from in third person, in heights of the capsule. */
const SHOULDERS = 0.83;
const ANYTHING = Kind.fixed | Kind.moving | Kind.prop | Kind.character;

export interface GunState {
  /** The player wants it out, although the hands may be busy. */
  drawn: boolean;
  /** From 0 to 1: how far it is out, and how far it is held up. It fires only when that is 1. */
  out: number;
  raised: number;
  ticksSinceShot: number;
}

/** The line under the crosshair, from level with the character on. */
export interface Sight {
  readonly from: Vector3;
  readonly direction: Vector3;
}

const sight: Sight = { from: new Vector3(), direction: new Vector3() };
const start = new Vector3();
const motion = new Vector3();
const shifted = new Vector3();
const hit = createHit();
const trial = createHit();

/** Whether the body can turn far enough to point the gun at the crosshair. */
export function seesAim({ intent, move }: Actor): boolean {
  const { x, z } = intent.aimDirection;
  return intent.firstPerson || Math.abs(wrapAngle(yawOf(x, z) - move.yaw)) < IN_SIGHT;
}

export function takeSight(actor: Actor, { from, direction }: Sight): void {
  const { intent } = actor;
  actor.eyePosition(from);
  if (intent.firstPerson) {
    lookDirection({ yaw: intent.viewYaw, pitch: intent.viewPitch }, direction);
    return;
  }
  // What lies between the camera and the character is not aimed at.
  const behind = Math.max(0, from.sub(intent.aimFrom).dot(direction.copy(intent.aimDirection)));
  from.copy(intent.aimFrom).addScaledVector(direction, behind);
}

/** Finds the first thing on a line that a shot of this character's would hit. */
export function traceShot(actor: Actor, from: Vector3, path: Vector3, out: Hit): boolean {
  return actor.isAlone ? actor.world.raycast(from, path, out) : traceAmongOthers(actor, from, path, out);
}

function traceAmongOthers(actor: Actor, from: Vector3, path: Vector3, out: Hit): boolean {
  const { world, solid, sightings = [] } = actor;
  const isSighted = (other: Solid): boolean =>
    other.kind === Kind.character && sightings.some(({ id }) => id === other.id);
  let isHit = world.raycast(from, path, out, ANYTHING, (other) => solid.meets(other) && !isSighted(other));
  for (const { id, position } of sightings) {
    const target = world.solid(id);
    if (target?.kind !== Kind.character || !solid.meets(target)) continue;
    // Moving the line comes to the same as moving the target to where it was seen.
    shifted.copy(from).add(target.position).sub(position);
    const cast = (into: Hit): boolean =>
      world.raycast(shifted, path, into, Kind.character, (other) => other === target);
    if (cast(trial) && (!isHit || trial.fraction < out.fraction)) {
      isHit = cast(out);
      out.point.copy(from).addScaledVector(path, out.fraction);
    }
  }
  return isHit;
}

/** Sets `start` and `motion` to the line that a shot would take. */
function planShot(actor: Actor): void {
  const { intent, motor, move } = actor;
  takeSight(actor, sight);
  if (intent.firstPerson) start.copy(sight.from);
  else start.copy(motor.state.position).y += SHOULDERS * motor.state.height;
  if (seesAim(actor)) {
    // From the character to the crosshair's spot, so that it cannot shoot round a corner that only the camera sees past.
    traceShot(actor, sight.from, motion.copy(sight.direction).multiplyScalar(RANGE), hit);
    motion.multiplyScalar(hit.fraction).add(sight.from).sub(start);
    motion.setLength(motion.length() + FOLLOW_THROUGH);
  } else lookDirection({ yaw: move.yaw, pitch: 0 }, motion).multiplyScalar(RANGE);
}

/** Whether something that the camera sees past would stop a shot short of the crosshair's spot, and where. */
export function findCover(actor: Actor, point: Vector3): boolean {
  planShot(actor);
  if (!seesAim(actor) || !traceShot(actor, start, motion, hit)) return false;
  point.copy(hit.point);
  return (1 - hit.fraction) * motion.length() > 2 * FOLLOW_THROUGH;
}

function shoot(actor: Actor): void {
  const { events, world, tuning } = actor;
  planShot(actor);
  events.add('fire', start).normal.copy(motion).normalize();
  if (!traceShot(actor, start, motion, hit) || !hit.solid) return;
  events.add('hit', hit.point, hit.solid).normal.copy(hit.normal);
  world.applyImpulse(hit.solid, hit.point, motion.setLength(tuning.shotImpulse));
}

function ramp(share: number, isOn: boolean, seconds: number): number {
  const next = share + ((isOn ? 1 : -1) * TICK) / seconds;
  // The steps may add up to a hair under 1.
  return next > 1 - 1e-9 ? 1 : Math.max(0, next);
}

/** The marker gun. `draw` takes it out or puts it away, and `fire` shoots at the crosshair. */
export const gun: System<GunState> = {
  name: 'gun',
  createState: () => ({ drawn: false, out: 0, raised: 0, ticksSinceShot: REPEAT_TICKS }),
  step(actor, state) {
    const { intent, events, motor } = actor;
    if (intent.pressed.draw) {
      state.drawn = !state.drawn;
      events.add('draw', motor.state.position).position.y += motor.state.height / 2;
    }
    if (state.ticksSinceShot < REPEAT_TICKS) state.ticksSinceShot++;
    if (!state.drawn && state.out + state.raised === 0) return;
    const isBusy = actor.is('handsBusy');
    const isRaised = state.drawn && !isBusy && !actor.is('tumbling');
    state.out = ramp(state.out, state.drawn && !isBusy, isBusy ? STOW_SECONDS : DRAW_SECONDS);
    state.raised = ramp(state.raised, isRaised, state.drawn && !isRaised ? STOW_SECONDS : DRAW_SECONDS);
    const wait = intent.pressed.fire ? TAP_TICKS : REPEAT_TICKS;
    if (!intent.down.fire || state.raised < 1 || state.ticksSinceShot < wait) return;
    state.ticksSinceShot = 0;
    shoot(actor);
  },
};
