import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const ROUNDS = 1400;

test('damaged levels, models, playthroughs and tunings load soundly or are refused, within caps', () => {
  const fuzz = fileURLToPath(new URL('testing/fuzz.ts', import.meta.url));
  const flags = ['--max-old-space-size=256', '--import', 'tsx'];
  const output = execFileSync(process.execPath, [...flags, fuzz, '1', String(ROUNDS)], { timeout: 100_000 });
  const { loaded, refused, megabytes } = JSON.parse(String(output));
  expect(loaded + refused).toBe(ROUNDS);
  expect(Math.min(loaded, refused)).toBeGreaterThan(ROUNDS / 10);
  expect(megabytes).toBeLessThan(600);
});
