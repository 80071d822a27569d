import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { findBun } from '../../scripts/setup/bun.ts';
import { NO_PICTURE } from '../desktop/bridge.ts';
import { expect, test } from '../support/test.ts';

const STORED = readFileSync(join(import.meta.dirname, 'hash.txt'), 'utf8');

test('the Electron window and Bun end on the checksum that Node does', async ({ launch, folder }) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      minify: false,
      lib: { entry: join(import.meta.dirname, 'scene.ts'), formats: ['iife'], name: 'scene' },
      rolldownOptions: { external: [/built-in|draco-module/] },
    },
  });
  const { code } = output[0];
  const { page } = await launch({ args: NO_PICTURE });
  expect(await page.evaluate(`${code}; scene.play()`)).toBe(STORED);
  writeFileSync(join(folder, 'scene.cjs'), `${code}; scene.play().then((hash) => process.stdout.write(hash));`);
  expect(execFileSync(findBun(), [join(folder, 'scene.cjs')], { encoding: 'utf8' })).toBe(STORED);
});
