import { Vector3 } from 'three';
import { readVector } from '../../../maths/packed.ts';
import { AxisSearch, FACE_GRACE, type SeparatingAxis } from './axis.ts';
import type { Convex } from './convex.ts';
import type { Touches } from './touches.ts';

/** As a cosine: crossed edges whose axis is this near a face's are left to the face, which also finds its corners. */
const NEARLY_FACE = 0.98;
/** A hull's face has at most 64 corners, and each cut by another's side adds at most one. */
const MOST_POINTS = 130;

const search = new AxisSearch();
/** Each cut copies the polygon from one half to the other. */
const HALF = 3 * MOST_POINTS;
const polygon = new Float64Array(2 * HALF);
const kept = { from: 0, to: 0 };
/** How far the tested shape moves before the impact. */
const lead = new Vector3();
const ownAlong = new Vector3();
const across = new Vector3();
const from = new Vector3();

/** Adds the places where two convex shapes touch, or will in this tick. */
export function touchFaceted(own: Convex, other: Convex, touches: Touches): void {
  if (!search.amongFaces(own, other, touches)) return;
  const { bestFace, bestEdges } = search;
  const before = touches.count;
  touchFace(own, other, bestFace, touches);
  // Edges have nothing to add if the face keeps the shapes apart for the whole tick, or is where they meet.
  if (bestFace.score >= 1) return;
  for (let i = before; i < touches.count; i++) if (touches.list[i].gap < bestFace.gap + FACE_GRACE) return;
  if (!search.amongEdges(own, other, touches)) touches.count = before;
  else if (bestEdges.score > bestFace.score) {
    if (bestEdges.normal.dot(bestFace.normal) <= NEARLY_FACE) touches.count = before;
    if (touches.count === before) touchEdges(own, other, bestEdges, touches);
  }
}

function findLead({ normal, gap }: SeparatingAxis, { x, y, z }: Vector3): void {
  const closing = -(normal.x * x + normal.y * y + normal.z * z);
  const share = gap > 0 && closing > gap ? gap / closing : 0;
  lead.x = x * share;
  lead.y = y * share;
  lead.z = z * share;
}

/** Writes to `polygon` the face that looks most nearly at the axis's face, as at the impact. Returns its length. */
function loadOpposite({ planes, points, loops }: Convex, { normal, isOwnFace }: SeparatingAxis): number {
  const sign = isOwnFace ? -1 : 1;
  let best = 0;
  let lowest = Infinity;
  for (let at = 0; at < planes.length; at += 4) {
    const facing = sign * (planes[at] * normal.x + planes[at + 1] * normal.y + planes[at + 2] * normal.z);
    if (facing >= lowest) continue;
    lowest = facing;
    best = at;
  }
  const loop = loops[best >> 2];
  for (let i = 0; i < loop.length; i++) {
    polygon[3 * i] = points[loop[i]] + sign * lead.x;
    polygon[3 * i + 1] = points[loop[i] + 1] + sign * lead.y;
    polygon[3 * i + 2] = points[loop[i] + 2] + sign * lead.z;
  }
  return 3 * loop.length;
}

/** Trims the polygon at the start of `polygon` to the outline of a face. What is left lies from `kept.from` to `kept.to`. */
function trim(length: number, { points, planes, loops }: Convex, face: number): void {
  const loop = loops[face];
  const nx = planes[4 * face];
  const ny = planes[4 * face + 1];
  const nz = planes[4 * face + 2];
  let start = 0;
  let end = length;
  for (let side = 0; side < loop.length && end > start; side++) {
    const a = loop[side];
    const b = loop[side + 1 < loop.length ? side + 1 : 0];
    const edgeX = points[b] - points[a];
    const edgeY = points[b + 1] - points[a + 1];
    const edgeZ = points[b + 2] - points[a + 2];
    const x = edgeY * nz - edgeZ * ny;
    const y = edgeZ * nx - edgeX * nz;
    const z = edgeX * ny - edgeY * nx;
    const level = x * points[a] + y * points[a + 1] + z * points[a + 2];
    // Most sides cut nothing off, and then nothing need be copied.
    let outside = start;
    while (outside < end && x * polygon[outside] + y * polygon[outside + 1] + z * polygon[outside + 2] <= level)
      outside += 3;
    if (outside === end) continue;
    const first = HALF - start;
    let out = first;
    let lastX = polygon[end - 3];
    let lastY = polygon[end - 2];
    let lastZ = polygon[end - 1];
    let lastHeight = x * lastX + y * lastY + z * lastZ - level;
    for (let at = start; at < end && out < first + HALF - 3; at += 3) {
      const nextX = polygon[at];
      const nextY = polygon[at + 1];
      const nextZ = polygon[at + 2];
      const height = x * nextX + y * nextY + z * nextZ - level;
      if (height <= 0 ? lastHeight > 0 : lastHeight <= 0) {
        const share = lastHeight / (lastHeight - height);
        polygon[out++] = lastX + share * (nextX - lastX);
        polygon[out++] = lastY + share * (nextY - lastY);
        polygon[out++] = lastZ + share * (nextZ - lastZ);
      }
      if (height <= 0) {
        polygon[out++] = nextX;
        polygon[out++] = nextY;
        polygon[out++] = nextZ;
      }
      lastX = nextX;
      lastY = nextY;
      lastZ = nextZ;
      lastHeight = height;
    }
    start = first;
    end = out;
  }
  kept.from = start;
  kept.to = end;
}

/** Trims the face that looks at the axis's face to that face's outline. What is left are the touches. */
function touchFace(own: Convex, other: Convex, axis: SeparatingAxis, touches: Touches): void {
  const { normal, face, isOwnFace } = axis;
  const shape = isOwnFace ? own : other;
  findLead(axis, touches.motion);
  trim(loadOpposite(isOwnFace ? other : own, axis), shape, face);
  const { x, y, z } = normal;
  const { motion, margin } = touches;
  const travelled = x * lead.x + y * lead.y + z * lead.z;
  const closing = Math.max(0, -(x * motion.x + y * motion.y + z * motion.z));
  const level = shape.planes[4 * face + 3];
  for (let at = kept.from; at < kept.to; at += 3) {
    const along = x * polygon[at] + y * polygon[at + 1] + z * polygon[at + 2];
    const height = (isOwnFace ? -along : along) - level;
    const gap = height - travelled;
    if (gap - closing > margin) continue;
    const touch = touches.next();
    touches.count++;
    touch.gap = gap;
    touch.finalGap = gap - closing;
    touch.normal.x = x;
    touch.normal.y = y;
    touch.normal.z = z;
    touch.point.x = polygon[at] + (isOwnFace ? x * height : -lead.x);
    touch.point.y = polygon[at + 1] + (isOwnFace ? y * height : -lead.y);
    touch.point.z = polygon[at + 2] + (isOwnFace ? z * height : -lead.z);
  }
}

function touchEdges(own: Convex, other: Convex, axis: SeparatingAxis, touches: Touches): void {
  const { normal, gap, ownEdge, otherEdge } = axis;
  findLead(axis, touches.motion);
  const touch = touches.next();
  readVector(touch.point, own.points, own.edges[ownEdge]);
  readVector(ownAlong, own.points, own.edges[ownEdge + 1]).sub(touch.point);
  readVector(from, other.points, other.edges[otherEdge]);
  readVector(across, other.points, other.edges[otherEdge + 1])
    .sub(from)
    .cross(normal);
  const share = from.sub(touch.point).sub(lead).dot(across) / ownAlong.dot(across);
  touch.point.addScaledVector(ownAlong, Math.min(1, Math.max(0, share)));
  touch.normal.copy(normal);
  touch.gap = gap;
  touches.accept(touch);
}
