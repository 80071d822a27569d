import { Vector3 } from 'three';
import { flatten, TICK } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { isRunning, spendJump } from './jump.ts';
import { createLedge, findLedge, gripLedge, searchAgainst, searchAhead } from './ledge.ts';
import { standUp } from './posture.ts';
import { createRoute, findHang, findWayUp, HANG_DEPTH, shiftTo } from './route.ts';
import { FIRM_PUSH, faceGrip, hasWalkedOff } from './steering.ts';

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

// `starts` fills these in, and `enter` reads them in the same tick.
const ledge = createLedge();
const route = createRoute();
const next = new Vector3();
const along = new Vector3();

function catchesInAir(actor: Actor): boolean {
  const { motor, tuning } = actor;
  const { position, velocity, inherited } = motor.state;
  const rise = (velocity.y + inherited.y) * TICK;
  if (rise > 0) return false;
  searchAhead(actor, ledge);
  ledge.lowest = position.y + tuning.height * (HANG_DEPTH - STRETCH) + rise;
  ledge.highest = position.y + tuning.height * (HANG_DEPTH + STRETCH);
  return findLedge(actor, ledge) && findHang(actor, ledge, route) && findWayUp(actor, ledge, route, route.hang);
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

function shimmy(actor: Actor): void {
  const { move, intent, tuning } = actor;
  const { normal } = move.grip;
  const push = along.set(normal.z, 0, -normal.x).dot(intent.direction);
  if (Math.abs(push) < Math.max(FIRM_PUSH, Math.abs(normal.dot(intent.direction)))) return;
  if (!findsLedgeAt(actor, Math.sign(push) * tuning.height * HAND_SPAN)) return;
  if (!findsLedgeAt(actor, push * tuning.shimmySpeed * TICK) || !findHang(actor, ledge, route)) return;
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

export const hang: Move = {
  name: 'hang',
  tags: ['hanging', 'handsBusy'],
  animation: 'hang',
  followsMotor: true,
  starts(actor) {
    const { move, tuning, motor } = actor;
    if (!tuning.ledges || move.holds || move.regripTicks > 0) return false;
    if (hasWalkedOff(actor)) return catchesEdgeBehind(actor);
    return actor.is('airborne') && motor.state.ground.kind === 'none' && catchesInAir(actor);
  },
  enter(actor) {
    const { move, motor, events } = actor;
    gripLedge(actor, ledge);
    spendJump(actor);
    move.to.copy(route.hang);
    move.holds = true;
    motor.state.velocity.set(0, 0, 0);
    events.add('grab', ledge.point, ledge.solid);
  },
  tick(actor) {
    const { move, intent, tuning } = actor;
    standUp(actor);
    faceGrip(actor);
    if (isHangingStill(actor)) shimmy(actor);
    // The ledge is looked for again in each tick, because a prop can tip and a piece can turn over.
    const isHeld = settleUnderLedge(actor) && (!move.grip.solid?.hasMoved() || findsLedgeAt(actor, 0));
    if (isHeld && tuning.ledges && !intent.pressed.crouch) return;
    move.holds = false;
    move.regripTicks = REGRIP_TICKS;
  },
};
