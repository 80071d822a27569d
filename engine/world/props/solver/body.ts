import { Body, Mat3 } from 'cannon-es';
import { Matrix3, Vector3 } from 'three';
import { pow } from '../../../maths/portable.ts';
import type { Hull } from '../contacts/convex.ts';

/** How a shape's matter is spread. */
export interface Bulk {
  volume: number;
  /** The centre of mass. */
  centre: Vector3;
  /** The inertia tensor about it, for one kilogram. */
  inertia: Matrix3;
}

export function sphereBulk(centre: Vector3, radius: number): Bulk {
  return {
    volume: (4 / 3) * Math.PI * pow(radius, 3),
    centre,
    inertia: new Matrix3().multiplyScalar(0.4 * radius ** 2),
  };
}

/** Adds `weight` times the outer product of a vector with itself. */
export function addSquare(sum: Matrix3, vector: Vector3, weight: number): Matrix3 {
  for (let i = 0; i < 9; i++) sum.elements[i] += weight * vector.getComponent(i % 3) * vector.getComponent((i / 3) | 0);
  return sum;
}

/** Sums over tetrahedra from one corner to each face. */
export function hullBulk({ vertices, loops }: Hull): Bulk {
  const inside = vertices[0];
  const moments = new Matrix3().multiplyScalar(0);
  const centre = new Vector3();
  let volume = 0;
  for (const corners of loops) {
    for (let i = 2; i < corners.length; i++) {
      const [a, b, c] = [corners[0], corners[i - 1], corners[i]].map((corner) => vertices[corner].clone().sub(inside));
      const part = b.clone().cross(c).dot(a) / 6;
      const sum = a.clone().add(b).add(c);
      volume += part;
      centre.addScaledVector(sum, part / 4);
      for (const vector of [a, b, c, sum]) addSquare(moments, vector, part / 20);
    }
  }
  centre.divideScalar(volume);
  const { elements } = addSquare(moments.multiplyScalar(1 / volume), centre, -1);
  const trace = elements[0] + elements[4] + elements[8];
  const inertia = new Matrix3().fromArray(elements.map((moment, i) => (i % 4 === 0 ? trace : 0) - moment));
  return { volume, centre: centre.add(inside), inertia };
}

const rotation = new Mat3();
const unturned = new Mat3();
const product = new Mat3();

/** A cannon-es body with a whole inertia tensor. cannon-es's own takes every shape for its bounding box. */
export class TensorBody extends Body {
  /** Undefined only while the base class is being constructed. */
  private readonly inverseTensor: Mat3 | undefined;

  constructor(mass: number, inverseTensor: Matrix3) {
    super({ mass, linearDamping: 0, angularDamping: 0, allowSleep: false });
    this.inverseTensor = new Mat3(inverseTensor.toArray());
    this.updateInertiaWorld();
  }

  override updateInertiaWorld(): void {
    if (!this.inverseTensor) return;
    rotation.setRotationFromQuaternion(this.quaternion).transpose(unturned);
    rotation.mmult(this.inverseTensor, product).mmult(unturned, this.invInertiaWorld);
  }

  /** Rows read the masses directly, so the solver's copies are not kept. */
  override updateSolveMassProperties(): void {}
}
