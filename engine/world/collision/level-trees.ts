import { Matrix4, Vector3 } from 'three';
import type { Level, Piece } from '../level.ts';
import { BATCH, buildTree, finish, type Job, type Soup, type Tree } from './build-tree.ts';
import { Kind, Solid } from './solid.ts';

/** One world-space tree for all that stands still, and one in its own frame for each piece that moves. */
export interface LevelTrees {
  fixed: Tree;
  movers: Map<Piece, Tree>;
}

// Trees never change, so every simulation of a level shares them and a restart costs nothing.
const built = new WeakMap<Piece[], LevelTrees>();

function* mergeFixed(solids: Solid[]): Job<Soup> {
  const total = (count: (piece: Piece) => number): number => solids.reduce((sum, { piece }) => sum + count(piece), 0);
  const vertices = new Float64Array(total((piece) => piece.vertices.length));
  const indices = new Uint32Array(total((piece) => piece.indices.length));
  const owners = new Uint32Array(indices.length / 3);
  const [placing, vertex, unscaled] = [new Matrix4(), new Vector3(), new Vector3(1, 1, 1)];
  let [verticesEnd, indicesEnd] = [0, 0];
  for (const { piece, position, quaternion, index } of solids) {
    placing.compose(position, quaternion, unscaled);
    const firstVertex = verticesEnd / 3;
    owners.fill(index, indicesEnd / 3, (indicesEnd + piece.indices.length) / 3);
    for (let i = 0; i < piece.indices.length; i++) indices[indicesEnd++] = firstVertex + piece.indices[i];
    for (let i = 0; i < piece.vertices.length; i += 3, verticesEnd += 3) {
      vertex.fromArray(piece.vertices, i).applyMatrix4(placing).toArray(vertices, verticesEnd);
      if (verticesEnd % BATCH === 0) yield;
    }
  }
  return { vertices, indices, owners };
}

function* buildTrees(pieces: Piece[]): Job<LevelTrees> {
  const solids = pieces.map((piece, index) => new Solid(piece, index)).filter(({ piece }) => piece.solid);
  const fixed = yield* buildTree(yield* mergeFixed(solids.filter(({ kind }) => kind === Kind.fixed)));
  const movers = new Map<Piece, Tree>();
  for (const { piece, kind } of solids) {
    if (kind !== Kind.fixed) movers.set(piece, yield* buildTree({ ...piece, owners: null }));
  }
  built.set(pieces, { fixed, movers });
  return { fixed, movers };
}

export function treesOf({ pieces }: Level): LevelTrees {
  return built.get(pieces) ?? finish(buildTrees(pieces));
}

/** Optional: does the slow part of `new Simulation(level)` ahead, awaiting `pause` every few milliseconds. */
export async function prepareLevel({ pieces }: Level, pause: () => Promise<void> | void): Promise<void> {
  if (built.has(pieces)) return;
  for (const job = buildTrees(pieces); !job.next().done; ) await pause();
}
