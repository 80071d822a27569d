import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import game from '../../assets/game.json';
import { stemOf } from '../../common/manifest.ts';
import { loadLevel, loadPlaythrough, Player } from '../../engine/node.ts';
import { portalsOf } from '../../renderer/game/home/markers.ts';
import { PLAYTHROUGHS } from './play.ts';

/** These change the view on their way, and so are played in both already. */
const IN_BOTH_VIEWS = ['yard-mirror.json', 'yard-range.json'];
const stations = readdirSync(PLAYTHROUGHS).filter((file) => file.startsWith('yard-') && !IN_BOTH_VIEWS.includes(file));

test.each(stations)('%s also holds in the view that it was not written for', async (file) => {
  const playthrough = await loadPlaythrough(PLAYTHROUGHS + file);
  const camera = playthrough.camera === 'orbit' ? 'first-person' : 'orbit';
  const player = new Player({ ...playthrough, camera, tuning: { ...game.tuning, ...playthrough.tuning } });
  for (let command = player.next(); command; command = player.next()) player.simulation.step([command]);
  expect(player.failures.map(({ message }) => message)).toEqual([]);
});

test('each course has its portal, in the order of the list', async () => {
  const yard = await loadLevel(`${PLAYTHROUGHS}../../assets/${game.home}`);
  expect(portalsOf(yard).map(({ course }) => course)).toEqual(game.courses.map(({ file }) => stemOf(file)));
});
