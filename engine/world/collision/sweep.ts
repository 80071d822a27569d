import { Vector3 } from 'three';
import { type Axis, createNearest, findNearest } from './nearest.ts';
import { HIGH, LOW, NORMAL, STRIDE, type TriangleList } from './triangles.ts';

export interface Capsule extends Axis {
  radius: number;
}

/** A contact with one triangle of a list. */
export interface Touch {
  /** Of a sweep or a ray: the share of the motion that was free. */
  fraction: number;
  /** Of an overlap, in metres. */
  depth: number;
  readonly point: Vector3;
  readonly normal: Vector3;
  triangle: number;
}

export function createCapsule(): Capsule {
  return { base: new Vector3(), length: 0.5, radius: 0.5 };
}

export function createTouch(): Touch {
  return { fraction: 0.5, depth: 0.5, point: new Vector3(), normal: new Vector3(), triangle: -1 };
}

/** A gap that counts as touching, in metres. */
const TOUCHING = 1e-7;
/** Motion towards a surface, in metres, that is only the rounding of motion along it. */
const ALONGSIDE = 1e-10;
/** A face takes one advance and a graze past an edge about a dozen. After this many, the sweep stops short. */
const MOST_ADVANCES = 24;

const moved: Axis = { base: new Vector3(), length: 0.5 };
const nearest = createNearest();

/**
 * Sweeps against one triangle, and updates `touch` if that comes before its `fraction`. The gap between two convex
 * shapes shrinks ever more slowly along a line, so advancing by the gap over its present rate never overshoots.
 */
export function sweepTriangle(
  { data }: TriangleList,
  triangle: number,
  capsule: Capsule,
  motion: Vector3,
  touch: Touch,
): boolean {
  const { base, radius } = capsule;
  moved.length = capsule.length;
  let fraction = 0;
  for (let advances = 0; ; advances++) {
    moved.base.x = base.x + motion.x * fraction;
    moved.base.y = base.y + motion.y * fraction;
    moved.base.z = base.z + motion.z * fraction;
    findNearest(data, triangle * STRIDE, moved, nearest);
    const { normal } = nearest;
    const closing = -(normal.x * motion.x + normal.y * motion.y + normal.z * motion.z);
    if (closing <= ALONGSIDE) return false;
    const gap = nearest.distance - radius;
    if (gap <= TOUCHING || advances === MOST_ADVANCES) break;
    fraction += gap / closing;
    if (fraction >= touch.fraction) return false;
  }
  if (fraction >= touch.fraction) return false;
  touch.fraction = fraction;
  touch.triangle = triangle;
  touch.point.copy(nearest.point);
  touch.normal.copy(nearest.normal);
  return true;
}

/** The first triangle from `first` on that the moving capsule may touch, judged by bounds and plane; or -1. */
export function nextCandidate({ data, count }: TriangleList, first: number, capsule: Capsule, motion: Vector3): number {
  const { base, length, radius } = capsule;
  const lowX = base.x - radius + Math.min(0, motion.x);
  const lowY = base.y - radius + Math.min(0, motion.y);
  const lowZ = base.z - radius + Math.min(0, motion.z);
  const highX = base.x + radius + Math.max(0, motion.x);
  const highY = base.y + radius + Math.max(0, motion.y) + length;
  const highZ = base.z + radius + Math.max(0, motion.z);
  for (let triangle = first, at = first * STRIDE; triangle < count; triangle++, at += STRIDE) {
    if (data[at + HIGH + 1] < lowY || data[at + LOW + 1] > highY) continue;
    if (data[at + HIGH] < lowX || data[at + LOW] > highX) continue;
    if (data[at + HIGH + 2] < lowZ || data[at + LOW + 2] > highZ) continue;
    const x = data[at + NORMAL];
    const y = data[at + NORMAL + 1];
    const z = data[at + NORMAL + 2];
    const over = (base.x - data[at]) * x + (base.y - data[at + 1]) * y + (base.z - data[at + 2]) * z;
    const travel = motion.x * x + motion.y * y + motion.z * z;
    if (over + Math.min(0, length * y) + Math.min(0, travel) > radius) continue;
    if (over + Math.max(0, length * y) + Math.max(0, travel) < -radius) continue;
    return triangle;
  }
  return -1;
}

/**
 * Finds what a moving capsule touches first, leaving out the solid with the index `ignored`. One that starts
 * overlapped is stopped only by motion that goes deeper.
 */
export function sweepCapsule(
  list: TriangleList,
  capsule: Capsule,
  motion: Vector3,
  touch: Touch,
  ignored = -1,
): boolean {
  touch.fraction = 1;
  touch.triangle = -1;
  for (let i = nextCandidate(list, 0, capsule, motion); i >= 0; i = nextCandidate(list, i + 1, capsule, motion)) {
    if (list.owners[i] !== ignored) sweepTriangle(list, i, capsule, motion, touch);
  }
  return touch.triangle >= 0;
}

const AT_REST = new Vector3();

/** Finds the triangle, of those before `end`, that reaches deepest into a capsule. */
export function findOverlap(list: TriangleList, capsule: Capsule, touch: Touch, end = list.count): boolean {
  touch.depth = 0;
  touch.triangle = -1;
  moved.base.copy(capsule.base);
  moved.length = capsule.length;
  for (let i = nextCandidate(list, 0, capsule, AT_REST); i >= 0; i = nextCandidate(list, i + 1, capsule, AT_REST)) {
    if (i >= end) break;
    findNearest(list.data, i * STRIDE, moved, nearest);
    const depth = capsule.radius - nearest.distance;
    if (depth <= touch.depth || depth <= TOUCHING) continue;
    touch.depth = depth;
    touch.triangle = i;
    touch.point.copy(nearest.point);
    touch.normal.copy(nearest.normal);
  }
  return touch.triangle >= 0;
}
