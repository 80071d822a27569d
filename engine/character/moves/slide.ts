import { cos, DEGREE, TICK } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { wantsJump } from './jump.ts';
import { FIRM_PUSH, face, fall } from './steering.ts';

/** How strongly the stick steers across a slope, or paddles where a slide piece is level, in m/s². */
const STEERING = 5;
/** The share of its speed that a slide loses in a second. It sets the top speed: 11 m/s on 15°. */
const DRAG = 0.45;
/** Momentum carries a character up a slide against this much more than gravity, in m/s². */
const UPHILL_BRAKE = 25;
/** The sine of a slope that is too slight to slide down. */
const LEVEL = 0.02;
/** A slide outlasts bumps that throw it off the slope for this many ticks. */
const LOOSE_TICKS = 8;
/** A slide piece can be jumped from after this many ticks on it. Sooner, it could be hopped up. */
const TICKS_BEFORE_JUMP = 30;
/** A slide that walls hold under this speed, in m/s, for so many ticks has halted. It may then crawl for a while. */
const HALTED = 0.1;
const TICKS_BEFORE_CRAWL = 20;
const CRAWL_TICKS = 90;

export interface Crawl {
  /** Ticks for which the stick still crawls on a slide piece, after walls brought the slide to a halt. */
  crawlTicks: number;
}

interface SlideState extends Crawl {
  /** Ticks since the slide last touched its slope. */
  looseTicks: number;
}

/** A slide piece of a walkable slope: the motor follows it like any ground. */
export function isOnSlidePiece({ motor, tuning }: Actor): boolean {
  const { kind, normal, solid } = motor.state.ground;
  return kind === 'steep' && solid?.piece.role === 'slide' && normal.y >= cos(tuning.slopeLimit * DEGREE);
}

function steerAcross({ motor, intent, tuning }: Actor): void {
  const { velocity, ground } = motor.state;
  const { x, z } = ground.normal;
  const slope = Math.sqrt(x * x + z * z);
  const isLevel = slope < LEVEL;
  const acrossX = isLevel ? intent.direction.x : -z / slope;
  const acrossZ = isLevel ? intent.direction.z : x / slope;
  const asked = isLevel ? 1 : intent.direction.x * acrossX + intent.direction.z * acrossZ;
  const speed = (velocity.x * acrossX + velocity.z * acrossZ) * Math.sign(asked);
  if (speed > tuning.walkSpeed) return;
  // On the level the stick only adds speed, unless the slide has all but ended.
  if (isLevel && speed < -STEERING * TICK * LOOSE_TICKS) return;
  velocity.x += acrossX * asked * STEERING * TICK;
  velocity.z += acrossZ * asked * STEERING * TICK;
}

/** A slide that ends in a corner under a low roof would be a trap, were there no way back up. */
function crawls({ motor, move, intent, tuning }: Actor, crawl: Crawl): boolean {
  const { velocity, touchesSides } = motor.state;
  move.pushTicks = touchesSides && velocity.lengthSq() < HALTED * HALTED ? move.pushTicks + 1 : 0;
  if (move.pushTicks > TICKS_BEFORE_CRAWL) crawl.crawlTicks = CRAWL_TICKS;
  if (crawl.crawlTicks === 0 || intent.direction.length() < FIRM_PUSH) return false;
  crawl.crawlTicks--;
  velocity.copy(intent.direction).multiplyScalar(tuning.crouchSpeed);
  return true;
}

function gatherSpeed(actor: Actor): void {
  const { motor, tuning } = actor;
  const { velocity, ground } = motor.state;
  const { x, z } = ground.normal;
  const slope = Math.sqrt(x * x + z * z);
  const uphill = slope < LEVEL ? 0 : Math.max(0, -(velocity.x * x + velocity.z * z) / slope);
  const pull = tuning.gravity * TICK + (uphill > 0 ? Math.min(uphill, UPHILL_BRAKE * TICK) / slope : 0);
  velocity.x += x * pull - velocity.x * DRAG * TICK;
  velocity.z += z * pull - velocity.z * DRAG * TICK;
  steerAcross(actor);
}

/** One tick along a slide piece. */
export function glide(actor: Actor, crawl: Crawl): void {
  if (!crawls(actor, crawl)) gatherSpeed(actor);
  actor.motor.walk();
}

/** Down ground that is too steep to stand on, and along `slide` pieces. */
export const slide: Move<SlideState> = {
  name: 'slide',
  tags: ['sliding'],
  animation: 'slide',
  followsMotor: true,
  createState: () => ({ crawlTicks: 0, looseTicks: 0 }),
  starts(actor, { looseTicks }) {
    const { move, motor, tuning } = actor;
    const { ground, velocity } = motor.state;
    if (move.holds || !tuning.slide || wantsJump(actor)) return false;
    if (ground.kind === 'none') return actor.is('sliding') && looseTicks < LOOSE_TICKS;
    return ground.kind === 'steep' && velocity.y <= 0;
  },
  enter({ move }, state) {
    state.crawlTicks = 0;
    state.looseTicks = 0;
    move.graceTicks = 0;
  },
  tick(actor, state) {
    const { move, motor } = actor;
    if (isOnSlidePiece(actor)) {
      if (move.ticks > TICKS_BEFORE_JUMP) move.graceTicks = LOOSE_TICKS;
      glide(actor, state);
    } else {
      if (motor.state.ground.kind === 'steep') steerAcross(actor);
      fall(actor);
    }
    state.looseTicks = motor.state.ground.kind === 'none' ? state.looseTicks + 1 : 0;
    face(actor, motor.state.velocity);
  },
};
