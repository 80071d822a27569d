import { Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import { flatten } from '../motor/slide.ts';
import { isRunning, spendJump } from './jump.ts';
import { findLip, gripLip, lip, search, searchAgainst, searchAhead } from './lip.ts';
import { hasWalkedOff, type Move, type Performer } from './move.ts';
import { standUp } from './posture.ts';
import { findHang, findWayUp, HANG_DEPTH, route, shiftTo } from './route.ts';
import { FIRM_PUSH, faceGrip } from './steering.ts';

/** The hands catch a lip from this far under it, beyond where they hang, in body heights. */
const STRETCH = 0.1;
/** How fast the body swings to its place under the lip, in m/s. */
const SETTLING_SPEED = 5;
/** Half the span of the hands, in body heights. A shimmy stops where the leading hand would lose the lip. */
const HAND_SPAN = 0.13;
/** A lip may rise or fall by this much, in metres, between the body and the leading hand. */
const UNEVEN = 0.2;
/** Where there is no lip, it is looked for this much further along, in metres, so that a crack stops no shimmy. */
const OVER_CRACKS = [0, 0.07, 0.16];
/** After letting go, nothing is caught for this many ticks. */
export const REGRIP_TICKS = 24;

const next = new Vector3();
const along = new Vector3();

function catchesInAir(actor: Performer): boolean {
  const { motor, tuning } = actor;
  const { position, velocity, inherited } = motor.state;
  const rise = (velocity.y + inherited.y) * TICK;
  if (rise > 0) return false;
  searchAhead(actor);
  search.lowest = position.y + tuning.height * (HANG_DEPTH - STRETCH) + rise;
  search.highest = position.y + tuning.height * (HANG_DEPTH + STRETCH);
  return findLip(actor) && findHang(actor) && findWayUp(actor, route.hang);
}

/** The drop must be deeper than the hang, or the body would not fit under the lip. */
function catchesEdgeBehind(actor: Performer): boolean {
  const { position, ground } = actor.motor.state;
  search.from.copy(position);
  if (isRunning(actor) || !flatten(search.direction.subVectors(ground.point, position))) return false;
  search.lowest = position.y - UNEVEN;
  search.highest = position.y + UNEVEN;
  return findLip(actor) && findHang(actor);
}

function findsLipAt(actor: Performer, distance: number): boolean {
  const { grip } = actor.move;
  along.set(grip.normal.z, 0, -grip.normal.x);
  for (let i = 0; i < OVER_CRACKS.length; i++) {
    const further = distance < 0 ? -OVER_CRACKS[i] : OVER_CRACKS[i];
    searchAgainst(actor, grip.normal);
    search.from.addScaledVector(along, distance + further);
    search.lowest = grip.point.y - UNEVEN;
    search.highest = grip.point.y + UNEVEN;
    if (!findLip(actor)) continue;
    lip.point.addScaledVector(along, -further);
    return true;
  }
  return false;
}

function shimmy(actor: Performer): void {
  const { move, intent, tuning } = actor;
  const { normal } = move.grip;
  const push = along.set(normal.z, 0, -normal.x).dot(intent.direction);
  if (Math.abs(push) < Math.max(FIRM_PUSH, Math.abs(normal.dot(intent.direction)))) return;
  if (!findsLipAt(actor, Math.sign(push) * tuning.height * HAND_SPAN)) return;
  if (!findsLipAt(actor, push * tuning.shimmySpeed * TICK) || !findHang(actor)) return;
  gripLip(actor);
  move.to.copy(route.hang);
}

/** Whether the body has come to rest under the lip. */
export function isHangingStill({ move, motor }: Performer): boolean {
  return move.name === 'hang' && motor.state.position.distanceToSquared(move.to) < (SETTLING_SPEED * TICK) ** 2;
}

/** Out from the wall first and then down, so that a body that comes over the edge clears it. */
function settleUnderLip(actor: Performer): boolean {
  const { to } = actor.move;
  const { position } = actor.motor.state;
  next.subVectors(to, position);
  const most = SETTLING_SPEED * TICK;
  if (next.x * next.x + next.z * next.z > (most * most) / 1e4 && next.y < -most) next.y = 0;
  return shiftTo(actor, next.clampLength(0, most).add(position));
}

export const hang: Move = {
  name: 'hang',
  followsMotor: true,
  starts(actor) {
    const { move, tuning, motor } = actor;
    if (!tuning.ledges || move.holds || move.regripTicks > 0) return false;
    if (hasWalkedOff(actor)) return catchesEdgeBehind(actor);
    return move.name === 'air' && motor.state.ground.kind === 'none' && catchesInAir(actor);
  },
  enter(actor) {
    const { move, motor, events } = actor;
    gripLip(actor);
    spendJump(actor);
    move.to.copy(route.hang);
    move.holds = true;
    motor.state.velocity.set(0, 0, 0);
    events.add('grab', lip.point, lip.solid);
  },
  tick(actor) {
    const { move, intent, tuning } = actor;
    standUp(actor);
    faceGrip(actor);
    if (isHangingStill(actor)) shimmy(actor);
    // The lip is looked for again in each tick, because a prop can tip and a piece can turn over.
    const isHeld = settleUnderLip(actor) && (!move.grip.solid?.hasMoved() || findsLipAt(actor, 0));
    if (isHeld && tuning.ledges && !intent.pressed.crouch) return;
    move.holds = false;
    move.regripTicks = REGRIP_TICKS;
  },
};
