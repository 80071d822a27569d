import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type BlendPoint, BlendTree } from './blend-tree.ts';

const at = (right: number, forward: number): BlendPoint => ({ right, forward });
const PLACES = [at(0, 1.4), at(0, 3), at(0, 6), at(0, -1.2), at(0, -3), at(-1, 0), at(-2.8, 0), at(1, 0), at(2.8, 0)];

function weigh(place: BlendPoint, places = PLACES) {
  const weights = new Float64Array(places.length);
  new BlendTree(places).weigh(place, weights);
  return [...weights];
}

test('a clip has all the weight at its own velocity', () => {
  for (const [index, place] of PLACES.entries()) expect(weigh(place)[index]).toBeCloseTo(1, 9);
});

test('between two speeds in one direction, the blend has the speed asked for', () => {
  const [walk, run] = weigh(at(0, 2), PLACES.slice(0, 5));
  expect(walk * 1.4 + run * 3).toBeCloseTo(2, 9);
});

test('past the fastest clip, that clip plays alone', () => {
  expect(weigh(at(0, 40))[2]).toBe(1);
});

test('of two clips at one velocity, the first plays', () => {
  expect(weigh(at(0, 2), [at(0, 2), at(0, 2), at(0, -2)])).toEqual([1, 0, 0]);
});

test('weights sum to 1, and change little when the velocity does', () => {
  const bearings = fc.integer({ min: -1800, max: 1800 }).map((tenths) => (tenths * Math.PI) / 1800);
  const polar = (speed: number, bearing: number) => at(speed * Math.sin(bearing), speed * Math.cos(bearing));
  const smooth = fc.property(fc.double({ min: 0.1, max: 8, noNaN: true }), bearings, (speed, bearing) => {
    const [weights, near] = [weigh(polar(speed, bearing)), weigh(polar(speed + 0.005, bearing + 0.005))];
    expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 9);
    for (const [index, weight] of weights.entries()) expect(Math.abs(weight - near[index])).toBeLessThan(0.03);
  });
  fc.assert(smooth, { seed: 1, numRuns: 300 });
});
