import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Figure } from '../figure.ts';
import { by, createScalar, lerp, nlerp, normalise, turnAbout, wrapped } from '../maths.ts';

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
const weight = createScalar();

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
export function reachFromPose(figure: Figure, side: number, reach: Reach): void {
  const { positions, rotations } = figure.skeleton;
  const arm = figure.arms[side];
  reach.wrist.copy(positions[arm.end]);
  reach.rotation.copy(rotations[arm.end]);
  reach.elbow.copy(BACK).applyQuaternion(rotations[arm.root]);
}

export function placeHand(figure: Figure, side: number, reach: Reach): void {
  if (reach.weight <= 0) return;
  const { skeleton } = figure;
  const { positions, rotations } = skeleton;
  const arm = figure.arms[side];
  weight.value = reach.weight;
  upper.copy(rotations[arm.root]);
  lower.copy(rotations[arm.root + 1]);
  lerp(target.copy(positions[arm.end]), reach.wrist, weight);
  arm.reach(target, lerp(pole.copy(BACK).applyQuaternion(upper), reach.elbow, weight));
  nlerp(rotations[arm.end], reach.rotation, weight);
  shareTwist(figure, side);

  weight.value = Math.max(0, 1 - reach.weight / TAKEOVER);
  if (weight.value === 0) return;
  nlerp(rotations[arm.root], upper, weight);
  nlerp(rotations[arm.root + 1], lower, weight);
  skeleton.placeJoint(arm.root + 1);
  skeleton.placeJoint(arm.end);
}

function shareTwist(figure: Figure, side: number): void {
  const { positions, rotations } = figure.skeleton;
  const hand = figure.arms[side].end;
  normalise(forearm.subVectors(positions[hand], positions[hand - 1]), BACK);
  twist
    .copy(rotations[hand - 1])
    .invert()
    .premultiply(rotations[hand]);
  const along = twist.x * forearm.x + twist.y * forearm.y + twist.z * forearm.z;
  const middle = (2 * side - 1) * MIDDLE_TWIST;
  const fromMiddle = wrapped(by(2 * Math.atan2(along, twist.w) - middle)).value;
  // The share falls to nothing half a turn from the middle, where the twist changes sign.
  const share = FOREARM_TWIST * Math.min(1, Math.PI - Math.abs(fromMiddle));
  turnAbout(rotations[hand - 1], forearm, by((middle + fromMiddle) * share));
}
