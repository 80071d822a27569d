import { MathUtils, type Vector3 } from 'three';
import { rotateY, TICK, TICKS_PER_SECOND } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { earn, isSprint, levelSpeed, setLevelSpeed, topSpeed } from './flow.ts';
import { wantsJump } from './jump.ts';
import { canStand, duck } from './posture.ts';
import { face } from './steering.ts';

/** Friction in sprint speeds a second. It grows from the first to the second, so a short slide keeps its speed. */
const FIRST_FRICTION = 0.2;
const LAST_FRICTION = 1.2;
const FRICTION_TICKS = 1.2 * TICKS_PER_SECOND;
/** The sine of the slope down which there is no friction left. */
const FREE_SLOPE = 0.1;
/** How fast the stick bends the slide, in radians a second. */
const STEERING = 1;
/** A tap of `crouch` slides for this long. */
const SHORTEST_TICKS = 0.25 * TICKS_PER_SECOND;
/** A slide earns speed only this long after the last one that did. */
const REST_TICKS = 0.75 * TICKS_PER_SECOND;
/** It ends at this share of `sprintSpeed`, or at `crouchSpeed` if that is more. */
const SPENT = 0.35;

function goesOn(actor: Actor): boolean {
  const { motor, move, tuning, intent } = actor;
  const slowest = Math.max(tuning.crouchSpeed, tuning.sprintSpeed * SPENT);
  if (levelSpeed(motor.state.velocity) <= slowest || wantsJump(actor)) return false;
  return intent.down.crouch || move.ticks < SHORTEST_TICKS || !canStand(actor);
}

/** The sine of the slope along a level velocity: positive downhill. */
function descent(normal: Vector3, velocity: Vector3): number {
  const drop = (normal.x * velocity.x + normal.z * velocity.z) / (normal.y * levelSpeed(velocity));
  return drop / Math.sqrt(1 + drop * drop);
}

/** `crouch` at a sprint. */
export const groundSlide: Move = {
  name: 'ground-slide',
  tags: ['groundSliding', 'crouched'],
  animation: 'ground-slide',
  followsMotor: true,
  starts(actor) {
    const { tuning, move, intent, motor } = actor;
    if (!tuning.groundSlide || !tuning.crouch || move.holds || !actor.grounded) return false;
    if (actor.is('groundSliding')) return goesOn(actor);
    if (!intent.down.crouch || actor.is('crouched')) return false;
    return isSprint(actor, motor.state.velocity) && !wantsJump(actor);
  },
  enter(actor) {
    const { flow } = actor.move;
    const { velocity, position, ground } = actor.motor.state;
    if (flow.slideTicks === 0) {
      setLevelSpeed(velocity, earn(actor, levelSpeed(velocity)));
      flow.slideTicks = REST_TICKS;
    }
    actor.events.add('ground-slide', position, ground.solid).speed = levelSpeed(velocity);
  },
  tick(actor) {
    const { motor, move, tuning, intent } = actor;
    const { velocity, ground } = motor.state;
    const speed = levelSpeed(velocity);
    const slope = descent(ground.normal, velocity);
    const rubbing = MathUtils.lerp(FIRST_FRICTION, LAST_FRICTION, Math.min(1, move.ticks / FRICTION_TICKS));
    const friction = tuning.sprintSpeed * rubbing * MathUtils.clamp(1 - slope / FREE_SLOPE, 0, 1);
    const next = speed + (tuning.gravity * slope - friction) * TICK;
    setLevelSpeed(velocity, MathUtils.clamp(next, 0, Math.max(topSpeed(tuning), speed - tuning.sprintSpeed * TICK)));
    const left = (velocity.z * intent.direction.x - velocity.x * intent.direction.z) / speed;
    rotateY(velocity, left * STEERING * TICK);
    duck(actor);
    face(actor, velocity);
    actor.wanted.copy(velocity).setY(0);
    motor.walk();
    move.flow.speed = Math.min(levelSpeed(velocity), topSpeed(tuning));
  },
};
