import { describe, expect, test } from 'vitest';
import { stepsOf } from '../../assets/levels/trials/route.ts';
import { TRIALS } from '../../assets/levels/trials/trials.ts';
import { loadPlaythrough } from '../../engine/node.ts';
import { fromRoot, timed } from './trial-runs.ts';

describe.each(TRIALS)('the sure way of $name', ({ name, sure }) => {
  test.each([
    ['jumps and slides 0.7 m early', { late: -0.7 }],
    ['jumps and slides 0.7 m late', { late: 0.7 }],
    ['walks wherever there is no wall to run on', { walks: true }],
  ])('forgives a player who %s, in both views', async (_, manner) => {
    const playthrough = await loadPlaythrough(fromRoot(`e2e/playthroughs/trials/${name}-orbit.json`));
    for (const camera of ['first-person', 'orbit']) {
      expect(timed({ ...playthrough, camera, steps: stepsOf(sure, manner) }).failures).toEqual([]);
    }
  });
});
