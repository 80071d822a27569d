import { basename, join } from 'node:path';
import { levelsOf } from '../common/manifest.ts';
import { withWorkbench } from '../e2e/support/workbench.ts';
import { readManifest } from '../main/manifest/read.ts';
import { ROOT } from '../scripts/setup/run.ts';
import { countDrawCalls } from './render/draw-calls.ts';
import { timeFirstFrame } from './render/first-frame.ts';
import { timeFrames } from './render/frames.ts';

/** Drawing, in real Electron. Times are the Yard's; draw calls are counted in every built-in level. */
export async function run(): Promise<Record<string, unknown>> {
  const [home, ...courses] = levelsOf(readManifest(join(ROOT, 'assets/game.json'), { mayLackFiles: true }));
  return withWorkbench(async () => {
    const calls = await countDrawCalls([home, ...courses]);
    return {
      'most draw calls, high preset': Object.fromEntries(calls.map(([path, most]) => [basename(path, '.json'), most])),
      'low preset': await timeFrames(home),
      'first frame': await timeFirstFrame(home),
    };
  });
}
