import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FLAT, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { collect, NO_PICTURE } from './bridge.ts';

test('prints its help and version, and refuses an unknown flag, all without a display', async ({ run, folder }) => {
  const configFolder = join(folder, 'config');
  const say = (flag: string) => run({ args: [flag], configFolder, env: { DISPLAY: '' } }).ended;
  expect(await say('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--config-dir DIR') });
  expect(await say('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Surefoot \d+\.\d+/) });
  expect(await say('--levle')).toMatchObject({ status: 2, stderr: expect.stringContaining('did you mean "--level"') });
  expect(existsSync(configFolder)).toBe(false);
});

test('runs once for each config folder, but plays a playthrough beside itself', async ({ launch, run, folder }) => {
  const first = await launch({ args: NO_PICTURE });
  const { configFolder } = first;
  const opened = await collect(first, 'open');
  const level = writeJson(folder, 'floor.json', FLAT);
  const second = await run({ args: ['floor.json'], cwd: folder, configFolder }).ended;
  expect(second).toMatchObject({ status: 0, stderr: expect.stringContaining('already running') });
  await expect.poll(opened).toEqual([{ level, character: null, run: null }]);

  mkdirSync(join(folder, 'runs'));
  writeJson(folder, 'runs/walk.json', { version: 1, level: '../floor.json', steps: [{ seconds: 0.5, move: [0, 1] }] });
  const played = await run({ args: ['--play', 'runs/walk.json', '--traces', 't'], cwd: folder, configFolder }).ended;
  expect(played.status, played.stderr).toBe(0);
  expect(readFileSync(join(folder, 't/walk.jsonl'), 'utf8').trim().split('\n')).toHaveLength(30);
  expect(readFileSync(join(configFolder, 'logs/surefoot.log'), 'utf8')).toMatch(/Surefoot \d.*Electron \d+/);

  const other = await launch({ args: NO_PICTURE });
  expect(await other.page.title()).toBe('Surefoot');
});
