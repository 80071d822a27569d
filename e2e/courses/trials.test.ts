import { parse } from 'node:path';
import { describe, expect, test } from 'vitest';
import game from '../../assets/game.json';
import { loadPlaythrough } from '../../engine/node.ts';
import { fromRoot, timed } from './trial-runs.ts';

const trials = game.courses.filter(({ chapter }) => chapter !== 'Long courses').map(({ file }) => parse(file).name);
const LESSONS = {
  'market-day': 'vault',
  aqueduct: 'ground-slide',
  'long-wall': 'wall-run',
  belfry: 'wall-kick',
  'pilgrim-steps': 'landing-roll',
};

test('there are twelve trials', () => {
  expect(trials).toHaveLength(12);
});

describe.each(trials)('%s', (name) => {
  test.each(['first-person', 'orbit'])(
    'the sure way earns silver in 15 to 40 s without a stop, in %s',
    async (view) => {
      const run = timed(await loadPlaythrough(fromRoot(`e2e/playthroughs/trials/${name}-${view}.json`)));
      expect(run).toMatchObject({ failures: [], medal: 'silver', gatesLeft: 0 });
      expect(run.seconds).toBeGreaterThanOrEqual(15);
      expect(run.seconds).toBeLessThanOrEqual(40);
      expect(run.secondsStill).toBeLessThan(0.25);
      if (name in LESSONS) expect(run.events).toContain(LESSONS[name]);
    },
  );

  test("the author's run earns its medal narrowly in both views, and passes every gem", async () => {
    const playthrough = await loadPlaythrough(fromRoot(`assets/levels/ghosts/${name}.json`));
    for (const camera of ['first-person', 'orbit']) {
      const run = timed({ ...playthrough, camera });
      expect(run).toMatchObject({ failures: [], medal: 'author', gatesLeft: 0, gemsLeft: 0 });
      expect(run.seconds).toBeGreaterThan(Math.max(15, playthrough.level.medals.author - 0.5));
    }
  });
});
