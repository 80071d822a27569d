import { Box3, Line3, Plane, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { spreadDirection } from '../../../maths/rotation.ts';
import type { Piece } from '../../piece.ts';
import type { Hull } from './convex.ts';

/** Enough for a barrel of 32 sides. Two hulls that touch cost the product of their sizes. */
const MOST_CORNERS = 64;
/** Metres. A flat mesh is given this thickness, since a hull needs a volume. */
const LEAST_THICKNESS = 0.004;
/** As a share of the hull's size: corners nearer than this to a face lie in it. Files hold 32-bit floats. */
const FLATNESS = 1e-5;

function best(points: Vector3[], measure: (point: Vector3) => number): Vector3 {
  let [winner, highest] = [points[0], -Infinity];
  for (const point of points) {
    const value = measure(point);
    if (value > highest) [winner, highest] = [point, value];
  }
  return winner;
}

/** Four of the points that span the most room, found greedily, or null if all lie in one plane. */
function tetrahedron(points: Vector3[]): Vector3[] | null {
  const spot = new Vector3();
  const a = best(points, (point) => point.distanceToSquared(points[0]));
  const b = best(points, (point) => point.distanceToSquared(a));
  if (a.equals(b)) return null;
  const line = new Line3(a, b);
  const c = best(points, (point) => line.closestPointToPoint(point, false, spot).distanceToSquared(point));
  const plane = new Plane().setFromCoplanarPoints(a, b, c);
  const d = best(points, (point) => Math.abs(plane.distanceToPoint(point)));
  return Math.abs(plane.distanceToPoint(d)) > LEAST_THICKNESS / 4 ? [a, b, c, d] : null;
}

function thicken(points: Vector3[]): Vector3[] {
  const offsets = [
    [1, 1, 1],
    [1, -1, -1],
    [-1, 1, -1],
    [-1, -1, 1],
  ].map((offset) => new Vector3().fromArray(offset).multiplyScalar(LEAST_THICKNESS / 2));
  return points.flatMap((point) => offsets.map((offset) => point.clone().add(offset)));
}

/** Grows a hull by the point that stands out most, until none does or it has enough corners. */
function grow(corners: Vector3[], points: Vector3[], tolerance: number): ConvexHull {
  let outside = points;
  for (;;) {
    const hull = new ConvexHull().setFromPoints(corners);
    const height = (point: Vector3): number => {
      let greatest = -Infinity;
      for (const face of hull.faces) greatest = Math.max(greatest, face.normal.dot(point) - face.constant);
      return greatest;
    };
    outside = outside.filter((point) => height(point) > tolerance);
    if (outside.length === 0 || corners.length === MOST_CORNERS) return hull;
    corners.push(best(outside, height));
  }
}

/** The outermost points in many directions, so that the cost of growing does not depend on the mesh's size. */
function outermost(points: Vector3[]): Vector3[] {
  const count = 8 * MOST_CORNERS;
  if (points.length <= count) return points;
  const size = new Box3().setFromPoints(points).getSize(new Vector3()).addScalar(LEAST_THICKNESS);
  const direction = new Vector3();
  return Array.from({ length: count }, (_, i) => {
    spreadDirection(i, count, direction).divide(size);
    return best(points, (point) => point.dot(direction));
  });
}

/** The outline of each set of neighbouring triangles that lie in one plane. */
function mergeFaces(hull: ConvexHull, tolerance: number): Vector3[][] {
  const left = new Set(hull.faces);
  const outlines: Vector3[][] = [];
  for (const seed of hull.faces.toSorted((a, b) => b.area - a.area)) {
    if (!left.delete(seed)) continue;
    const group = new Set([seed]);
    const next = new Map<Vector3, Vector3>();
    for (const face of group) {
      for (const edge of [face.edge, face.edge.next, face.edge.prev]) {
        const { face: neighbour, next: beyond } = edge.twin;
        const flat = Math.abs(seed.normal.dot(beyond.head().point) - seed.constant) <= tolerance;
        if (flat && left.delete(neighbour)) group.add(neighbour);
      }
    }
    for (const face of group) {
      for (const edge of [face.edge, face.edge.next, face.edge.prev]) {
        if (!group.has(edge.twin.face)) next.set(edge.prev.head().point, edge.head().point);
      }
    }
    const [first] = next.keys();
    const outline = [first];
    for (let at = next.get(first); at && !outline.includes(at); at = next.get(at)) outline.push(at);
    outlines.push(outline);
  }
  return outlines;
}

/** The convex hull of a piece's vertices, in its own frame. */
export function createHull(vertices: Piece['vertices']): Hull {
  let points = outermost(
    Array.from({ length: vertices.length / 3 }, (_, i) => new Vector3().fromArray(vertices, 3 * i)),
  );
  if (points.length === 0) points = [new Vector3()];
  let seed = tetrahedron(points);
  while (!seed) {
    points = thicken(points);
    seed = tetrahedron(points);
  }
  const tolerance = FLATNESS * seed[0].distanceTo(seed[1]);
  const outlines = mergeFaces(grow(seed, points, tolerance), tolerance);
  const corners = [...new Set(outlines.flat())];
  return { vertices: corners, loops: outlines.map((outline) => outline.map((corner) => corners.indexOf(corner))) };
}
