// What the flow moves share: earned speed, and the memory that outlasts one move.

import { Vector3 } from 'three';
import { cos, sin, TICK, TICKS_PER_SECOND } from '../../maths/index.ts';
import type { Actor, Solid, Tuning } from '../toolkit.ts';

/** A sprint counts as one from this share of `sprintSpeed`. */
const FULL_SPRINT = 0.8;
/** The cosine of the widest angle between the body and its travel that is still going forwards. */
const FORWARDS = 0.5;
/** A press of `roll` in the air waits this long for the landing. */
const ROLL_BUFFER_TICKS = 0.3 * TICKS_PER_SECOND;

const drift = new Vector3();

export function levelSpeed({ x, z }: Vector3): number {
  return Math.sqrt(x * x + z * z);
}

export function jumpSpeed({ gravity, jumpHeight }: Tuning): number {
  return Math.sqrt(2 * gravity * jumpHeight);
}

export function topSpeed({ sprintSpeed, flowCap }: Tuning): number {
  return sprintSpeed * flowCap;
}

export function setLevelSpeed(velocity: Vector3, speed: number): void {
  const scale = speed / (levelSpeed(velocity) || 1);
  velocity.x *= scale;
  velocity.z *= scale;
}

/** Whether a velocity is faster than a walk, about that of a sprint, and the way that the body faces. */
export function isSprint({ tuning, move }: Actor, velocity: Vector3): boolean {
  const speed = levelSpeed(velocity);
  if (speed < tuning.sprintSpeed * FULL_SPRINT || speed <= tuning.walkSpeed) return false;
  return -velocity.x * sin(move.yaw) - velocity.z * cos(move.yaw) > FORWARDS * speed;
}

/** Earns one move's gain on top of a speed. Returns the new speed, which is never the lower. */
export function earn({ move, tuning }: Actor, speed: number): number {
  move.flow.speed = Math.min(speed + tuning.sprintSpeed * tuning.flowGain, topSpeed(tuning));
  return Math.max(speed, move.flow.speed);
}

/** How fast a point of a solid moves. The next call overwrites it. */
function velocityAt(solid: Solid, point: Vector3): Vector3 {
  if (!solid.hasMoved()) return drift.set(0, 0, 0);
  return solid.carry(drift.copy(point)).sub(point).multiplyScalar(TICKS_PER_SECOND);
}

/** The character's velocity as a point of a solid sees it. */
export function velocityAgainst({ motor }: Actor, solid: Solid, point: Vector3, out: Vector3): Vector3 {
  return out.addVectors(motor.state.velocity, motor.state.inherited).sub(velocityAt(solid, point));
}

/** From now on `velocity` is relative to this solid. The motion in the world stays as it is. */
export function moveWith(actor: Actor, solid: Solid, point: Vector3): void {
  const { velocity, inherited } = actor.motor.state;
  velocityAgainst(actor, solid, point, velocity);
  inherited.copy(drift);
}

/** A plain jump fades like plain ground and pays on landing, or hopping would keep the speed for ever. */
function fade(actor: Actor): void {
  const { move, motor, tuning } = actor;
  const { flow } = move;
  const { velocity } = motor.state;
  const isOnFoot = actor.is('onFoot');
  const isHopping = actor.is('airborne') && actor.was('onFoot');
  if (isOnFoot || isHopping) flow.speed -= tuning.flowFade * tuning.sprintSpeed * TICK;
  flow.speed = Math.max(flow.speed, tuning.sprintSpeed);
  if (!isOnFoot) return;
  const speed = levelSpeed(velocity);
  if (flow.impact > 0 && speed > flow.speed) setLevelSpeed(velocity, flow.speed);
  flow.speed = Math.min(flow.speed, speed);
  if (flow.speed <= tuning.sprintSpeed) flow.speed = 0;
}

/** Runs in every tick, before the move is chosen. */
export function keepFlow(actor: Actor): void {
  const { move, motor, intent, grounded } = actor;
  const { flow } = move;
  const rise = motor.state.velocity.y;
  flow.impact = grounded ? flow.falling : 0;
  flow.falling = grounded ? 0 : -rise;
  if (flow.speed > 0) fade(actor);
  if (flow.slideTicks > 0) flow.slideTicks--;
  if (flow.kickTicks > 0) flow.kickTicks--;
  if (intent.pressed.roll) flow.rollTicks = ROLL_BUFFER_TICKS;
  else if (flow.rollTicks > 0) flow.rollTicks--;
  if (grounded || move.grip.solid || actor.is('swimming')) {
    flow.hasLeapt = flow.hasKicked = false;
    flow.airJumps = flow.wallTicks = flow.kickTicks = 0;
    flow.wall.set(0, 0, 0);
  } else if (rise > 0) flow.hasLeapt = true;
}
