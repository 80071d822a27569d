// Explores the built-in levels, and plays what that wrote.
import assert from 'node:assert/strict';
import { join } from 'node:path';

import { FileError, loadLevel, Player } from '../../engine/node.ts';
import { ROOT } from '../setup/run.ts';
import { explore } from './explore.ts';
import { playthroughOf } from './run.ts';

const names = process.argv.length > 2 ? process.argv.slice(2) : ['yard', 'climb', 'crossing', 'range'];
for (const name of names) {
  const level = await loadLevel(join(ROOT, `assets/levels/${name}.json`));
  const { isFinished, steps, summary, findings } = explore(level, {});
  console.log([`${name}: ${summary}`, ...findings].join('\n  '));
  assert(isFinished, `${name} was not finished`);
  const player = new Player({
    ...playthroughOf(level, {}),
    steps,
    locate: (faults) => faults.map(({ cause }) => new FileError(name, cause)),
  });
  for (let command = player.next(); command; command = player.next()) player.simulation.step([command]);
  assert.deepEqual(player.failures, []);
}
