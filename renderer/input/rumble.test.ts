import { expect, test } from 'vitest';
import { rumbleFor } from './rumble.ts';

test('a harder landing rumbles more, and a kerb not at all', () => {
  const [kerb, jump, fall] = [1.5, 6, 20].map((speed) => rumbleFor({ name: 'land', speed }));
  expect(kerb).toBeNull();
  expect(fall[0]).toBeGreaterThan(jump[0]);
  expect(fall[0]).toBeLessThanOrEqual(1);
});
