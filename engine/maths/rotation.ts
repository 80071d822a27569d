// Stand-ins for those of three's methods that call `Math.sin` and its kin.
import { type Matrix4, Quaternion, type Vector3 } from 'three';
import { acos, asin, atan2, cos, sin } from './portable.ts';
import { DEGREE, type Triple } from './units.ts';

/** Past this cosine, two rotations are too alike to tell the arc between them, and a pitch is straight up or down. */
const ALIKE = 0.9995;
const VERTICAL = 0.9999999;

const turn = new Quaternion();

/** Turns a vector, in place, about an axis of unit length. */
export function rotateAbout(vector: Vector3, axis: Vector3, radians: number): Vector3 {
  const sine = sin(radians / 2);
  return vector.applyQuaternion(turn.set(axis.x * sine, axis.y * sine, axis.z * sine, cos(radians / 2)));
}

/** Turns a vector, in place, to the left about the vertical. */
export function rotateY(vector: Vector3, radians: number): Vector3 {
  return vector.applyQuaternion(turn.set(0, sin(radians / 2), 0, cos(radians / 2)));
}

/** The unit vector that a view with these angles looks along. */
export function lookDirection({ yaw, pitch }: { yaw: number; pitch: number }, out: Vector3): Vector3 {
  const level = cos(pitch);
  out.x = -sin(yaw) * level;
  out.y = sin(pitch);
  out.z = -cos(yaw) * level;
  return out;
}

/** From Euler angles as files give them: in degrees, in order YXZ. */
export function fromAngles(out: Quaternion, angles: Readonly<Triple>): Quaternion {
  const x = (angles[0] * DEGREE) / 2;
  const y = (angles[1] * DEGREE) / 2;
  const z = (angles[2] * DEGREE) / 2;
  const cosX = cos(x);
  const cosY = cos(y);
  const cosZ = cos(z);
  const sinX = sin(x);
  const sinY = sin(y);
  const sinZ = sin(z);
  return out.set(
    sinX * cosY * cosZ + cosX * sinY * sinZ,
    cosX * sinY * cosZ - sinX * cosY * sinZ,
    cosX * cosY * sinZ - sinX * sinY * cosZ,
    cosX * cosY * cosZ + sinX * sinY * sinZ,
  );
}

/** The reverse of `fromAngles`, for a matrix that only rotates. */
export function anglesOf({ elements: m }: Matrix4): Triple {
  const isVertical = Math.abs(m[9]) >= VERTICAL;
  const pitch = asin(-Math.min(1, Math.max(-1, m[9])));
  const yaw = isVertical ? atan2(-m[2], m[0]) : atan2(m[8], m[10]);
  const roll = isVertical ? 0 : atan2(m[1], m[5]);
  // Adding 0 turns -0 into 0.
  return [pitch / DEGREE + 0, yaw / DEGREE + 0, roll / DEGREE + 0];
}

/** Turns `from`, in place, by a share of the shorter arc to `to`. */
export function slerp(from: Quaternion, to: Quaternion, share: number): Quaternion {
  const cosine = Math.abs(from.dot(to));
  const arc = cosine < ALIKE ? acos(cosine) : 0;
  const kept = arc > 0 ? sin((1 - share) * arc) / sin(arc) : 1 - share;
  const taken = (arc > 0 ? sin(share * arc) / sin(arc) : share) * (from.dot(to) < 0 ? -1 : 1);
  from.set(
    from.x * kept + to.x * taken,
    from.y * kept + to.y * taken,
    from.z * kept + to.z * taken,
    from.w * kept + to.w * taken,
  );
  return arc > 0 ? from : from.normalize();
}

/** One of `count` directions that are spread evenly over a sphere. */
export function spreadDirection(index: number, count: number, out: Vector3): Vector3 {
  const polar = acos(1 - (2 * index + 1) / count);
  const azimuth = index * (Math.PI * (3 - Math.sqrt(5)));
  return out.set(sin(polar) * sin(azimuth), cos(polar), sin(polar) * cos(azimuth));
}

/** Makes a normal level. Returns false, and leaves it zero, if it pointed straight up or down. */
export function flatten(normal: Vector3): boolean {
  const length = Math.sqrt(normal.x * normal.x + normal.z * normal.z);
  const scale = length > 1e-10 ? 1 / length : 0;
  normal.x *= scale;
  normal.y = 0;
  normal.z *= scale;
  return scale > 0;
}
