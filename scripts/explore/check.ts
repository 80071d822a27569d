// Explores built-in levels, and plays what that wrote.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { FileError, loadLevel, Player, type Tuning } from '../../engine/node.ts';
import { ROOT } from '../setup/run.ts';
import { explore } from './explore.ts';
import { playthroughOf } from './run.ts';

const read = (file: string) => JSON.parse(readFileSync(join(ROOT, 'assets', file), 'utf8'));

async function finishes(name: string, tuning: Partial<Tuning>): Promise<void> {
  const level = await loadLevel(join(ROOT, `assets/levels/${name}.json`));
  const { isFinished, steps, summary, findings } = explore(level, tuning);
  console.log([`${name}: ${summary}`, ...findings].join('\n  '));
  assert(isFinished, `${name} was not finished`);
  const player = new Player({
    ...playthroughOf(level, tuning),
    steps,
    locate: (faults) => faults.map(({ cause }) => new FileError(name, cause)),
  });
  for (let command = player.next(); command; command = player.next()) player.simulation.step([command]);
  assert.deepEqual(player.failures, []);
}

const named = process.argv.slice(2);
for (const name of named) await finishes(name, read('game.json').tuning);
if (named.length === 0) for (const name of ['yard', 'climb', 'crossing', 'range']) await finishes(name, {});
