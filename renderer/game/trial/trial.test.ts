import { expect, test } from 'vitest';
import { createCommand, loadLevel, Simulation } from '../../../engine/node.ts';
import { nextMark } from './times.ts';
import { LEAD_IN, leadIn, Trial } from './trial.ts';

test('however long the player waits, the Crossing and the run are as after a countdown', async () => {
  const level = await loadLevel('assets/levels/crossing.json');
  const run = (wait) => {
    const simulation = new Simulation(level);
    const character = simulation.addCharacter();
    leadIn(character);
    const trial = new Trial(character, { best: null, ghost: null }, true);
    for (let tick = -wait; tick < 60; tick++) {
      const command = { ...createCommand(), forward: tick < 0 ? 0 : 1 };
      expect(trial.setsOff(command)).toBe(tick === 0);
      if (trial.isWaiting) simulation.stepInPlace([command]);
      else simulation.step([command]);
    }
    expect([trial.clock, simulation.ticks]).toEqual([60, LEAD_IN + 60]);
    return [character, ...simulation.world.solids].map(({ position }) => position.toArray());
  };
  expect(run(200)).toEqual(run(0));
});

test('the next medal is the easiest that is not earned', () => {
  const medals = { gold: 1, silver: 2, bronze: 3 };
  const next = [undefined, 181, 180, 61, 60].map((ticks) => nextMark(ticks, medals)?.medal ?? null);
  expect(next).toEqual(['bronze', 'bronze', 'silver', 'gold', null]);
  expect(nextMark(60, { ...medals, author: 0.5 })).toEqual({ medal: 'author', ticks: 30 });
});
