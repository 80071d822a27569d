import { MathUtils, Vector3 } from 'three';
import { TICK, TICKS_PER_SECOND } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { createHit } from '../toolkit.ts';
import { isHangingStill, REGRIP_TICKS, stickOnLedge } from './hang.ts';
import { spendJump } from './jump.ts';
import { ladderPush } from './ladder.ts';
import { createLedge, findBrow, findLedge, gripLedge, searchAgainst } from './ledge.ts';
import { duck } from './posture.ts';
import { createRoute, findWayUp, HANG_DEPTH, shiftTo } from './route.ts';
import { FIRM_PUSH, faceGrip, pushesAtWall, velocityAgainst } from './steering.ts';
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
/** A deck with open water this far ahead of the swimmer's head, in metres, is a jetty and no bank. */
const OPEN_BELOW = 0.35;

// `starts` fills these in, and `enter` reads them in the same tick.
const ledge = createLedge();
const route = createRoute();
const next = new Vector3();
const head = new Vector3();
const hit = createHit();

function mantles(actor: Actor): boolean {
  const { move, motor, tuning, intent } = actor;
  const { wall, position } = motor.state;
  if (!tuning.ledges || !wall.solid || !pushesAtWall(actor)) return false;
  const onFoot = actor.is('standing') && actor.grounded;
  const rise = onFoot ? 0 : velocityAgainst(actor, wall.solid).y;
  if (actor.canPush(wall.solid)) {
    if (!(onFoot ? intent.pressed.jump : intent.down.jump && rise <= NEAR_APEX)) return false;
  } else if (onFoot ? move.pushTicks < tuning.mantleDelay * TICKS_PER_SECOND : rise > NEAR_APEX) return false;
  searchAgainst(actor, ledge, wall.normal);
  ledge.lowest = position.y + (onFoot ? tuning.stepUp : 0);
  ledge.highest = position.y + tuning.height * (onFoot ? 1 : HANG_DEPTH);
  return true;
}

function pullsUp(actor: Actor): boolean {
  const { move, intent } = actor;
  const { normal, point } = move.grip;
  const towards = -normal.dot(stickOnLedge(actor));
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

/** A jetty is no wall to a swimmer, whose head would slip under it. It is looked for along the stick. */
function swimsAtOverhang({ motor, intent, tuning, nearby }: Actor): boolean {
  if (intent.down.crouch || intent.direction.length() < FIRM_PUSH) return false;
  ledge.from.copy(motor.state.position);
  ledge.direction.copy(intent.direction).normalize();
  head.copy(ledge.from).y += tuning.height - tuning.radius;
  return !nearby.raycast(head, next.copy(ledge.direction).multiplyScalar(tuning.radius + OPEN_BELOW), hit);
}

function leavesWater(actor: Actor): boolean {
  const { motor, tuning } = actor;
  const { wall, position } = motor.state;
  const surface = actor.stateOf(swim)?.level ?? position.y;
  if (position.y + tuning.height < surface) return false;
  const isAtBank = pushesAtWall(actor);
  if (isAtBank) searchAgainst(actor, ledge, wall.normal);
  else if (!swimsAtOverhang(actor)) return false;
  ledge.lowest = isAtBank ? position.y : surface;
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
export const climb: Move<{ lean: number }> = {
  name: 'climb',
  tags: ['mantling', 'handsBusy'],
  animation: 'climb',
  createState: () => ({ lean: 0 }),
  starts(actor) {
    if (!isAsked(actor)) return false;
    const { position } = actor.motor.state;
    if (findLedge(actor, ledge) && findWayUp(actor, ledge, route, position)) return true;
    return findBrow(actor, ledge) && findWayUp(actor, ledge, route, position);
  },
  enter(actor, state) {
    state.lean = route.lean;
    gripLedge(actor, ledge);
    spendJump(actor);
    if (route.crouched) duck(actor);
    actor.move.to.copy(route.top);
    actor.move.holds = true;
    actor.events.add('climb', ledge.point, ledge.solid);
  },
  tick(actor, { lean }) {
    const { move, motor, tuning } = actor;
    const { from, to } = move;
    const seconds = BASE_SECONDS + (SECONDS_PER_HEIGHT * Math.abs(to.y - from.y)) / tuning.height;
    move.progress = Math.min(1, move.progress + TICK / seconds);
    const risen = MathUtils.smoothstep(move.progress, 0, RISEN);
    next.lerpVectors(from, to, lean * risen + (1 - lean) * MathUtils.smoothstep(move.progress, GOES_OVER, 1));
    next.y = from.y + (to.y - from.y) * risen;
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
