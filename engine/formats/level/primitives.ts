import { Box3, Vector3 } from 'three';
import { ConvexHull } from 'three/examples/jsm/math/ConvexHull.js';
import { cos, sin } from '../../maths/portable.ts';
import { spreadDirection } from '../../maths/rotation.ts';
import type { Triple } from '../../maths/units.ts';
import { type Geometry, meshGeometry } from '../../world/shapes.ts';

/** A hull keeps no more corners than this, since a prop's cost grows with their square. */
const MOST_CORNERS = 48;
/** Thinner than this share of its length, a cloud of points counts as flat. */
const FLAT = 1e-6;
const SPHERE_SIDES = 24;
const SPHERE_BANDS = 12;

type Profile = [radius: number, height: number][];

/** Turns a profile about Y. It runs from a point on the axis at the bottom to one at the top, within a unit cube. */
function lathe(profile: Profile, sides: number, size: Triple): Geometry {
  const vertices: number[] = [];
  const indices: number[] = [];
  let below: number[] = [];
  for (const [radius, height] of profile) {
    const first = vertices.length / 3;
    for (let side = 0; side < (radius > 0 ? sides : 1); side++) {
      const angle = (2 * Math.PI * side) / sides;
      vertices.push(radius * sin(angle) * size[0], height * size[1], radius * cos(angle) * size[2]);
    }
    const ring = Array.from({ length: sides + 1 }, (_, side) => first + (radius > 0 ? side % sides : 0));
    for (let side = 0; side < below.length - 1; side++) {
      if (below[side] !== below[side + 1]) indices.push(below[side], below[side + 1], ring[side]);
      if (radius > 0) indices.push(below[side + 1], ring[side + 1], ring[side]);
    }
    below = ring;
  }
  return { shape: 'hull', size, vertices: Float64Array.from(vertices), indices: Uint32Array.from(indices) };
}

export function cylinderGeometry(size: Triple, sides: number): Geometry {
  // biome-ignore format: one line reads as the outline
  return lathe([[0, -0.5], [0.5, -0.5], [0.5, 0.5], [0, 0.5]], sides, size);
}

export function coneGeometry(size: Triple, sides: number): Geometry {
  // biome-ignore format: one line reads as the outline
  return lathe([[0, -0.5], [0.5, -0.5], [0, 0.5]], sides, size);
}

/** A stretched sphere is a hull. */
export function sphereGeometry(size: Triple): Geometry {
  const profile: Profile = Array.from({ length: SPHERE_BANDS + 1 }, (_, band) => {
    const angle = (Math.PI * band) / SPHERE_BANDS;
    return [band % SPHERE_BANDS ? sin(angle) / 2 : 0, -cos(angle) / 2];
  });
  const isRound = size[0] === size[1] && size[1] === size[2];
  return { ...lathe(profile, SPHERE_SIDES, size), shape: isRound ? 'sphere' : 'hull' };
}

const RAMP_CORNERS = [-1, -1, 1, 1, -1, 1, -1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1];
const RAMP_INDICES = new Uint32Array([0, 1, 5, 0, 5, 4, 0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3, 0, 4, 2, 1, 3, 5]);

/** Half a box, rising towards -Z. */
export function rampGeometry(size: Triple): Geometry {
  const vertices = Float64Array.from(RAMP_CORNERS, (sign, i) => (sign * size[i % 3]) / 2);
  return { shape: 'hull', size, vertices, indices: RAMP_INDICES };
}

function farthest(vertices: ArrayLike<number>, { x, y, z }: Vector3): number {
  let best = 0;
  let reach = -Infinity;
  for (let i = 0; i < vertices.length; i += 3) {
    const along = vertices[i] * x + vertices[i + 1] * y + vertices[i + 2] * z;
    if (along <= reach) continue;
    reach = along;
    best = i;
  }
  return best;
}

/** All of a few points; of many, the outermost along the axes and in evenly spread directions. */
function corners(vertices: ArrayLike<number>): Vector3[] {
  const at = (offset: number): Vector3 => new Vector3().fromArray(vertices, offset);
  if (vertices.length <= 3 * MOST_CORNERS) return Array.from({ length: vertices.length / 3 }, (_, i) => at(3 * i));
  const size = new Box3().setFromArray(vertices).getSize(new Vector3()).addScalar(FLAT);
  const axes = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => new Vector3().setComponent(axis, sign)));
  const count = MOST_CORNERS - axes.length;
  const spread = Array.from({ length: count }, (_, i) => spreadDirection(i, count, new Vector3()).divide(size));
  return [...new Set([...axes, ...spread].map((direction) => farthest(vertices, direction)))].map(at);
}

function isFlat(points: Vector3[]): boolean {
  const offsets = points.map((point) => point.clone().sub(points[0]));
  const longest = (vectors: Vector3[]): Vector3 => vectors.reduce((a, b) => (b.lengthSq() > a.lengthSq() ? b : a));
  const along = longest(offsets);
  const normal = longest(offsets.map((offset) => offset.clone().cross(along))).normalize();
  return offsets.every((offset) => Math.abs(offset.dot(normal)) <= FLAT * along.length());
}

/** The convex hull of some points, or null when they enclose nothing. */
export function hullGeometry(vertices: ArrayLike<number>): Geometry | null {
  const points = corners(vertices);
  if (points.length < 4 || isFlat(points)) return null;
  const kept = new Map<Vector3, number>();
  const indices = new ConvexHull().setFromPoints(points).faces.flatMap(({ edge }) =>
    [edge, edge.next, edge.next.next].map(({ vertex: { point } }) => {
      if (!kept.has(point)) kept.set(point, kept.size);
      return kept.get(point) ?? 0;
    }),
  );
  const hull = Float64Array.from([...kept.keys()].flatMap((point) => point.toArray()));
  return { ...meshGeometry(hull, Uint32Array.from(indices)), shape: 'hull' };
}

/** Of a closed shape whose triangles face outwards. */
export function volumeOf({ vertices, indices }: Geometry): number {
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  let volume = 0;
  for (let i = 0; i < indices.length; i += 3) {
    b.fromArray(vertices, 3 * indices[i + 1]).cross(c.fromArray(vertices, 3 * indices[i + 2]));
    volume += a.fromArray(vertices, 3 * indices[i]).dot(b) / 6;
  }
  return volume;
}
