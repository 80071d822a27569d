import { readFileSync } from 'node:fs';
import game from '../game.json' with { type: 'json' };
import { stepsOf } from './trials/route.ts';
import { TRIALS } from './trials/trials.ts';

const PLAYTHROUGHS = '../../e2e/playthroughs';

const toCentimetres = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Math.round(value * 100) / 100 : value;

function write(level: string, camera: string, steps: object[]): string {
  const head = JSON.stringify({ version: 1, level, camera, tuning: game.tuning }).slice(0, -1);
  return `${head},"steps":[\n${steps.map((step) => JSON.stringify(step, toCentimetres)).join(',\n')}\n]}\n`;
}

/** The text of each author's run and of each trial's sure way, by its path from this folder. */
export function playthroughFiles(): Map<string, string> {
  const files = new Map<string, string>();
  for (const { name, sure, fast } of TRIALS) {
    files.set(`ghosts/${name}.json`, write(`../${name}.json`, 'orbit', stepsOf(fast)));
    for (const camera of ['first-person', 'orbit']) {
      const level = `../../../assets/levels/${name}.json`;
      files.set(`${PLAYTHROUGHS}/trials/${name}-${camera}.json`, write(level, camera, stepsOf(sure)));
    }
  }
  for (const name of ['climb', 'crossing', 'range']) {
    const shortcuts = readFileSync(new URL(`${PLAYTHROUGHS}/${name}-shortcuts.json`, import.meta.url), 'utf8');
    const { camera, steps } = JSON.parse(shortcuts);
    files.set(`ghosts/${name}.json`, write(`../${name}.json`, camera, steps));
  }
  return files;
}
