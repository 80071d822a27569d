import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { build, preview } from 'vite';
import { ROOT } from '../../scripts/setup/run.ts';
import { sandboxFlags } from '../../scripts/setup/runtime.ts';
import { runServer } from '../../server/testing/processes.ts';
import { expect, test } from '../support/test.ts';

const root = join(ROOT, 'examples/online');

test('the online example is under 80 lines, and two of its pages agree on a race', async ({ folder }) => {
  const text = ['index.html', 'main.ts'].map((name) => readFileSync(join(root, name), 'utf8')).join('');
  expect(text.split('\n').length).toBeLessThan(80);
  const alias = { 'surefoot/net': join(ROOT, 'engine/net.ts'), surefoot: join(ROOT, 'engine/index.ts') };
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: { outDir: join(folder, 'site') },
  } as const;
  await build(config);
  const site = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const server = await runServer('--port', '0', '--game', join(root, 'game.json'));
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const browsers = [];
  const open = async (name, hash = '') => {
    const flags = ['--ignore-gpu-blocklist', '--use-angle=gl', `--user-data-dir=${join(folder, name)}`];
    const args = [...sandboxFlags(), ...flags, join(ROOT, 'e2e/library/window.js')];
    browsers.push(await _electron.launch({ executablePath: process.env.SUREFOOT_ELECTRON, args, env }));
    const page = await browsers.at(-1).firstWindow();
    await page.goto(`${site.resolvedUrls.local[0]}?server=ws://${server.found}&name=${name}${hash}`);
    await expect(page.locator('pre')).toContainText(name);
    return page;
  };
  try {
    const first = await open('First');
    const second = await open('Second', new URL(first.url()).hash);
    await first.keyboard.press('Enter');
    for (const page of [first, second]) {
      await expect(page.locator('pre')).toContainText('racing');
      await page.keyboard.down('KeyW');
    }
    await expect(first.locator('pre')).toHaveText(/^results(\s\w+ \d+\.\d\d s){2}$/);
    await expect(second.locator('pre')).toHaveText(await first.locator('pre').textContent());
  } finally {
    await Promise.all([...browsers.map((browser) => browser.close()), site.close(), server.stop()]);
  }
});
