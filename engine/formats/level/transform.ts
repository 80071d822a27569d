import { Matrix4, Quaternion, Vector3 } from 'three';
import { anglesOf, fromAngles } from '../../maths/rotation.ts';
import type { Triple } from '../../maths/units.ts';

/** A piece's place, as files and the simulation give it. */
export interface Transform {
  position: Triple;
  rotation: Triple;
}

export function scaled([x, y, z]: Triple, factor: number): Triple {
  return [x * factor, y * factor, z * factor];
}

export function matrixOf({ position, rotation }: Transform): Matrix4 {
  return new Matrix4().makeRotationFromQuaternion(fromAngles(new Quaternion(), rotation)).setPosition(...position);
}

/** The turn that is left of a transform without its scale, mirroring and shear. */
export function turnOf(matrix: Matrix4): Quaternion {
  const turn = new Quaternion();
  matrix.decompose(new Vector3(), turn, new Vector3());
  return Number.isFinite(turn.lengthSq()) ? turn.normalize() : turn.identity();
}

export function transformOf(matrix: Matrix4): Transform {
  const rotation = anglesOf(new Matrix4().makeRotationFromQuaternion(turnOf(matrix)));
  return { position: new Vector3().setFromMatrixPosition(matrix).toArray(), rotation };
}
