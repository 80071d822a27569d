import { Quaternion, Vector3 } from 'three';
import { TICK } from '../maths/units.ts';

// V8 puts a fractional number on the heap when it crosses a call that was not inlined. So these helpers take and
// return numbers inside a Scalar, and those that take bare numbers are small enough to be inlined always.

export interface Scalar {
  // Object literals that begin with the same key share their layout, and `{ value }` elsewhere holds all sorts of
  // things. Without a first key of its own, each number written to a Scalar would go on the heap after all.
  readonly isScalar: true;
  value: number;
}

export function createScalar(value = 0): Scalar {
  return { isScalar: true, value };
}

export const UP: Readonly<Vector3> = new Vector3(0, 1, 0);
export const RIGHT: Readonly<Vector3> = new Vector3(1, 0, 0);
export const FORWARD: Readonly<Vector3> = new Vector3(0, 0, -1);
/** Squared length below which a vector has no direction to speak of. */
const NO_LENGTH = 1e-18;
const TURN = 2 * Math.PI;

const argument = createScalar();
const result = createScalar();
const turn = new Quaternion();

/** Wraps a number for one call. The wrapper is shared, so use it once an argument list. */
export function by(value: number): Scalar {
  argument.value = value;
  return argument;
}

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

/** The same angle within -π to π. */
export function wrapped(angle: Scalar): Scalar {
  result.value = angle.value - TURN * Math.round(angle.value / TURN);
  return result;
}

export function dot(a: Vector3, b: Vector3): Scalar {
  result.value = a.x * b.x + a.y * b.y + a.z * b.z;
  return result;
}

export function lengthOf(vector: Vector3): Scalar {
  result.value = Math.sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
  return result;
}

export function levelDistance(a: Vector3, b: Vector3): Scalar {
  result.value = Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
  return result;
}

export function scale(vector: Vector3, factor: Scalar): Vector3 {
  vector.x *= factor.value;
  vector.y *= factor.value;
  vector.z *= factor.value;
  return vector;
}

export function addScaled(vector: Vector3, other: Vector3, factor: Scalar): Vector3 {
  vector.x += other.x * factor.value;
  vector.y += other.y * factor.value;
  vector.z += other.z * factor.value;
  return vector;
}

export function lerp(vector: Vector3, to: Vector3, share: Scalar): Vector3 {
  vector.x += (to.x - vector.x) * share.value;
  vector.y += (to.y - vector.y) * share.value;
  vector.z += (to.z - vector.z) * share.value;
  return vector;
}

/** Scales to length 1. A vector of no length becomes `otherwise`. */
export function normalise(vector: Vector3, otherwise: Vector3): Vector3 {
  const squared = vector.x * vector.x + vector.y * vector.y + vector.z * vector.z;
  if (squared < NO_LENGTH) return vector.copy(otherwise);
  result.value = 1 / Math.sqrt(squared);
  return scale(vector, result);
}

/** Takes away the part that lies along a unit vector. */
export function flatten(vector: Vector3, along: Vector3): Vector3 {
  result.value = -(vector.x * along.x + vector.y * along.y + vector.z * along.z);
  return addScaled(vector, along, result);
}

export function turnAboutY(vector: Vector3, angle: Scalar): Vector3 {
  const sin = Math.sin(angle.value);
  const cos = Math.cos(angle.value);
  const x = vector.x;
  vector.x = x * cos + vector.z * sin;
  vector.z = vector.z * cos - x * sin;
  return vector;
}

export function about(rotation: Quaternion, axis: Vector3, angle: Scalar): Quaternion {
  const sin = Math.sin(angle.value / 2);
  rotation.x = axis.x * sin;
  rotation.y = axis.y * sin;
  rotation.z = axis.z * sin;
  rotation.w = Math.cos(angle.value / 2);
  return rotation;
}

/** Turns a rotation further, about a unit axis in the world. */
export function turnAbout(rotation: Quaternion, axis: Vector3, angle: Scalar): Quaternion {
  return rotation.premultiply(about(turn, axis, angle));
}

/** Blends the short way round. Cheaper than a slerp, and as good over the angles between two poses. */
export function nlerp(rotation: Quaternion, to: Quaternion, share: Scalar): Quaternion {
  const agrees = rotation.x * to.x + rotation.y * to.y + rotation.z * to.z + rotation.w * to.w >= 0;
  const kept = 1 - share.value;
  const taken = agrees ? share.value : -share.value;
  const x = rotation.x * kept + to.x * taken;
  const y = rotation.y * kept + to.y * taken;
  const z = rotation.z * kept + to.z * taken;
  const w = rotation.w * kept + to.w * taken;
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  rotation.x = x / length;
  rotation.y = y / length;
  rotation.z = z / length;
  rotation.w = w / length;
  return rotation;
}

/** The shortest turn from one unit vector to another. Opposite vectors give a half turn about a level axis. */
export function between(rotation: Quaternion, from: Vector3, to: Vector3): Quaternion {
  let x = from.y * to.z - from.z * to.y;
  const y = from.z * to.x - from.x * to.z;
  let z = from.x * to.y - from.y * to.x;
  const w = 1 + from.x * to.x + from.y * to.y + from.z * to.z;
  if (x * x + y * y + z * z + w * w < NO_LENGTH) {
    x = from.x * from.x + from.z * from.z < NO_LENGTH ? 1 : -from.z;
    z = from.x;
  }
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  rotation.x = x / length;
  rotation.y = y / length;
  rotation.z = z / length;
  rotation.w = w / length;
  return rotation;
}

export function readRotation(rotation: Quaternion, numbers: Float64Array, at: number): Quaternion {
  rotation.x = numbers[at];
  rotation.y = numbers[at + 1];
  rotation.z = numbers[at + 2];
  rotation.w = numbers[at + 3];
  return rotation;
}

export function writeRotation(rotation: Quaternion, numbers: Float64Array, at: number): void {
  numbers[at] = rotation.x;
  numbers[at + 1] = rotation.y;
  numbers[at + 2] = rotation.z;
  numbers[at + 3] = rotation.w;
}

/** A weight that eases between exactly 0 and exactly 1. */
export interface Fade extends Scalar {
  progress: number;
}

export function createFade(): Fade {
  return { isScalar: true, value: 0, progress: 0 };
}

export function fade(weight: Fade, on: boolean, seconds: number): void {
  const progress = Math.min(1, Math.max(0, weight.progress + ((on ? 1 : -1) * TICK) / seconds));
  weight.progress = progress;
  weight.value = progress * progress * (3 - 2 * progress);
}

/** A value that follows a goal without overshoot, and never changes speed at once. */
export interface Spring extends Scalar {
  speed: number;
}

export function createSpring(): Spring {
  return { isScalar: true, value: 0, speed: 0 };
}

/** A gap this small is closed, so that a spring comes to rest and its numbers never turn denormal and slow. */
const AT_REST = 1e-7;

/** One tick of a critically damped spring that trails a moving goal by `seconds`. */
export function follow(spring: Spring, goal: Scalar, seconds: number): void {
  const rate = 2 / seconds;
  const gap = spring.value - goal.value;
  const push = (spring.speed + rate * gap) * TICK;
  const decay = Math.abs(gap) + Math.abs(push) < AT_REST ? 0 : Math.exp(-rate * TICK);
  spring.value = goal.value + (gap + push) * decay;
  spring.speed = (spring.speed - rate * push) * decay;
}

/** Closes a constant share of the gap to a goal. */
export function approach(vector: Vector3, goal: Vector3, share: number): void {
  const gap = Math.abs(goal.x - vector.x) + Math.abs(goal.y - vector.y) + Math.abs(goal.z - vector.z);
  result.value = gap < AT_REST ? 1 : share;
  lerp(vector, goal, result);
}
