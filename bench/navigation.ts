// What a mesh with its links costs beside navcat's bare mesh, and what steering costs beside the ticks that it steers.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { generateTiledNavMesh } from 'navcat/blocks';
import { Vector3 } from 'three';
import { Agent, Navigation } from '../engine/navigation.ts';
import { type Level, loadLevel, Simulation } from '../engine/node.ts';
import { ROOT } from '../scripts/setup/run.ts';
import { round } from './measure.ts';
import type { Figures } from './print.ts';

const AGENTS = 100;
const TICKS = 900;

/** A build is too long to repeat, so it is timed by the processor, which a busy machine disturbs less than the clock. */
async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** With the voxels and tiles that ours has at the default tuning. */
function bareMesh(level: Level): () => unknown {
  const positions = new Simulation(level).world.solids
    .filter(({ piece }) => piece.solid && !piece.mass && !piece.motion)
    .flatMap((solid) =>
      [...solid.piece.indices].flatMap((at) =>
        solid.toWorld(new Vector3().fromArray(solid.piece.vertices, 3 * at)).toArray(),
      ),
    );
  const indices = Array.from({ length: positions.length / 3 }, (_, i) => i);
  return () =>
    generateTiledNavMesh(
      { positions, indices },
      {
        ...{ cellSize: 0.1, cellHeight: 0.025, tileSizeVoxels: 80, tileSizeWorld: 8, borderSize: 5 },
        ...{ walkableRadiusVoxels: 2, walkableRadiusWorld: 0.2, walkableClimbVoxels: 14, walkableClimbWorld: 0.35 },
        ...{ walkableHeightVoxels: 48, walkableHeightWorld: 1.2, walkableSlopeAngleDegrees: 50 },
        ...{ minRegionArea: 3, mergeRegionArea: 400, maxSimplificationError: 0.9, maxEdgeLength: 0 },
        ...{ maxVerticesPerPoly: 6, detailSampleDistance: 0.8, detailSampleMaxError: 0.1 },
      },
    );
}

/** They patrol between places that are spread over the Yard. Their searches count as steering. */
function steering(navigation: Navigation): Figures {
  const { simulation } = navigation;
  const places = navigation.findPlaces(simulation.level.spawn.position).filter(({ y }) => Math.abs(y) < 0.2);
  const place = (i: number): Vector3 => places[(i * 7919) % places.length];
  const agents = Array.from({ length: AGENTS }, (_, i) => {
    const agent = new Agent(navigation, simulation.addCharacter({ camera: false, start: { position: place(i) } }));
    agent.patrol([place(i + AGENTS), place(i)]);
    return agent;
  });
  let [steers, ticks] = [0, 0];
  for (let tick = 0; tick < TICKS; tick++) {
    const start = performance.now();
    const commands = agents.map((agent) => agent.command());
    const steered = performance.now();
    simulation.step(commands);
    steers += steered - start;
    ticks += performance.now() - steered;
  }
  return { 'steering, ms': round(steers / TICKS), 'tick, ms': round(ticks / TICKS), ratio: round(steers / ticks) };
}

export async function run(): Promise<Figures> {
  const yard = await loadLevel(join(ROOT, 'assets/levels/yard.json'));
  const bare = await cpuSeconds(bareMesh(yard));
  const navigation = new Navigation(new Simulation(yard));
  const ours = await cpuSeconds(() => navigation.build());
  const figures: Figures = {
    'the Yard': { 'bare mesh, s': round(bare), 'mesh and links, s': round(ours), ratio: round(ours / bare) },
    [`${AGENTS} agents`]: steering(navigation),
  };
  // The rest takes minutes.
  console.error(JSON.stringify(figures));
  const wide = new Simulation(yard);
  const { x, z } = wide.world.sections[0].bounds().getSize(new Vector3());
  for (let i = 1; i < 10; i++) wide.addLevel(yard, { position: [(i % 2) * x, 0, (i >> 1) * z] });
  const tenfold = await cpuSeconds(() => new Navigation(wide).build());
  const vast = new Simulation(await loadLevel({ pieces: [{ shape: 'box', size: [1e5, 1, 1e5] }] }));
  const refusal = await cpuSeconds(() => assert.throws(() => new Navigation(vast), RangeError));
  return {
    ...figures,
    'ten Yards': { 'mesh and links, s': round(tenfold), ratio: round(tenfold / ours) },
    'a level of 100 by 100 km': { 'refused in, ms': round(1000 * refusal) },
  };
}
