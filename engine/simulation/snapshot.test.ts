import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { loadCharacter, loadLevel, Simulation } from '../node.ts';
import { changingGame } from '../testing/changing-game.ts';
import { seeded } from '../testing/monkey.ts';
import { block, box, floor } from '../testing/pieces.ts';
import { commandOf, FORWARD } from '../testing/stage.ts';
import { Hash } from '../world/fingerprint.ts';
import { RELEASE } from './snapshot.ts';

const levelOf = (...pieces) => ({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces });
const run = (simulation, ticks, input = {}) => {
  for (let tick = 0; tick < ticks; tick++) simulation.step([commandOf(input)]);
};

test('the release that snapshots name is the version of the package', () => expect(RELEASE).toBe(version));

describe.each(['kinematic', 'rigid'])('random play in a changing world, on the %s motor', (motor) => {
  test.each([1, 2, 3])('is sound, and gives the same bits with rollbacks as without (seed %d)', async (seed) => {
    const [straight, rolled] = [await changingGame(seed, { motor }), await changingGame(seed, { motor })];
    const vary = seeded(seed + 100);
    const [checksums, snapshots] = [[], []];
    for (let tick = 0; tick < 500; tick++) {
      const fault = straight.step();
      if (fault) expect.fail(`Tick ${tick}: ${fault}`);
      checksums.push(straight.simulation.checksum());
    }
    for (const { simulation } = rolled; simulation.ticks < 500; ) {
      snapshots[simulation.ticks] = simulation.snapshot();
      if (vary() < 0.03) simulation.restore(snapshots[Math.max(0, simulation.ticks - Math.floor(vary(0, 30)))]);
      rolled.step();
      if (simulation.checksum() !== checksums[simulation.ticks - 1])
        expect.fail(`They part in tick ${simulation.ticks}`);
    }
  });

  test('is joined late by another simulation, which goes on to the same bits', async () => {
    const host = await changingGame(4, { motor });
    for (let round = 0; round < 3; round++) {
      for (let tick = 0; tick < 120; tick++) host.step();
      const joiner = await changingGame(4, { motor });
      joiner.simulation.restore(host.simulation.snapshot());
      for (let tick = 0; tick < 60; tick++) for (const game of [host, joiner]) game.step();
      expect(joiner.simulation.snapshot()).toEqual(host.simulation.snapshot());
    }
  });

  test('is exact in a zone that changes the radius', () => {
    const zone = box([0, 1, -2], [2, 2, 2], {
      solid: false,
      role: 'zone',
      zone: { mode: 'inside', tuning: { radius: 0.4 } },
    });
    const [plain, rolled] = [0, 1].map(
      () => new Simulation(levelOf(floor(), box([0.81, 1.5, 0], [1, 3, 9]), zone), { motor }),
    );
    for (const simulation of [plain, rolled]) simulation.addCharacter();
    for (let tick = 0; tick < 90; tick++) {
      const bytes = rolled.snapshot();
      run(rolled, 3, FORWARD);
      rolled.restore(bytes);
      for (const simulation of [plain, rolled]) run(simulation, 1, FORWARD);
    }
    expect(rolled.checksum()).toBe(plain.checksum());
    expect(plain.characters[0].position.x).toBeCloseTo(-0.09, 2);
  });
});

test('a rollback brings back the very character and piece that were removed, and takes away those added', async () => {
  const simulation = new Simulation(levelOf(floor(), { ...block(2, 3, 3), name: 'wall' }));
  const model = await loadCharacter();
  const [guard, wall] = [simulation.addCharacter({ model }), simulation.piece('wall')];
  const bytes = simulation.snapshot();
  simulation.removeCharacter(guard);
  simulation.removePiece(wall);
  const crate = simulation.addPiece({ shape: 'box', size: [1, 1, 1], position: [5, 3, 0], mass: 5 });
  run(simulation, 5);
  simulation.restore(bytes);
  expect([guard, wall, crate].map((item) => simulation.has(item))).toEqual([true, true, false]);
  expect([guard.model === model, simulation.raycast([0, 1, 0], [0, 1, -9]).point.z]).toEqual([true, -2]);
});

test('a snapshot holds the tuning, and save() leaves it as it is', () => {
  const simulation = new Simulation(levelOf(floor()));
  const player = simulation.addCharacter();
  const [bytes, saved] = [simulation.snapshot(), simulation.save()];
  simulation.retune({ walkSpeed: 5 });
  simulation.restore(saved);
  expect(player.actor.tuning.walkSpeed).toBe(5);
  simulation.restore(bytes);
  expect([simulation.tuning.walkSpeed, player.actor.tuning.walkSpeed]).toEqual([3, 3]);
});

test("a maker's state may hold lists, objects, vectors and pieces, and anything else is named", () => {
  const bag = { name: 'bag', createState: () => ({ items: {}, seen: null, far: Infinity }), step() {} };
  const [host, joiner] = [0, 1].map(
    () => new Simulation(levelOf({ ...floor(), name: 'floor' }), {}, { systems: [bag] }),
  );
  const state = host.addCharacter({ data: { kind: 'guard' } }).actor.stateOf(bag);
  Object.assign(state, { items: { 'key 🔑': [1, new Vector3(1, 2, 3)] }, seen: host.piece('floor') });
  for (const open of [() => joiner.restore(host.snapshot()), () => joiner.loadGame(JSON.stringify(host.saveGame()))]) {
    open();
    const [character] = joiner.characters;
    const { items, seen, far } = character.actor.stateOf(bag);
    expect([items, seen === joiner.piece('floor'), far, character.data]).toEqual([
      state.items,
      true,
      Infinity,
      { kind: 'guard' },
    ]);
    joiner.removeCharacter(character);
  }
  state.seen = new Map();
  expect(() => host.snapshot()).toThrow(/"seen" holds something that is no plain data/);
});

test('the size of a snapshot owes nothing to fixed pieces', () => {
  const sizes = [1, 500].map((count) => {
    const simulation = new Simulation(levelOf(...Array.from({ length: count }, (_, i) => box([i, -1, 0], [1, 2, 1]))));
    simulation.addCharacter();
    return simulation.snapshot().length;
  });
  // The character's id has more digits.
  expect(sizes[1] - sizes[0]).toBeLessThanOrEqual(8);
});

describe('a snapshot that is refused changes nothing', () => {
  test('when it is foreign, cut short or oversized', async () => {
    const simulation = new Simulation(levelOf(floor()));
    const before = simulation.checksum();
    const own = { name: 'own', starts: () => false, tick() {} };
    const [withMove, withLevel] = [0, 1].map(() => new Simulation(levelOf(floor())));
    withMove.addCharacter({ moves: [own] });
    withLevel.addLevel(await loadLevel({ pieces: [{ shape: 'box', size: [1, 2, 3] }] }));
    for (const [bytes, cause] of [
      [new Simulation(levelOf(floor(1))).snapshot(), /another level/],
      [new Simulation(levelOf(floor()), {}, { buttons: ['glide'] }).snapshot(), /other rules/],
      [simulation.snapshot().slice(0, 80), /damaged/],
      [new Uint8Array(80), /no snapshot/],
      [new Uint8Array(129 << 20), /larger than 128 MB/],
      [withMove.snapshot(), /its own "own"/],
      [{}, /takes a result of snapshot/],
    ])
      expect(() => simulation.restore(bytes)).toThrow(cause);
    expect(simulation.checksum()).toBe(before);
    simulation.restore(withLevel.snapshot());
    expect(simulation.world.solids).toHaveLength(2);
  });

  test('when it is damaged at random, even under a checksum that fits', async () => {
    const game = await changingGame(5);
    const { simulation } = game;
    for (let tick = 0; tick < 150; tick++) game.step();
    const early = simulation.snapshot();
    for (let tick = 0; tick < 50; tick++) game.step();
    const [present, checksum, vary] = [simulation.snapshot(), simulation.checksum(), seeded(1)];
    const outcomes = { refused: 0, accepted: 0 };
    for (let round = 0; round < 400; round++) {
      const bytes = early.slice();
      const numbers = new Float64Array(bytes.buffer);
      if (round % 2) bytes[Math.floor(vary(0, bytes.length - 8))] ^= 1 << Math.floor(vary(0, 8));
      else numbers[Math.floor(vary(0, numbers.length - 1))] = [Number.NaN, -7, 1e9, 2.5][(round / 2) % 4];
      expect(() => simulation.restore(bytes)).toThrow(/refused/);
      numbers[numbers.length - 1] = new Hash().words(new Uint32Array(bytes.buffer, 0, bytes.length / 4 - 2)).value;
      try {
        simulation.restore(bytes);
        outcomes.accepted++;
        simulation.restore(present);
      } catch (error) {
        expect(error.message).toMatch(/^(This snapshot is refused|snapshot:|piece:)/);
        outcomes.refused++;
      }
      expect(simulation.checksum()).toBe(checksum);
    }
    expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(50);
  });
});
