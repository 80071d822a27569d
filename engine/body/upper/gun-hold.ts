import { type Object3D, Quaternion, Vector3 } from 'three';
import type { Anatomy } from '../anatomy.ts';
import { FORWARD, RIGHT, setAxisAngle, turnAbout, turnAboutY, UP } from '../maths.ts';
import type { Pose } from '../pose.ts';
import { Joint } from '../rig.ts';
import { createReach, handRotation, placeHand } from './arms.ts';

// In the gun's frame, in metres: its origin is in the right palm and its barrel runs along -Z.
const HANDS = [
  handRotation(0, new Vector3(0.72, 0.12, -0.68), new Vector3(0.35, 1, 0)),
  handRotation(1, new Vector3(0, 0.1, -1), new Vector3(-1, 0, 0)),
];
/** The middle of what a hand closes on, from its wrist, at rest. */
const GRASPS = [new Vector3(-0.07, -0.016, 0), new Vector3(0.075, -0.03, 0)];
const GUN_FROM_HAND = HANDS[1].clone().invert();
const ELBOWS = [new Vector3(-0.45, -1, 0.1), new Vector3(0.6, -1, 0.45)];
/** The gun is drawn in until neither arm is straighter than this share of its length. */
const COMFORT = 0.96;

/** What the body must know of a held item, in its frame. */
export interface HeldShape {
  readonly muzzle: Vector3;
  readonly wrists: Vector3[];
  readonly isTwoHanded: boolean;
  /** What reaches a wall first. */
  readonly ends: Vector3[];
}

/** `foregrip` is where the left palm goes, if anywhere. */
export function heldShape(muzzle: Vector3, foregrip: Vector3 | null): HeldShape {
  const wrists = [foregrip ?? new Vector3(), new Vector3()].map((palm, side) =>
    palm.clone().sub(GRASPS[side].clone().applyQuaternion(HANDS[side])),
  );
  return { muzzle, wrists, isTwoHanded: foregrip !== null, ends: [muzzle, wrists[1]] };
}

export const GUN_SHAPE = heldShape(new Vector3(0, 0.09, -0.42), new Vector3(0, 0.01, -0.2));

/** Where the gun is wanted, with its barrel's angles in radians. */
export interface GunHold {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  yaw: number;
  pitch: number;
  /** To the left, about the gun's own upright. */
  toeIn: number;
}

const reach = createReach();
const gap = new Vector3();

export function createGunHold(): GunHold {
  return { position: new Vector3(), rotation: new Quaternion(), yaw: 0, pitch: 0, toeIn: 0 };
}

export function turnHold(hold: GunHold): void {
  setAxisAngle(hold.rotation, UP, hold.toeIn);
  turnAbout(hold.rotation, RIGHT, hold.pitch);
  turnAbout(hold.rotation, UP, hold.yaw);
}

/** A point of the gun, in the world. */
export function pointOfGun(out: Vector3, point: Vector3, hold: GunHold, anatomy: Anatomy): Vector3 {
  gap.copy(point).applyQuaternion(hold.rotation);
  return out.copy(hold.position).addScaledVector(gap, anatomy.scale);
}

/** Short arms hold the gun nearer. The right is seen to last, since the gun is in that hand. */
export function bringWithinReach(hold: GunHold, anatomy: Anatomy): void {
  const { positions, size } = anatomy.skeleton;
  for (let pass = 0; pass < 4; pass++) {
    const side = anatomy.held.isTwoHanded ? pass % 2 : 1;
    const arm = anatomy.arms[side];
    pointOfGun(reach.wrist, anatomy.held.wrists[side], hold, anatomy).sub(positions[arm.root]);
    const longest = COMFORT * arm.length * size;
    const span = Math.max(reach.wrist.length(), longest);
    hold.position.addScaledVector(reach.wrist, longest / span - 1);
  }
}

/** Puts both hands on the gun. `facing` is the yaw that the elbows hang from. */
export function takeHold(hold: GunHold, anatomy: Anatomy, facing: number, weight: number): void {
  for (let side = anatomy.held.isTwoHanded ? 0 : 1; side < 2; side++) {
    // The left hand joins the gun as that comes up.
    reach.weight = side === 0 ? weight * weight : weight;
    pointOfGun(reach.wrist, anatomy.held.wrists[side], hold, anatomy);
    reach.rotation.multiplyQuaternions(hold.rotation, HANDS[side]);
    turnAboutY(reach.elbow.copy(ELBOWS[side]), facing);
    placeHand(anatomy, side, reach);
  }
}

/** The gun is wherever the right hand ended up, so the two can never part. */
export function putGunInHand(weapon: Pose['weapon'], anatomy: Anatomy): void {
  const { positions, rotations } = anatomy.skeleton;
  const hand = anatomy.arms[1].end;
  weapon.quaternion.multiplyQuaternions(rotations[hand], GUN_FROM_HAND);
  weapon.position
    .copy(positions[hand])
    .addScaledVector(gap.copy(GRASPS[1]).applyQuaternion(rotations[hand]), anatomy.scale);
  weapon.muzzle
    .copy(weapon.position)
    .addScaledVector(gap.copy(anatomy.held.muzzle).applyQuaternion(weapon.quaternion), anatomy.scale);
  weapon.direction.copy(FORWARD).applyQuaternion(weapon.quaternion);
}

/** A left hand closes on a handle as the mirror image of a right one. */
const HANDLES = [new Quaternion(GUN_FROM_HAND.x, -GUN_FROM_HAND.y, -GUN_FROM_HAND.z, GUN_FROM_HAND.w), GUN_FROM_HAND];

/** Gives an object the frame of a handle in a posed hand: +Y runs out on the thumb's side, and -Z past the knuckles. */
export function placePalm({ position, quaternion }: Object3D, pose: Readonly<Pose>, side: number, scale: number): void {
  const hand = side === 0 ? Joint.leftHand : Joint.rightHand;
  quaternion.fromArray(pose.rotations, hand * 4);
  gap.copy(GRASPS[1]).x *= 2 * side - 1;
  position.fromArray(pose.positions, hand * 3).addScaledVector(gap.applyQuaternion(quaternion), scale);
  quaternion.multiply(HANDLES[side]);
}
