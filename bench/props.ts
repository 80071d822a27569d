import { createRequire } from 'node:module';
import type * as Cannon from 'cannon-es';
import { Vector3 } from 'three';
import { boxGeometry, createPiece, createTuning, type Triple, World } from '../engine/internal.ts';
import { maths, type Piece } from '../engine/node.ts';
import { TapeReader, TapeWriter, terrain } from '../engine/testing/index.ts';
import { alternate, type Lap, round } from './measure.ts';

// A copy of its own, so that our equations cannot make the peer's solver polymorphic, and slower. Node gives `import`
// and `require` the same one unless it is forgotten first.
const require = createRequire(import.meta.url);
delete require.cache[require.resolve('cannon-es')];
const cannon: typeof Cannon = require('cannon-es');

/** 224 × 224 cells of two triangles are 100,352. */
const CELLS = 224;
const CELL = 0.5;
const MASS = 20;
const LAPS = 12;
const LAP_TICKS = 60;
const tuning = createTuning();
const NO_IMPULSE = new Vector3();

const heightAt = (x: number, z: number): number => 0.4 * Math.sin(0.5 * x) * Math.cos(0.4 * z);

/** Metre crates in rows, tilted, a little above the ground. */
function crates(count: number, ground: (x: number, z: number) => number): Piece[] {
  const side = Math.ceil(Math.sqrt(count));
  const geometry = boxGeometry([1, 1, 1]);
  return Array.from({ length: count }, (_, i) => {
    const [x, z] = [((i % side) - side / 2) * 3.1, (Math.floor(i / side) - side / 2) * 3.1];
    const rotation: Triple = [(i * 7) % 30, i * 37, (i * 11) % 30];
    return createPiece(geometry, { position: [x, ground(x, z) + 1.2, z], rotation, mass: MASS });
  });
}

function repeat(ticks: number, step: () => void): void {
  for (let i = 0; i < ticks; i++) step();
}

function ours(ground: Piece, count: number): Record<'tumbling' | 'awake' | 'asleep', Lap> {
  const world = new World(
    { spawn: { position: [0, 0, 0], yaw: 0 }, pieces: [ground, ...crates(count, heightAt)] },
    tuning,
  );
  const { props } = world;
  const [, ...solids] = world.solids;
  const save = (): Float64Array => {
    const tape = new TapeWriter(world);
    props.write(tape);
    return tape.numbers;
  };
  const dropped = save();
  repeat(5 * LAP_TICKS, () => props.step());
  const rested = save();
  if (!props.props.every(({ state }) => state.asleep)) throw new Error('The crates did not go to sleep.');
  const lap = (from: typeof rested, keepAwake: boolean) => (): (() => void) => {
    props.read(new TapeReader(world, from));
    return () =>
      repeat(LAP_TICKS, () => {
        // A knock with no impulse only wakes a prop.
        if (keepAwake) for (const solid of solids) world.applyImpulse(solid, solid.position, NO_IMPULSE);
        props.step();
      });
  };
  return { tumbling: lap(dropped, true), awake: lap(rested, true), asleep: lap(rested, false) };
}

function onPlane(count: number, broadphase: Cannon.Broadphase): Record<'tumbling' | 'awake', Lap> {
  const world = new cannon.World({ gravity: new cannon.Vec3(0, -tuning.gravity, 0), broadphase });
  const plane = new cannon.Body({ shape: new cannon.Plane() });
  plane.quaternion.setFromEuler(-Math.PI / 2, 0, 0);
  world.addBody(plane);
  const pieces = crates(count, () => 0);
  const bodies = pieces.map(
    () => new cannon.Body({ mass: MASS, shape: new cannon.Box(new cannon.Vec3(0.5, 0.5, 0.5)) }),
  );
  for (const body of bodies) world.addBody(body);
  const lap = (settlingTicks: number) => (): (() => void) => {
    pieces.forEach(({ position, rotation: [x, y, z] }, i) => {
      bodies[i].position.set(...position);
      bodies[i].quaternion.setFromEuler(x * maths.DEGREE, y * maths.DEGREE, z * maths.DEGREE, 'YXZ');
      bodies[i].velocity.setZero();
      bodies[i].angularVelocity.setZero();
      bodies[i].aabbNeedsUpdate = true;
    });
    repeat(settlingTicks, () => world.step(maths.TICK));
    return () => repeat(LAP_TICKS, () => world.step(maths.TICK));
  };
  return { tumbling: lap(0), awake: lap(LAP_TICKS) };
}

/** Microseconds a tick, as the median of alternating laps. The peer is the quicker of cannon-es's two broadphases. */
export async function run(): Promise<Record<string, unknown>> {
  const ground = terrain(CELLS, CELL, heightAt);
  const [hundred, many] = [ours(ground, 100), ours(ground, 300)];
  const [naive, sorted] = [
    onPlane(100, new cannon.NaiveBroadphase()),
    onPlane(100, new cannon.SAPBroadphase(new cannon.World())),
  ];
  const laps = alternate(
    {
      resting: hundred.awake,
      restingNaive: naive.awake,
      restingSorted: sorted.awake,
      tumbling: hundred.tumbling,
      tumblingNaive: naive.tumbling,
      tumblingSorted: sorted.tumbling,
      awake: many.awake,
      asleep: many.asleep,
    },
    LAPS,
  );
  const perTick = (lap: number): number => round(lap / LAP_TICKS);
  const versus = (scene: 'resting' | 'tumbling'): Record<string, number> => {
    const plane = Math.min(laps[`${scene}Naive`], laps[`${scene}Sorted`]);
    return { surefoot: perTick(laps[scene]), plane: perTick(plane), ratio: round(laps[scene] / plane) };
  };
  return {
    resting: versus('resting'),
    tumbling: versus('tumbling'),
    sleep: { awake: perTick(laps.awake), asleep: perTick(laps.asleep), ratio: round(laps.asleep / laps.awake) },
  };
}
