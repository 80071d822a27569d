import { FLOOR, memorySource } from '../../formats/level/testing/files.ts';
import { loadPlaythrough } from '../../formats/playthrough/load.ts';
import { Player } from '../player.ts';
import { traceLine } from '../trace.ts';

/** A playthrough on a floor with further pieces, or the text of one. */
export function load(content, files = {}) {
  const { pieces = [], ...rest } = content;
  const level = { spawn: { position: [0, 0, 0] }, pieces: [FLOOR, ...pieces] };
  const file = typeof content === 'string' ? content : { version: 1, level, ...rest };
  return loadPlaythrough(memorySource({ '/p/a.json': file, ...files }), '/p/a.json');
}

/** Plays it to its end, without a model. */
export async function play(content, files = {}) {
  const player = new Player(await load(content, files), null);
  const { simulation, character } = player;
  const [commands, lines] = [[], []];
  for (let command = player.next(); command; command = player.next()) {
    commands.push(command);
    simulation.step([command]);
    lines.push(traceLine(simulation, character));
  }
  const trace = lines.map((line) => JSON.parse(line));
  const failures = player.failures.map(({ message }) => message);
  return { simulation, character, commands, lines, trace, last: trace.at(-1), failures };
}
