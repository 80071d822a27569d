import { Quaternion, Vector3 } from 'three';
import type { Anatomy } from '../anatomy.ts';
import { RIGHT, setAxisAngle, setShortestTurn, UP } from '../maths.ts';
import type { Foot } from './foot.ts';

/** The heel behind the ankle and the tip beyond the toes joint, in distances from the ankle to the toes joint. */
export const HEEL = 0.46;
export const TOES = 0.55;

/** A foot as the leg must meet it, in the world. */
export interface Sole {
  readonly ankle: Vector3;
  readonly rotation: Quaternion;
  /** How far the toes bend up, in radians. */
  toeBend: number;
}

/** Radians. */
const MOST_TOE_BEND = 1.25;
/** Off the ground the toes straighten, but use only this share of the room under the ball, so that they never scuff. */
const TOE_ROOM = 0.7;

const ground = new Quaternion();
const turn = new Quaternion();
const pivot = new Vector3();

export function createSole(): Sole {
  return { ankle: new Vector3(), rotation: new Quaternion(), toeBend: 0 };
}

/** Rolls a foot about its ball with the heel up, and about its heel with the toes up. */
export function placeSole(sole: Sole, foot: Foot, side: number, pitch: number, anatomy: Anatomy): void {
  const { skeleton, legs, rig } = anatomy;
  const joint = legs[side].end;
  const toes = skeleton.bones[joint + 1];
  const length = Math.abs(toes.z);
  const height = rig.rest[joint].y;
  setShortestTurn(ground, UP, foot.normal).multiply(setAxisAngle(turn, UP, foot.yaw));
  sole.rotation.multiplyQuaternions(ground, setAxisAngle(turn, RIGHT, pitch));

  // Without a toes joint the foot is rigid, and rolls over its tip.
  const bends = pitch < 0 && rig.has[joint + 1];
  pivot.copy(toes);
  if (!bends) {
    pivot.y = -height;
    pivot.z = (pitch < 0 ? -1 - TOES : HEEL) * length;
  }
  sole.ankle.copy(pivot).y += height;
  sole.ankle.sub(pivot.applyQuaternion(turn));
  sole.ankle.applyQuaternion(ground).multiplyScalar(skeleton.size).add(foot.position).y += foot.lift;

  const room = (TOE_ROOM * foot.lift) / Math.max(TOES * length * skeleton.size, Number.EPSILON);
  sole.toeBend = Math.min(MOST_TOE_BEND, Math.max(0, -pitch - room));
}
