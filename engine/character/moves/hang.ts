import { Vector3 } from 'three';
import { DEGREE, flatten, rotateY, TICK, wrapAngle, yawOf } from '../../maths/index.ts';
import type { Actor, Move, Solid } from '../toolkit.ts';
import { isRunning, spendJump } from './jump.ts';
import { createLedge, findLedge, gripLedge, searchAgainst, searchAhead } from './ledge.ts';
import { standUp } from './posture.ts';
import { createRoute, findHang, HANG_DEPTH, shiftTo } from './route.ts';
import { FIRM_PUSH, faceGrip, hasWalkedOff, velocityAgainst } from './steering.ts';

/** The hands catch a ledge from this far under it, beyond where they hang, in body heights. */
const STRETCH = 0.1;
/** How fast the body swings to its place under the ledge, in m/s. */
const SETTLING_SPEED = 5;
/** Half the span of the hands, in body heights. A shimmy stops where the leading hand would lose the ledge. */
const HAND_SPAN = 0.13;
/** A ledge may rise or fall by this much, in metres, between the body and the leading hand. */
const UNEVEN = 0.2;
/** Where there is no ledge, it is looked for this much further along, in metres, so that a crack stops no shimmy. */
const OVER_CRACKS = [0, 0.07, 0.16];
/** After letting go, nothing is caught for this many ticks. */
export const REGRIP_TICKS = 24;
/** A stick that has turned less than this is still held the same way. */
const SAME_STICK = 30 * DEGREE;

interface Shimmy {
  /** How far the ledge has curved under a held stick, and that stick's angle to the wall, in radians. */
  bend: number;
  angle: number;
}

// `starts` fills these in, and `enter` reads them in the same tick.
const ledge = createLedge();
const route = createRoute();
const next = new Vector3();
const along = new Vector3();
const stick = new Vector3();

function catchesInAir(actor: Actor): boolean {
  const { motor, tuning } = actor;
  const { position, velocity, inherited } = motor.state;
  const rise = (velocity.y + Math.min(0, inherited.y)) * TICK;
  if (rise > 0) return false;
  searchAhead(actor, ledge);
  ledge.lowest = position.y + tuning.height * (HANG_DEPTH - STRETCH) + rise;
  ledge.highest = position.y + tuning.height * (HANG_DEPTH + STRETCH);
  if (!findLedge(actor, ledge) || velocityAgainst(actor, ledge.solid as Solid).y > 0) return false;
  return findHang(actor, ledge, route);
}

/** The drop must be deeper than the hang, or the body would not fit under the ledge. */
function catchesEdgeBehind(actor: Actor): boolean {
  const { position, ground } = actor.motor.state;
  ledge.from.copy(position);
  if (isRunning(actor) || !flatten(ledge.direction.subVectors(ground.point, position))) return false;
  ledge.lowest = position.y - UNEVEN;
  ledge.highest = position.y + UNEVEN;
  return findLedge(actor, ledge) && findHang(actor, ledge, route);
}

function findsLedgeAt(actor: Actor, distance: number): boolean {
  const { grip } = actor.move;
  along.set(grip.normal.z, 0, -grip.normal.x);
  for (let i = 0; i < OVER_CRACKS.length; i++) {
    const further = distance < 0 ? -OVER_CRACKS[i] : OVER_CRACKS[i];
    searchAgainst(actor, ledge, grip.normal);
    ledge.from.addScaledVector(along, distance + further);
    ledge.lowest = grip.point.y - UNEVEN;
    ledge.highest = grip.point.y + UNEVEN;
    if (!findLedge(actor, ledge)) continue;
    ledge.point.addScaledVector(along, -further);
    return true;
  }
  return false;
}

/** The stick, turned with the curve that it has been held round. The next call overwrites it. */
export function stickOnLedge(actor: Actor): Vector3 {
  const { direction } = actor.intent;
  const { normal } = actor.move.grip;
  const state = actor.stateOf(hang);
  stick.copy(direction);
  if (!state) return stick;
  const angle = yawOf(direction.x, direction.z) - yawOf(normal.x, normal.z);
  if (direction.length() < FIRM_PUSH || Math.abs(wrapAngle(angle + state.bend - state.angle)) > SAME_STICK) {
    state.bend = 0;
    state.angle = angle;
  }
  return rotateY(stick, state.bend);
}

function shimmy(actor: Actor, state: Shimmy): void {
  const { move, tuning } = actor;
  const { normal } = move.grip;
  const push = along.set(normal.z, 0, -normal.x).dot(stickOnLedge(actor));
  if (Math.abs(push) < Math.max(FIRM_PUSH, Math.abs(normal.dot(stick)))) return;
  if (!findsLedgeAt(actor, Math.sign(push) * tuning.height * HAND_SPAN)) return;
  if (!findsLedgeAt(actor, push * tuning.shimmySpeed * TICK) || !findHang(actor, ledge, route)) return;
  state.bend = wrapAngle(state.bend + yawOf(ledge.normal.x, ledge.normal.z) - yawOf(normal.x, normal.z));
  gripLedge(actor, ledge);
  move.to.copy(route.hang);
}

/** Whether the body has come to rest under the ledge. */
export function isHangingStill({ move, motor }: Actor): boolean {
  return motor.state.position.distanceToSquared(move.to) < (SETTLING_SPEED * TICK) ** 2;
}

/** Out from the wall first and then down, so that a body that comes over the edge clears it. */
function settleUnderLedge(actor: Actor): boolean {
  const { to } = actor.move;
  const { position } = actor.motor.state;
  next.subVectors(to, position);
  const most = SETTLING_SPEED * TICK;
  if (next.x * next.x + next.z * next.z > (most * most) / 1e4 && next.y < -most) next.y = 0;
  return shiftTo(actor, next.clampLength(0, most).add(position));
}

export const hang: Move<Shimmy> = {
  name: 'hang',
  tags: ['hanging', 'handsBusy'],
  animation: 'hang',
  followsMotor: true,
  createState: () => ({ bend: 0, angle: 0 }),
  starts(actor) {
    const { move, tuning, motor } = actor;
    if (!tuning.ledges || move.holds || move.regripTicks > 0) return false;
    if (hasWalkedOff(actor)) return catchesEdgeBehind(actor);
    return actor.is('airborne') && motor.state.ground.kind === 'none' && catchesInAir(actor);
  },
  enter(actor, state) {
    const { move, motor, events } = actor;
    state.bend = 0;
    gripLedge(actor, ledge);
    spendJump(actor);
    move.to.copy(route.hang);
    move.holds = true;
    motor.state.velocity.set(0, 0, 0);
    events.add('grab', ledge.point, ledge.solid);
  },
  tick(actor, state) {
    const { move, intent, tuning } = actor;
    standUp(actor);
    faceGrip(actor);
    if (isHangingStill(actor)) shimmy(actor, state);
    // The ledge is looked for again in each tick, because a prop can tip and a piece can turn over.
    const isHeld = settleUnderLedge(actor) && (!move.grip.solid?.hasMoved() || findsLedgeAt(actor, 0));
    if (isHeld && tuning.ledges && !intent.pressed.crouch) return;
    move.holds = false;
    move.regripTicks = REGRIP_TICKS;
  },
};
