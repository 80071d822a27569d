import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { box, floor, terrain } from '../../testing/pieces.ts';
import { ball, crate, mesh, tilt, yard } from './testing/yard.ts';

const GRAVITY = 20;
const FRICTION = 0.6;
const tiles = () =>
  Array.from({ length: 120 }, (_, i) => box([(i % 20) - 2, -0.25, Math.floor(i / 20) - 2], [1, 0.5, 1]));
const FLOORS = { box: () => [floor()], mesh: () => [terrain(80, 0.5)], 'fine mesh': () => [terrain(200, 0.15)], tiles };
const slope = (angle) => box([0, -0.5 / Math.cos(angle * DEGREE), 0], [100, 1, 20], { rotation: [0, 0, -angle] });
const onSlope = (angle, height) => [height * Math.sin(angle * DEGREE), height * Math.cos(angle * DEGREE), 0];

describe.each(Object.entries(FLOORS))('on a floor of %s', (_, pieces) => {
  test('a dropped crate rests and sleeps', () => {
    const { run, last, allAsleep } = yard([...pieces(), crate([0.3, 2, 0.1], { rotation: [20, 30, 10] })]);
    run(3);
    expect(last.position.y).toBeCloseTo(0.5, 2);
    expect(allAsleep()).toBe(true);
    expect(last.hasMoved()).toBe(false);
  });

  test('a crate slides straight, and as far as friction allows', () => {
    const { run, last, launch } = yard([...pieces(), crate([0, 0.5, 0], { rotation: [0, 25, 0] })]);
    run(0.3);
    launch([10, 0, 2]);
    run(1.5, () => expect(Math.abs(last.position.y - 0.5)).toBeLessThan(0.002));
    const speed = Math.hypot(10, 2);
    expect(Math.hypot(last.position.x, last.position.z)).toBeCloseTo(
      speed ** 2 / (2 * FRICTION * GRAVITY) - speed / 120,
      1,
    );
    expect(last.position.z / last.position.x).toBeCloseTo(0.2, 2);
  });

  test('a crate that lands at speed trips on no seam', () => {
    for (const x of [0, 0.05, 0.1, 0.15, 0.9, 0.95]) {
      const { run, last, launch } = yard([...pieces(), crate([x, 0.7, 0])], { propFriction: 0 });
      launch([6, -30, 0]);
      run(1);
      expect(last.position.x).toBeCloseTo(x + 6, 1);
    }
  });

  test('a ball rolls without a bump, and stops', () => {
    const { run, last, launch, allAsleep } = yard([...pieces(), ball([0, 0.3, 0.2], 0.3)]);
    run(0.2);
    launch([5, 0, 0]);
    run(8, () => expect(Math.abs(last.position.y - 0.3)).toBeLessThan(0.002));
    expect(last.position.x).toBeGreaterThan(7);
    expect(last.position.z).toBeCloseTo(0.2, 2);
    expect(allAsleep()).toBe(true);
  });
});

describe('resting', () => {
  test('a crate holds on a slope gentler than its friction, and slides down a steeper one', () => {
    const travel = (angle) => {
      const start = onSlope(angle, 0.5);
      const { run, last } = yard([slope(angle), crate(start, { rotation: [0, 0, -angle] })]);
      run(2);
      return last.position.distanceTo(new Vector3(...start));
    };
    expect(travel(29)).toBeLessThan(0.005);
    const acceleration = GRAVITY * (Math.sin(38 * DEGREE) - FRICTION * Math.cos(38 * DEGREE));
    expect(travel(38) / (2 * acceleration)).toBeCloseTo(1, 1);
  });

  test.each([
    ['ten equal crates', Array(10).fill(20)],
    ['a heavy crate on a light one', [10, 500]],
  ])('a stack of %s stands and sleeps', (_, masses) => {
    const stack = masses.map((mass, i) => crate([0.03 * (i % 3), 0.5 + i, 0], { mass, rotation: [0, 7 * i, 0] }));
    const { run, last, allAsleep } = yard([terrain(20, 0.5), ...stack]);
    run(6);
    expect(last.position.distanceTo(new Vector3(...stack.at(-1).position))).toBeLessThan(0.03);
    expect(allAsleep()).toBe(true);
  });

  test('a sleeping stack comes down when its foot is shot away', () => {
    const { run, world, props, last } = yard([floor(), crate([0, 0.5, 0]), crate([0, 1.5, 0], { mass: 1 })], {
      propFriction: 0.1,
    });
    run(1);
    props.applyImpulse(world.solids[1], new Vector3(-0.5, 0.5, 0), new Vector3(1, 0, 0).setLength(200));
    run(2);
    expect(last.position.y).toBeCloseTo(0.5, 2);
  });

  test('peaks hold a face up', () => {
    const spike = (x, z) =>
      mesh(
        [
          [0, 0.5, 0],
          [0.1, 0, 0],
          [-0.1, 0, 0.1],
          [-0.1, 0, -0.1],
        ],
        [0, 1, 2, 0, 2, 3, 0, 3, 1],
        { position: [x, 0, z] },
      );
    const { run, last, allAsleep } = yard([
      floor(),
      spike(0.3, 0),
      spike(-0.2, 0.3),
      spike(-0.2, -0.3),
      crate([0, 1.5, 0]),
    ]);
    run(2);
    expect(last.position.y).toBeCloseTo(1, 2);
    expect(allAsleep()).toBe(true);
  });

  test('a plank tips over a block’s edge until its end meets the floor', () => {
    const { run, last } = yard([
      floor(),
      box([0, 0.25, 0], [0.4, 0.5, 2]),
      box([0.5, 0.55, 0], [5, 0.1, 1], { mass: 40 }),
    ]);
    run(4);
    expect(tilt(last)).toBeCloseTo(Math.asin(0.5 / 2.8) / DEGREE, 0);
  });

  test('a mesh falls as its hull, about its true centre of mass', () => {
    const points = [
      [5, 3, 0],
      [7, 3, 0],
      [5, 3, 2],
      [5, 4, 0],
      [5.2, 3.2, 0.2],
    ];
    const { run, last, allAsleep } = yard([floor(), mesh(points, [0, 1, 4, 2, 3, 4], { mass: 5 })]);
    run(2);
    expect(last.position.distanceTo(new Vector3(0, -3, 0))).toBeLessThan(0.005);
    expect(allAsleep()).toBe(true);
  });

  test('a ball bounces lower each time', () => {
    const { run, last } = yard([floor(), ball([0, 5.3, 0], 0.3)]);
    run(0.75);
    let highest = 0;
    run(3, () => (highest = Math.max(highest, last.position.y - 0.3)));
    expect(highest / 5).toBeCloseTo(0.45 ** 2, 1);
    expect(last.position.y).toBeCloseTo(0.3, 2);
  });

  test('any prop dropped on rough ground ends asleep on top of it', () => {
    const heightAt = (x, z) => 0.25 * Math.sin(1.3 * x) * Math.cos(1.7 * z) + 0.04 * Math.sin(7 * x + 5 * z);
    const ground = terrain(60, 0.5, heightAt);
    const number = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
    const triple = (min, max) => fc.tuple(number(min, max), number(min, max), number(min, max));
    const hit = { fraction: 0, point: new Vector3(), normal: new Vector3(), solid: null };
    fc.assert(
      fc.property(triple(-3, 3), triple(0.1, 2), triple(0, 180), ([x, y, z], size, rotation) => {
        const { run, last, world, allAsleep } = yard([ground, box([x, 6 + y, z], size, { mass: 20, rotation })]);
        run(7);
        expect(allAsleep()).toBe(true);
        for (let i = 0; i < 8; i++) {
          const corner = last.toWorld(new Vector3().fromArray(last.piece.vertices, 3 * i));
          corner.y += 0.003;
          expect(world.raycast(corner, new Vector3(0, -5, 0), hit, 1)).toBe(true);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('speed', () => {
  test.each([
    ['crate', (position) => box(position, [0.1, 0.1, 0.1], { mass: 1, rotation: [10, 20, 30] })],
    ['ball', (position) => ball(position, 0.05)],
  ])('a small %s at 60 m/s passes through no thin floor or wall', (_, make) => {
    for (let offset = 0; offset < 1; offset += 0.13) {
      const down = yard([terrain(40, 0.5), make([0, 3 + offset, 0])]);
      down.launch([3, -60, 0]);
      down.run(0.4, () => expect(down.last.position.y).toBeGreaterThan(0.02));
      const across = yard([floor(), box([4, 10, 0], [0.01, 20, 20]), make([offset, 2, 0])]);
      across.launch([60, 0, 0]);
      across.run(0.4, () => expect(across.last.position.x).toBeLessThan(3.98));
    }
  });

  test('a shot gives its impulse, and no more than 7 m/s', () => {
    for (const [mass, speed] of [
      [20, 2],
      [0.1, 7],
    ]) {
      const { run, last, props } = yard([floor(), crate([0, 50, 0], { mass })]);
      props.applyImpulse(last, last.position, new Vector3(3, 0, 0).setLength(40));
      run(1);
      expect(last.position.x).toBeCloseTo(speed, 6);
    }
  });

  test('a prop that falls out of the level returns, on top of what took its place', () => {
    const { run, last, launch } = yard([box([0, -0.5, 0], [3, 1, 3]), crate([0, 4, 0]), crate([0, 0.5, 0])]);
    launch([12, 0, 0], 1);
    let lowest = 0;
    run(5, () => (lowest = Math.min(lowest, last.position.y)));
    expect(lowest).toBeLessThan(-15);
    expect(last.position.distanceTo(new Vector3(0, 1.5, 0))).toBeLessThan(0.01);
  });
});
