import { basename, join } from 'node:path';
import { levelsOf } from '../common/manifest.ts';
import { withWorkbench } from '../e2e/support/workbench.ts';
import { loadLevel } from '../engine/node.ts';
import { readManifest } from '../main/manifest/read.ts';
import { ROOT } from '../scripts/setup/run.ts';
import { countDrawCalls } from './render/draw-calls.ts';
import { timeFrames } from './render/frames.ts';

/** The level with the most pieces in each setting but the Yard's. */
async function fullestOfEachSetting(paths: string[]): Promise<string[]> {
  const levels = await Promise.all(paths.map(async (path) => ({ path, level: await loadLevel(path) })));
  const rising = levels.toSorted((a, b) => a.level.pieces.length - b.level.pieces.length);
  const fullest = new Map(rising.map(({ path, level }) => [level.sky.horizon ?? 'mesas', path]));
  fullest.delete('mesas');
  return [...fullest.values()];
}

/** Drawing, in real Electron. Times are the Yard's and each other setting's; draw calls are counted in every built-in level. */
export async function run(): Promise<Record<string, unknown>> {
  const [home, ...courses] = levelsOf(readManifest(join(ROOT, 'assets/game.json'), { mayLackFiles: true }));
  return withWorkbench(async () => {
    const calls = await countDrawCalls([home, ...courses]);
    const settings: Record<string, unknown> = {};
    for (const path of await fullestOfEachSetting(courses)) settings[basename(path, '.json')] = await timeFrames(path);
    return {
      'most draw calls, high preset': Object.fromEntries(calls.map(([path, most]) => [basename(path, '.json'), most])),
      'low preset': await timeFrames(home),
      'low preset, other settings': settings,
    };
  });
}
