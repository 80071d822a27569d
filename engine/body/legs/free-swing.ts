import { Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import { createSpring, follow } from '../maths.ts';
import type { Foot } from './foot.ts';

// A foot off the gait's track flies along the cubic that joins its place and velocity to its foothold. Of all ways
// there, that one accelerates least.

/** In m/s², whatever the body's size. A sprinter's foot comes near it. */
const HARDEST_SWING = 80;
/** In radians a second squared. */
const HARDEST_ROLL = 350;
/** A foot lands up to this many ticks late rather than be thrown. */
const MOST_LATE = 12;
/** Seconds by which lift and pitch trail the gait's, which hides a change of plan. */
const TRAIL_SECONDS = 0.04;
/** Whatever its lift, a foot can be down in time by sinking at this many m/s and braking at this many m/s². */
const TOUCH_SPEED = 0.8;
const TOUCH_BRAKING = 44;

const spring = createSpring();
const gap = new Vector3();
const push = new Vector3();

/** Whether a foot can get to `target` in so many seconds, and arrive at `arrival` m/s, without being thrown. */
function canReach(foot: Foot, target: Vector3, arrival: Vector3, seconds: number): boolean {
  const most = HARDEST_SWING * seconds;
  gap.subVectors(target, foot.position).multiplyScalar(6 / seconds);
  if (push.copy(gap).addScaledVector(foot.velocity, -4).addScaledVector(arrival, -2).length() > most) return false;
  return push.copy(gap).addScaledVector(foot.velocity, -2).addScaledVector(arrival, -4).length() <= most;
}

export function ticksToReach(foot: Foot, target: Vector3, arrival: Vector3, least: number): number {
  let ticks = least;
  while (ticks < least + MOST_LATE && !canReach(foot, target, arrival, ticks * TICK)) ticks++;
  return ticks;
}

/** Takes back what of the spring's last tick, from this value and speed, accelerated harder than `most`. */
function soften(value: number, speed: number, most: number): void {
  if (Math.abs(spring.speed - speed) <= most * TICK) return;
  spring.speed = speed + Math.sign(spring.speed - speed) * most * TICK;
  spring.value = value + ((speed + spring.speed) * TICK) / 2;
}

export function easePitch(foot: Foot, pitch: number): void {
  spring.value = foot.pitch;
  spring.speed = foot.pitchSpeed;
  follow(spring, pitch, TRAIL_SECONDS);
  soften(foot.pitch, foot.pitchSpeed, HARDEST_ROLL);
  foot.pitch = spring.value;
  foot.pitchSpeed = spring.speed;
}

/** The foot lands in `seconds`. */
export function easeLift(foot: Foot, lift: number, seconds: number): void {
  spring.value = foot.lift;
  spring.speed = foot.liftSpeed;
  follow(spring, Math.min(lift, highestBefore(Math.max(0, seconds - TRAIL_SECONDS))), TRAIL_SECONDS);
  if (spring.speed < foot.liftSpeed) soften(foot.lift, foot.liftSpeed, HARDEST_SWING);
  foot.lift = Math.max(0, Math.min(spring.value, highestBefore(seconds)));
  foot.liftSpeed = spring.speed;
}

/** The fewest ticks in which a foot can end its rise and come down. */
export function ticksToSink({ lift, liftSpeed }: Foot): number {
  const top = lift + (liftSpeed * liftSpeed) / (2 * HARDEST_SWING);
  const sinking = Math.sqrt(2 * top * (1 / HARDEST_SWING + 1 / TOUCH_BRAKING));
  return Math.ceil((liftSpeed / HARDEST_SWING + sinking) / TICK);
}

function highestBefore(seconds: number): number {
  return seconds * (TOUCH_SPEED + (TOUCH_BRAKING * seconds) / 2);
}

/** Flies the first of so many ticks. */
export function fly(foot: Foot, target: Vector3, arrival: Vector3, ticks: number): void {
  const { position, velocity } = foot;
  const share = 1 / ticks;
  const left = 1 - share;
  gap.subVectors(target, position);
  position.addScaledVector(gap, share * share * (3 - 2 * share));
  position.addScaledVector(velocity, TICK * left * left).addScaledVector(arrival, -TICK * share * left);
  velocity.multiplyScalar(left * (1 - 3 * share)).addScaledVector(gap, (6 * share * share * left) / TICK);
  velocity.addScaledVector(arrival, share * (3 * share - 2));
}
