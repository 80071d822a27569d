import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { BONES, boneIndex, type Side, type Triple } from '../skeleton.ts';
import type { Limbs, Posture } from './posture.ts';

/** The posed skeleton, by bone. */
export interface PosedSkeleton {
  /** Rotations from the parent. */
  local: Quaternion[];
  world: Quaternion[];
  positions: Vector3[];
}

const X = new Vector3(1, 0, 0);
const Y = new Vector3(0, 1, 0);
const Z = new Vector3(0, 0, 1);
/** A limb stops this share short of straight, where its middle joint would have no direction to bend in. */
const LONGEST_REACH = 0.9995;
/** How the back's turn is shared out. */
const SPINE_SHARES = { spine: 0.35, chest: 0.35, upperChest: 0.3 };
/** The neck's share of the head's turn from the chest. */
const NECK_SHARE = 0.45;

function about(axis: Vector3, degrees: number): Quaternion {
  return new Quaternion().setFromAxisAngle(axis, degrees * MathUtils.DEG2RAD);
}

function turn(angles: Triple, share = 1): Quaternion {
  const [pitch, yaw, roll] = angles.map((degrees) => degrees * share * MathUtils.DEG2RAD);
  return new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ'));
}

/** A rotation written for the left, on the given side. */
function sided(side: Side, rotation: Quaternion): Quaternion {
  return side === 'left' ? rotation : new Quaternion(rotation.x, -rotation.y, -rotation.z, rotation.w);
}

function place(side: Side, [x, y, z]: Triple): Vector3 {
  return new Vector3(side === 'left' ? x : -x, y, z);
}

/** Works out where a bone is from its parent, which must be up to date. */
function follow({ local, world, positions }: PosedSkeleton, bone: number): void {
  const { parent, rest } = BONES[bone];
  world[bone].multiplyQuaternions(world[parent], local[bone]);
  positions[bone].subVectors(rest, BONES[parent].rest).applyQuaternion(world[parent]).add(positions[parent]);
}

function setLocal(frame: PosedSkeleton, name: string, rotation: Quaternion): void {
  frame.local[boneIndex(name)].copy(rotation);
  follow(frame, boneIndex(name));
}

function setWorld(frame: PosedSkeleton, name: string, rotation: Quaternion): void {
  setLocal(frame, name, frame.world[BONES[boneIndex(name)].parent].clone().invert().multiply(rotation));
}

function basis(along: Vector3, hinge: Vector3): Quaternion {
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(along, hinge, along.clone().cross(hinge)));
}

/** Two-bone IK with a true hinge. The middle joint points to `pole`, as it would to `restPole` at rest. */
function reachFor(frame: PosedSkeleton, names: string[], target: Vector3, pole: Vector3, restPole: Vector3): void {
  const [root, middle, end] = names.map((name) => BONES[boneIndex(name)].rest);
  const [upper, lower] = [root.distanceTo(middle), middle.distanceTo(end)];
  const line = target.clone().sub(frame.positions[boneIndex(names[0])]);
  const distance = Math.min(line.length(), (upper + lower) * LONGEST_REACH);
  const hinge = line.clone().cross(pole).normalize();
  const opening = (near: number, far: number): number =>
    Math.acos(Math.min(1, (near ** 2 + distance ** 2 - far ** 2) / (2 * near * distance)));
  const restAlong = middle.clone().sub(root).normalize();
  const fromRest = basis(restAlong, restAlong.clone().cross(restPole)).invert();
  for (const [i, angle] of [opening(upper, lower), -opening(lower, upper)].entries()) {
    setWorld(frame, names[i], basis(line.clone().normalize().applyAxisAngle(hinge, angle), hinge).multiply(fromRest));
  }
}

function poseLeg(frame: PosedSkeleton, side: Side, { ankle, foot, toes, knee }: Limbs): void {
  const names = [`${side}UpperLeg`, `${side}LowerLeg`, `${side}Foot`];
  follow(frame, boneIndex(names[0]));
  const target = place(side, ankle);
  const line = target.clone().sub(frame.positions[boneIndex(names[0])]).normalize();
  // The knee's hinge lies across the foot, which holds whether the leg hangs, kicks forwards or trails.
  const pole = line.clone().cross(X.clone().applyQuaternion(sided(side, about(Y, foot[1]))));
  pole.applyAxisAngle(line, (side === 'left' ? -knee : knee) * MathUtils.DEG2RAD);
  reachFor(frame, names, target, pole, Z);
  setWorld(frame, names[2], sided(side, turn(foot)));
  setLocal(frame, `${side}Toes`, about(X, -toes));
}

function poseArm(frame: PosedSkeleton, side: Side, { shoulder, arm, wrist, reach, hand, palm, elbow }: Limbs): void {
  const names = [`${side}UpperArm`, `${side}LowerArm`, `${side}Hand`];
  setLocal(frame, `${side}Shoulder`, sided(side, turn([0, -shoulder[1], shoulder[0]])));
  const [swing, spread, twist, bend] = arm;
  const upper = about(X, -swing).multiply(about(Z, spread - 90));
  const free = [upper.multiply(about(X, twist)), about(Y, -bend), about(X, wrist[1]).multiply(about(Z, -wrist[0]))];

  follow(frame, boneIndex(names[0]));
  if (reach > 0) {
    reachFor(frame, names, place(side, hand), place(side, elbow), Z.clone().negate());
    setWorld(frame, names[2], sided(side, turn(palm).multiply(about(Y, -90))));
  }
  for (const [i, name] of names.entries()) {
    setLocal(frame, name, sided(side, free[i]).slerp(frame.local[boneIndex(name)], reach));
  }
}

export function solve(posture: Posture): PosedSkeleton {
  const frame: PosedSkeleton = {
    local: BONES.map(() => new Quaternion()),
    world: BONES.map(() => new Quaternion()),
    positions: BONES.map(() => new Vector3()),
  };
  frame.positions[0].set(...posture.hips);
  frame.world[0].copy(turn(posture.pelvis));
  for (const [name, share] of Object.entries(SPINE_SHARES)) setLocal(frame, name, turn(posture.back, share));
  const gaze = turn(posture.gaze);
  setWorld(frame, 'neck', frame.world[boneIndex('upperChest')].clone().slerp(gaze, NECK_SHARE));
  setWorld(frame, 'head', gaze);
  for (const side of ['left', 'right'] as const) {
    poseLeg(frame, side, posture[side]);
    poseArm(frame, side, posture[side]);
  }

  const tumble = about(X, posture.tumble[0]);
  const pivot = new Vector3(0, posture.tumble[1], 0);
  frame.positions[0].sub(pivot).applyQuaternion(tumble).add(pivot);
  frame.local[0].copy(frame.world[0].premultiply(tumble));
  for (let bone = 1; bone < BONES.length; bone++) follow(frame, bone);
  return frame;
}
