import { MathUtils, Vector3 } from 'three';
import { TICK, TICKS_PER_SECOND } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { isHangingStill, REGRIP_TICKS } from './hang.ts';
import { spendJump } from './jump.ts';
import { ladderPush } from './ladder.ts';
import { createLedge, findLedge, gripLedge, searchAgainst } from './ledge.ts';
import { duck } from './posture.ts';
import { createRoute, findWayUp, HANG_DEPTH, shiftTo } from './route.ts';
import { FIRM_PUSH, faceGrip, pushesAtWall } from './steering.ts';
import { swim } from './swim.ts';

/** A climb takes this many seconds, and this many more for each body height that it rises. */
const BASE_SECONDS = 0.42;
const SECONDS_PER_HEIGHT = 0.5;
/** Shares of the climb: the rise ends at the first, and the move over the ledge begins at the second. */
const RISEN = 0.6;
const GOES_OVER = 0.55;
/** A hang lasts at least this many ticks, so that the catch can be seen. */
const SHORTEST_HANG = 6;
/** In body heights: the highest bank that a swimmer climbs, and the ledge at which a ladder tops out. */
const HIGHEST_BANK = 0.45;
const TOP_OUT = 0.62;
/** Rising faster than this, in m/s, a jump may still clear the ledge by itself. */
const NEAR_APEX = 1;
/** Slack on the height of a ledge that is already held, in metres. */
const HELD = 0.1;

// `starts` fills these in, and `enter` reads them in the same tick.
const ledge = createLedge();
const route = createRoute();
const next = new Vector3();

function mantles(actor: Actor): boolean {
  const { move, motor, tuning, intent } = actor;
  const { wall, position, velocity } = motor.state;
  if (!tuning.ledges || !wall.solid || !pushesAtWall(actor)) return false;
  const onFoot = actor.is('standing') && actor.grounded;
  if (actor.canPush(wall.solid)) {
    if (!(onFoot ? intent.pressed.jump : intent.down.jump && velocity.y <= NEAR_APEX)) return false;
  } else if (onFoot ? move.pushTicks < tuning.mantleDelay * TICKS_PER_SECOND : velocity.y > NEAR_APEX) return false;
  searchAgainst(actor, ledge, wall.normal);
  ledge.lowest = position.y + (onFoot ? tuning.stepUp : 0);
  ledge.highest = position.y + tuning.height * (onFoot ? 1 : HANG_DEPTH);
  return true;
}

function pullsUp(actor: Actor): boolean {
  const { move, intent } = actor;
  const { normal, point } = move.grip;
  const towards = -normal.dot(intent.direction);
  const isAsked = intent.pressed.jump || towards > Math.max(FIRM_PUSH, Math.SQRT1_2 * intent.direction.length());
  if (!isAsked || move.ticks < SHORTEST_HANG || !isHangingStill(actor)) return false;
  searchAgainst(actor, ledge, normal);
  ledge.lowest = point.y - HELD;
  ledge.highest = point.y + HELD;
  return true;
}

function topsOut(actor: Actor): boolean {
  if (ladderPush(actor) <= 0) return false;
  const { position } = actor.motor.state;
  searchAgainst(actor, ledge, actor.move.grip.normal);
  ledge.lowest = position.y;
  // A ladder may end short of its platform. From the last rung, the hands reach as high as they hang.
  ledge.highest = position.y + actor.tuning.height * (actor.move.pushTicks > 0 ? HANG_DEPTH : TOP_OUT);
  return true;
}

function leavesWater(actor: Actor): boolean {
  const { motor, tuning } = actor;
  const { wall, position } = motor.state;
  const surface = actor.stateOf(swim)?.level ?? position.y;
  if (!pushesAtWall(actor) || position.y + tuning.height < surface) return false;
  searchAgainst(actor, ledge, wall.normal);
  ledge.lowest = position.y;
  ledge.highest = surface + tuning.height * HIGHEST_BANK;
  return true;
}

/** Whether the present move asks for a climb. If so, the search for its ledge is aimed. */
function isAsked(actor: Actor): boolean {
  const mayGrip = actor.move.regripTicks === 0;
  if (actor.is('standing') || actor.is('airborne')) return mayGrip && mantles(actor);
  if (actor.is('hanging')) return pullsUp(actor);
  if (actor.is('onLadder')) return topsOut(actor);
  return actor.is('swimming') && mayGrip && leavesWater(actor);
}

/** Up and over a ledge: a mantle, or the end of a hang, a ladder or a swim. */
export const climb: Move = {
  name: 'climb',
  tags: ['mantling', 'handsBusy'],
  animation: 'climb',
  starts: (actor) =>
    isAsked(actor) && findLedge(actor, ledge) && findWayUp(actor, ledge, route, actor.motor.state.position),
  enter(actor) {
    gripLedge(actor, ledge);
    spendJump(actor);
    if (route.crouched) duck(actor);
    actor.move.to.copy(route.top);
    actor.move.holds = true;
    actor.events.add('climb', ledge.point, ledge.solid);
  },
  tick(actor) {
    const { move, motor, tuning } = actor;
    const { from, to } = move;
    const seconds = BASE_SECONDS + (SECONDS_PER_HEIGHT * Math.abs(to.y - from.y)) / tuning.height;
    move.progress = Math.min(1, move.progress + TICK / seconds);
    next.lerpVectors(from, to, MathUtils.smoothstep(move.progress, GOES_OVER, 1));
    next.y = from.y + (to.y - from.y) * MathUtils.smoothstep(move.progress, 0, RISEN);
    faceGrip(actor);
    if (!shiftTo(actor, next)) {
      move.holds = false;
      move.regripTicks = REGRIP_TICKS;
    } else if (move.progress === 1) {
      move.holds = false;
      motor.state.inherited.set(0, 0, 0);
      motor.fly(tuning.gravity);
    }
  },
};
