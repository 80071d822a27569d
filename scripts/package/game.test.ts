import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { writeSecondGame } from '../../e2e/support/second-game.ts';
import { checkGame } from '../check/game.ts';
import { layOutGame } from './game.ts';

async function secondGame() {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, path: await writeSecondGame(folder) };
}

it('refuses to ship a level that names a model by its absolute path', async () => {
  const { folder, path } = await secondGame();
  const pieces = [{ shape: 'model', file: join(folder, 'art/backdrop.glb') }];
  writeFileSync(join(folder, 'moon/levels/base.json'), JSON.stringify({ pieces }));
  await expect(layOutGame(await checkGame(path), join(folder, 'out'))).rejects.toThrow(/backdrop.glb.*absolute path/);
});

it('refuses a course without a finish, and an icon that is no PNG', async () => {
  const { folder, path } = await secondGame();
  writeFileSync(join(folder, 'moon/flat.json'), JSON.stringify({ pieces: [{ shape: 'box', size: [9, 1, 9] }] }));
  writeFileSync(path, JSON.stringify({ name: 'Moon', icon: 'icon.png', home: 'flat.json', courses: ['flat.json'] }));
  await expect(checkGame(path)).rejects.toThrow(/flat.json.*needs a piece with the role "finish"/);
  writeFileSync(join(folder, 'moon/icon.png'), 'GIF89a');
  await expect(checkGame(path)).rejects.toThrow(/icon.png.*not a PNG/);
});
