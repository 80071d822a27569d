import { Quaternion, Vector3 } from 'three';
import { readVector, writeVector } from '../maths/packed.ts';
import { FINGER_BONES, JOINT_COUNT, Joint } from './rig.ts';

const place = new Vector3();

/** The posed skeleton, in the world. The view interpolates two of these. */
export interface Pose {
  /** Each joint's position: x, y, z. */
  readonly positions: Float64Array;
  /** Each joint's rotation from its rest in the normalised skeleton, the body's yaw included: x, y, z, w. */
  readonly rotations: Float64Array;
  /** How far the left and the right hand's fingers curl: 0 is flat and 1 a fist. */
  leftCurl: number;
  rightCurl: number;
  /** From 0 to 1: how far each hand's fingers follow `fingers` instead. */
  leftKeyed: number;
  rightKeyed: number;
  /** Each finger bone's rotation from its parent, as an action keys it: 15 for the left hand, then 15 for the right. */
  readonly fingers: Float64Array;
  readonly weapon: {
    /** From 0, put away, to 1, fully out. */
    out: number;
    /** The gun's frame: its origin is in the right palm and its barrel runs along -Z. */
    readonly position: Vector3;
    readonly quaternion: Quaternion;
    readonly muzzle: Vector3;
    readonly direction: Vector3;
    /** Arms too short to hold it in view are drawn this far from their place, with it, for their own eye alone. */
    readonly lift: Vector3;
  };
}

export function createPose(): Pose {
  return {
    positions: new Float64Array(JOINT_COUNT * 3),
    rotations: new Float64Array(JOINT_COUNT * 4),
    leftCurl: 0,
    rightCurl: 0,
    leftKeyed: 0,
    rightKeyed: 0,
    fingers: new Float64Array(2 * FINGER_BONES * 4).map((_, i) => +(i % 4 === 3)),
    weapon: {
      out: 0,
      position: new Vector3(),
      quaternion: new Quaternion(),
      muzzle: new Vector3(),
      direction: new Vector3(0, 0, -1),
      lift: new Vector3(),
    },
  };
}

export function copyPose(out: Pose, from: Readonly<Pose>): Pose {
  out.positions.set(from.positions);
  out.rotations.set(from.rotations);
  out.leftCurl = from.leftCurl;
  out.rightCurl = from.rightCurl;
  out.leftKeyed = from.leftKeyed;
  out.rightKeyed = from.rightKeyed;
  if (from.leftKeyed + from.rightKeyed > 0) out.fingers.set(from.fingers);
  out.weapon.out = from.weapon.out;
  out.weapon.position.copy(from.weapon.position);
  out.weapon.quaternion.copy(from.weapon.quaternion);
  out.weapon.muzzle.copy(from.weapon.muzzle);
  out.weapon.direction.copy(from.weapon.direction);
  out.weapon.lift.copy(from.weapon.lift);
  return out;
}

export function shiftPose({ positions, weapon }: Pose, shift: Vector3): void {
  for (let at = 0; at < positions.length; at += 3)
    writeVector(readVector(place, positions, at).add(shift), positions, at);
  weapon.position.add(shift);
  weapon.muzzle.add(shift);
}

/** Makes a copy of a pose into what its own eye is shown. */
export function liftArms({ positions, weapon }: Pose): void {
  for (let at = Joint.leftUpperArm * 3; at <= Joint.rightHand * 3; at += 3) {
    if (at !== Joint.rightShoulder * 3) place.fromArray(positions, at).add(weapon.lift).toArray(positions, at);
  }
  weapon.position.add(weapon.lift);
  weapon.muzzle.add(weapon.lift);
  weapon.lift.set(0, 0, 0);
}
