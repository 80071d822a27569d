import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/setup/run.ts';

const RELEASED = join(import.meta.dirname, '0.1.0');
const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

test('a recording of 0.1.0 ends where it did, with the same things done', () => {
  const traces = mkdtempSync(join(tmpdir(), 'surefoot-released-'));
  onTestFinished(() => rmSync(traces, { recursive: true }));
  const [name] = readdirSync(join(RELEASED, 'config/recordings'));
  const play = ['--import=tsx', 'scripts/play.ts', join(RELEASED, 'config/recordings', name), '--traces', traces];
  execFileSync(process.execPath, play, { cwd: ROOT });
  const lines = readFileSync(join(traces, `${name}l`), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

  const [now, then] = [lines.at(-1), JSON.parse(readFileSync(join(RELEASED, 'last-tick.json'), 'utf8'))];
  expect(now).toMatchObject({ tick: then.tick, move: then.move, yaw: expect.closeTo(then.yaw, 1) });
  expect(now.camera).toMatchObject({ mode: then.camera.mode, yaw: expect.closeTo(then.camera.yaw, 1) });
  expect(distance(now.position, then.position)).toBeLessThan(0.02);
  expect(distance(now.pieces.crate.position, then.pieces.crate.position)).toBeLessThan(0.05);
  const events = lines.flatMap(({ events }) => events);
  const counts = { draw: 2, fire: 2, hit: 2, target: 2, jump: 2, land: 2, pickup: 1 };
  const countOf = (name) => [name, events.filter((each) => each === name).length];
  expect(Object.fromEntries(Object.keys(counts).map(countOf))).toEqual(counts);
});
