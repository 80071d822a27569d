// What a changing world costs: snapshots, adding pieces and levels, and many props.
import { join } from 'node:path';
import { boxGeometry, createPiece, type Triple } from '../engine/internal.ts';
import { createCommand, loadCharacter, loadLevel, type Model, Simulation } from '../engine/node.ts';
import type { Layout } from '../engine/testing/index.ts';
import { ROOT } from '../scripts/setup/run.ts';
import { alternate, type Lap, round } from './measure.ts';
import type { Figures } from './print.ts';

type Piece = Layout['pieces'][number];

const LAPS = 15;
const CRATE = boxGeometry([0.8, 0.8, 0.8]);
const DECK = boxGeometry([1.5, 0.2, 1.5]);

const levelOf = (pieces: Piece[]): Layout => ({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces });
const grid = (index: number, side: number, y: number): Triple => [(index % side) * 3, y, Math.floor(index / side) * 3];
const blocks = (count: number): Layout =>
  levelOf(
    Array.from({ length: count }, (_, i) => createPiece(CRATE, { position: grid(i, Math.ceil(Math.sqrt(count)), 0) })),
  );

function repeated(count: number, work: () => void): Lap {
  return () => () => {
    for (let i = 0; i < count; i++) work();
  };
}

/** Eight walk in circles in the Yard. Each round trip goes back by a tick, as a rollback does. */
function snapshots(yard: Layout, model: Model | null): Figures {
  const simulation = new Simulation(yard);
  const commands = Array.from({ length: 8 }, (_, i) => {
    const [x, y, z] = yard.spawn.position;
    simulation.addCharacter({
      model,
      camera: 'orbit',
      start: { position: [x + (i % 4) * 2 - 3, y, z + (i >> 2) * 2] },
    });
    return { ...createCommand(), forward: 1, yaw: 4 };
  });
  const step = (): void => simulation.step(commands);
  repeated(300, step)()();
  let last = simulation.snapshot();
  const roundTrip = (): void => {
    const present = simulation.snapshot();
    simulation.restore(last);
    last = present;
  };
  const staggered: Lap = () => {
    last = simulation.snapshot();
    step();
    return repeated(200, roundTrip)();
  };
  const times = alternate({ tick: repeated(200, step), roundTrip: staggered }, 2 * LAPS);
  return {
    tick: round(times.tick / 200),
    snapshotAndRestore: round(times.roundTrip / 200),
    inTicks: round(times.roundTrip / times.tick),
    bytes: last.length,
  };
}

/** How many times longer the larger job takes. */
function growth(lapOf: (count: number) => Lap, few: number, many: number, laps = LAPS): number {
  const times = alternate({ few: lapOf(few), many: lapOf(many) }, laps);
  return round(times.many / times.few);
}

function addingPieces(count: number): Lap {
  const simulation = new Simulation(blocks(count));
  simulation.addCharacter();
  return repeated(100, () => {
    const piece = simulation.addPiece({ shape: 'box', size: [1, 1, 1], position: [4.5, 2, 4.5] });
    simulation.step();
    simulation.removePiece(piece);
  });
}

function addingLevel(count: number): Lap {
  const [simulation, level] = [new Simulation(blocks(1)), blocks(count)];
  return repeated(100, () => simulation.addLevel(level, { position: [9, 0, 0], yaw: 30 }).remove());
}

/** Awake, since they have just been put down. */
function row(axis: 0 | 2): (count: number) => Lap {
  return (count) => {
    const place = (i: number): Triple => [axis === 0 ? i : 0, 0.401, axis === 2 ? i : 0];
    const floor = createPiece(boxGeometry([3 * count, 1, 3 * count]), { position: [0, -0.5, 0] });
    const crates = Array.from({ length: count }, (_, i) => createPiece(CRATE, { position: place(i), mass: 10 }));
    const simulation = new Simulation(levelOf([floor, ...crates]));
    const start = simulation.snapshot();
    return () => {
      simulation.restore(start);
      return repeated(8, () => simulation.step())();
    };
  };
}

function cratesOnLifts(count: number): Lap {
  const motion = { path: [[0, 50, 0] as Triple], speed: 1, wait: 0, spin: [0, 0, 0] as Triple, keyframes: null };
  const pieces = Array.from({ length: count }, (_, i) => [
    createPiece(DECK, { position: grid(i, 32, 0), motion }),
    createPiece(CRATE, { position: grid(i, 32, 0.501), mass: 10 }),
  ]);
  const simulation = new Simulation(levelOf(pieces.flat()));
  return repeated(10, () => simulation.step());
}

export async function run(): Promise<Figures> {
  const yard = await loadLevel(join(ROOT, 'assets/levels/yard.json'));
  return {
    'eight capsules in the Yard (µs)': snapshots(yard, null),
    'eight bodies in the Yard (µs)': snapshots(yard, await loadCharacter()),
    'adding a piece among 50,000, over 50': growth(addingPieces, 50, 50_000),
    'adding a level of 50,000, over 50': growth(addingLevel, 50, 50_000),
    '10,000 props along X, over 1,000': growth(row(0), 1000, 10_000, 6),
    '10,000 props along Z, over 1,000': growth(row(2), 1000, 10_000, 6),
    '1,000 crates on lifts, over 100': growth(cratesOnLifts, 100, 1000),
  };
}
