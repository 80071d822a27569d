import { Triangle, Vector3 } from 'three';
import type { Piece } from '../../../engine/index.ts';
import type { Finish } from './finishes.ts';
import { nearestAxis } from './shapes.ts';
import type { Shell } from './shell.ts';

/** Faces that meet at less than about 35° are shaded as one curved surface. */
const SMOOTH_COSINE = 0.82;
/** Normals this close count as those of a flat face. */
const FLAT_COSINE = 0.9999;

/** Nobody gets into a closed mesh that is thinner than this many metres. */
const ROOMY = 1.2;
/** A mesh with more corners than this is a landscape or a building, and is not searched for holes. */
const MOST_SEALED = 30_000;

/** A mesh is solid from both sides, so it is drawn from both, unless its inside can never be seen. */
function sidesInSight({ shape, size, vertices, indices }: Piece): number {
  if (shape !== 'mesh') return 1;
  if (Math.min(...size) >= ROOMY || indices.length > MOST_SEALED) return 2;
  // Closed, every edge is run along as often one way as the other.
  const open = new Map<number, number>();
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  let volume = 0;
  for (let i = 0; i < indices.length; i++) {
    const [from, to] = [indices[i], indices[i % 3 === 2 ? i - 2 : i + 1]];
    const edge = Math.min(from, to) * vertices.length + Math.max(from, to);
    open.set(edge, (open.get(edge) ?? 0) + Math.sign(to - from));
    if (i % 3 > 0) continue;
    volume += a
      .fromArray(vertices, from * 3)
      .dot(b.fromArray(vertices, to * 3).cross(c.fromArray(vertices, indices[i + 2] * 3)));
  }
  return volume > 0 && [...open.values()].every((runs) => runs === 0) ? 1 : 2;
}

/** Tells directions apart as finely as a vertex stores them. Never 0. */
function codeOf({ x, y, z }: Vector3): number {
  return ((Math.round(x * 127) + 128) * 256 + Math.round(y * 127) + 128) * 256 + Math.round(z * 127) + 128;
}

/** A piece's own triangles. */
export function addTriangles(shell: Shell, finish: Finish, piece: Piece): void {
  const { vertices, indices } = piece;
  shell.finish = finish;
  shell.size.fromArray(piece.size);
  const triangle = new Triangle();
  const corners = [triangle.a, triangle.b, triangle.c];
  const normals = [new Vector3(), new Vector3(), new Vector3()];
  const [flat, sum, axis] = [new Vector3(), new Vector3(), new Vector3()];
  const read = (first: number): void => {
    for (let i = 0; i < 3; i++) corners[i].fromArray(vertices, indices[first + i] * 3);
    triangle.getNormal(flat);
  };

  // For each vertex, the sum of its faces' normals; zero once a face shows that it lies on a crease.
  const smooth = new Float32Array(vertices.length);
  for (let first = 0; first < indices.length; first += 3) {
    read(first);
    for (let i = first; i < first + 3; i++)
      sum
        .fromArray(smooth, indices[i] * 3)
        .add(flat)
        .toArray(smooth, indices[i] * 3);
  }
  for (let first = 0; first < indices.length; first += 3) {
    read(first);
    for (let i = first; i < first + 3; i++) {
      sum.fromArray(smooth, indices[i] * 3).normalize();
      if (sum.dot(flat) < Math.sqrt((1 + SMOOTH_COSINE) / 2)) smooth.fill(0, indices[i] * 3, indices[i] * 3 + 3);
    }
  }

  // A vertex is used again by the next face that gives it the same normal and lays its pattern the same way.
  const shared = new Uint32Array((vertices.length / 3) * 2);
  const [sharedLay, sharedNormal] = [new Uint32Array(shared.length), new Uint32Array(shared.length)];
  const corner = (i: number, first: number, side: number, lay: number): number => {
    const slot = indices[first + i] * 2 + side;
    const normal = codeOf(normals[i]);
    if (sharedLay[slot] !== lay || sharedNormal[slot] !== normal) shared[slot] = shell.vertex(corners[i], normals[i]);
    sharedLay[slot] = lay;
    sharedNormal[slot] = normal;
    return shared[slot];
  };
  const sides = sidesInSight(piece);
  for (let first = 0; first < indices.length; first += 3) {
    read(first);
    if (flat.lengthSq() === 0) continue;
    for (let i = 0; i < 3; i++) {
      if (
        normals[i]
          .fromArray(smooth, indices[first + i] * 3)
          .normalize()
          .lengthSq() === 0
      )
        normals[i].copy(flat);
    }
    const curved =
      normals[0].dot(flat) < FLAT_COSINE || normals[1].dot(flat) < FLAT_COSINE || normals[2].dot(flat) < FLAT_COSINE;
    for (let side = 0; side < sides; side++) {
      const lay = curved ? nearestAxis(flat, axis) : flat;
      shell.face(lay);
      const code = codeOf(lay);
      shell.triangle(
        corner(0, first, side, code),
        corner(1 + side, first, side, code),
        corner(2 - side, first, side, code),
      );
      flat.negate();
      for (const normal of normals) normal.negate();
    }
  }
}
