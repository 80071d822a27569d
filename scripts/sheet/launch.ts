import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type Page } from '@playwright/test';
import { build } from 'vite';
import { startDisplay } from '../../e2e/support/display.ts';
import type { ReadOptions } from '../../engine/internal.ts';
import { nodeSource } from '../../engine/node.ts';
import { ROOT } from '../setup/run.ts';
import { findRuntime, sandboxFlags } from '../setup/runtime.ts';
import { ensureSystemPackages } from '../setup/system-packages.ts';

const HERE = join(ROOT, 'scripts/sheet');
const LAUNCH_TIMEOUT_MS = 120_000;
/** Under Xvfb Chromium blocks WebGL unless it is told to use Mesa. */
const MESA_FLAGS = process.platform === 'linux' ? ['--ignore-gpu-blocklist', '--use-angle=gl'] : [];

/** Bundles the sheet's page, opens it in Electron on a display of its own, and gives it to `work`. */
export async function withStudio<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  ensureSystemPackages('electron', 'comfort', 'tests');
  const executablePath = findRuntime();
  const folder = await mkdtemp(join(tmpdir(), 'surefoot-sheet-'));
  const stopDisplay = await startDisplay();
  try {
    const outDir = join(folder, 'page');
    await build({ configFile: false, root: HERE, base: './', logLevel: 'error', build: { outDir, minify: false } });
    const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env as Record<string, string>;
    const flags = [...sandboxFlags(), ...MESA_FLAGS, `--user-data-dir=${join(folder, 'profile')}`];
    const args = [...flags, join(HERE, 'window.js'), join(outDir, 'index.html')];
    const electron = await _electron.launch({ executablePath, args, env, timeout: LAUNCH_TIMEOUT_MS });
    try {
      const page = await electron.firstWindow({ timeout: LAUNCH_TIMEOUT_MS });
      page.on('pageerror', (error) => console.error(error));
      await page.waitForFunction(() => 'sheet' in window, null, { timeout: LAUNCH_TIMEOUT_MS, polling: 50 });
      await page.exposeFunction('readFromDisk', (path: string, options: ReadOptions) => nodeSource.read(path, options));
      return await work(page);
    } finally {
      await electron.close();
    }
  } finally {
    stopDisplay();
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
