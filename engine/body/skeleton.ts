import { Quaternion, Vector3 } from 'three';
import { readRotation, readVector, writeRotation, writeVector } from '../maths/packed.ts';
import { setAxisAngle } from './maths.ts';
import type { Pose } from './pose.ts';
import { JOINT_COUNT, Joint, PARENTS, type Rig } from './rig.ts';

/** A pose before it is placed: each joint's rotation from its parent, then the hips' place for a body 1 m tall. */
export type LocalPose = Float64Array;
export const HIPS_AT = JOINT_COUNT * 4;

export function createLocalPose(): LocalPose {
  const local = new Float64Array(HIPS_AT + 3);
  for (let joint = 0; joint < JOINT_COUNT; joint++) local[joint * 4 + 3] = 1;
  return local;
}

const HEAD = Joint.head;
const WHOLE_BODY = new Float64Array(HEAD + 1).fill(1);
const pivot = new Vector3();
const rotation = new Quaternion();
const bone = new Vector3();

/** The joints in the world while one tick's pose is worked out. Nothing in it carries over to the next tick. */
export class Skeleton {
  readonly local: LocalPose = createLocalPose();
  readonly positions: Vector3[];
  readonly rotations: Quaternion[];
  /** The point between the soles, and the frame that the clips play in. */
  readonly origin = new Vector3();
  readonly heading = new Quaternion();
  /** The body's height, in metres. */
  size = 1;
  /** Each joint from its parent, at rest. */
  readonly bones: Vector3[];
  /** The nearest ancestor that the model has. A missing joint cannot swing its children about. */
  private readonly carriers: number[];

  constructor(rig: Pick<Rig, 'rest' | 'has'>) {
    this.positions = rig.rest.map(() => new Vector3());
    this.rotations = rig.rest.map(() => new Quaternion());
    this.bones = rig.rest.map((place, joint) => place.clone().sub(rig.rest[Math.max(0, PARENTS[joint])]));
    this.carriers = PARENTS.map((parent) => {
      let carrier = parent;
      while (carrier > 0 && !rig.has[carrier]) carrier = PARENTS[carrier];
      return carrier;
    });
  }

  /** Poses the joints from the hips to the head. */
  poseTorso(): void {
    readVector(bone, this.local, HIPS_AT);
    this.positions[0].copy(this.origin).addScaledVector(bone.applyQuaternion(this.heading), this.size);
    this.rotations[0].multiplyQuaternions(this.heading, readRotation(rotation, this.local, 0));
    this.poseJoints(1, HEAD);
  }

  /** Poses a run of joints from their local rotations. Their parents must have been posed. */
  poseJoints(first: number, last: number): void {
    for (let joint = first; joint <= last; joint++) {
      readRotation(rotation, this.local, joint * 4);
      this.rotations[joint].multiplyQuaternions(this.rotations[PARENTS[joint]], rotation);
      this.placeJoint(joint);
    }
  }

  /** Puts a joint at the end of its bone. */
  placeJoint(joint: number): void {
    bone.copy(this.bones[joint]).applyQuaternion(this.rotations[this.carriers[joint]]);
    this.positions[joint].copy(this.positions[PARENTS[joint]]).addScaledVector(bone, this.size);
  }

  /** Bends the torso about an axis in the world. `shares` has the part of the angle reached at each of its joints. */
  bendTorso(axis: Vector3, angle: number, shares: Float64Array): void {
    if (angle === 0) return;
    for (let joint = 0; joint <= HEAD; joint++) {
      if (shares[joint] !== 0) this.rotations[joint].premultiply(setAxisAngle(rotation, axis, angle * shares[joint]));
      if (joint > 0) this.placeJoint(joint);
    }
  }

  /** Turns the whole body about an axis in the world that runs through the neck. */
  swingFromNeck(axis: Vector3, angle: number): void {
    pivot.copy(this.positions[Joint.neck]);
    this.bendTorso(axis, angle, WHOLE_BODY);
    this.shiftTorso(pivot.sub(this.positions[Joint.neck]));
  }

  shiftTorso(shift: Vector3): void {
    for (let joint = 0; joint <= HEAD; joint++) this.positions[joint].add(shift);
  }

  writeTo(pose: Pose): void {
    for (let joint = 0; joint < JOINT_COUNT; joint++) {
      writeVector(this.positions[joint], pose.positions, joint * 3);
      writeRotation(this.rotations[joint], pose.rotations, joint * 4);
    }
  }
}

/** Shares for `bendTorso`. */
export function torsoShares(
  shares: Record<'hips' | 'spine' | 'chest' | 'upperChest' | 'neck' | 'head', number>,
): Float64Array {
  return Float64Array.of(shares.hips, shares.spine, shares.chest, shares.upperChest, shares.neck, shares.head);
}
