import { join } from 'node:path';
import { withWorkbench } from '../e2e/support/workbench.ts';
import { readManifest } from '../main/manifest/read.ts';
import { ROOT } from '../scripts/setup/run.ts';
import { timeFirstFrame } from './render/first-frame.ts';
import { timePage } from './render/page.ts';

/** The first frames of the game and of the page example, in real Electron. */
export function run(): Promise<Record<string, unknown>> {
  const { home } = readManifest(join(ROOT, 'assets/game.json'), { mayLackFiles: true });
  return withWorkbench(async () => ({ game: await timeFirstFrame(home), 'page example': await timePage() }));
}
