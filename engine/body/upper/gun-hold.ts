import { Quaternion, Vector3 } from 'three';
import type { Figure } from '../figure.ts';
import { about, addScaled, by, FORWARD, lengthOf, RIGHT, type Scalar, turnAbout, turnAboutY, UP } from '../maths.ts';
import type { Pose } from '../pose.ts';
import { createReach, handRotation, placeHand } from './arms.ts';

// In the gun's frame, in metres: its origin is in the right palm and its barrel runs along -Z.
export const MUZZLE = new Vector3(0, 0.09, -0.42);
const PALMS = [new Vector3(0, 0.01, -0.2), new Vector3()];
const HANDS = [
  handRotation(0, new Vector3(0.72, 0.12, -0.68), new Vector3(0.35, 1, 0)),
  handRotation(1, new Vector3(0, 0.1, -1), new Vector3(-1, 0, 0)),
];
/** The middle of what a hand closes on, from its wrist, at rest. */
const GRASPS = [new Vector3(-0.07, -0.016, 0), new Vector3(0.075, -0.03, 0)];
const WRISTS = PALMS.map((palm, side) => palm.clone().sub(GRASPS[side].clone().applyQuaternion(HANDS[side])));
/** What reaches a wall first. */
export const GUN_ENDS = [MUZZLE, WRISTS[1]];
const GUN_FROM_HAND = HANDS[1].clone().invert();
const ELBOWS = [new Vector3(-0.45, -1, 0.1), new Vector3(0.6, -1, 0.45)];
/** The gun is drawn in until neither arm is straighter than this share of its length. */
const COMFORT = 0.96;

/** Where the gun is wanted, with its barrel's angles in radians. */
export interface Hold {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  yaw: number;
  pitch: number;
  /** To the left, about the gun's own upright. */
  toeIn: number;
}

const reach = createReach();
const gap = new Vector3();

export function createHold(): Hold {
  return { position: new Vector3(), rotation: new Quaternion(), yaw: 0.5, pitch: 0.5, toeIn: 0.5 };
}

export function turnHold(hold: Hold): void {
  about(hold.rotation, UP, by(hold.toeIn));
  turnAbout(hold.rotation, RIGHT, by(hold.pitch));
  turnAbout(hold.rotation, UP, by(hold.yaw));
}

/** A point of the gun, in the world. */
export function pointOfGun(out: Vector3, point: Vector3, hold: Hold, figure: Figure): Vector3 {
  gap.copy(point).applyQuaternion(hold.rotation);
  return addScaled(out.copy(hold.position), gap, by(figure.scale));
}

/** Short arms hold the gun nearer. The right is seen to last, since the gun is in that hand. */
export function bringWithinReach(hold: Hold, figure: Figure): void {
  const { positions, size } = figure.skeleton;
  for (let pass = 0; pass < 4; pass++) {
    const arm = figure.arms[pass % 2];
    pointOfGun(reach.wrist, WRISTS[pass % 2], hold, figure).sub(positions[arm.root]);
    const longest = COMFORT * arm.length * size.value;
    const span = Math.max(lengthOf(reach.wrist).value, longest);
    addScaled(hold.position, reach.wrist, by(longest / span - 1));
  }
}

/** Puts both hands on the gun. `facing` is the yaw that the elbows hang from. */
export function takeHold(hold: Hold, figure: Figure, facing: Scalar, weight: Scalar): void {
  for (let side = 0; side < 2; side++) {
    // The left hand joins the gun as that comes up.
    reach.weight = side === 0 ? weight.value * weight.value : weight.value;
    pointOfGun(reach.wrist, WRISTS[side], hold, figure);
    reach.rotation.multiplyQuaternions(hold.rotation, HANDS[side]);
    turnAboutY(reach.elbow.copy(ELBOWS[side]), facing);
    placeHand(figure, side, reach);
  }
}

/** The gun is wherever the right hand ended up, so the two can never part. */
export function putGunInHand(weapon: Pose['weapon'], figure: Figure): void {
  const { positions, rotations } = figure.skeleton;
  const hand = figure.arms[1].end;
  weapon.quaternion.multiplyQuaternions(rotations[hand], GUN_FROM_HAND);
  addScaled(
    weapon.position.copy(positions[hand]),
    gap.copy(GRASPS[1]).applyQuaternion(rotations[hand]),
    by(figure.scale),
  );
  addScaled(weapon.muzzle.copy(weapon.position), gap.copy(MUZZLE).applyQuaternion(weapon.quaternion), by(figure.scale));
  weapon.direction.copy(FORWARD).applyQuaternion(weapon.quaternion);
}
