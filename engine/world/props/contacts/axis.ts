import { Vector3 } from 'three';
import type { Convex } from './convex.ts';
import type { Touches } from './touches.ts';

/** Metres. A face may overlap by this much and still count as the way in, so a seam or a ledge is slid over. */
export const FACE_GRACE = 0.003;
/** Less for crossed edges, which give one touch where a face gives several. */
const EDGE_GRACE = 0.0005;
/** Metres a tick. Slower approaches all count as this, so that at rest the widest gap wins. */
const CREEP = 0.001;
/** Squared sine of the angle under which two edges are parallel, and their faces decide. */
const PARALLEL = 1e-8;

/** How each face looks along an edge, at its place in `planes`. A hull of 64 corners has at most 124 faces. */
const facings = new Float64Array(4 * 128);

/** A direction along which two shapes are apart, or overlap least. */
export class SeparatingAxis {
  /** From the other shape towards the tested one. */
  readonly normal = new Vector3();
  gap = 0.5;
  /** Roughly, ticks until the gap closes. */
  score = 0.5;
  /** The face that gave it, or where the two edges are in their shapes' `edges`. */
  face = 0;
  isOwnFace = false;
  ownEdge = 0;
  otherEdge = 0;
}

/**
 * The separating axis test, swept. Of the axes that keep two shapes apart, the one whose gap closes last is where
 * they meet. That is why a crate slides over a seam: the gap under it never closes, whatever lies ahead.
 */
export class AxisSearch {
  readonly bestFace = new SeparatingAxis();
  readonly bestEdges = new SeparatingAxis();

  /** Finds `bestFace`. Returns false if the shapes stay apart for the whole tick. */
  amongFaces(own: Convex, other: Convex, touches: Touches): boolean {
    if (other.loops.length === 2) return this.tryTriangle(own, other, touches);
    this.bestFace.score = -Infinity;
    return this.tryFaces(other, own, false, touches) && this.tryFaces(own, other, true, touches);
  }

  private tryFaces(shape: Convex, rest: Convex, isOwn: boolean, { motion, deflected, margin }: Touches): boolean {
    const { planes } = shape;
    const { points } = rest;
    const best = this.bestFace;
    const sign = isOwn ? -1 : 1;
    for (let at = 0; at < planes.length; at += 4) {
      const x = planes[at];
      const y = planes[at + 1];
      const z = planes[at + 2];
      let lowest = Infinity;
      for (let p = 0; p < points.length; p += 3) {
        const height = x * points[p] + y * points[p + 1] + z * points[p + 2];
        if (height < lowest) lowest = height;
      }
      const gap = lowest - planes[at + 3];
      if (gap > margin && gap + sign * (x * motion.x + y * motion.y + z * motion.z) > margin) return false;
      let score = gap + FACE_GRACE;
      if (score > 0) score /= CREEP + Math.max(0, -sign * (x * deflected.x + y * deflected.y + z * deflected.z));
      if (score <= best.score) continue;
      best.score = score;
      best.gap = gap;
      best.face = at / 4;
      best.isOwnFace = isOwn;
      best.normal.x = sign * x;
      best.normal.y = sign * y;
      best.normal.z = sign * z;
    }
    return true;
  }

  /** `tryFaces` both ways for a triangle, whose few numbers stay in registers. Most of a prop's time is spent here. */
  private tryTriangle(own: Convex, triangle: Convex, { motion, deflected, margin }: Touches): boolean {
    const { points, planes, centre } = own;
    const { points: corners, planes: sides } = triangle;
    // Triangles are solid from both sides: a shape leaves by the side that its centre is on.
    const side = sides[0] * centre.x + sides[1] * centre.y + sides[2] * centre.z < sides[3] ? 4 : 0;
    const nx = sides[side];
    const ny = sides[side + 1];
    const nz = sides[side + 2];
    let lowest = nx * points[0] + ny * points[1] + nz * points[2];
    for (let at = 3; at < points.length; at += 3) {
      lowest = lesser(lowest, nx * points[at] + ny * points[at + 1] + nz * points[at + 2]);
    }
    let bestGap = lowest - sides[side + 3];
    if (bestGap > margin && bestGap + nx * motion.x + ny * motion.y + nz * motion.z > margin) return false;
    let bestScore = bestGap + FACE_GRACE;
    if (bestScore > 0) bestScore /= CREEP + Math.max(0, -(nx * deflected.x + ny * deflected.y + nz * deflected.z));
    let bestAt = -1;
    const ax = corners[0];
    const ay = corners[1];
    const az = corners[2];
    const bx = corners[3];
    const by = corners[4];
    const bz = corners[5];
    const cx = corners[6];
    const cy = corners[7];
    const cz = corners[8];
    for (let at = 0; at < planes.length; at += 4) {
      const x = planes[at];
      const y = planes[at + 1];
      const z = planes[at + 2];
      const a = x * ax + y * ay + z * az;
      const b = x * bx + y * by + z * bz;
      const c = x * cx + y * cy + z * cz;
      const gap = lesser(lesser(a, b), c) - planes[at + 3];
      let score = gap + FACE_GRACE;
      if (score > 0) {
        if (gap > margin && gap - (x * motion.x + y * motion.y + z * motion.z) > margin) return false;
        score /= CREEP + Math.max(0, x * deflected.x + y * deflected.y + z * deflected.z);
      }
      if (score <= bestScore) continue;
      bestScore = score;
      bestGap = gap;
      bestAt = at;
    }
    const best = this.bestFace;
    best.score = bestScore;
    best.gap = bestGap;
    best.isOwnFace = bestAt >= 0;
    best.face = (bestAt < 0 ? side : bestAt) >> 2;
    best.normal.x = bestAt < 0 ? nx : -planes[bestAt];
    best.normal.y = bestAt < 0 ? ny : -planes[bestAt + 1];
    best.normal.z = bestAt < 0 ? nz : -planes[bestAt + 2];
    return true;
  }

  /** The same for `bestEdges`, at ten times the cost. */
  amongEdges(own: Convex, other: Convex, { motion, deflected, margin }: Touches): boolean {
    const best = this.bestEdges;
    best.score = -Infinity;
    const { points: p, planes: ownPlanes, edges: ours, centre: ownCentre } = own;
    const { points: q, planes: otherPlanes, edges: theirs, centre: otherCentre } = other;
    for (let j = 0; j < theirs.length; j += 4) {
      const b = theirs[j];
      const bx = q[theirs[j + 1]] - q[b];
      const by = q[theirs[j + 1] + 1] - q[b + 1];
      const bz = q[theirs[j + 1] + 2] - q[b + 2];
      for (let at = 0; at < ownPlanes.length; at += 4) {
        facings[at] = ownPlanes[at] * bx + ownPlanes[at + 1] * by + ownPlanes[at + 2] * bz;
      }
      for (let i = 0; i < ours.length; i += 4) {
        // Two edges can meet only if each is on its shape's outline, as seen along the other edge.
        if (facings[ours[i + 2]] * facings[ours[i + 3]] >= 0) continue;
        const a = ours[i];
        const ax = p[ours[i + 1]] - p[a];
        const ay = p[ours[i + 1] + 1] - p[a + 1];
        const az = p[ours[i + 1] + 2] - p[a + 2];
        let x = ay * bz - az * by;
        let y = az * bx - ax * bz;
        let z = ax * by - ay * bx;
        const inwards = x * (ownCentre.x - p[a]) + y * (ownCentre.y - p[a + 1]) + z * (ownCentre.z - p[a + 2]);
        const outwards = x * (q[b] - otherCentre.x) + y * (q[b + 1] - otherCentre.y) + z * (q[b + 2] - otherCentre.z);
        if (inwards * outwards <= 0 || !isOutline(otherPlanes, theirs[j + 2], theirs[j + 3], ax, ay, az)) continue;
        const size = x * x + y * y + z * z;
        if (size < PARALLEL * (ax * ax + ay * ay + az * az) * (bx * bx + by * by + bz * bz)) continue;
        const scale = (inwards > 0 ? 1 : -1) / Math.sqrt(size);
        x *= scale;
        y *= scale;
        z *= scale;
        const gap = x * (p[a] - q[b]) + y * (p[a + 1] - q[b + 1]) + z * (p[a + 2] - q[b + 2]);
        if (gap > margin && gap + x * motion.x + y * motion.y + z * motion.z > margin) return false;
        let score = gap + EDGE_GRACE;
        if (score > 0) score /= CREEP + Math.max(0, -(x * deflected.x + y * deflected.y + z * deflected.z));
        if (score <= best.score) continue;
        best.score = score;
        best.gap = gap;
        best.ownEdge = i;
        best.otherEdge = j;
        best.normal.set(x, y, z);
      }
    }
    return true;
  }
}

/** Whether, of two faces, one looks along a direction and the other against it. */
function isOutline(planes: Float64Array, left: number, right: number, x: number, y: number, z: number): boolean {
  const facing = planes[left] * x + planes[left + 1] * y + planes[left + 2] * z;
  return facing * (planes[right] * x + planes[right + 1] * y + planes[right + 2] * z) < 0;
}

/** `Math.min` to within rounding, without the branch, which the processor would guess wrong half of the time. */
function lesser(a: number, b: number): number {
  return 0.5 * (a + b - Math.abs(a - b));
}
