import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadLevel, nodeSource } from '../../../engine/node.ts';
import { characterAt } from '../../../scripts/characters.ts';
import { loadAuthorsRun } from './authors-run.ts';
import { runToText } from './run-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
afterAll(() => rmSync(folder, { recursive: true }));
const model = await characterAt(null);

function write(name, value) {
  writeFileSync(join(folder, name), typeof value === 'string' ? value : JSON.stringify(value));
  return join(folder, name);
}
const course = (medals) =>
  write('course.json', {
    spawn: { position: [0, 0, 0] },
    medals: { gold: 3, silver: 4, bronze: 5, ...medals },
    pieces: [
      { shape: 'box', size: [9, 1, 40], position: [0, -0.5, 0] },
      { shape: 'box', size: [9, 3, 0.2], position: [0, 1, -4.4], role: 'checkpoint' },
      { shape: 'box', size: [9, 3, 0.2], position: [0, 1, -8.4], role: 'finish' },
    ],
  });
const walk = (seconds) => write('walk.json', { level: course(), steps: [{ seconds: 1.5 }, { seconds, move: [0, 1] }] });

test("a playthrough is timed from its first move under the game's rules, and its export reads alike", async () => {
  const run = await loadAuthorsRun(nodeSource, walk(9), model, { walkSpeed: 4, accelerationTime: 0 });
  expect(Math.abs(run.splits[0] - 60)).toBeLessThanOrEqual(1);
  expect(Math.abs(run.ghost.ticks - 120)).toBeLessThanOrEqual(1);
  expect(run.ghost.poseAt(60).positions[2]).toBeCloseTo(-4, 0);

  const exported = write('a.sfrun', runToText({ ...run, game: 'a', course: 'b', title: 'c', name: 'd' }));
  const again = await loadAuthorsRun(nodeSource, exported, model, {});
  expect([again.splits, again.ghost.ticks]).toEqual([run.splits, run.ghost.ticks]);
});

test('a playthrough that stops short is refused', async () => {
  await expect(loadAuthorsRun(nodeSource, walk(1), model, {})).rejects.toThrow(/walk\.json.*does not finish/);
});

test("a level finds its author's run beside it, and refuses an author who is slower than gold", async () => {
  const { medals } = await loadLevel(course({ author: 2, ghost: 'runs/a.sfrun' }));
  expect(medals).toMatchObject({ author: 2, ghost: join(folder, 'runs/a.sfrun').replaceAll('\\', '/') });
  await expect(loadLevel(course({ author: 3.5 }))).rejects.toThrow(/course\.json:1:\d+: medals .*slower than gold/);
});
