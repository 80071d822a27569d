import { Vector3 } from 'three';
import type { Actor } from '../toolkit.ts';
import { createHit } from '../toolkit.ts';
import { canStand, capsuleAt } from './posture.ts';
import { levelPartOn } from './steering.ts';

/** The share of upward speed that is left when `jump` is let go early. */
const CUT = 0.5;
/** Height of the automatic jump over `jumpHeight`, at a walk and at a sprint: 5.2 and 6 m/s by default. */
const AUTO_HEIGHT_WALKING = 0.56;
const AUTO_HEIGHT_SPRINTING = 0.76;
/** A walk counts as one from this share of `walkSpeed`, should that be tuned below `autoJumpSpeed`. */
const FULL_WALK = 0.95;

/** A crouched jump needs this much room, in radii, unless the roof slopes: its normal's `y` is then under the second. */
const LEAST_HOP = 0.5;
const LEVEL_ROOF = 0.99;

const up = new Vector3();
const origin = new Vector3();
const down = new Vector3();
const hit = createHit();

/** A hollow that was fallen into at a crouch may leave no room to stand. Without a jump there, it would be a trap. */
function canHop({ motor, tuning, nearby }: Actor): boolean {
  up.y = tuning.radius * LEAST_HOP;
  return !nearby.sweep(capsuleAt(tuning, motor.state.position, true), up, hit) || hit.normal.y > -LEVEL_ROOF;
}

export function wantsJump(actor: Actor): boolean {
  const { move, tuning } = actor;
  return tuning.jump && move.bufferTicks > 0 && move.graceTicks > 0 && (canStand(actor) || canHop(actor));
}

export function spendJump({ move }: Actor): void {
  move.bufferTicks = 0;
  move.graceTicks = 0;
  move.canCutJump = false;
}

export function announceJump({ events, motor }: Actor): void {
  events.add('jump', motor.state.position, motor.state.ground.solid);
}

export function jump(actor: Actor): void {
  const { motor, move, tuning } = actor;
  const { ground, velocity } = motor.state;
  // On the ground the velocity is a speed along the slope. In the air it is a level one.
  if (ground.kind !== 'none') levelPartOn(actor, ground.normal, velocity);
  // Pressed just after an automatic jump began, it makes that a full one and no higher.
  const risen = Math.max(0, motor.state.position.y - move.from.y);
  velocity.y = Math.sqrt(2 * tuning.gravity * Math.max(0, tuning.jumpHeight - risen));
  spendJump(actor);
  move.canCutJump = risen === 0;
  if (risen === 0) announceJump(actor);
}

export function cutJump({ move, intent, motor }: Actor): void {
  if (!move.canCutJump || intent.down.jump) return;
  move.canCutJump = false;
  if (motor.state.velocity.y > 0) motor.state.velocity.y *= CUT;
}

export function isRunning({ motor, tuning }: Actor): boolean {
  const { x, z } = motor.state.velocity;
  return Math.sqrt(x * x + z * z) >= Math.min(tuning.autoJumpSpeed, tuning.walkSpeed * FULL_WALK);
}

/** Whether the edge that the character has just left calls for the automatic jump. */
export function callsForAutoJump(actor: Actor): boolean {
  const { motor, tuning, intent, nearby } = actor;
  if (!tuning.autoJump || intent.firstPerson || !isRunning(actor)) return false;
  down.y = -tuning.autoJumpDrop - tuning.radius;
  origin.copy(motor.state.position);
  origin.y += tuning.radius;
  return !nearby.raycast(origin, down, hit) && canStand(actor);
}

export function autoJump(actor: Actor): void {
  const { motor, tuning } = actor;
  const { velocity } = motor.state;
  const speed = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
  const range = tuning.sprintSpeed - tuning.walkSpeed;
  const haste = range > 0 ? Math.min(1, Math.max(0, (speed - tuning.walkSpeed) / range)) : 1;
  const share = AUTO_HEIGHT_WALKING + (AUTO_HEIGHT_SPRINTING - AUTO_HEIGHT_WALKING) * haste;
  velocity.y = Math.sqrt(2 * tuning.gravity * tuning.jumpHeight * share);
  announceJump(actor);
}
