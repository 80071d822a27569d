import { Quaternion, Vector3 } from 'three';
import { JOINT_COUNT } from './rig.ts';

/** The posed skeleton, in the world. The view interpolates two of these. */
export interface Pose {
  /** Each joint's position: x, y, z. */
  readonly positions: Float64Array;
  /** Each joint's rotation from its rest in the normalised skeleton, the body's yaw included: x, y, z, w. */
  readonly rotations: Float64Array;
  /** How far the left and the right hand's fingers curl: 0 is flat and 1 a fist. */
  leftCurl: number;
  rightCurl: number;
  readonly weapon: {
    /** From 0, put away, to 1, fully out. */
    out: number;
    /** The gun's frame: its origin is in the right palm and its barrel runs along -Z. */
    readonly position: Vector3;
    readonly quaternion: Quaternion;
    readonly muzzle: Vector3;
    readonly direction: Vector3;
  };
}

export function createPose(): Pose {
  return {
    positions: new Float64Array(JOINT_COUNT * 3),
    rotations: new Float64Array(JOINT_COUNT * 4),
    leftCurl: 0,
    rightCurl: 0,
    weapon: {
      out: 0,
      position: new Vector3(),
      quaternion: new Quaternion(),
      muzzle: new Vector3(),
      direction: new Vector3(0, 0, -1),
    },
  };
}
