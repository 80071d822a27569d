// Jumps that begin in the air: the wall kick, and air jumps. Both stay within the move `air`.

import { Vector3 } from 'three';
import { rotateY, TICKS_PER_SECOND } from '../../maths/index.ts';
import type { Actor } from '../toolkit.ts';
import { createHit } from '../toolkit.ts';
import { jumpSpeed, levelSpeed, moveWith, setLevelSpeed, topSpeed } from './flow.ts';
import { spendJump } from './jump.ts';
import { findWall, RUN_REACH } from './wall.ts';

/** A wall this near, in radii, counts as touched. It is felt for in so many directions. */
const TOUCHING = 0.5;
const DIRECTIONS = 8;
/** A second kick needs a wall that faces the last: the cosine between their normals is under this. */
const FACING = -0.3;
/** Speed away from the wall, over `sprintSpeed`. */
const PUSH = 0.75;
/** The stick does not steer for this long, so that one still held at the wall does not undo the kick. */
const KICK_TICKS = 0.3 * TICKS_PER_SECOND;

// `wantsKick` fills in `wall`, and `kick` reads it in the same tick.
const wall = createHit();
const direction = new Vector3();

export function wantsKick(actor: Actor): boolean {
  const { tuning, move } = actor;
  const { flow } = move;
  if (!tuning.wallKick || move.bufferTicks === 0) return false;
  const reach = actor.is('wallRunning') || actor.was('wallRunning') ? RUN_REACH : TOUCHING;
  if (flow.wall.lengthSq() > 0) direction.copy(flow.wall).negate();
  else direction.set(0, 0, -1);
  for (let i = 0; i < DIRECTIONS; i++, rotateY(direction, (2 * Math.PI) / DIRECTIONS)) {
    if (findWall(actor, direction, reach, wall) && (!flow.hasKicked || wall.normal.dot(flow.wall) < FACING))
      return true;
  }
  return false;
}

function kick(actor: Actor): void {
  const { motor, move, tuning, events } = actor;
  const { velocity } = motor.state;
  const { flow } = move;
  const { normal, point, solid } = wall;
  if (solid) moveWith(actor, solid, point);
  const fastest = Math.max(levelSpeed(velocity), topSpeed(tuning));
  velocity.addScaledVector(normal, PUSH * tuning.sprintSpeed - velocity.dot(normal));
  velocity.y = Math.max(velocity.y, jumpSpeed(tuning));
  setLevelSpeed(velocity, Math.min(levelSpeed(velocity), fastest));
  flow.speed = Math.min(levelSpeed(velocity), topSpeed(tuning));
  flow.wall.copy(normal);
  flow.hasKicked = true;
  flow.kickTicks = KICK_TICKS;
  spendJump(actor);
  events.add('wall-kick', point, solid).normal.copy(normal);
}

function jumpOffNothing(actor: Actor): void {
  const { motor, move, tuning, events } = actor;
  const { velocity, position } = motor.state;
  velocity.y = Math.max(velocity.y, jumpSpeed(tuning));
  move.flow.airJumps++;
  move.flow.kickTicks = 0;
  spendJump(actor);
  events.add('air-jump', position);
}

/** Answers a press of `jump` that the ground did not take. */
export function jumpInAir(actor: Actor): void {
  const { move, tuning, intent, motor } = actor;
  if (move.bufferTicks === 0 || actor.grounded) return;
  if (wantsKick(actor)) kick(actor);
  else if (intent.pressed.jump && move.flow.airJumps + 1 <= tuning.airJumps && motor.state.ground.kind === 'none') {
    jumpOffNothing(actor);
  }
}
