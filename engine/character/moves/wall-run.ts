import { MathUtils, Vector3 } from 'three';
import { TICK, TICKS_PER_SECOND } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { createHit } from '../toolkit.ts';
import { wantsKick } from './air-jumps.ts';
import { earn, isSprint, jumpSpeed, levelSpeed, moveWith, velocityAgainst } from './flow.ts';
import { standUp } from './posture.ts';
import { FIRM_PUSH, face, fall } from './steering.ts';
import { findWall, RUN_REACH } from './wall.ts';

/** The run's arc: it rises at this share of a jump's speed, and is highest after this share of `wallRunTime`. */
const LIFT = 0.34;
const APEX = 0.43;
/** The feet turn a fall into that arc at this many gravities. A fall faster than a jump's landing is not caught. */
const CATCH = 2;
/** Sines of the widest angles at which a wall is run on: coming at it, and leaving it. */
const TOWARDS = 0.72;
const AWAY = 0.1;
/** Cosines: of the sharpest bend that is followed, and of the angle from which a wall is another one. */
const BEND = 0.85;
const OTHER_WALL = 0.5;
/** The gap that is kept to the wall, in radii, and the share of an error in it that is mended in a second. */
const GAP = 0.25;
const PULL = 10;
/** Something that leaves less than this share of `sprintSpeed` ends the run. */
const BLOCKED = 0.5;
/** Earned speed comes on at this many sprint speeds a second. */
const SURGE = 1;

interface WallRun {
  /** 1 with the wall on the right, and -1 on the left. */
  side: number;
  hasEnded: boolean;
}

// `starts` fills in `wall`, and `enter` reads it in the same tick.
const wall = createHit();
const direction = new Vector3();
const travel = new Vector3();

function alongWall(normal: Vector3, side: number): Vector3 {
  return direction.set(-normal.z * side, 0, normal.x * side);
}

function isSteeredAlong({ intent }: Actor, normal: Vector3, side: number): boolean {
  const along = intent.direction.dot(alongWall(normal, side));
  return along > FIRM_PUSH && intent.direction.dot(normal) < along;
}

function hasTimeLeft({ move, tuning }: Actor): boolean {
  return move.flow.wallTicks < tuning.wallRunTime * TICKS_PER_SECOND;
}

function findsRun(actor: Actor, side: number): boolean {
  const { move, motor, tuning } = actor;
  const { velocity } = motor.state;
  direction.set(-velocity.z * side, 0, velocity.x * side).normalize();
  if (!findWall(actor, direction, RUN_REACH, wall)) return false;
  const { normal } = wall;
  if (normal.dot(move.flow.wall) > OTHER_WALL && (move.flow.hasKicked || !hasTimeLeft(actor))) return false;
  velocityAgainst(actor, wall.solid, wall.point, travel);
  const leaving = travel.dot(normal) / levelSpeed(travel);
  if (!isSprint(actor, travel) || leaving < -TOWARDS || leaving > AWAY || travel.y < -jumpSpeed(tuning)) return false;
  return isSteeredAlong(actor, normal, side);
}

function goesOn(actor: Actor, { side, hasEnded }: WallRun): boolean {
  if (hasEnded || !hasTimeLeft(actor) || wantsKick(actor)) return false;
  return isSteeredAlong(actor, actor.move.flow.wall, side);
}

/** Sets the velocity along the wall that was just found, and along the arc. */
function runAlong(actor: Actor, side: number): void {
  const { move, motor, tuning } = actor;
  const { velocity, position } = motor.state;
  const along = alongWall(wall.normal, side);
  const surge = SURGE * tuning.sprintSpeed * TICK;
  const present = velocity.dot(along);
  const speed = present + MathUtils.clamp(move.flow.speed - present, 0, surge);
  const gap = travel.subVectors(position, wall.point).dot(wall.normal) - tuning.radius * (1 + GAP);
  const arc = LIFT * jumpSpeed(tuning) * (1 - (move.flow.wallTicks * TICK) / (APEX * tuning.wallRunTime));
  const pull = tuning.gravity * TICK;
  const rise = velocity.y + MathUtils.clamp(arc - velocity.y + pull, 0, (CATCH + 1) * pull);
  velocity.copy(along).multiplyScalar(speed);
  velocity.addScaledVector(wall.normal, -gap * PULL).setY(rise);
}

/** A sprinting jump along a wall. */
export const wallRun: Move<WallRun> = {
  name: 'wall-run',
  tags: ['wallRunning'],
  animation: 'wall-run',
  createState: () => ({ side: 1, hasEnded: false }),
  starts(actor, state) {
    const { tuning, move, intent } = actor;
    if (!tuning.wallRun || move.holds || actor.grounded || intent.down.crouch) return false;
    if (actor.is('wallRunning')) return goesOn(actor, state);
    if (!actor.is('airborne') || !move.flow.hasLeapt || !intent.down.sprint) return false;
    // Just after an automatic jump, a press of `jump` is still meant for the edge. On the wall it would be a kick.
    if (move.graceTicks > 0) return false;
    return findsRun(actor, 1) || findsRun(actor, -1);
  },
  enter(actor, state) {
    const { move, events } = actor;
    const { flow } = move;
    if (wall.solid) velocityAgainst(actor, wall.solid, wall.point, travel);
    state.side = travel.dot(alongWall(wall.normal, 1)) > 0 ? 1 : -1;
    state.hasEnded = false;
    move.graceTicks = 0;
    if (wall.normal.dot(flow.wall) <= OTHER_WALL) {
      flow.wallTicks = flow.kickTicks = 0;
      flow.hasKicked = false;
      earn(actor, levelSpeed(travel));
    }
    flow.wall.copy(wall.normal);
    events.add('wall-run', wall.point, wall.solid).normal.copy(wall.normal);
  },
  tick(actor, state) {
    const { move, motor, tuning } = actor;
    const { flow } = move;
    const { velocity } = motor.state;
    standUp(actor);
    flow.wallTicks++;
    direction.copy(flow.wall).negate();
    if (findWall(actor, direction, 2 * RUN_REACH, wall) && wall.normal.dot(flow.wall) > BEND) {
      flow.wall.copy(wall.normal);
      move.grip.point.copy(wall.point);
      moveWith(actor, wall.solid, wall.point);
      runAlong(actor, state.side);
    } else state.hasEnded = true;
    face(actor, alongWall(flow.wall, state.side));
    fall(actor);
    if (velocity.dot(alongWall(flow.wall, state.side)) < BLOCKED * tuning.sprintSpeed) state.hasEnded = true;
    move.progress = Math.min(1, (flow.wallTicks * TICK) / tuning.wallRunTime);
  },
};
