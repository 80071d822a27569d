import { Matrix4, Quaternion, Vector3 } from 'three';
import { wrapAngle } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { nlerp, normalise, turnAbout } from '../maths.ts';

/** Where a hand is wanted. */
export interface Reach {
  readonly wrist: Vector3;
  readonly rotation: Quaternion;
  /** The way that the elbow should point. */
  readonly elbow: Vector3;
  /** From 0, the clip's arm, to 1. */
  weight: number;
}

/** The solved arm takes over from the clip's within this share of the weight; until then the two are nearly alike. */
const TAKEOVER = 0.25;
/** The forearm takes this share of the wrist's twist, or a skinned wrist would wring itself thin. */
const FOREARM_TWIST = 0.55;
/** The middle of a wrist's range, in radians towards palm up. */
const MIDDLE_TWIST = 0.7;
const BACK = new Vector3(0, 0, 1);

const target = new Vector3();
const pole = new Vector3();
const forearm = new Vector3();
const upper = new Quaternion();
const lower = new Quaternion();
const twist = new Quaternion();

export function createReach(): Reach {
  return { wrist: new Vector3(), rotation: new Quaternion(), elbow: new Vector3(), weight: 0 };
}

/** The rotation that points a hand's fingers one way and its palm as nearly as can be another. */
export function handRotation(side: number, fingers: Vector3, palm: Vector3): Quaternion {
  const x = fingers.clone().setLength(2 * side - 1);
  const z = palm.clone().cross(x).normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, z.clone().cross(x), z));
}

/** Starts a reach from the arm as it is posed. */
export function reachFromPose(anatomy: Anatomy, side: number, reach: Reach): void {
  const { positions, rotations } = anatomy.skeleton;
  const arm = anatomy.arms[side];
  reach.wrist.copy(positions[arm.end]);
  reach.rotation.copy(rotations[arm.end]);
  reach.elbow.copy(BACK).applyQuaternion(rotations[arm.root]);
}

export function placeHand(anatomy: Anatomy, side: number, reach: Reach): void {
  if (reach.weight <= 0) return;
  const { skeleton } = anatomy;
  const { positions, rotations } = skeleton;
  const arm = anatomy.arms[side];
  const { weight } = reach;
  upper.copy(rotations[arm.root]);
  lower.copy(rotations[arm.root + 1]);
  target.copy(positions[arm.end]).lerp(reach.wrist, weight);
  arm.reach(target, pole.copy(BACK).applyQuaternion(upper).lerp(reach.elbow, weight));
  nlerp(rotations[arm.end], reach.rotation, weight);
  shareTwist(anatomy, side);

  const posed = Math.max(0, 1 - weight / TAKEOVER);
  if (posed === 0) return;
  nlerp(rotations[arm.root], upper, posed);
  nlerp(rotations[arm.root + 1], lower, posed);
  skeleton.placeJoint(arm.root + 1);
  skeleton.placeJoint(arm.end);
}

function shareTwist(anatomy: Anatomy, side: number): void {
  const { positions, rotations } = anatomy.skeleton;
  const hand = anatomy.arms[side].end;
  normalise(forearm.subVectors(positions[hand], positions[hand - 1]), BACK);
  twist
    .copy(rotations[hand - 1])
    .invert()
    .premultiply(rotations[hand]);
  const along = twist.x * forearm.x + twist.y * forearm.y + twist.z * forearm.z;
  const middle = (2 * side - 1) * MIDDLE_TWIST;
  const fromMiddle = wrapAngle(2 * Math.atan2(along, twist.w) - middle);
  // The share falls to nothing half a turn from the middle, where the twist changes sign.
  const share = FOREARM_TWIST * Math.min(1, Math.PI - Math.abs(fromMiddle));
  turnAbout(rotations[hand - 1], forearm, (middle + fromMiddle) * share);
}
