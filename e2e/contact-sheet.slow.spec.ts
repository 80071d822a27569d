import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/test.ts';

function contactSheet(...args: string[]) {
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/contact-sheet.ts', ...args], { encoding: 'utf8' });
}

test('the contact sheet draws the rows that are asked for', ({ folder }) => {
  const { status, stderr } = contactSheet('--only', 'Armed_Run', '--out', folder);
  expect(status, stderr).toBe(0);
  expect(readdirSync(folder)).toEqual(['armed-run.png']);
  const png = readFileSync(join(folder, 'armed-run.png'));
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  // Labels on blank frames pack into a tenth of this.
  expect(png.length).toBeGreaterThan(400_000);
});

test('the contact sheet refuses an unknown row and a broken character', ({ folder }) => {
  const misspelt = contactSheet('--only', 'sprnit', '--out', folder);
  expect(misspelt.status).toBe(1);
  expect(misspelt.stderr).toContain('did you mean "sprint"?');

  writeFileSync(join(folder, 'broken.glb'), 'not a model');
  const broken = contactSheet('--character', join(folder, 'broken.glb'), '--out', folder);
  expect(broken.status).toBe(2);
  expect(broken.stderr).toContain('broken.glb');
  expect(readdirSync(folder)).toEqual(['broken.glb']);
});
