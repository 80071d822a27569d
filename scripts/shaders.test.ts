import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './setup/run.ts';

test('no shader gives smoothstep its edges in reverse, which GLSL leaves undefined', () => {
  const calls = ['engine', 'renderer']
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => join(ROOT, top, name)))
    .filter((path) => /\.(tsx?|glsl)$/.test(path))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(/(?<!\.)smoothstep\(\s*(-?[\d.]+),\s*(-?[\d.]+),.*/g)]);
  expect(calls.length).toBeGreaterThan(5);
  expect(calls.filter(([, low, high]) => Number(low) >= Number(high)).map(([call]) => call)).toEqual([]);
});
