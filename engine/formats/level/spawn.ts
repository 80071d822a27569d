import { Box3, Triangle, Vector3 } from 'three';
import { DEGREE, yawOf } from '../../maths/units.ts';
import type { Piece, Placement } from '../../world/piece.ts';
import type { Pacer } from './pacer.ts';
import { matrixOf } from './transform.ts';

// Spots are spread over the level's floors by area, and then each is tested for room. That takes three passes
// over the triangles and no search tree.

const SPOTS = 400;
/** Least upward part of a floor's normal: a slope of about 30°. */
const LEVEL_ENOUGH = 0.85;
/** The room that the default character needs, in metres: a little more than its capsule, less a low step. */
const ROOM = { reach: 0.4, from: 0.3, to: 1.9 };
/** Spots within this height of each other are on one storey, in metres. */
const STOREY = 1;
/** The lowest storey with this share of the largest one's area wins, so that a house's floor beats its roof. */
const LARGE_ENOUGH = 0.4;
/** Faces nearer than this in height, in metres, are one surface. */
const FLUSH = 0.001;
const BATCH = 20_000;

interface Spot {
  point: Vector3;
  blocked: boolean;
  /** Height of the nearest face above, and whether it is seen from behind, as from within a block. */
  ceiling: number;
  enclosed: boolean;
}

async function eachTriangle(pieces: Piece[], pacer: Pacer, visit: (triangle: Triangle) => void): Promise<void> {
  const triangle = new Triangle();
  for (const piece of pieces) {
    const { vertices, indices } = piece;
    const matrix = matrixOf(piece);
    for (let i = 0; i < indices.length; i += 3) {
      triangle.a.fromArray(vertices, 3 * indices[i]).applyMatrix4(matrix);
      triangle.b.fromArray(vertices, 3 * indices[i + 1]).applyMatrix4(matrix);
      triangle.c.fromArray(vertices, 3 * indices[i + 2]).applyMatrix4(matrix);
      visit(triangle);
      if (i % (3 * BATCH) === 0) await pacer.breathe();
    }
  }
}

/** The height of a triangle over or under a point, or NaN if it is not there. */
function heightAt({ a, b, c }: Triangle, x: number, z: number): number {
  const area = (b.x - a.x) * (c.z - a.z) - (c.x - a.x) * (b.z - a.z);
  const u = ((x - a.x) * (c.z - a.z) - (c.x - a.x) * (z - a.z)) / area;
  const v = ((b.x - a.x) * (z - a.z) - (x - a.x) * (b.z - a.z)) / area;
  return u >= 0 && v >= 0 && u + v <= 1 ? a.y + u * (b.y - a.y) + v * (c.y - a.y) : NaN;
}

/** `side` is 1 for floors that face up, and -1 for those of a level whose triangles are wound the other way. */
async function scatter(floors: Piece[], side: number, pacer: Pacer): Promise<Vector3[]> {
  const normal = new Vector3();
  const floorArea = (triangle: Triangle): number =>
    side * triangle.getNormal(normal).y >= LEVEL_ENOUGH ? triangle.getArea() : 0;
  let total = 0;
  await eachTriangle(floors, pacer, (triangle) => {
    total += floorArea(triangle);
  });
  const points: Vector3[] = [];
  const overOrigin: Vector3[] = [];
  let passed = 0;
  await eachTriangle(total > 0 ? floors : [], pacer, (triangle) => {
    const area = floorArea(triangle);
    if (area === 0) return;
    const height = heightAt(triangle, 0, 0);
    if (!Number.isNaN(height) && overOrigin.length < SPOTS / 100) overOrigin.push(new Vector3(0, height, 0));
    passed += area;
    while (points.length + 0.5 < (SPOTS * passed) / total) {
      // Two irrational strides spread points evenly without chance. They keep off the very edges.
      const u = Math.sqrt(0.05 + 0.85 * ((points.length * 0.754_877_666) % 1));
      const v = 0.1 + 0.8 * ((points.length * 0.569_840_291) % 1);
      points.push(new Vector3().lerpVectors(triangle.b, triangle.c, v).lerp(triangle.a, 1 - u));
    }
  });
  return [...points, ...overOrigin];
}

async function survey(points: Vector3[], obstacles: Piece[], pacer: Pacer): Promise<Spot[]> {
  const spots = points.map((point) => ({ point, blocked: false, ceiling: Infinity, enclosed: false }));
  spots.sort((a, b) => a.point.x - b.point.x);
  const [room, normal] = [new Box3(), new Vector3()];
  await eachTriangle(obstacles, pacer, (triangle) => {
    const { a, b, c } = triangle;
    const [west, east] = [Math.min(a.x, b.x, c.x) - ROOM.reach, Math.max(a.x, b.x, c.x) + ROOM.reach];
    const [north, south] = [Math.min(a.z, b.z, c.z) - ROOM.reach, Math.max(a.z, b.z, c.z) + ROOM.reach];
    let first = 0;
    for (let last = spots.length; first < last; ) {
      const middle = (first + last) >> 1;
      if (spots[middle].point.x < west) first = middle + 1;
      else last = middle;
    }
    for (let i = first; i < spots.length && spots[i].point.x <= east; i++) {
      const spot = spots[i];
      const { x, y, z } = spot.point;
      if (spot.blocked || z < north || z > south || Math.max(a.y, b.y, c.y) < y + FLUSH) continue;
      room.min.set(x - ROOM.reach, y + ROOM.from, z - ROOM.reach);
      room.max.set(x + ROOM.reach, y + ROOM.to, z + ROOM.reach);
      spot.blocked = room.intersectsTriangle(triangle);
      const height = heightAt(triangle, x, z);
      if (!(height > y + FLUSH && height < spot.ceiling + FLUSH)) continue;
      // A face just overhead is a slab that lies in the floor, and its top has spots of its own.
      if (height <= y + ROOM.from) spot.blocked = true;
      // Where one block stands on another, the top of the lower counts.
      spot.enclosed = triangle.getNormal(normal).y > 0 || (spot.enclosed && height > spot.ceiling - FLUSH);
      spot.ceiling = Math.min(height, spot.ceiling);
    }
  });
  return spots.filter(({ blocked }) => !blocked);
}

/** The mean of all vertices, which lies towards where there is most to see. */
function centreOfDetail(pieces: Piece[]): Vector3 {
  const [sum, own, vertex] = [new Vector3(), new Vector3(), new Vector3()];
  let total = 0;
  for (const piece of pieces) {
    const count = piece.vertices.length / 3;
    if (count === 0) continue;
    own.set(0, 0, 0);
    for (let i = 0; i < count; i++) own.add(vertex.fromArray(piece.vertices, 3 * i));
    sum.addScaledVector(own.divideScalar(count).applyMatrix4(matrixOf(piece)), count);
    total += count;
  }
  return sum.divideScalar(total);
}

function choose(points: Vector3[], sight: Vector3): Placement {
  const storeys = points
    .toSorted((a, b) => a.y - b.y)
    .map((lowest, _, all) => all.filter(({ y }) => y >= lowest.y && y <= lowest.y + STOREY));
  const largest = Math.max(...storeys.map(({ length }) => length));
  const storey = storeys.find(({ length }) => length >= LARGE_ENOUGH * largest) ?? points;
  const origin = storey.findLast(({ x, z }) => x === 0 && z === 0);
  if (origin) return { position: origin.toArray(), yaw: 0 };
  const middle = storey.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(storey.length);
  const point = storey.reduce((a, b) => (b.distanceTo(middle) < a.distanceTo(middle) ? b : a));
  return { position: point.toArray(), yaw: yawOf(sight.x - point.x, sight.z - point.z) / DEGREE };
}

/** A spot with room to stand, on the main floor: over the origin if possible, else near its middle. */
export async function findSpawn(pieces: Piece[], pacer: Pacer): Promise<Placement | null> {
  const solids = pieces.filter(({ solid }) => solid);
  const obstacles = pieces.filter(({ solid, role }) => solid || role === 'water');
  const fixed = solids.filter(({ motion, mass, role }) => !motion && !mass && role !== 'slide');
  for (const [floors, side] of [
    [fixed, 1],
    [fixed, -1],
    [solids, 1],
  ] as const) {
    const points = await scatter(floors, side, pacer);
    const spots = points.length > 0 ? await survey(points, obstacles, pacer) : [];
    const open = spots.filter(({ enclosed }) => !enclosed);
    if (open.length > 0)
      return choose(
        open.map(({ point }) => point),
        centreOfDetail(pieces),
      );
  }
  return null;
}

/** Whether anything would stop a fall from a spawn, which may be sunk a little into its floor. */
export async function hasFloor({ position: [x, y, z] }: Placement, pieces: Piece[], pacer: Pacer): Promise<boolean> {
  const normal = new Vector3();
  let [hasTop, hasLeft, hasRight] = [false, false, false];
  const stops = pieces.filter(({ solid, role }) => solid || role === 'water');
  await eachTriangle(stops, pacer, (triangle) => {
    const isUnder = (aside: number): boolean => heightAt(triangle, x + aside, z + aside) < y + STOREY;
    hasTop ||= isUnder(0) && triangle.getNormal(normal).y > 0;
    // A floor may face down, but so does the foot of a wall, which is on one side only.
    hasLeft ||= isUnder(-FLUSH);
    hasRight ||= isUnder(FLUSH);
  });
  return hasTop || (hasLeft && hasRight);
}

/** Above the middle of everything solid, for a level without a floor. */
export function overTheTop(pieces: Piece[]): Placement {
  const bounds = new Box3();
  for (const piece of pieces) {
    if (piece.solid) bounds.union(new Box3().setFromArray(piece.vertices).applyMatrix4(matrixOf(piece)));
  }
  return { position: bounds.getCenter(new Vector3()).setY(bounds.max.y).toArray(), yaw: 0 };
}
