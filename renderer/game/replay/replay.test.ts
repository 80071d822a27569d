import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { createCommand, loadLevel, Simulation } from '../../../engine/node.ts';
import { characterAt } from '../../../scripts/characters.ts';
import { Ghost } from '../trial/ghost.ts';
import { leadIn, Trial } from '../trial/trial.ts';
import { Replay } from './replay.ts';
import { ReplayCamera } from './replay-camera.ts';
import { Transport } from './transport.ts';

const model = await characterAt(null);
const box = (name, size, position, more) => ({ name, shape: 'box', size, position, ...more });
/** Straight ahead: a gem, a plate that opens a door, a crate to push, and the finish. A lift goes by itself. */
const PIECES = [
  box('floor', [40, 1, 60], [0, -0.5, 0]),
  box('gem', [0.4, 0.4, 0.4], [0, 1, -2], { role: 'pickup' }),
  box('missed', [0.4, 0.4, 0.4], [2, 1, -2], { role: 'pickup' }),
  box('plate', [2, 2, 1], [0, 1, -4], { role: 'trigger' }),
  box('door', [2, 3, 0.2], [0, 1.5, -8], { motion: { path: [[0, 4, 0]], speed: 6, openedBy: 'plate' } }),
  box('crate', [1, 1, 1], [0, 0.5, -10], { mass: 5 }),
  box('lift', [2, 0.3, 2], [6, 1, -5], { motion: { path: [[0, 5, 0]], speed: 2 } }),
  box('finish', [6, 3, 0.5], [0, 1.5, -13], { role: 'finish' }),
];
const MOVING = ['door', 'crate', 'lift'];

function levelOf(pieces) {
  const text = JSON.stringify({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces });
  return loadLevel('/course.json', { source: { read: async () => new TextEncoder().encode(text) } });
}

function sceneOf({ simulation, pose, actor }) {
  return {
    places: Object.fromEntries(MOVING.map((name) => [name, simulation.piece(name).position.clone()])),
    joints: pose.positions.slice(),
    taken: [...actor.taken].map((id) => simulation.world.solid(id).piece.name),
    events: actor.events.names(),
  };
}

const level = await levelOf(PIECES);
const simulation = new Simulation(level);
const runner = simulation.addCharacter({ model });
leadIn(runner);
const trial = new Trial(runner, { best: null, ghost: null }, false);
const truth = [sceneOf(runner)];
while (!trial.finish && truth.length < 1000) {
  simulation.step([{ ...createCommand(), forward: 1 }]);
  trial.follow(runner.pose);
  truth.push(sceneOf(runner));
}
const ghost = Ghost.parse('g', trial.finish.ghost.toText());
const without = (chronicled) => Ghost.from('g', { ...chronicled.toJSON(), chronicle: undefined });

function sceneAt(replay, tick) {
  replay.seek(tick);
  return sceneOf(replay.character);
}

describe('a replay', () => {
  test('has the body, the pieces and what was taken as they were, in whatever order ticks are sought', () => {
    const replay = new Replay(level, ghost, model, {});
    expect(truth.at(-1).places.crate.z).toBeLessThan(-13);
    expect(truth.at(-1).places.door.y).toBeGreaterThan(5);
    for (let i = 1; i <= ghost.ticks; i++) {
      const tick = 1 + ((i * 7919) % ghost.ticks);
      const [shown, real] = [sceneAt(replay, tick), truth[tick]];
      // Poses and loose pieces are stored at every third tick, in which nothing here goes 0.3 m.
      const slack = tick % 3 === 0 ? 0.001 : 0.1;
      expect(shown.places.lift).toEqual(real.places.lift);
      for (const name of MOVING) expect(shown.places[name].distanceTo(real.places[name])).toBeLessThan(slack);
      expect(Math.max(...shown.joints.map((value, at) => Math.abs(value - real.joints[at])))).toBeLessThan(slack);
      expect([shown.taken, shown.events]).toEqual([real.taken, []]);
    }
  });

  test('has each event at its tick, and stops at the finish', () => {
    const replay = new Replay(level, ghost, model, {});
    for (const { events } of truth.slice(1)) {
      replay.step();
      expect(replay.character.actor.events.names()).toEqual(events);
    }
    replay.step();
    expect([replay.tick, replay.isOver]).toEqual([ghost.ticks, true]);
  });

  test.each([
    ['without a chronicle', async () => new Replay(level, without(ghost), model, {})],
    ['on a level that has changed', async () => new Replay(await levelOf(PIECES.toReversed()), ghost, model, {})],
  ])('%s works out gems, doors and crates from where the ghost went', async (_, create) => {
    const replay = await create();
    for (let tick = 30; tick < ghost.ticks; tick += 30) {
      const [{ places, taken }, real] = [sceneAt(replay, tick), truth[tick]];
      expect(taken).toEqual(real.taken);
      expect(places.lift).toEqual(real.places.lift);
      for (const name of MOVING) expect(places[name].distanceTo(real.places[name])).toBeLessThan(0.3);
    }
  });

  test('survives any poses and chronicle that the reader admits', () => {
    const stored = ghost.toJSON();
    const bytes = Buffer.from(stored.frames, 'base64').length;
    const [tick, id] = [fc.nat(ghost.ticks + 9), fc.oneof(fc.nat(PIECES.length + 1), fc.maxSafeNat())];
    const numbers = (count, most) => Array(count).fill(fc.double({ min: -most, max: most, noNaN: true }));
    const chronicle = fc.record({
      level: fc.constantFrom(0, stored.chronicle.level),
      events: fc.array(
        fc.tuple(tick, fc.constantFrom('hit', '__proto__'), id, fc.nat(1000), ...numbers(3, 1e6), ...numbers(3, 1)),
      ),
      taken: fc.array(fc.tuple(tick, id)),
      places: fc.array(fc.tuple(tick, id, ...numbers(3, 1e6), ...numbers(4, 1))),
    });
    const eye = new PerspectiveCamera();
    const holds = fc.property(fc.uint8Array({ minLength: 1, maxLength: 7 }), chronicle, (fill, chronicle) => {
      const frames = Buffer.alloc(bytes, fill).toString('base64');
      const odd = Ghost.parse('g', JSON.stringify({ ...stored, frames, chronicle }));
      const replay = new Replay(level, odd, model, {});
      const camera = new ReplayCamera(odd, replay.character.simulation);
      for (; !replay.isOver; replay.step()) camera.aim(eye, replay.tick, 1 / 60);
      const places = [eye, ...replay.character.simulation.world.solids].flatMap(({ position }) => position.toArray());
      expect(places.every(Number.isFinite)).toBe(true);
    });
    fc.assert(holds, { seed: 18, numRuns: 15 });
  });

  test('shows a ghost that release 0.1.0 stored', async () => {
    const folder = 'e2e/released/0.1.0';
    const old = Ghost.parse('g', readFileSync(`${folder}/config/records/dash-a037e81c.ghost.json`, 'utf8'));
    const replay = new Replay(await loadLevel(`${folder}/dash.json`), old, model, {});
    const { pose, actor } = replay.character;
    expect([pose.positions[2], actor.taken.size]).toEqual([expect.closeTo(0, 0), 0]);
    replay.seek(Infinity);
    // The finish's near face is at -11.75, and the capsule's radius 0.3 m. The gem and the gate lie on the way.
    expect([pose.positions[2], actor.taken.size]).toEqual([expect.closeTo(-11.45, 0), 2]);
  });
});

describe("a replay's camera", () => {
  const eye = new PerspectiveCamera();

  test('follows from behind, and keeps the runner in sight past a wall', async () => {
    const walled = new Simulation(await levelOf([PIECES[0], box('wall', [20, 20, 1], [0, 10, 2])]));
    const camera = new ReplayCamera(ghost, walled);
    for (let tick = 0; tick <= ghost.ticks; tick++) {
      camera.aim(eye, tick, 1 / 60);
      const hips = new Vector3().fromArray(ghost.poseAt(tick).positions);
      expect(eye.position.z).toBeGreaterThan(hips.z + 1);
      expect(eye.position.z).toBeLessThan(1.5);
      expect(eye.getWorldDirection(new Vector3()).angleTo(hips.sub(eye.position))).toBeLessThan(0.25);
    }
  });

  test('once free, stays where it is and flies where it looks', () => {
    const camera = new ReplayCamera(ghost, simulation);
    camera.aim(eye, 0, 0);
    const [from, ahead] = [eye.position.clone(), eye.getWorldDirection(new Vector3())];
    camera.fly(0, 0, 1);
    camera.aim(eye, 200, 1);
    expect(eye.position.distanceTo(from.addScaledVector(ahead, 7))).toBeLessThan(1e-6);
  });
});

test('scrubbing waits out a tap, holds the replay, and gathers speed', () => {
  const transport = new Transport();
  const during = (seconds) =>
    Array.from({ length: seconds * 100 }, () => transport.scrub(-1, 0.01)).reduce((a, b) => a + b);
  expect([during(0.2), transport.pace]).toEqual([0, 1]);
  expect(during(1)).toBeLessThan(-30);
  expect(transport.pace).toBe(0);
  during(1);
  expect(during(1)).toBeCloseTo(-360, -1);
  transport.scrub(0, 0.01);
  expect(transport.pace).toBe(1);
});
