import { loadLevel, Simulation } from '../../engine/node.ts';
import { ModelMaker, terrain } from '../../engine/testing/index.ts';
import { round } from '../measure.ts';
import { terrainHeight } from '../motor/tracks.ts';
import { bytesInUse } from './memory.ts';

/** Cells along a side, for about 100,000, 300,000 and a million triangles. */
const SIZES = [224, 387, 708];
const LAPS = 3;
/** The cost of a triangle may grow by this much over the range: building a tree takes n log n, and caches run out. */
const MOST_GROWTH = 1.5;

function glbOf(cells: number): Promise<Uint8Array> {
  const workshop = new ModelMaker();
  workshop.node('terrain', { mesh: workshop.mesh(terrain(cells, 0.5, terrainHeight)) });
  return workshop.io.writeBinary(workshop.document);
}

/** From the file's bytes to the first tick. The level stays alive while its memory is counted. */
async function load(file: Uint8Array): Promise<{ milliseconds: number; bytes: number }> {
  const before = await bytesInUse();
  const start = performance.now();
  const loaded = await loadLevel('/terrain.glb', { source: { read: async () => file.slice() } });
  const simulation = new Simulation(loaded);
  simulation.addCharacter();
  simulation.step([]);
  const milliseconds = performance.now() - start;
  const bytes = (await bytesInUse()) - before;
  if (simulation.world.solids.length !== loaded.pieces.length) throw new Error('The level was not loaded whole.');
  return { milliseconds, bytes };
}

/** Time and memory for loading a .glb without a window. Times are the quickest of alternating laps. */
export async function run(): Promise<Record<string, unknown>> {
  const files = await Promise.all(SIZES.map(glbOf));
  const tiny = await glbOf(8);
  const costs = SIZES.map((cells) => ({ triangles: 2 * cells * cells, milliseconds: Infinity, bytes: 0 }));
  for (let lap = 0; lap < LAPS; lap++) {
    for (const [index, cost] of costs.entries()) {
      // Scratch variables still point into the last level, until another takes its place.
      await load(tiny);
      const { milliseconds, bytes } = await load(files[index]);
      cost.milliseconds = Math.min(cost.milliseconds, milliseconds);
      cost.bytes = bytes;
    }
  }
  const [small, large] = [costs[0], costs[costs.length - 1]];
  const growth = (of: 'milliseconds' | 'bytes'): number =>
    round(large[of] / large.triangles / (small[of] / small.triangles));
  const figures = {
    ...Object.fromEntries(
      costs.map((cost) => [cost.triangles, `${round(cost.milliseconds)} ms, ${round(cost.bytes / 2 ** 20)} MB`]),
    ),
    growthOfTimeForATriangle: growth('milliseconds'),
    growthOfMemoryForATriangle: growth('bytes'),
  };
  if (Math.max(growth('milliseconds'), growth('bytes')) <= MOST_GROWTH) return figures;
  throw new Error(`Loading grows faster than the level: ${JSON.stringify(figures)}`);
}
