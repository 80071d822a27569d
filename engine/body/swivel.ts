import { Quaternion, Vector3 } from 'three';
import { DEGREE } from '../maths/units.ts';
import type { Anatomy } from './anatomy.ts';
import type { Limb } from './limb.ts';
import { flatten, normalise, setAxisAngle, setShortestTurn, UP } from './maths.ts';
import { PARENTS } from './rig.ts';

/** In a tick. No clip comes near it. */
const FASTEST_SWIVEL = 24 * DEGREE;
const FASTEST_COS = Math.cos(FASTEST_SWIVEL);

const line = new Vector3();
const hinge = new Vector3();
const cross = new Vector3();
const toParent = new Quaternion();
const turn = new Quaternion();

/** A limb in the last tick, in its parent's frame: from its root to its end, and its hinge. */
export interface Swivel {
  readonly line: Vector3;
  readonly hinge: Vector3;
}

export function createSwivel(): Swivel {
  return { line: new Vector3(), hinge: new Vector3() };
}

/**
 * Between two reaches, the way that an elbow or knee should point can pass through the limb's own line, and the joint
 * would flip over in one tick. This takes it round, and leaves the hand or foot where it is.
 */
export function limitSwivel(last: Swivel, limb: Limb, anatomy: Anatomy, isFirst: boolean): void {
  const { skeleton } = anatomy;
  const { positions, rotations } = skeleton;
  const parent = rotations[PARENTS[limb.root]];
  toParent.copy(parent).invert();
  normalise(line.subVectors(positions[limb.end], positions[limb.root]).applyQuaternion(toParent), UP);
  hinge.copy(limb.restHinges[0]).applyQuaternion(rotations[limb.root]).applyQuaternion(toParent);
  normalise(flatten(hinge, line), UP);
  last.hinge.applyQuaternion(setShortestTurn(turn, last.line, line));
  const cos = hinge.dot(last.hinge);
  const angle = isFirst || cos > FASTEST_COS ? 0 : Math.atan2(cross.crossVectors(hinge, last.hinge).dot(line), cos);
  const excess = Math.abs(angle) - FASTEST_SWIVEL;
  if (excess > 0) {
    hinge.applyQuaternion(setAxisAngle(turn, line, Math.sign(angle) * excess));
    setAxisAngle(turn, cross.copy(line).applyQuaternion(parent), Math.sign(angle) * excess);
    rotations[limb.root].premultiply(turn);
    rotations[limb.root + 1].premultiply(turn);
    skeleton.placeJoint(limb.root + 1);
  }
  last.line.copy(line);
  last.hinge.copy(hinge);
}
