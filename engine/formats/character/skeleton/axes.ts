import { Matrix4, Vector3 } from 'three';
import { least } from './nodes.ts';

export const AXIS_NAMES = ['+X', '-X', '+Y', '-Y', '+Z', '-Z'] as const;
export type AxisName = (typeof AXIS_NAMES)[number];

export function axisNamed(name: AxisName): Vector3 {
  return new Vector3().setComponent('XYZ'.indexOf(name[1]), name[0] === '+' ? 1 : -1);
}

export function nearestAxis(direction: Vector3): AxisName {
  return least(AXIS_NAMES, (name) => -axisNamed(name).dot(direction)) ?? '+Y';
}

/** The rotation that takes `up` to +Y and `right`, made square to it, to +X. */
export function uprighting(up: Vector3, right: Vector3): Matrix4 {
  const y = up.clone().normalize();
  const x = right.clone().projectOnPlane(y).normalize();
  return new Matrix4().makeBasis(x, y, x.clone().cross(y)).transpose();
}

/** The same transform with its rotation rounded to quarter turns. */
export function squared(matrix: Matrix4): Matrix4 {
  const columns = [0, 1, 2].map((column) => new Vector3().setFromMatrixColumn(matrix, column));
  const y = axisNamed(nearestAxis(columns[1]));
  const x = axisNamed(nearestAxis(columns[0].clone().projectOnPlane(y)));
  const z = x.clone().cross(y).multiplyScalar(Math.sign(matrix.determinant()));
  const [sizeX, sizeY, sizeZ] = columns.map((column) => column.length());
  return new Matrix4()
    .makeBasis(x.multiplyScalar(sizeX), y.multiplyScalar(sizeY), z.multiplyScalar(sizeZ))
    .copyPosition(matrix);
}
