import { Vector3 } from 'three';
import { encloses, NORMAL } from './triangles.ts';

/** An upright line: the core of a capsule, or with no length the centre of a sphere. */
export interface Axis {
  /** Its lower end. */
  readonly base: Vector3;
  length: number;
}

export interface Nearest {
  distance: number;
  /** On the triangle. */
  readonly point: Vector3;
  /** From that point towards the axis, of unit length. */
  readonly normal: Vector3;
}

export function createNearest(): Nearest {
  return { distance: 0.5, point: new Vector3(), normal: new Vector3() };
}

function nearestOnEdges(data: Float64Array, at: number, { base, length }: Axis, out: Nearest): void {
  const top = base.y + length;
  let least = Infinity;
  for (let from = at + 6, to = at; to < at + 9; from = to, to += 3) {
    const edgeX = data[to] - data[from];
    const edgeY = data[to + 1] - data[from + 1];
    const edgeZ = data[to + 2] - data[from + 2];
    const x = base.x - data[from];
    const z = base.z - data[from + 2];
    const level = edgeX * edgeX + edgeZ * edgeZ;
    const levelAlong = x * edgeX + z * edgeZ;
    // Nearest as seen from above. Only if that is beyond an end of the axis does height matter.
    let along = level > 0 ? Math.min(1, Math.max(0, levelAlong / level)) : 0;
    let height = data[from + 1] + edgeY * along;
    if (height < base.y || height > top) {
      const y = (height < base.y ? base.y : top) - data[from + 1];
      along = Math.min(1, Math.max(0, (levelAlong + y * edgeY) / (level + edgeY * edgeY)));
      height = data[from + 1] + edgeY * along;
    }
    const gapX = x - edgeX * along;
    const gapY = Math.min(top, Math.max(base.y, height)) - height;
    const gapZ = z - edgeZ * along;
    const squared = gapX * gapX + gapY * gapY + gapZ * gapZ;
    if (squared >= least) continue;
    least = squared;
    out.point.x = base.x - gapX;
    out.point.y = height;
    out.point.z = base.z - gapZ;
    out.normal.x = gapX;
    out.normal.y = gapY;
    out.normal.z = gapZ;
  }
  out.distance = Math.sqrt(least);
  const touches = out.distance === 0;
  out.normal.x = touches ? data[at + NORMAL] : out.normal.x / out.distance;
  out.normal.y = touches ? data[at + NORMAL + 1] : out.normal.y / out.distance;
  out.normal.z = touches ? data[at + NORMAL + 2] : out.normal.z / out.distance;
}

/** Finds the point of the triangle at `at` that is nearest to an upright axis. */
export function findNearest(data: Float64Array, at: number, axis: Axis, out: Nearest): void {
  const { base, length } = axis;
  const x = data[at + NORMAL];
  const y = data[at + NORMAL + 1];
  const z = data[at + NORMAL + 2];
  const overBase = (base.x - data[at]) * x + (base.y - data[at + 1]) * y + (base.z - data[at + 2]) * z;
  const overTop = overBase + length * y;
  const pierces = overBase * overTop < 0;
  const topIsNearer = Math.abs(overTop) < Math.abs(overBase);
  const over = pierces ? 0 : topIsNearer ? overTop : overBase;
  out.point.x = base.x - x * over;
  out.point.y = base.y - y * over + (pierces ? -overBase / y : topIsNearer ? length : 0);
  out.point.z = base.z - z * over;
  if (!encloses(data, at, out.point)) {
    nearestOnEdges(data, at, axis, out);
    return;
  }
  const side = overBase + overTop < 0 ? -1 : 1;
  out.distance = Math.abs(over);
  out.normal.x = x * side;
  out.normal.y = y * side;
  out.normal.z = z * side;
}
