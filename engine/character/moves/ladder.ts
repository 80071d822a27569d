import { MathUtils, Vector3 } from 'three';
import { DEGREE, flatten, TICK } from '../../maths/index.ts';
import type { Actor, Move, Solid } from '../toolkit.ts';
import { REGRIP_TICKS } from './hang.ts';
import { announceJump, spendJump } from './jump.ts';
import { standUp } from './posture.ts';
import { createRungs, measureRungs } from './rungs.ts';
import { FIRM_PUSH, faceGrip, hasWalkedOff, pushesAtWall } from './steering.ts';

/** How far the capsule's axis keeps from the rungs, and from how far off it takes hold, in radii. */
const STANDOFF = 1.05;
const REACH = 1.7;
/** In body heights: the feet stop this far under the top, and the hands are this far above the feet. */
const UNDER_TOP = 0.55;
const HANDS = 0.8;
/** How fast the body is drawn to its place on the ladder, in m/s. */
const DRAW_SPEED = 2.5;
/** A leap off the ladder, in m/s. */
const LEAP_BACK = 3;
const LEAP_UP = 4;
/** In first person, walking at a ladder while looking further down than this goes down it. */
const LOOKING_DOWN = -45 * DEGREE;
/** A character that runs off the top faster than this, in walking speeds, means to jump. */
const TOO_FAST = 1.2;
/** Pieces of one ladder face the same way to this cosine. Tops within this many metres are equally high. */
const SAME_FACE = 0.7;
const SAME_TOP = 0.001;

const knees = new Vector3();
const rungs = createRungs();
/** From `starts` to `enter`, within one tick. */
let found: Solid | null = null;

function measure({ motor, tuning }: Actor, solid: Solid): void {
  knees.copy(motor.state.position);
  knees.y += tuning.radius;
  measureRungs(solid, knees, rungs);
}

function isBeforeRungs({ tuning }: Actor): boolean {
  const { at, half } = rungs;
  const gap = at.out - half.out;
  return gap > 0 && gap < tuning.radius * REACH && Math.abs(at.side) < half.side + tuning.radius / 2;
}

function hasRungsInReach(actor: Actor): boolean {
  const { radius, height } = actor.tuning;
  return isBeforeRungs(actor) && rungs.at.up - radius + height * HANDS > -rungs.half.up;
}

/** A ladder may be made of several pieces. The one that is held is the one in reach that goes highest. */
function pieceInReach(actor: Actor, held: Solid): Solid {
  const ladders = actor.world.withRole('ladder');
  measure(actor, held);
  let best = held;
  let highest = hasRungsInReach(actor) ? rungs.half.up - rungs.at.up + SAME_TOP : 0;
  for (let i = 0; i < ladders.length; i++) {
    measure(actor, ladders[i]);
    const top = rungs.half.up - rungs.at.up;
    if (top <= highest || !hasRungsInReach(actor) || rungs.out.dot(actor.move.grip.normal) < SAME_FACE) continue;
    best = ladders[i];
    highest = top + SAME_TOP;
  }
  return best;
}

function looksDown({ intent }: Actor): boolean {
  return intent.firstPerson && intent.viewPitch < LOOKING_DOWN;
}

/** How hard the stick asks to go up the ladder, or if negative down. */
export function ladderPush(actor: Actor): number {
  const { intent, move } = actor;
  const towards = -move.grip.normal.dot(intent.direction);
  const push = looksDown(actor) ? -Math.abs(towards) : towards;
  return Math.abs(push) < FIRM_PUSH / 2 ? 0 : MathUtils.clamp(push * Math.SQRT2, -1, 1);
}

function walksInto(actor: Actor): Solid | null {
  const { solid } = actor.motor.state.wall;
  if (solid?.piece.role !== 'ladder' || !pushesAtWall(actor)) return null;
  // It would go down, and so let go again at once.
  if (looksDown(actor) && (actor.grounded || actor.is('swimming'))) return null;
  measure(actor, solid);
  return isBeforeRungs(actor) && rungs.out.dot(actor.intent.direction) < -FIRM_PUSH ? solid : null;
}

function stepsOntoTop(actor: Actor): Solid | null {
  const { world, tuning, motor } = actor;
  const { velocity } = motor.state;
  if (velocity.length() > tuning.walkSpeed * TOO_FAST) return null;
  const ladders = world.withRole('ladder');
  for (let i = 0; i < ladders.length; i++) {
    measure(actor, ladders[i]);
    const overTop = rungs.at.up - tuning.radius - rungs.half.up;
    if (isBeforeRungs(actor) && Math.abs(overTop) < tuning.height * UNDER_TOP) return ladders[i];
  }
  return null;
}

function takeHold(actor: Actor, solid: Solid): void {
  const { grip } = actor.move;
  measure(actor, solid);
  grip.solid = solid;
  flatten(grip.normal.copy(rungs.out));
  grip.point.copy(actor.motor.state.position).addScaledVector(rungs.out, rungs.half.out - rungs.at.out);
}

function drawTo(gap: number): number {
  return MathUtils.clamp(gap / TICK, -DRAW_SPEED, DRAW_SPEED);
}

function moveAlongRungs(actor: Actor, push: number): void {
  const { motor, move, tuning, intent } = actor;
  const { at, half } = rungs;
  const headroom = half.up - tuning.height * UNDER_TOP - (at.up - tuning.radius);
  const rise = Math.min(push * tuning.ladderSpeed, headroom > 0 ? headroom / TICK : drawTo(headroom));
  move.pushTicks = push > 0 && headroom < tuning.ladderSpeed * TICK ? move.pushTicks + 1 : 0;
  // A ladder wider than the body can be climbed across as well. A narrow one draws the body to its middle.
  const leeway = Math.max(0, half.side - tuning.radius);
  const across = at.side + rungs.side.dot(intent.direction) * tuning.shimmySpeed * TICK;
  motor.state.inherited.set(0, 0, 0);
  motor.state.velocity
    .copy(rungs.up)
    .multiplyScalar(rise)
    .addScaledVector(rungs.out, drawTo(half.out + tuning.radius * STANDOFF - at.out))
    .addScaledVector(rungs.side, drawTo(MathUtils.clamp(across, -leeway, leeway) - at.side));
  motor.fly(0);
}

export const ladder: Move = {
  name: 'ladder',
  tags: ['onLadder', 'handsBusy'],
  animation: 'ladder',
  followsMotor: true,
  starts(actor) {
    const { move, tuning } = actor;
    if (!tuning.ladders || move.regripTicks > 0) return false;
    if (hasWalkedOff(actor)) found = stepsOntoTop(actor);
    else found = actor.is('onFoot') || actor.is('airborne') || actor.is('swimming') ? walksInto(actor) : null;
    return found !== null;
  },
  enter(actor) {
    takeHold(actor, found as Solid);
    found = null;
    spendJump(actor);
    actor.move.holds = true;
    actor.events.add('grab', actor.move.grip.point, actor.move.grip.solid);
  },
  tick(actor) {
    const { move, motor, intent, tuning } = actor;
    const solid = pieceInReach(actor, move.grip.solid as Solid);
    standUp(actor);
    takeHold(actor, solid);
    faceGrip(actor);
    const push = ladderPush(actor);
    const hasRungs = hasRungsInReach(actor);
    moveAlongRungs(actor, push);
    takeHold(actor, solid);
    const leaps = intent.pressed.jump;
    if (hasRungs && tuning.ladders && !leaps && !intent.pressed.crouch && !(push < 0 && actor.grounded)) return;
    move.holds = false;
    move.regripTicks = REGRIP_TICKS;
    motor.state.velocity.set(0, 0, 0);
    if (!leaps) return;
    motor.state.velocity.copy(move.grip.normal).multiplyScalar(LEAP_BACK).setY(LEAP_UP);
    spendJump(actor);
    announceJump(actor);
  },
};
