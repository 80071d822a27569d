import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { traceLine } from '../../engine/internal.ts';
import { loadPlaythrough, Player } from '../../engine/node.ts';
import { PLAYTHROUGHS } from '../courses/play.ts';

const STORED = readFileSync(new URL('traces.txt', import.meta.url), 'utf8');

/** Without a body, whose last bits differ between JavaScript engines. */
async function hashOf(file) {
  const player = new Player(await loadPlaythrough(PLAYTHROUGHS + file));
  const hash = createHash('sha256');
  for (let command = player.next(); command; command = player.next()) {
    player.simulation.step([command]);
    hash.update(traceLine(player.simulation, player.character));
  }
  return hash.digest('hex').slice(0, 16);
}

// After a change that is meant to move the character otherwise: SLOW_TESTS=1 npm run unit -- traces --update
test('every released playthrough gives its stored trace', async () => {
  const lines = [];
  for (const file of STORED.match(/\S+\.json/g)) lines.push(`${await hashOf(file)} ${file}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('traces.txt');
}, 600_000);
