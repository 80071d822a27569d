import { expect, test } from 'vitest';
import { FrameCap } from './frame-cap.ts';

test.each([
  [144, 60, 60],
  [144, 100, 100],
  [60, 30, 30],
  [60, 60, 60],
  [60, 120, 60],
])('on a %i Hz display, a cap of %i draws %i frames a second', (rate, most, drawn) => {
  const cap = new FrameCap();
  const jittery = Array.from({ length: rate * 10 + 1 }, (_, i) => 5000 + (i * 1000) / rate + (i % 3) * 0.3);
  expect(jittery.filter((time) => cap.admits(time, most)).length / 10).toBeCloseTo(drawn, 0);
});
