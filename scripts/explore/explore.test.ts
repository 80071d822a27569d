import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadLevel, loadPlaythrough, Player } from '../../engine/node.ts';
import { explore } from './explore.ts';

const folder = mkdtempSync(join(tmpdir(), 'surefoot-explore-'));
afterAll(() => rmSync(folder, { recursive: true }));

const box = (size, position, more = {}) => ({ shape: 'box', size, position, ...more });
const TOWER = [
  box([8, 1, 8], [0, -0.5, 0]),
  box([8, 6, 8], [0, 2, -8]),
  box([2, 2, 0.2], [0, 6, -6], { role: 'checkpoint', name: 'top' }),
  box([2, 2, 0.2], [0, 6, -11], { role: 'finish' }),
  box([0.5, 0.5, 0.5], [2, 2.6, 2], { role: 'pickup', required: true }),
  box([0.5, 0.5, 0.5], [0, 20, 0], { role: 'pickup' }),
  box([1, 1, 0.1], [7, 7, -11], { role: 'target', required: true }),
];
const LADDER = box([0.8, 5, 0.1], [0, 2.5, -3.95], { role: 'ladder' });
const levelOf = (pieces) => ({ spawn: { position: [0, 0, 2] }, pieces });

function run(name, pieces) {
  const [level, out] = [`${name}.json`, `out/${name}.json`].map((file) => join(folder, file));
  writeFileSync(level, JSON.stringify(levelOf(pieces)));
  const script = join(import.meta.dirname, '../explore.ts');
  return {
    out,
    ...spawnSync(process.execPath, ['--import', 'tsx', script, level, '--out', out], { encoding: 'utf8' }),
  };
}

async function play(file) {
  const player = new Player(await loadPlaythrough(file));
  for (let command = player.next(); command; command = player.next()) player.simulation.step([command]);
  return player;
}

test('it writes a playthrough that finishes, and lists the pickup that is out of reach', async () => {
  const { status, stdout, out } = run('whole', [...TOWER, LADDER]);
  expect(stdout).toContain('no way was found to the pickup at [0, 20, 0]');
  expect(status).toBe(0);
  const { failures, character } = await play(out);
  expect([failures, character.course.finished]).toEqual([[], true]);
});

test('without the ladder it names the gate, and exits 1', () => {
  const { status, stderr, out } = run('broken', TOWER);
  expect(stderr).toContain('no way was found to the gate "top" at [0, 6, -6]');
  expect([status, existsSync(out)]).toEqual([1, false]);
});

test('it works the switch of a door', async () => {
  const door = box([30, 8, 0.2], [0, 4, -2], { motion: { path: [[0, 4, 0]], speed: 4, openedBy: ['plate'] } });
  const plate = box([1, 1, 1], [3, 0.5, 3], { role: 'trigger', name: 'plate' });
  const finish = box([2, 2, 0.2], [0, 1, -3.5], { role: 'finish' });
  expect(explore(await loadLevel(levelOf([TOWER[0], door, plate, finish])), {}).isFinished).toBe(true);
});

test('travelTo fails at once where there is no way', async () => {
  const file = join(folder, 'travel.json');
  writeFileSync(
    file,
    JSON.stringify({ version: 1, level: levelOf(TOWER), steps: [{ travelTo: [0, 5, -8], seconds: 60 }] }),
  );
  const { failures, simulation } = await play(file);
  expect([simulation.ticks, failures[0].message]).toEqual([
    0,
    expect.stringMatching(/travelTo failed.*no way was found/),
  ]);
});
