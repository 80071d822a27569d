import { MathUtils, Vector3 } from 'three';
import { TICK, TICKS_PER_SECOND } from '../../maths/units.ts';
import { isHangingStill, REGRIP_TICKS } from './hang.ts';
import { spendJump } from './jump.ts';
import { ladderPush } from './ladder.ts';
import { findLip, gripLip, lip, search, searchAgainst } from './lip.ts';
import { isGrounded, type Move, type Performer } from './move.ts';
import { duck } from './posture.ts';
import { findWayUp, HANG_DEPTH, route, shiftTo } from './route.ts';
import { FIRM_PUSH, faceGrip, pushesAtWall } from './steering.ts';

/** A climb takes this many seconds, and this many more for each body height that it rises. */
const BASE_SECONDS = 0.42;
const SECONDS_PER_HEIGHT = 0.5;
/** Shares of the climb: the rise ends at the first, and the move over the lip begins at the second. */
const RISEN = 0.6;
const GOES_OVER = 0.55;
/** A hang lasts at least this many ticks, so that the catch can be seen. */
const SHORTEST_HANG = 6;
/** In body heights: the highest bank that a swimmer climbs, and the lip at which a ladder tops out. */
const HIGHEST_BANK = 0.45;
const TOP_OUT = 0.62;
/** Rising faster than this, in m/s, a jump may still clear the lip by itself. */
const NEAR_APEX = 1;
/** Slack on the height of a lip that is already held, in metres. */
const HELD = 0.1;

const next = new Vector3();

function mantles(actor: Performer): boolean {
  const { move, motor, tuning, intent } = actor;
  const { wall, position, velocity } = motor.state;
  if (!tuning.ledges || !wall.solid || !pushesAtWall(actor)) return false;
  const onFoot = move.name === 'stand' && isGrounded(actor);
  if (actor.canPush(wall.solid)) {
    if (!(onFoot ? intent.pressed.jump : intent.down.jump && velocity.y <= NEAR_APEX)) return false;
  } else if (onFoot ? move.pushTicks < tuning.mantleDelay * TICKS_PER_SECOND : velocity.y > NEAR_APEX) return false;
  searchAgainst(actor, wall.normal);
  search.lowest = position.y + (onFoot ? tuning.stepUp : 0);
  search.highest = position.y + tuning.height * (onFoot ? 1 : HANG_DEPTH);
  return true;
}

function pullsUp(actor: Performer): boolean {
  const { move, intent } = actor;
  const { normal, point } = move.grip;
  const towards = -normal.dot(intent.direction);
  const isAsked = intent.pressed.jump || towards > Math.max(FIRM_PUSH, Math.SQRT1_2 * intent.direction.length());
  if (!isAsked || move.ticks < SHORTEST_HANG || !isHangingStill(actor)) return false;
  searchAgainst(actor, normal);
  search.lowest = point.y - HELD;
  search.highest = point.y + HELD;
  return true;
}

function topsOut(actor: Performer): boolean {
  if (ladderPush(actor) <= 0) return false;
  const { position } = actor.motor.state;
  searchAgainst(actor, actor.move.grip.normal);
  search.lowest = position.y;
  // A ladder may end short of its platform. From the last rung, the hands reach as high as they hang.
  search.highest = position.y + actor.tuning.height * (actor.move.pushTicks > 0 ? HANG_DEPTH : TOP_OUT);
  return true;
}

function leavesWater(actor: Performer): boolean {
  const { move, motor, tuning } = actor;
  const { wall, position } = motor.state;
  if (!pushesAtWall(actor) || position.y + tuning.height < move.waterLevel) return false;
  searchAgainst(actor, wall.normal);
  search.lowest = position.y;
  search.highest = move.waterLevel + tuning.height * HIGHEST_BANK;
  return true;
}

/** Whether the present move asks for a climb. If so, the search for its lip is aimed. */
function isAsked(actor: Performer): boolean {
  switch (actor.move.name) {
    case 'stand':
    case 'air':
      return actor.move.regripTicks === 0 && mantles(actor);
    case 'hang':
      return pullsUp(actor);
    case 'ladder':
      return topsOut(actor);
    case 'swim':
      return actor.move.regripTicks === 0 && leavesWater(actor);
    default:
      return false;
  }
}

/** Up and over a lip: a mantle, or the end of a hang, a ladder or a swim. */
export const climb: Move = {
  name: 'climb',
  starts: (actor) => isAsked(actor) && findLip(actor) && findWayUp(actor, actor.motor.state.position),
  enter(actor) {
    gripLip(actor);
    spendJump(actor);
    if (route.crouched) duck(actor);
    actor.move.to.copy(route.top);
    actor.move.holds = true;
    actor.events.add('climb', lip.point, lip.solid);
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
