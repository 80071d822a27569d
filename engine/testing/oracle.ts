// Plain geometry, from three's own, that shares no code with the collision world, to check it against.

import { Box3, Ray, Triangle, Vector3 } from 'three';
import type { Piece } from '../world/piece.ts';
import type { Solid } from '../world/solid.ts';

interface Face {
  triangle: Triangle;
  bounds: Box3;
}

/** A piece with more faces than this is looked at a cubic metre at a time. */
const FEW_FACES = 50;

const faces = new WeakMap<Piece, { all: Face[]; cells: Map<string, Face[]> }>();
const [local, nearest, middle] = [new Vector3(), new Vector3(), new Vector3()];

function facesOf({ vertices, indices }: Piece): Face[] {
  const corner = (i: number): Vector3 => new Vector3().fromArray(vertices, indices[i] * 3);
  const triangle = (t: number): Triangle => new Triangle(corner(3 * t), corner(3 * t + 1), corner(3 * t + 2));
  return Array.from({ length: indices.length / 3 }, (_, t) => triangle(t))
    .filter((each) => each.getArea() > 1e-12)
    .map((each) => ({ triangle: each, bounds: new Box3().setFromPoints([each.a, each.b, each.c]) }));
}

/** At least the faces within `reach` of a point in the piece's own frame. */
function facesNear(piece: Piece, point: Vector3, reach: number): Face[] {
  const kept = faces.get(piece) ?? { all: facesOf(piece), cells: new Map<string, Face[]>() };
  faces.set(piece, kept);
  if (kept.all.length <= FEW_FACES || reach > 1) return kept.all;
  const margin = reach > 0.5 ? 1 : 0.5;
  middle.copy(point).floor().addScalar(0.5);
  const key = `${middle.x} ${middle.y} ${middle.z} ${margin}`;
  if (!kept.cells.has(key)) {
    const cell = new Box3(middle.clone(), middle.clone()).expandByScalar(0.5 + margin);
    kept.cells.set(
      key,
      kept.all.filter(({ bounds }) => bounds.intersectsBox(cell)),
    );
  }
  return kept.cells.get(key) as Face[];
}

function solidsNear(solids: readonly Solid[], point: Vector3, reach: number): Solid[] {
  return solids.filter(
    (solid) => solid.piece.solid && solid.bounds.distanceToPoint(solid.toLocal(local.copy(point))) <= reach,
  );
}

/** From a point to the nearest surface, up to `reach`; 0 within a box. */
export function roomAround(solids: readonly Solid[], point: Vector3, reach: number): number {
  let room = reach;
  for (const solid of solidsNear(solids, point, reach)) {
    solid.toLocal(local.copy(point));
    if (solid.piece.shape === 'box') room = Math.min(room, solid.bounds.distanceToPoint(local));
    else {
      for (const { triangle, bounds } of facesNear(solid.piece, local, reach)) {
        if (bounds.distanceToPoint(local) > room) continue;
        room = Math.min(room, triangle.closestPointToPoint(local, nearest).distanceTo(local));
      }
    }
  }
  return room;
}

/** How deep solids reach into an upright capsule, from points along its axis. */
export function depthInCapsule(solids: readonly Solid[], feet: Vector3, radius: number, height: number): number {
  const point = feet.clone().setY(feet.y + height / 2);
  const near = solidsNear(solids, point, height / 2);
  let room = radius;
  for (let i = 0; i <= 6; i++) {
    room = Math.min(room, roomAround(near, point.setY(feet.y + radius + ((height - 2 * radius) * i) / 6), radius));
  }
  return radius - room;
}

export function crossesSurface(solids: readonly Solid[], from: Vector3, to: Vector3): boolean {
  const length = from.distanceTo(to);
  if (length === 0) return false;
  return solidsNear(solids, from, length).some((solid) => {
    const start = solid.toLocal(from.clone());
    const ray = new Ray(start, solid.toLocal(to.clone()).sub(start).normalize());
    return facesNear(solid.piece, start, length).some(
      ({ triangle: { a, b, c } }) =>
        (ray.intersectTriangle(a, b, c, false, nearest)?.distanceTo(start) ?? length) < length,
    );
  });
}
