import { Box3, Vector3 } from 'three';
import type { Solid } from '../solid.ts';
import type { World } from '../world.ts';
import { TriangleList } from './triangles.ts';

const local = new Vector3();
const corner = new Vector3();
const normal = new Vector3();
const edge = new Vector3();
const inner = new Vector3();
const column = new Box3();
const above = new TriangleList();
/** Metres: higher than any level reaches, and wide enough that rounding loses no triangle. */
const COLUMN_HEIGHT = 4e6;
const COLUMN_WIDTH = 1e-6;

/** Whether a point is within a convex piece. A mesh has no inside of its own, so its box stands in. */
export function contains(solid: Solid, point: Vector3): boolean {
  if (!solid.bounds.containsPoint(solid.toLocal(local.copy(point)))) return false;
  const { shape, vertices, indices } = solid.piece;
  if (shape === 'box' || shape === 'mesh') return true;
  inner.set(0, 0, 0);
  for (let i = 0; i < vertices.length; i += 3) inner.add(corner.fromArray(vertices, i));
  inner.divideScalar(vertices.length / 3);
  for (let i = 0; i < indices.length; i += 3) {
    corner.fromArray(vertices, indices[i] * 3);
    normal.fromArray(vertices, indices[i + 1] * 3).sub(corner);
    normal.cross(edge.fromArray(vertices, indices[i + 2] * 3).sub(corner));
    if (normal.dot(edge.subVectors(local, corner)) * normal.dot(edge.subVectors(inner, corner)) < 0) return false;
  }
  return true;
}

/** The closed, solid pieces that a point lies within. Each has a triangle straight above the point. */
export function solidsAround(world: World, point: Vector3): Solid[] {
  column.set(point, point).expandByScalar(COLUMN_WIDTH).max.y += COLUMN_HEIGHT;
  world.gather(column, above);
  const solids = [...new Set(above.owners.subarray(0, above.count))].map((id) => world.solid(id) as Solid);
  return solids.filter((solid) => solid.piece.shape !== 'mesh' && !solid.piece.oneWay && contains(solid, point));
}
