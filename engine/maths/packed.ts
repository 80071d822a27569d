import type { Quaternion, Vector3 } from 'three';

// three's own `toArray` and `fromArray` see every kind of array, so V8 cannot specialise them: they are slow, and box
// each number. These see one kind.

export function readVector(out: Vector3, data: Float64Array, at: number): Vector3 {
  out.x = data[at];
  out.y = data[at + 1];
  out.z = data[at + 2];
  return out;
}

export function writeVector(vector: Vector3, data: Float64Array, at: number): void {
  data[at] = vector.x;
  data[at + 1] = vector.y;
  data[at + 2] = vector.z;
}

export function readRotation(out: Quaternion, data: Float64Array, at: number): Quaternion {
  return out.set(data[at], data[at + 1], data[at + 2], data[at + 3]);
}

export function writeRotation(rotation: Quaternion, data: Float64Array, at: number): void {
  data[at] = rotation.x;
  data[at + 1] = rotation.y;
  data[at + 2] = rotation.z;
  data[at + 3] = rotation.w;
}
