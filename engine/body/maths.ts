import { Quaternion, Vector3 } from 'three';
import { TICK } from '../maths/units.ts';

export const UP: Readonly<Vector3> = new Vector3(0, 1, 0);
export const RIGHT: Readonly<Vector3> = new Vector3(1, 0, 0);
export const FORWARD: Readonly<Vector3> = new Vector3(0, 0, -1);
/** Squared length below which a vector has no direction to speak of. */
const NO_LENGTH = 1e-18;

const turn = new Quaternion();

export function clamp(value: number, low: number, high: number): number {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases a share from 0 to 1 in and out. */
export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** The distance between two points, leaving out height. */
export function levelDistance(a: Vector3, b: Vector3): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

/** Scales to length 1. A vector of no length becomes `otherwise`. */
export function normalise(vector: Vector3, otherwise: Vector3): Vector3 {
  const squared = vector.lengthSq();
  if (squared < NO_LENGTH) return vector.copy(otherwise);
  return vector.divideScalar(Math.sqrt(squared));
}

/** Takes away the part that lies along a unit vector. */
export function flatten(vector: Vector3, along: Vector3): Vector3 {
  return vector.addScaledVector(along, -vector.dot(along));
}

export function turnAboutY(vector: Vector3, angle: number): Vector3 {
  const sin = Math.sin(angle);
  const cos = Math.cos(angle);
  const x = vector.x;
  vector.x = x * cos + vector.z * sin;
  vector.z = vector.z * cos - x * sin;
  return vector;
}

/** As three's `setFromAxisAngle`, whose sine and cosine the engine has no way to replace with portable ones. */
export function setAxisAngle(rotation: Quaternion, axis: Vector3, angle: number): Quaternion {
  const sin = Math.sin(angle / 2);
  return rotation.set(axis.x * sin, axis.y * sin, axis.z * sin, Math.cos(angle / 2));
}

/** The same for the angle that has this sine and cosine, without the cost of finding it. */
export function setTurnBy(rotation: Quaternion, axis: Vector3, sin: number, cos: number): Quaternion {
  // Both pairs point along the half angle. Each is the more exact on its side of a quarter turn.
  const halfSin = cos >= 0 ? sin : 1 - cos;
  const halfCos = cos >= 0 ? 1 + cos : sin;
  const shrink = 1 / Math.sqrt(halfSin * halfSin + halfCos * halfCos);
  const along = halfSin * shrink;
  return rotation.set(axis.x * along, axis.y * along, axis.z * along, halfCos * shrink);
}

/** Turns a rotation further, about a unit axis in the world. */
export function turnAbout(rotation: Quaternion, axis: Vector3, angle: number): Quaternion {
  return rotation.premultiply(setAxisAngle(turn, axis, angle));
}

/** Blends the short way round. Cheaper than a slerp, and as good over the angles between two poses. */
export function nlerp(rotation: Quaternion, to: Quaternion, share: number): Quaternion {
  const agrees = rotation.dot(to) >= 0;
  const kept = 1 - share;
  const taken = agrees ? share : -share;
  const x = rotation.x * kept + to.x * taken;
  const y = rotation.y * kept + to.y * taken;
  const z = rotation.z * kept + to.z * taken;
  const w = rotation.w * kept + to.w * taken;
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  return rotation.set(x / length, y / length, z / length, w / length);
}

/** The shortest turn from one unit vector to another. Opposite vectors give a half turn about a level axis. */
export function setShortestTurn(rotation: Quaternion, from: Vector3, to: Vector3): Quaternion {
  let x = from.y * to.z - from.z * to.y;
  const y = from.z * to.x - from.x * to.z;
  let z = from.x * to.y - from.y * to.x;
  const w = 1 + from.x * to.x + from.y * to.y + from.z * to.z;
  if (x * x + y * y + z * z + w * w < NO_LENGTH) {
    x = from.x * from.x + from.z * from.z < NO_LENGTH ? 1 : -from.z;
    z = from.x;
  }
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  return rotation.set(x / length, y / length, z / length, w / length);
}

/** A weight that eases between exactly 0 and exactly 1. */
export interface Fade {
  value: number;
  progress: number;
}

export function createFade(): Fade {
  return { value: 0, progress: 0 };
}

export function fade(weight: Fade, on: boolean, seconds: number): void {
  const progress = Math.min(1, Math.max(0, weight.progress + ((on ? 1 : -1) * TICK) / seconds));
  weight.progress = progress;
  weight.value = ease(progress);
}

/** A value that follows a goal without overshoot, and never changes speed at once. */
export interface Spring {
  value: number;
  speed: number;
}

export function createSpring(): Spring {
  return { value: 0, speed: 0 };
}

/** A gap this small is closed, so that a spring comes to rest and its numbers never turn denormal and slow. */
const AT_REST = 1e-7;

/** One tick of a critically damped spring that trails a moving goal by `seconds`. */
export function follow(spring: Spring, goal: number, seconds: number): void {
  const rate = 2 / seconds;
  const gap = spring.value - goal;
  const push = (spring.speed + rate * gap) * TICK;
  const decay = Math.abs(gap) + Math.abs(push) < AT_REST ? 0 : Math.exp(-rate * TICK);
  spring.value = goal + (gap + push) * decay;
  spring.speed = (spring.speed - rate * push) * decay;
}

/** A swing this small, in radians or metres, has died out. */
const DIED_OUT = 1e-4;

/** One tick of a spring that overshoots. `rate` is in radians a second, and a `damping` of 1 would not overshoot. */
export function sway(spring: Spring, goal: number, rate: number, damping: number): void {
  spring.speed += (rate * (goal - spring.value) - 2 * damping * spring.speed) * rate * TICK;
  spring.value += spring.speed * TICK;
  if (Math.abs(goal - spring.value) + Math.abs(spring.speed) / rate > DIED_OUT) return;
  spring.value = goal;
  spring.speed = 0;
}

/** Closes a constant share of the gap to a goal. */
export function approach(vector: Vector3, goal: Vector3, share: number): void {
  const gap = Math.abs(goal.x - vector.x) + Math.abs(goal.y - vector.y) + Math.abs(goal.z - vector.z);
  vector.lerp(goal, gap < AT_REST ? 1 : share);
}
