import { Quaternion, Vector3 } from 'three';
import { setAxisAngle } from '../../../body/maths.ts';
import type { Pose } from '../../../body/pose.ts';
import { JOINT_COUNT } from '../../../body/rig.ts';
import { readRotation, readVector } from '../../../maths/packed.ts';
import type { BoneFrame } from '../skeleton/t-pose.ts';

/** A finger bone of a model. All its puppets share it. */
export interface Finger {
  /** Its own frame and its parent's, and its place in a pose's `fingers`. */
  frame: number;
  parent: number;
  index: number;
  offset: Vector3;
  /** It turns by `fist` radians about `axis` to make a fist. */
  axis: Vector3;
  fist: number;
  isLeft: boolean;
}

/** For each frame, while one puppet is placed. */
const places: Vector3[] = [];
const rotations: Quaternion[] = [];
const hips = new Vector3();
const key = new Quaternion();

export function fingersOf(frames: BoneFrame[]): Finger[] {
  return frames.flatMap(({ curl, place, parent, finger: index = 0 }, frame) => {
    if (!curl) return [];
    const offset = place.clone().sub(frames[parent].place);
    return [{ frame, parent, index, offset, axis: curl.clone().normalize(), fist: curl.length(), isLeft: place.x < 0 }];
  });
}

/** Writes each bone's matrix, from the hips of a body 1 m tall. */
export function placeBones(matrices: number[][], fingers: readonly Finger[], pose: Pose, height: number): void {
  while (places.length < matrices.length) {
    places.push(new Vector3());
    rotations.push(new Quaternion());
  }
  readVector(hips, pose.positions, 0);
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    readVector(places[joint], pose.positions, joint * 3)
      .sub(hips)
      .divideScalar(height);
    writeMatrix(matrices[joint], places[joint], readRotation(rotations[joint], pose.rotations, joint * 4));
  }
  for (const { frame, parent, index, offset, axis, fist, isLeft } of fingers) {
    const rotation = setAxisAngle(rotations[frame], axis, fist * (isLeft ? pose.leftCurl : pose.rightCurl));
    const keyed = isLeft ? pose.leftKeyed : pose.rightKeyed;
    if (keyed > 0) rotation.slerp(readRotation(key, pose.fingers, index * 4), keyed);
    places[frame].copy(offset).applyQuaternion(rotations[parent]).add(places[parent]);
    writeMatrix(matrices[frame], places[frame], rotation.premultiply(rotations[parent]));
  }
}

/** As three's `compose` without a scale, on the bare numbers. The last row stays as it is. */
function writeMatrix(matrix: number[], place: Vector3, { x, y, z, w }: Quaternion): void {
  matrix[0] = 1 - 2 * (y * y + z * z);
  matrix[1] = 2 * (x * y + w * z);
  matrix[2] = 2 * (x * z - w * y);
  matrix[4] = 2 * (x * y - w * z);
  matrix[5] = 1 - 2 * (x * x + z * z);
  matrix[6] = 2 * (y * z + w * x);
  matrix[8] = 2 * (x * z + w * y);
  matrix[9] = 2 * (y * z - w * x);
  matrix[10] = 1 - 2 * (x * x + y * y);
  matrix[12] = place.x;
  matrix[13] = place.y;
  matrix[14] = place.z;
}
