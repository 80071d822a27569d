import { Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import type { MoveAnimation } from '../character/move.ts';
import { DEGREE, smoothing, TICK, wrapAngle } from '../maths/units.ts';
import type { Anatomy } from './anatomy.ts';
import { createFlight, type Flight, trackFlight } from './flight.ts';
import { createForecast, type Forecast, foresee } from './forecast.ts';
import { approach, clamp, createFade, createSpring, type Fade, fade, follow, type Spring, UP } from './maths.ts';

/** What the body plays: a move's own animation, or else walking or falling. */
export type AnimationKind = 'ground' | 'air' | 'wall-kick' | 'air-jump' | MoveAnimation;

/** Slower than this, in m/s, is standing still. */
export const STILL = 0.08;
const VELOCITY_SMOOTHING = smoothing(0.06);
const INCLINE_SMOOTHING = smoothing(0.1);
const TILT_SMOOTHING = smoothing(0.05);
/** Rise over run. A steeper change of height comes from being pushed, and is not taken for a slope. */
const STEEPEST = 1.2;
const VIEW_SECONDS = 0.3;
/** How far the hips trail a turn, and a pivot, where the chest leads them round. */
const TWIST_SECONDS = 0.09;
const PIVOT_SECONDS = 0.12;
/** The hips turn this far towards sideways travel at a stroll, and from `FULL_TURN_SPEED` m/s on. */
const STROLL_TURN = 0.45;
const RUN_TURN = 0.8;
const FULL_TURN_SPEED = 2.5;
/** Travel further round than the first angle is walked backwards, until it comes within the second. */
const TURNS_BACKWARD = 105 * DEGREE;
const TURNS_FORWARD = 95 * DEGREE;
/** A gun turns the chest to the right, so travel to the left is walked backwards sooner. */
const ARMED_BIAS = 25 * DEGREE;
/** Standing, the view twists the waist this far before the hips and feet follow, until they are nearly square. */
const FREE_TWIST = 40 * DEGREE;
const SQUARE = 4 * DEGREE;
const MOST_TWIST = 85 * DEGREE;
/** Beyond that the hips are dragged round, but by no more than this in a tick. */
const FASTEST_UNWIND = 20 * DEGREE;
/** From this share of a vault on, feet that have found ground run on it. */
const VAULT_RUNS_ON = 0.74;

/** Travel is unsettled while its velocity is this far, in m/s, from its mean or its forecast, or the hips have this far to turn. */
const UNSETTLED_SPEED = 0.4;
const UNSETTLED_TURN = 15 * DEGREE;
/** The facing is foreseen over this many seconds of turning. */
const TURN_HORIZON = 0.25;

const uphill = new Vector3();

/** How the character moves, as the animation needs to know it. */
export interface Travel {
  animation: AnimationKind;
  lastAnimation: AnimationKind;
  /** No tick has been posed since the last reset. */
  fresh: boolean;
  /** The feet point and the facing in the last tick, and how far the point has since moved over the ground. */
  readonly position: Vector3;
  yaw: number;
  readonly moved: Vector3;
  /** Level velocity over the ground: its length, as it is, and smoothed. */
  speed: number;
  readonly velocity: Vector3;
  readonly smoothVelocity: Vector3;
  /** On foot: the velocity's change in this tick, in m/s², and what it is about to be. */
  readonly acceleration: Vector3;
  readonly forecast: Forecast;
  /** In a start, a stop or a sharp turn, which no steady gait describes. */
  unsettled: boolean;
  /** Level and uphill along the way, stairs included. Its length is rise over run. */
  readonly incline: Vector3;
  /** The body's up. A roll lays it along the slope. */
  readonly up: Vector3;
  /** Height of the smoothed body over the feet, in metres: negative just after a step up. */
  lag: number;
  /** The eye's own, which the body shares in first person. */
  eyeLag: number;
  readonly flight: Flight;
  /** How far hips and feet stand off from the feet point, to lean on something. */
  readonly setBack: Vector3;
  /** How far the hips move to keep over feet that are out of place. */
  readonly overFeet: Vector3;
  /** The hips' yaw: from the facing, and in the world. */
  readonly twist: Spring;
  heading: number;
  /** Where the hips will face once they have turned. */
  nextHeading: number;
  backward: boolean;
  squaringUp: boolean;
  crouch: number;
  readonly firstPerson: Fade;
}

export function createTravel(): Travel {
  return {
    animation: 'ground',
    lastAnimation: 'ground',
    fresh: true,
    position: new Vector3(),
    yaw: 0,
    moved: new Vector3(),
    speed: 0,
    velocity: new Vector3(),
    smoothVelocity: new Vector3(),
    acceleration: new Vector3(),
    forecast: createForecast(),
    unsettled: false,
    incline: new Vector3(),
    up: new Vector3(0, 1, 0),
    lag: 0,
    eyeLag: 0,
    flight: createFlight(),
    setBack: new Vector3(),
    overFeet: new Vector3(),
    twist: createSpring(),
    heading: 0,
    nextHeading: 0,
    backward: false,
    squaringUp: false,
    crouch: 0,
    firstPerson: createFade(),
  };
}

/** The jump that began in the air in this tick, if any. */
export function leapOf({ events }: Actor): AnimationKind | null {
  if (events.find('wall-kick')) return 'wall-kick';
  return events.find('air-jump') ? 'air-jump' : null;
}

function isLeap(animation: AnimationKind): boolean {
  return animation === 'wall-kick' || animation === 'air-jump';
}

function animationOf(actor: Actor, last: AnimationKind): AnimationKind {
  const { animation, grounded, move, motor } = actor;
  if (animation === 'vault' && move.progress > VAULT_RUNS_ON && (grounded || last === 'ground')) return 'ground';
  if (animation || grounded) return animation ?? 'ground';
  return leapOf(actor) ?? (isLeap(last) && motor.state.velocity.y > 0 ? last : 'air');
}

/** Whether the hips face the way of travel wherever the view turns, while the eye stays steady. */
export function keepsToTravel(animation: AnimationKind): boolean {
  return animation === 'vault' || animation === 'ground-slide' || animation === 'wall-run';
}

/** Whether the move carries the head about, so that the eye must go with it. */
export function movesWholeBody(animation: AnimationKind): boolean {
  if (keepsToTravel(animation) || isLeap(animation)) return false;
  return animation !== 'ground' && animation !== 'air' && animation !== 'hop';
}

export function tumbles(animation: AnimationKind): boolean {
  return animation === 'roll' || animation === 'backflip';
}

export function trackTravel(travel: Travel, anatomy: Anatomy, armed: boolean): void {
  const { actor } = anatomy;
  const motor = actor.motor.state;
  travel.lastAnimation = travel.animation;
  travel.animation = animationOf(actor, travel.animation);
  if (travel.fresh) {
    travel.position.subVectors(motor.position, motor.carried);
    travel.eyeLag = actor.eye.stairs.lag;
    travel.yaw = actor.move.yaw - motor.turned;
    travel.firstPerson.progress = actor.intent.firstPerson ? 1 : 0;
  }
  measureVelocity(travel, actor);
  approach(travel.up, travel.animation === 'roll' ? motor.ground.normal : UP, TILT_SMOOTHING);
  travel.crouch = Math.min(1, actor.eye.crouch);
  fade(travel.firstPerson, actor.intent.firstPerson, VIEW_SECONDS);
  turnHips(travel, actor, armed, 1);
  const turns = travel.speed > STILL && Math.abs(wrapAngle(travel.nextHeading - travel.heading)) > UNSETTLED_TURN;
  const surge = Math.max(travel.forecast.change.lengthSq(), travel.velocity.distanceToSquared(travel.smoothVelocity));
  travel.unsettled = turns || surge > UNSETTLED_SPEED * UNSETTLED_SPEED;
}

/** For a sketch, so many ticks after the last: the motor's own velocity is taken to be steady. */
export function guessTravel(travel: Travel, actor: Actor, armed: boolean, ticks: number): void {
  const { forecast } = travel;
  travel.lastAnimation = travel.animation;
  travel.animation = actor.animation ?? (actor.grounded ? 'ground' : 'air');
  travel.velocity.copy(actor.motor.state.velocity).y = 0;
  travel.speed = forecast.speed = travel.velocity.length();
  forecast.velocity.copy(travel.velocity);
  travel.lag = actor.eye.stairs.lag;
  travel.crouch = Math.min(1, actor.eye.crouch);
  turnHips(travel, actor, armed, ticks);
}

/** Forgets what a sketch does not follow. `trackTravel` can then go on as if the last tick had been like this one. */
export function steadyTravel(travel: Travel, actor: Actor): void {
  const { position, velocity, carried } = actor.motor.state;
  const { forecast, flight } = travel;
  travel.position.subVectors(position, carried).addScaledVector(travel.velocity, -TICK);
  travel.eyeLag = actor.eye.stairs.lag - actor.eye.stairs.stepped;
  travel.lag = actor.eye.stairs.lag;
  travel.smoothVelocity.copy(travel.velocity);
  forecast.steered.copy(velocity);
  for (const vector of [travel.acceleration, travel.incline, travel.setBack, travel.overFeet]) vector.set(0, 0, 0);
  travel.up.copy(UP);
  travel.unsettled = false;
  forecast.seconds = flight.interval = flight.rate = flight.evening.value = flight.evening.speed = 0;
}

/** From the distance really covered, which slopes, walls and crates make less than the steered velocity. */
function measureVelocity(travel: Travel, actor: Actor): void {
  const motor = actor.motor.state;
  travel.moved.subVectors(motor.position, travel.position).sub(motor.carried);
  travel.position.copy(motor.position);
  travel.acceleration.copy(travel.velocity);
  if (travel.animation === 'air') travel.velocity.copy(motor.velocity);
  else travel.velocity.copy(travel.moved).multiplyScalar(1 / TICK);
  travel.velocity.y = 0;
  travel.speed = travel.velocity.length();
  approach(travel.smoothVelocity, travel.velocity, VELOCITY_SMOOTHING);

  const onFoot = travel.animation === 'ground' && travel.lastAnimation === 'ground' && !travel.fresh;
  travel.acceleration.sub(travel.velocity).multiplyScalar(onFoot ? -1 / TICK : 0);
  foresee(travel.forecast, travel.velocity, actor, onFoot);

  const { stairs } = actor.eye;
  const { flight } = travel;
  const lagged = stairs.lag - travel.eyeLag;
  const evenedBefore = flight.evening.value;
  trackFlight(flight, actor, stairs.stepped + lagged, onFoot ? travel.speed : null);
  travel.eyeLag = stairs.lag;
  travel.lag = stairs.lag + flight.evening.value * (1 - travel.firstPerson.value);

  const climbed = travel.moved.y + lagged + flight.evening.value - evenedBefore;
  const slope = onFoot && travel.speed > STILL ? climbed / (travel.speed * TICK) : 0;
  uphill.copy(travel.velocity).multiplyScalar(clamp(slope, -STEEPEST, STEEPEST) / Math.max(travel.speed, STILL));
  approach(travel.incline, uphill, INCLINE_SMOOTHING);
}

/** The hips trail the facing, and turn towards sideways travel so that the legs need not cross. */
function turnHips(travel: Travel, actor: Actor, armed: boolean, ticks: number): void {
  const { twist } = travel;
  const { yaw } = actor.move;
  twist.value -= wrapAngle(yaw - travel.yaw - actor.motor.state.turned);
  twist.value = wrapAngle(twist.value);
  travel.yaw = yaw;

  const { velocity, speed } = travel.forecast;
  const bearing = wrapAngle(Math.atan2(-velocity.x, -velocity.z) - yaw);
  const walks = travel.animation === 'ground' && speed > STILL;
  const offChest = Math.abs(armed ? bearing + ARMED_BIAS : bearing);
  // A body that is free to turn is about to face its travel, and so never walks backwards.
  const strafes = walks && actor.intent.holdsFacing;
  travel.backward = strafes && offChest > (travel.backward ? TURNS_FORWARD : TURNS_BACKWARD);
  const offAxis = travel.backward ? bearing - Math.sign(bearing) * Math.PI : bearing;
  const share = STROLL_TURN + (RUN_TURN - STROLL_TURN) * Math.min(1, speed / FULL_TURN_SPEED);

  const stands = travel.animation === 'ground' && !walks && actor.intent.holdsFacing;
  travel.squaringUp = !stands || Math.abs(twist.value) > (travel.squaringUp ? SQUARE : FREE_TWIST);
  const lead = keepsToTravel(travel.animation) && travel.speed > STILL ? clamp(bearing, -MOST_TWIST, MOST_TWIST) : 0;
  const towardsTravel = strafes ? offAxis * share : lead;
  const trail = (travel.unsettled ? PIVOT_SECONDS : TWIST_SECONDS) / ticks;
  follow(twist, travel.squaringUp ? towardsTravel : twist.value, trail);
  const most = actor.intent.firstPerson && !movesWholeBody(travel.animation) ? MOST_TWIST : Math.PI;
  twist.value -= Math.sign(twist.value) * clamp(Math.abs(twist.value) - most, 0, FASTEST_UNWIND);
  travel.heading = yaw + twist.value;
  const mostTurn = actor.tuning.turnRate * DEGREE * TURN_HORIZON;
  travel.nextHeading = travel.squaringUp
    ? yaw + (walks && !strafes ? turnToStick(actor, mostTurn) : towardsTravel)
    : travel.heading;
}

function turnToStick({ intent, move }: Actor, most: number): number {
  const { x, z } = intent.direction;
  return x === 0 && z === 0 ? 0 : clamp(wrapAngle(Math.atan2(-x, -z) - move.yaw), -most, most);
}
