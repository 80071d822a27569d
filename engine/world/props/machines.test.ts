import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { box, floor, terrain } from '../../testing/pieces.ts';
import { ball, crate, motion, tilt, yard } from './testing/yard.ts';

describe('moving ground', () => {
  const deck = (changes) => box([0, -0.1, 0], [8, 0.2, 8], { motion: motion(changes) });

  test('a stack that slept while a lift waited rides it up and down', () => {
    const { run, last, world, allAsleep } = yard([
      deck({
        path: [
          [0, 0, 0],
          [0, 4, 0],
        ],
        speed: 1,
        wait: 2,
      }),
      crate([0, 0.5, 0]),
      crate([0, 1.5, 0]),
    ]);
    run(1.9);
    expect(allAsleep()).toBe(true);
    run(12, () => expect(Math.abs(last.position.y - world.solids[0].position.y - 1.6)).toBeLessThan(0.035));
  });

  test('a crate stays in its place on a turntable', () => {
    const { run, last, world } = yard([deck({ spin: [0, 45, 0] }), crate([3, 0.5, 0])]);
    run(1);
    const place = () => world.solids[0].toLocal(last.position.clone());
    const start = place();
    run(16);
    expect(place().distanceTo(start)).toBeLessThan(0.01);
  });

  test('a moving wall shoves a crate, and a press forces none through the floor', () => {
    const shove = yard([
      floor(),
      box([-2, 1, 0], [1, 2, 4], {
        motion: motion({
          path: [
            [0, 0, 0],
            [20, 0, 0],
          ],
          speed: 3,
        }),
      }),
      crate([1, 0.5, 0]),
    ]);
    shove.run(3);
    expect(shove.last.position.x).toBeCloseTo(8, 1);
    const press = yard([
      terrain(40, 0.5),
      box([0, 2, 0], [4, 1, 4], {
        motion: motion({
          path: [
            [0, 0, 0],
            [0, -1.45, 0],
          ],
        }),
      }),
      crate([0, 0.5, 0]),
    ]);
    press.run(6, () => expect(press.last.position.y).toBeGreaterThan(0));
  });
});

describe('hinges', () => {
  const door = (limits) =>
    box([0.5, 1, 0], [1, 2, 0.1], { mass: 20, hinge: { pivot: [-0.5, 0, 0], axis: [0, 1, 0], limits } });

  test('a door swings to its limit and no further, though its frame reaches into it', () => {
    const { run, last, props, allAsleep } = yard([floor(), box([0, 1, 0], [0.15, 2, 0.15]), door([-20, 100])]);
    props.applyImpulse(last, new Vector3(0.9, 1.7, 0), new Vector3(0, 0, -1).setLength(40));
    run(3, () => expect(last.toWorld(new Vector3(-0.5, 0, 0)).distanceTo(new Vector3(0, 1, 0))).toBeLessThan(1e-9));
    expect((2 * Math.asin(last.quaternion.y)) / DEGREE).toBeCloseTo(100, 1);
    expect(tilt(last)).toBeCloseTo(0, 5);
    expect(allAsleep()).toBe(true);
  });

  test('a door stops at a wall', () => {
    const { run, last, props } = yard([floor(), box([-0.55, 1, -2], [1, 2, 3]), door(null)]);
    props.applyImpulse(last, new Vector3(0.9, 1, 0), new Vector3(0, 0, -1).setLength(40));
    run(3);
    expect((2 * Math.asin(last.quaternion.y)) / DEGREE).toBeCloseTo(90, 0);
  });

  test.each([
    ['clear of', 0.05],
    ['flush with', 0],
    ['reaching into', -0.05],
  ])('a door without limits stays out of a wall that is %s its hinge', (_, gap) => {
    const { run, last, props, allAsleep } = yard([floor(), box([-2 - gap, 1.5, 0], [4, 3, 0.3]), door(null)]);
    const swing = () =>
      props.applyImpulse(
        last,
        last.toWorld(new Vector3(0.4, 0, 0)),
        last
          .toWorld(new Vector3(0, 0, -1))
          .sub(last.position)
          .setLength(40),
      );
    run(1, swing);
    run(4);
    // The wall's half thickness, and the door's.
    expect(last.position.z).toBeLessThan(-0.15 - 0.05);
    expect(allAsleep()).toBe(true);
    props.applyImpulse(last, last.position, new Vector3(1, 0, 0).setLength(40));
    run(1);
    expect(last.position.x).toBeGreaterThan(0);
  });

  test('a seesaw goes down on the side with the greater moment', () => {
    const plank = box([0, 1, 0], [6, 0.1, 1.2], {
      mass: 30,
      hinge: { pivot: [0, 0, 0], axis: [0, 0, 1], limits: [-12, 12] },
    });
    const { run, last, allAsleep } = yard([floor(), crate([2.4, 1.55, 0]), crate([-1, 1.55, 0], { mass: 30 }), plank]);
    run(4);
    expect((2 * Math.asin(last.quaternion.z)) / DEGREE).toBeCloseTo(-12, 1);
    expect(allAsleep()).toBe(true);
  });
});

describe('water', () => {
  test.each([
    [1, 0.25],
    [600, -0.1],
    [2000, -4.5],
  ])('a cubic metre of %d kg comes to rest with its centre at %d', (mass, height) => {
    const pool = [box([0, -5.5, 0], [30, 1, 30]), box([0, -2.5, 0], [30, 5, 30], { role: 'water', solid: false })];
    const { run, last, allAsleep } = yard([...pool, crate([0, 3, 0], { mass, rotation: [25, 0, 10] })]);
    run(10);
    expect(Math.abs(last.position.y - height)).toBeLessThan(0.015);
    expect(tilt(last)).toBeLessThan(1.5);
    expect(allAsleep()).toBe(true);
  });
});

describe('saving', () => {
  const heap = () => [
    terrain(16, 0.5, (x, z) => 0.1 * Math.sin(x + 2 * z)),
    box([2, 0.4, 0], [3, 0.2, 3], {
      motion: motion({
        spin: [0, 40, 0],
        path: [
          [0, 0, 0],
          [0, 1, 0],
        ],
        wait: 1,
      }),
    }),
    box([-2, 1, 0], [3, 0.1, 1], { mass: 30, hinge: { pivot: [0, 0, 0], axis: [0, 0, 1], limits: [-20, 20] } }),
    ...Array.from({ length: 12 }, (_, i) =>
      i % 3
        ? crate([(i % 5) * 1.5 - 3, 2 + i, 0.2 * i], { rotation: [9 * i, 0, 5] })
        : ball([i / 2 - 2, 3 + i, 0], 0.4),
    ),
  ];

  test('a restored simulation replays to the same bits, in itself and in another', () => {
    const [first, second] = [yard(heap()), yard(heap())];
    for (const seconds of [0, 0.7, 1.1, 2]) {
      first.run(seconds);
      const saved = first.save();
      first.run(1.5);
      const expected = first.save();
      first.restore(saved);
      second.restore(saved);
      first.run(1.5, () => second.props.step());
      expect(first.save()).toEqual(expected);
      expect(second.save()).toEqual(expected);
    }
  });
});
