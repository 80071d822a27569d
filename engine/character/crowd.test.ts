import { describe, expect, test } from 'vitest';
import { createCommand, Simulation } from '../node.ts';
import { block, box, floor, shuttling } from '../testing/pieces.ts';

const pairs = (all) => all.flatMap((a, i) => all.slice(i + 1).map((b) => a.position.distanceTo(b.position)));
const closest = (all) => pairs(all).reduce((a, b) => Math.min(a, b));
const holding = (button) => ({ ...createCommand(), down: { ...createCommand().down, [button]: true } });
const doorway = (width) => [-1, 1].map((side) => box([side * (10 + width / 2), 1.5, 0], [20, 3, 0.3]));

function towards({ position }, x, z) {
  const length = Math.hypot(x - position.x, z - position.z);
  return { ...createCommand(), right: (x - position.x) / length, forward: (position.z - z) / length };
}

describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
  function gather(pieces, places) {
    const simulation = new Simulation({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces }, { motor });
    const all = places.map((position) => simulation.addCharacter({ camera: false, start: { position } }));
    const play = (ticks, steer = () => null, check = () => {}) => {
      for (let tick = 0; tick < ticks; tick++) {
        simulation.step(all.map(steer));
        if (all.some(({ events }) => events.some(({ name }) => name === 'respawn'))) throw new Error('Respawned.');
        check();
      }
    };
    return { simulation, all, play };
  }

  test.each([
    ['a corridor', [floor(), box([0.55, 1.5, 0], [0.1, 3, 40]), box([-0.55, 1.5, 0], [0.1, 3, 40])], 12, 0.21],
    ['a small platform', [box([0, -0.5, 0], [2, 1, 2])], 7, 1.3],
    ['open floor', [floor()], 100, 4.5],
  ])('arrivals at one point share %s', (_, pieces, count, widest) => {
    const { all, play } = gather(pieces, Array(count).fill([0, 0, 0]));
    play(20);
    expect(closest(all)).toBeGreaterThan(0.57);
    for (const { position } of all) {
      expect(Math.abs(position.y)).toBeLessThan(0.01);
      expect(Math.abs(position.x)).toBeLessThan(widest);
    }
  });

  describe.each([[[0, 1.8, 3.6]], [[3.6, 1.8, 0]]])('a stack at %j', (heights) => {
    const places = heights.map((y) => [0, y, 0]);
    const expectAt = (all, height) => {
      for (const [i, { position }] of all.entries()) expect(position.y).toBeCloseTo(height(heights[i]), 1);
    };

    test('rides a lift', () => {
      const lift = box([0, -0.1, 0], [3, 0.2, 3], shuttling([2, 20, 0], 2));
      const { simulation, all, play } = gather([lift], places);
      play(120);
      expectAt(all, (y) => y + simulation.world.solids[0].position.y + 0.1);
    });

    test('sinks and rises with the one that crouches', () => {
      const { simulation, all, play } = gather([floor()], places);
      play(20);
      play(40, (_, i) => (heights[i] === 0 ? holding('crouch') : null));
      expectAt(all, (y) => y && y - 1.8 + simulation.tuning.crouchHeight);
      play(40);
      expectAt(all, (y) => y);
    });
  });

  test.each([1, -1])('a wall shoves five in file, in order %d', (order) => {
    const places = [-2, -1, 0, 1, 2].map((i) => [0, 0, 1.4 + 0.7 * i * order]);
    const { all, play } = gather([floor(), box([0, 1.5, -1], [8, 3, 0.2], shuttling([0, 0, 20], 3))], places);
    play(120, undefined, () => expect(closest(all)).toBeGreaterThan(0.55));
    for (const { position } of all) expect(position.z).toBeGreaterThan(5.3);
  });

  test.each([
    [3, 1, 1, 4],
    [30, 1.2, 1, 20],
    [12, 1.2, 2, 20],
    [6, 1, 2, 15],
  ])('%d pass a door of %d m from %d sides within %d s', (count, width, sides, seconds) => {
    const side = (i) => (i % sides ? -1 : 1);
    const cell = (i) => Math.floor(i / sides);
    const places = Array.from({ length: count }, (_, i) => [
      (cell(i) % 3) - 1,
      0,
      side(i) * (2 + Math.floor(cell(i) / 3)),
    ]);
    const { all, play } = gather([floor(), ...doorway(width)], places);
    const steer = (one, i) => towards(one, 0, side(i) * one.position.z > 0.1 ? -side(i) * 0.2 : -side(i) * 90);
    play(seconds * 60, steer, () => expect(closest(all)).toBeGreaterThan(0.55));
    expect(all.filter(({ position }, i) => side(i) * position.z > -1).length).toBe(0);
  });

  test('those who walk into one that stands do not move it', () => {
    const places = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [i && i - 4, 0, i && 2]);
    const { all, play } = gather([floor()], places);
    play(180, (one, i) => (i ? towards(one, 0, 0) : null));
    expect(all[0].position.length()).toBeLessThan(0.002);
    expect(closest(all)).toBeGreaterThan(0.57);
  });

  test.each([1, 2])('a wandering crowd stays apart and in its pen, and rolls back exactly, on seed %d', (seed) => {
    const pen = [block(2, 3, 9), block(-3, -2, 9), box([2.5, 4, 0], [1, 9, 9]), box([-2.5, 4, 0], [1, 9, 9])];
    const pieces = [floor(), ...pen, box([-1, 0.1, 0], [1.5, 0.2, 1.5], shuttling([2, 0, 0], 1))];
    const { simulation, all, play } = gather(pieces, Array(10).fill([0, 0.3, 0]));
    const steer = (_, i) => {
      const turn = (seed * 7919 + i * 104729 + Math.floor(simulation.ticks / 25) * 1299709) ** 2 % 1009;
      const command = holding(['jump', 'crouch', 'sprint', 'sprint'][turn % 4]);
      return turn % 5 ? { ...command, right: Math.sin(turn), forward: Math.cos(turn) } : null;
    };
    const bits = () => all.map(({ position }) => position.toArray());
    for (let round = 0; round < 6; round++) {
      const saved = simulation.save();
      play(40, steer);
      const first = bits();
      simulation.restore(saved);
      play(40, steer, () => {
        expect(closest(all)).toBeGreaterThan(0.5);
        expect(Math.max(...bits().flatMap(([x, , z]) => [Math.abs(x), Math.abs(z)]))).toBeLessThan(1.71);
      });
      expect(bits()).toEqual(first);
    }
  });
});
