import { type Box3, Vector3 } from 'three';
import { writeVector } from '../../maths/packed.ts';

/** Motion along an axis, in metres, that widens the bounds too little to matter. */
const SHORT = 0.1;

/** The space that a box passes through along a straight line. A box at rest and a ray are its extremes. */
export class Region {
  readonly centre = new Vector3();
  readonly halfSize = new Vector3();
  readonly motion = new Vector3();
  /** Low and high corners of the box around all of it. */
  readonly bounds = new Float64Array(6);
  /** Whether its way is slanted enough to leave much of `bounds` empty. Only then is `crosses` worth asking. */
  isSlanted = false;
  /** For each axis: start, half size, and the inverse of the motion. */
  private readonly slabs = new Float64Array(9);

  setBox({ min, max }: Box3): this {
    this.centre.addVectors(min, max).multiplyScalar(0.5);
    this.halfSize.subVectors(max, min).multiplyScalar(0.5);
    this.motion.set(0, 0, 0);
    return this.update();
  }

  /** Call after changing the centre, the size or the motion. */
  update(): this {
    const { centre, halfSize, motion, slabs, bounds } = this;
    writeVector(centre, slabs, 0);
    writeVector(halfSize, slabs, 3);
    writeVector(motion, slabs, 6);
    for (let axis = 0; axis < 3; axis++) {
      bounds[axis] = slabs[axis] + Math.min(0, slabs[axis + 6]) - slabs[axis + 3];
      bounds[axis + 3] = slabs[axis] + Math.max(0, slabs[axis + 6]) + slabs[axis + 3];
      slabs[axis + 6] = 1 / slabs[axis + 6];
    }
    const x = Math.abs(motion.x) > SHORT ? 1 : 0;
    const y = Math.abs(motion.y) > SHORT ? 1 : 0;
    const z = Math.abs(motion.z) > SHORT ? 1 : 0;
    this.isSlanted = x + y + z > 1;
    return this;
  }

  /** Whether it meets the box whose low and high corners start at `at`. */
  meets(boxes: Float64Array, at: number): boolean {
    const bounds = this.bounds;
    const overlaps =
      boxes[at] <= bounds[3] &&
      boxes[at + 3] >= bounds[0] &&
      boxes[at + 2] <= bounds[5] &&
      boxes[at + 5] >= bounds[2] &&
      boxes[at + 1] <= bounds[4] &&
      boxes[at + 4] >= bounds[1];
    return overlaps && (!this.isSlanted || this.crosses(boxes, at));
  }

  crosses(boxes: Float64Array, at: number): boolean {
    const slabs = this.slabs;
    let enters = 0;
    let leaves = 1;
    for (let axis = 0; axis < 3; axis++) {
      const inverse = slabs[axis + 6];
      if (!Number.isFinite(inverse)) continue;
      const low = (boxes[at + axis] - slabs[axis + 3] - slabs[axis]) * inverse;
      const high = (boxes[at + axis + 3] + slabs[axis + 3] - slabs[axis]) * inverse;
      enters = Math.max(enters, Math.min(low, high));
      leaves = Math.min(leaves, Math.max(low, high));
    }
    return enters <= leaves;
  }
}
