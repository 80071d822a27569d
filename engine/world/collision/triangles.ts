/** Numbers a triangle takes in `TriangleList.data`. Corners A, B and C come first, at 0, 3 and 6. */
export const STRIDE = 18;
/** Offset of the unit normal, which follows the winding. */
export const NORMAL = 9;
/** Offsets of the bounding box's low and high corners. */
export const LOW = 12;
export const HIGH = 15;

/** Twice the area, in m², under which a triangle has no normal worth trusting. */
const DEGENERATE_AREA = 1e-12;

/** World-space triangles in one flat array, so that a query reads memory in order. */
export class TriangleList {
  count = 0;
  data = new Float64Array(64 * STRIDE);
  /** For each triangle, the id of its solid. */
  owners = new Uint32Array(64);

  /** Makes room for one more triangle and returns where in `data` its corners go. */
  open(): number {
    if (this.count === this.owners.length) {
      const { data, owners } = this;
      this.data = new Float64Array(data.length * 2);
      this.data.set(data);
      this.owners = new Uint32Array(owners.length * 2);
      this.owners.set(owners);
    }
    return this.count * STRIDE;
  }

  /** Drops the triangles whose owners fail a test. */
  retain(keeps: (owner: number) => boolean): void {
    const { data, owners, count } = this;
    this.count = 0;
    for (let triangle = 0; triangle < count; triangle++) {
      if (!keeps(owners[triangle])) continue;
      data.copyWithin(this.count * STRIDE, triangle * STRIDE, (triangle + 1) * STRIDE);
      owners[this.count++] = owners[triangle];
    }
  }

  /** Keeps the triangle whose corners were written after `open`, unless it is degenerate. */
  close(owner: number): void {
    const data = this.data;
    const at = this.count * STRIDE;
    const abX = data[at + 3] - data[at];
    const abY = data[at + 4] - data[at + 1];
    const abZ = data[at + 5] - data[at + 2];
    const acX = data[at + 6] - data[at];
    const acY = data[at + 7] - data[at + 1];
    const acZ = data[at + 8] - data[at + 2];
    const x = abY * acZ - abZ * acY;
    const y = abZ * acX - abX * acZ;
    const z = abX * acY - abY * acX;
    const area = Math.sqrt(x * x + y * y + z * z);
    if (!(area > DEGENERATE_AREA && area < Infinity)) return;
    data[at + NORMAL] = x / area;
    data[at + NORMAL + 1] = y / area;
    data[at + NORMAL + 2] = z / area;
    for (let a = at; a < at + 3; a++) {
      // biome-ignore-start lint/complexity/useMathMinMax: Math.min is much slower, for its care of NaN and -0.
      const first = data[a];
      const second = data[a + 3];
      const third = data[a + 6];
      const low = first < second ? first : second;
      const high = first < second ? second : first;
      data[a + LOW] = low < third ? low : third;
      data[a + HIGH] = high > third ? high : third;
      // biome-ignore-end lint/complexity/useMathMinMax: as above
    }
    this.owners[this.count++] = owner;
  }
}

/** A point within this many metres of an edge is inside, so that nothing slips between two triangles. */
const SEAM = 1e-9;

/** Whether a point in the triangle's plane lies within it. */
export function encloses(data: Float64Array, at: number, point: { x: number; y: number; z: number }): boolean {
  for (let from = at + 6, to = at; to < at + 9; from = to, to += 3) {
    const edgeX = data[to] - data[from];
    const edgeY = data[to + 1] - data[from + 1];
    const edgeZ = data[to + 2] - data[from + 2];
    const x = point.x - data[from];
    const y = point.y - data[from + 1];
    const z = point.z - data[from + 2];
    const inward =
      (edgeY * z - edgeZ * y) * data[at + NORMAL] +
      (edgeZ * x - edgeX * z) * data[at + NORMAL + 1] +
      (edgeX * y - edgeY * x) * data[at + NORMAL + 2];
    if (inward < 0 && inward * inward > SEAM * SEAM * (edgeX * edgeX + edgeY * edgeY + edgeZ * edgeZ)) return false;
  }
  return true;
}
