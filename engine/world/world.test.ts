import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { seeded } from '../testing/monkey.ts';
import { crossesSurface, roomAround } from '../testing/oracle.ts';
import { box, floor, mesh, terrain } from '../testing/pieces.ts';
import { createHit } from './collision/hit.ts';
import { Region } from './collision/region.ts';
import { TriangleCache } from './collision/triangle-cache.ts';
import { World } from './world.ts';

const worldOf = (pieces) => new World({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces });
const v = (x, y, z) => new Vector3(x, y, z);

function clutter(vary) {
  const tumbled = (more) =>
    box([vary(-5, 5), vary(0, 4), vary(-5, 5)], [vary(0.02, 3), vary(0.02, 3), vary(0.02, 3)], {
      rotation: [vary(0, 360), vary(0, 360), vary(0, 360)],
      ...more,
    });
  return worldOf([
    terrain(12, 1, (x, z) => Math.sin(x) * Math.cos(z) - 1),
    ...Array.from({ length: 8 }, () => tumbled()),
    ...Array.from({ length: 12 }, () => tumbled({ mass: 1 })),
  ]);
}

describe('rays', () => {
  test('meet a sheet from both sides, with the normal towards them', () => {
    const world = worldOf([mesh([-1, 2, -1, 1, 2, -1, 0, 2, 1], [0, 1, 2])]);
    const hit = createHit();
    expect(world.raycast(v(0, 5, 0), v(0, -4, 0), hit)).toBe(true);
    expect([hit.fraction, hit.normal.y]).toEqual([0.75, 1]);
    expect(world.raycast(v(0, 0, 0), v(0, 4, 0), hit)).toBe(true);
    expect([hit.fraction, hit.normal.y]).toEqual([0.5, -1]);
  });

  test('never slip through a seam or a vertex', () => {
    const world = worldOf([terrain(8, 0.3, (x, z) => 0.1 * x + 0.2 * z)]);
    for (let i = -6; i <= 6; i++) {
      for (let j = -6; j <= 6; j++)
        expect(world.raycast(v(i * 0.15, 3, j * 0.15), v(0, -6, 0), createHit())).toBe(true);
    }
  });

  test.each([1, 4.99, 5, 12.5, 700])(
    'meet the first of two walls at %d m, though a slanted one behind it starts nearer',
    (distance) => {
      const slanted = mesh([-1, -9, 0, 1, -9, 0, 0, 9, -2000], [0, 1, 2]);
      const world = worldOf([slanted, box([0, 0, -distance - 0.5], [1, 1, 1])]);
      const hit = createHit();
      world.raycast(v(0, 0, 0), v(0, 0, -1500), hit);
      expect(hit.point.z).toBeCloseTo(-distance, 9);
    },
  );

  test('skip degenerate triangles and pieces that are not solid', () => {
    const sliver = mesh([0, 1, 0, 0, 1, 0, 1, 1, 0, Number.NaN, 1, 0], [0, 1, 2, 0, 2, 3]);
    const world = worldOf([floor(), sliver, box([0, 2, 0], [1, 1, 1], { solid: false })]);
    const hit = createHit();
    world.raycast(v(0, 4, 0), v(0, -8, 0), hit);
    expect(hit.point.toArray()).toEqual([0, 0, 0]);
  });

  test.each([1, 2, 3])('agree with plain geometry in clutter %i', (seed) => {
    const vary = seeded(seed);
    const world = clutter(vary);
    const nearby = new TriangleCache(world);
    for (let i = 0; i < 150; i++) {
      const [from, motion] = [v(vary(-5, 5), vary(-1, 5), vary(-5, 5)), v(vary(-3, 3), vary(-3, 3), vary(-3, 3))];
      const [far, near] = [createHit(), createHit()];
      expect(world.raycast(from, motion, far)).toBe(crossesSurface(world.solids, from, from.clone().add(motion)));
      nearby.raycast(from, motion, near);
      expect([near.fraction, near.solid]).toEqual([far.fraction, far.solid]);
    }
  });
});

describe('sweeps', () => {
  test('stop a sphere at an edge where Pythagoras says', () => {
    const world = worldOf([box([0, -1, -6], [10, 2, 2])]);
    const hit = createHit();
    world.sweepSphere(v(0, 0.3, 0), v(0, 0, -10), 0.5, hit);
    expect(hit.fraction * 10).toBeCloseTo(5 - 0.4, 6);
    expect(hit.normal.distanceTo(v(0, 0.6, 0.8))).toBeLessThan(1e-5);
  });

  test.each([4, 5, 6])('stop just touching, and touch nothing before, in clutter %i', (seed) => {
    const vary = seeded(seed);
    const world = clutter(vary);
    const hit = createHit();
    let hits = 0;
    for (let i = 0; i < 80; i++) {
      const [from, motion] = [v(vary(-5, 5), vary(0, 5), vary(-5, 5)), v(vary(-4, 4), vary(-4, 4), vary(-4, 4))];
      const radius = vary(0.05, 0.5);
      const roomAt = (share) => roomAround(world.solids, from.clone().addScaledVector(motion, share), 1);
      if (roomAt(0) <= radius) continue;
      if (world.sweepSphere(from, motion, radius, hit)) {
        expect(roomAt(hit.fraction)).toBeCloseTo(radius, 4);
        hits++;
      }
      for (let part = 1; part <= 8; part++) expect(roomAt((hit.fraction * part) / 8)).toBeGreaterThan(radius - 1e-6);
    }
    expect(hits).toBeGreaterThan(10);
  });
});

describe('solids that move', () => {
  test('are seen at their new place by a cache that had kept them', () => {
    const world = worldOf([box([0, 0, 0], [1, 1, 1], { mass: 1 })]);
    const [nearby, hit] = [new TriangleCache(world), createHit()];
    nearby.raycast(v(0, 3, 0), v(0, -3, 0), hit);
    world.solids[0].position.y = 1;
    world.moved(world.solids[0]);
    nearby.raycast(v(0, 3, 0), v(0, -3, 0), hit);
    expect(hit.point.y).toBeCloseTo(1.5, 12);
  });

  test('are all found, in order, however many, large or far-flung', () => {
    const vary = seeded(7);
    const place = () => [vary(-300, 300), vary(-5, 5), vary(-300, 300)];
    const size = () => vary(0, 1) ** 4 * 200 + 0.1;
    const world = worldOf(Array.from({ length: 150 }, () => box(place(), [size(), 1, size()], { mass: 1 })));
    for (let round = 0; round < 200; round++) {
      const moved = world.solids[Math.floor(vary(0, 150))];
      moved.lastPosition.copy(moved.position.set(...place()));
      world.moved(moved);
      const asked = new Box3().setFromCenterAndSize(v(...place()), v(size(), 20, size()));
      const region = new Region().setBox(asked);
      const found = [];
      found.length = world.movers.find(region, found);
      const meets = ({ bounds, position }) => bounds.clone().translate(position).intersectsBox(asked);
      expect(found).toEqual(world.solids.filter(meets));
    }
  });
});
