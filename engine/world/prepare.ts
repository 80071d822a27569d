import { Matrix4, Vector3 } from 'three';
import { BATCH, buildTree, finish, type Job, type Soup, type Tree } from './collision/build-tree.ts';
import type { Piece } from './piece.ts';
import { Kind, Solid } from './solid.ts';

/** What is worked out once for a list of pieces. It never changes, so every simulation of a level shares it. */
export interface Prepared {
  /** All that is solid and stands still. Its triangles' owners are indices of pieces. */
  fixed: Tree;
  /** For each solid piece that moves, in its own frame. */
  movers: Map<number, Tree>;
  /** Indices of the pieces that move or have a role. The rest need no Solid until something touches them. */
  active: number[];
  names: Map<string, number>;
  /** Height of the lowest point that can be stood on or swum in. */
  lowest: number;
  /** Whether any piece is one-way, and whether any has a grip or a surface velocity of its own. */
  hasOneWay: boolean;
  hasSurfaces: boolean;
}

const prepared = new WeakMap<Piece[], Prepared>();
/** Pieces handled between yields. */
const PIECE_BATCH = 256;

function* mergeFixed(solids: Solid[]): Job<Soup> {
  const total = (count: (piece: Piece) => number): number => solids.reduce((sum, { piece }) => sum + count(piece), 0);
  const vertices = new Float64Array(total((piece) => piece.vertices.length));
  const indices = new Uint32Array(total((piece) => piece.indices.length));
  const owners = new Uint32Array(indices.length / 3);
  const [placing, vertex, unscaled] = [new Matrix4(), new Vector3(), new Vector3(1, 1, 1)];
  let [verticesEnd, indicesEnd] = [0, 0];
  for (const { piece, position, quaternion, id } of solids) {
    placing.compose(position, quaternion, unscaled);
    const firstVertex = verticesEnd / 3;
    owners.fill(id, indicesEnd / 3, (indicesEnd + piece.indices.length) / 3);
    for (let i = 0; i < piece.indices.length; i++) indices[indicesEnd++] = firstVertex + piece.indices[i];
    for (let i = 0; i < piece.vertices.length; i += 3, verticesEnd += 3) {
      vertex.fromArray(piece.vertices, i).applyMatrix4(placing).toArray(vertices, verticesEnd);
      if (verticesEnd % BATCH === 0) yield;
    }
  }
  return { vertices, indices, owners };
}

function* prepareAll(pieces: Piece[]): Job<Prepared> {
  const still: Solid[] = [];
  const rest: Omit<Prepared, 'fixed'> = {
    movers: new Map(),
    active: [],
    names: new Map(),
    lowest: Infinity,
    hasOneWay: false,
    hasSurfaces: false,
  };
  for (const [index, piece] of pieces.entries()) {
    const solid = new Solid(piece, index);
    const moves = solid.kind !== Kind.fixed;
    if (piece.name !== null) rest.names.set(piece.name, index);
    if (piece.oneWay) rest.hasOneWay = true;
    if (piece.grip !== 1 || piece.surfaceVelocity) rest.hasSurfaces = true;
    if (moves || piece.role) rest.active.push(index);
    if (piece.solid && moves) rest.movers.set(index, yield* buildTree({ ...piece, owners: null }));
    else if (piece.solid) still.push(solid);
    if ((piece.solid && moves) || piece.role === 'water') {
      const descent = piece.motion?.path.reduce((least, offset) => Math.min(least, offset[1]), 0) ?? 0;
      rest.lowest = Math.min(rest.lowest, solid.position.y + solid.bounds.min.y + descent);
    }
    if (index % PIECE_BATCH === PIECE_BATCH - 1) yield;
  }
  const fixed = yield* buildTree(yield* mergeFixed(still));
  const result = { ...rest, fixed, lowest: Math.min(rest.lowest, fixed.end > 0 ? fixed.boxes[1] : Infinity) };
  prepared.set(pieces, result);
  return result;
}

export function preparedOf(pieces: Piece[]): Prepared {
  return prepared.get(pieces) ?? finish(prepareAll(pieces));
}

/** Does the work of `preparedOf` ahead, awaiting `pause` every few milliseconds. */
export async function prepare(pieces: Piece[], pause: () => Promise<void> | void): Promise<void> {
  for (const job = prepareAll(pieces); !job.next().done; ) await pause();
}
