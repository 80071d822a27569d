import { join } from 'node:path';
import { build } from 'electron-vite';
import { ensureAssets } from '../../assets/build.ts';
import { ensureIcon } from '../../assets/icon/build.ts';
import { ROOT } from './run.ts';

/** Builds the default character, the icon and the three bundles. Gives the script that Electron starts with. */
export async function buildApp(folder = join(ROOT, 'out')): Promise<string> {
  await ensureAssets();
  await ensureIcon();
  await build({
    configFile: join(ROOT, 'electron.vite.config.ts'),
    logLevel: 'warn',
    build: { outDir: folder, emptyOutDir: true },
  });
  return join(folder, 'main/index.js');
}
