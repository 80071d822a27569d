import { Box3, Vector3 } from 'three';
import type { Graph } from './graph.ts';
import { works } from './link.ts';
import { tileOf } from './mesh.ts';
import type { Stage } from './stage.ts';

/** The most ground that the box around a world may cover, in m². */
const MOST_AREA = 1_000_000;

/** Around all that can be stood on or swum in. Throws if that is too much. */
export function boundsOf({ world, decks }: Stage): Box3 {
  const bounds = new Box3();
  for (const section of world.sections) bounds.union(section.bounds());
  for (const { swept } of decks.values()) bounds.union(swept);
  const { x, z } = bounds.getSize(new Vector3());
  if (x * z > MOST_AREA)
    throw new RangeError(
      `The level is too large for navigation: it covers ${Math.round(x)} by ${Math.round(z)} m, and the limit is 1 km².`,
    );
  return bounds;
}

/** Builds every tile, and plays every link. */
export function buildAll(graph: Graph, onProgress: (share: number) => void): void {
  const { stage } = graph.mesh;
  const { min, max } = boundsOf(stage);
  const [west, north] = [tileOf(min.x), tileOf(min.z)];
  const width = tileOf(max.x) - west + 1;
  const count = min.x > max.x ? 0 : width * (tileOf(max.z) - north + 1);
  for (let i = 0; i < count; i++) {
    onProgress(i / count);
    for (const link of graph.suggestedBy(west + (i % width), north + Math.floor(i / width))) works(stage, link);
  }
  for (const deck of stage.decks.values()) for (const link of graph.ridesOf(deck)) works(stage, link);
  onProgress(1);
}
