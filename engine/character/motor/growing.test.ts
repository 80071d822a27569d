import { describe, expect, test } from 'vitest';
import { Simulation } from '../../simulation/simulation.ts';
import { depthInCapsule } from '../../testing/oracle.ts';
import { box, floor } from '../../testing/pieces.ts';
import { createCommand } from '../command.ts';

const WIDE = 0.45;

describe.each(['kinematic', 'rigid'])('on the %s motor, a character that is made wider', (motor) => {
  /** It stands between two walls that end at z = -2. */
  function widenIn(gap) {
    const walls = [-1, 1].map((side) => box([side * (gap / 2 + 0.5), 1.5, 0], [1, 3, 4]));
    const simulation = new Simulation(
      { spawn: { position: [0, 0, 0], yaw: 0 }, pieces: [floor(), ...walls] },
      { motor },
    );
    const character = simulation.addCharacter({ start: { position: [gap / 2 - 0.31, 0, 0] } });
    character.actor.overrideTuning({ radius: WIDE });
    const play = (ticks, input = {}) => {
      for (let tick = 0; tick < ticks; tick++) {
        simulation.step([{ ...createCommand(), ...input }]);
        expect(character.events.map(({ name }) => name)).not.toContain('respawn');
        const { radius } = character.actor.motor.state;
        expect(depthInCapsule(simulation.world.solids.slice(1), character.position, radius, 1.8)).toBeLessThan(0.002);
      }
    };
    return { character, state: character.actor.motor.state, play };
  }

  test('steps away from a wall', () => {
    const { character, state, play } = widenIn(1);
    play(1);
    expect(state.radius).toBe(WIDE);
    expect(character.position.x).toBeCloseTo(0.5 - WIDE, 2);
  });

  test.each([0.62, 0.7, 0.85])('keeps its width in a gap of %d m, and grows once it has walked out', (gap) => {
    const { character, state, play } = widenIn(gap);
    play(10);
    expect(state.radius).toBe(0.3);
    expect(character.position.x).toBeCloseTo(gap / 2 - 0.31, 3);
    play(90, { forward: 1 });
    expect(character.position.z).toBeLessThan(-3);
    expect(state.radius).toBe(WIDE);
  });
});
