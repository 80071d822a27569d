import { Box3, Color, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { bakeLamplight } from './lamplight.ts';

const lampAt = (...place) => ({ position: new Vector3(...place), color: new Color(1, 0, 0), size: 0.3, isLamp: true });
const cube = (half) => new Box3().expandByPoint(new Vector3()).expandByScalar(half);

function lightAt({ lampCells, lampOrigin, lampSpan }, ...place) {
  const { data, width, height, depth } = lampCells.value.image;
  const counts = new Vector3(width, height, depth);
  const cell = new Vector3(...place).sub(lampOrigin.value).divide(lampSpan.value).multiply(counts).floor();
  const { x, y, z } = cell.clamp(new Vector3(), counts.subScalar(1));
  const first = 4 * ((z * height + y) * width + x);
  return [...data.subarray(first, first + 3)];
}

it("a lamp's light has its colour, falls off, and ends", () => {
  const baked = bakeLamplight([lampAt(10, 2, -5)], cube(20));
  const [near, far, beyond] = [1, 5, 300].map((aside) => lightAt(baked, 10 + aside, 2, -5));
  expect(near.slice(1)).toEqual([0, 0]);
  expect(near[0]).toBeGreaterThan(far[0]);
  expect(far[0]).toBeGreaterThan(0);
  expect(beyond).toEqual([0, 0, 0]);
});

it('lamps that are kilometres apart fit the smallest texture that WebGL 2 allows', () => {
  const { image } = bakeLamplight([lampAt(-9e4, 0, 0), lampAt(9e4, 0, 0)], cube(1e5)).lampCells.value;
  expect(Math.max(image.width, image.height, image.depth)).toBeLessThanOrEqual(256);
});

it('a level without lamps has no grid', () => {
  expect(bakeLamplight([], cube(20))).toBeNull();
});
