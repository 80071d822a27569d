import { describe, expect, test } from 'vitest';
import { flatten, type Parts } from './pieces.ts';
import { KITS, sampler } from './sampler.ts';

const solidsOf = (parts: Parts) =>
  flatten(parts)
    .filter(({ solid = true }) => solid)
    .map(({ material, color, surface, ...shape }) => shape);

test('a course collides alike in every setting', () => {
  expect(solidsOf(sampler(KITS.frost).parts)).toEqual(solidsOf(sampler(KITS.foundry).parts));
});

describe.each(Object.entries(KITS))('%s', (_, kit) => {
  test.each(['platform', 'ledge', 'bridge', 'wall', 'block', 'hurdle', 'ramp'] as const)(
    'a %s is solid just where it was asked for',
    (name) => {
      expect(solidsOf(kit[name]([5, 1], [2, 3], [-10, 0], { name }))).toEqual([
        { shape: name === 'ramp' ? 'ramp' : 'box', position: [3, 2.5, -5], size: [4, 1, 10], name },
      ]);
    },
  );

  test('the backdrop is never solid, and keeps away from the course', () => {
    const backdrop = flatten(kit.backdrop(kit.platform([-2, 2], 0, [0, -60])));
    expect(backdrop.length).toBeGreaterThan(100);
    expect(solidsOf(backdrop)).toEqual([]);
    const boxes = backdrop.filter(({ shape }) => shape === 'box');
    expect(boxes.filter(({ position: [x, , z] }) => Math.abs(x) < 6 && z < 4 && z > -64)).toEqual([]);
  });
});
