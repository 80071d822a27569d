import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../../maths/units.ts';
import { Simulation } from '../../../simulation/simulation.ts';
import { randomLevel, randomPlayer, seeded } from '../../../testing/monkey.ts';
import { crossesSurface } from '../../../testing/oracle.ts';
import { block, box, flight, floor, mesh, shuttling, slope, terrain } from '../../../testing/pieces.ts';
import { FORWARD, highest, SPRINT, stage, stayedGrounded, wander } from '../../../testing/stage.ts';
import { createTuning } from '../../../tuning/tuning.ts';
import { createCommand } from '../../command.ts';

const rigid = (pieces, options = {}) => stage(pieces, { ...options, tuning: { motor: 'rigid', ...options.tuning } });

describe('the rigid motor', () => {
  test.each([15, 45])('walks a ramp of %d° at full speed, and stands still on it', (degrees) => {
    const { play } = rigid([floor(), slope(1, degrees, 30)]);
    play(1, FORWARD);
    for (const { speed } of play(1, FORWARD)) expect(speed).toBeCloseTo(3, 2);
    play(0.5);
    expect(wander(play(1))).toBeLessThan(1e-6);
  });

  test('keeps its speed over rolling ground', () => {
    const { play } = rigid([terrain(60, 0.5, (x, z) => 0.5 * Math.sin(x + 0.3) * Math.sin(0.9 * z))], { yaw: 25 });
    play(0.5, FORWARD);
    for (const { speed } of play(3, FORWARD)) expect(Math.abs(speed - 3)).toBeLessThan(0.15);
  });

  test('takes a steep slope for a wall', () => {
    const { play, frames } = rigid([floor(), slope(1, 60, 30)]);
    expect(highest(play(1, SPRINT))).toBeLessThan(0.05);
    for (let i = 0; i < 12; i++) play(0.4, { forward: 1, hold: i % 4 ? ['sprint', 'jump'] : ['sprint'] });
    expect(highest(frames)).toBeLessThan(1.25);
  });

  test.each([0, 45, 70])('steps up a kerb at %d°, to its limit', (yaw) => {
    const top = (height) =>
      rigid([floor(), block(0.5, 60, height)], { yaw })
        .play(1.5, FORWARD)
        .at(-1).y;
    expect(top(0.35)).toBeCloseTo(0.35, 2);
    expect(top(0.37)).toBeCloseTo(0, 2);
  });

  test('rises on to a step more gently with more smoothing', () => {
    const steepest = (stepSmoothing) => {
      const frames = rigid([floor(), block(1, 60, 0.3)], { tuning: { stepSmoothing } }).play(1, FORWARD);
      return Math.max(...frames.slice(1).map(({ y }, i) => y - frames[i].y));
    };
    expect(steepest(0)).toBeCloseTo(0.3, 2);
    expect(steepest(0.1)).toBeCloseTo(0.3 * (1 - Math.exp(-1 / 6)), 2);
  });

  test('climbs straight stairs without leaving them', () => {
    const { play } = rigid([floor(), ...flight(1, 0.18, 0.28, 12)]);
    play(0.1);
    const frames = play(2.5, FORWARD);
    expect(stayedGrounded(frames)).toBe(true);
    expect(frames.at(-1).y).toBeCloseTo(12 * 0.18, 2);
  });

  test('climbs spiral stairs', () => {
    const tread = (i) => {
      const angle = (i + 2) * 12 * DEGREE;
      const position = [2 * Math.cos(angle) - 2, 0.18 * (i + 1) - 0.05, -2 * Math.sin(angle)];
      return box(position, [2, 0.1, 0.7], { rotation: [0, angle / DEGREE, 0] });
    };
    const { play } = rigid([floor(), ...Array.from({ length: 26 }, (_, i) => tread(i))]);
    // 3 m/s on a radius of 2 m is 1.5 rad/s.
    const frames = play(3.3, { ...FORWARD, yaw: 1.5 / DEGREE / 60 });
    expect(stayedGrounded(frames.slice(5))).toBe(true);
    expect(frames.at(-1).y).toBeGreaterThan(20 * 0.18);
  });

  test('stands on a peak that no ray finds walkable, and can jump from it', () => {
    const { play } = rigid([mesh([0, 1, 0, 0.5, 0, 0, -0.3, 0, 0.4, -0.3, 0, -0.4], [0, 1, 2, 0, 2, 3, 0, 3, 1])], {
      at: [0, 1.1, 0],
    });
    const { y, grounded } = play(1).at(-1);
    expect(grounded).toBe(true);
    expect(highest(play(0.5, { hold: ['jump'] })) - y).toBeCloseTo(1.2, 1);
  });

  test('jumps to the stated height', () => {
    const { play } = rigid([floor()]);
    play(0.1);
    expect(highest(play(1, { hold: ['jump'] }))).toBeCloseTo(1.2, 2);
  });

  test('rides a platform without drift', () => {
    const { play, simulation } = rigid([box([0, -0.1, 0], [4, 0.2, 4], shuttling([4, 3, 1], 4))]);
    const aboard = (seconds) => play(seconds).at(-1).position.sub(simulation.world.solids[0].position);
    expect(aboard(1.5).distanceTo(aboard(4))).toBeLessThan(1e-3);
  });

  test('is never NaN and never passes through a solid in random play', () => {
    for (let seed = 1; seed <= 6; seed++) {
      const simulation = new Simulation(randomLevel(seeded(seed)), createTuning({ motor: 'rigid' }));
      const { motor, events } = simulation.addCharacter({ camera: 'orbit' }).actor;
      const fixed = simulation.world.solids.filter(({ piece, kind }) => piece.solid && kind === 1);
      const middle = () => motor.state.position.clone().setY(motor.state.position.y + 0.7);
      const next = randomPlayer(seeded(-seed));
      simulation.step([createCommand()]);
      for (let tick = 0; tick < 1500; tick++) {
        const from = middle();
        simulation.step([next()]);
        const isSound =
          Number.isFinite(middle().length()) && (events.find('respawn') || !crossesSurface(fixed, from, middle()));
        if (!isSound) expect.fail(`Seed ${seed}, tick ${tick}`);
      }
    }
  });
});
