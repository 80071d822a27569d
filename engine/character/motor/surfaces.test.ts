import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { block, box, floor, shuttling, slope } from '../../testing/pieces.ts';
import { FORWARD, highest, stage, stayedGrounded } from '../../testing/stage.ts';

const JUMP = { hold: ['jump'] };
const shelf = (top, more) => box([0, top - 0.15, 0], [4, 0.3, 4], { oneWay: true, ...more });
const ground = (more) => box([0, -0.5, 0], [100, 1, 100], more);

describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
  const scene = (pieces, options = {}) => stage(pieces, { ...options, tuning: { motor, ledges: true } });

  describe('a one-way platform', () => {
    test('is jumped up through, stood on, and walked off', () => {
      const { play } = scene([floor(), shelf(1), shelf(2)]);
      expect(play(0.2).at(-1).position.length()).toBeLessThan(0.002);
      for (const top of [1, 2]) {
        const frames = play(0.8, JUMP);
        expect(highest(frames)).toBeCloseTo(top + 0.2, 2);
        expect(play(0.1).at(-1)).toMatchObject({ move: 'stand', y: expect.closeTo(top, 2) });
      }
      expect(play(1.5, FORWARD).at(-1).y).toBeCloseTo(0, 2);
    });

    test('lets back down a jump that falls short, and is walked through from the side', () => {
      const { play } = scene([floor(), shelf(1.3)], { at: [0, 0, 4] });
      expect(play(1, FORWARD).at(-1).levelSpeed).toBeCloseTo(3, 3);
      play(0.2);
      expect(play(0.8, JUMP).at(-1).y).toBeCloseTo(0, 2);
    });

    test('stops the fastest fall', () => {
      const { play } = scene([floor(), shelf(3)], { at: [0, 9, 0], velocity: [0, -60, 0] });
      expect(play(0.5).at(-1).y).toBeCloseTo(3, 2);
    });

    test.each([6, -6])('that moves at %d m/s catches and carries', (speed) => {
      const { play } = scene([floor(-90), shelf(0, shuttling([0, 10 * speed, 0], 6))], { at: [0, 1, 0] });
      play(1);
      const frames = play(1);
      expect(stayedGrounded(frames)).toBe(true);
      expect(frames.at(-1).y).toBeCloseTo(2 * speed, 2);
    });

    test('that slopes is walked up from its foot, and through from behind', () => {
      const pieces = [floor(), slope(1, 30, 8, { oneWay: true })];
      const { y, ahead } = scene(pieces).play(1.5, FORWARD).at(-1);
      expect(y).toBeCloseTo((ahead - 1) * Math.tan(30 * DEGREE) + 0.03, 1);
      expect(highest(scene(pieces, { at: [0, 0, -9], yaw: 180 }).play(1.3, FORWARD))).toBeLessThan(0.01);
    });

    test('is reached by a ladder', () => {
      const ladder = block(1.5, 1.6, 3, { width: 0.6, role: 'ladder' });
      const { play } = scene([floor(), ladder, block(1.6, 30, 3, { bottom: 2.8, oneWay: true })]);
      expect(play(3.5, FORWARD).at(-1).y).toBeCloseTo(3, 2);
    });
  });

  test('a tenth of the grip makes a stop ten times as long', () => {
    const ticksToStop = (grip) => {
      const { play } = scene([ground({ grip })]);
      expect(play(3, FORWARD).at(-1).speed).toBeCloseTo(3, 6);
      return play(3).findIndex(({ speed }) => speed < 1e-6) + 1;
    };
    expect(Math.abs(ticksToStop(0.1) / 10 - ticksToStop(1))).toBeLessThanOrEqual(1);
  });

  describe('a conveyor', () => {
    test('carries one who stands, jumps or walks against it', () => {
      const { play } = scene([ground({ surfaceVelocity: [0, 0, 5] })]);
      play(0.2);
      for (const { levelSpeed } of [...play(0.3), ...play(1, JUMP)]) expect(levelSpeed).toBeCloseTo(5, 3);
      expect(play(0.5, FORWARD).at(-1).speed).toBeCloseTo(5 - 3, 3);
    });

    test('runs along its slope, stops at a wall, and throws off its end', () => {
      const belt = { surfaceVelocity: [0, 0, -2] };
      const uphill = scene([slope(-1, 30, 9, belt)], { at: [0, 0.7, 0] }).play(1);
      expect(uphill.at(-1).y - uphill.at(-31).y).toBeCloseTo(0.5, 2);
      expect(
        scene([ground(belt), block(1, 2, 3)])
          .play(1)
          .at(-1).ahead,
      ).toBeCloseTo(0.7, 2);
      const { play } = stage([block(-1, 1, 0, { bottom: -1, ...belt }), floor(-9)], { tuning: { motor } });
      expect(play(1).at(-1)).toMatchObject({ move: 'air', levelSpeed: expect.closeTo(2, 3) });
    });
  });
});

test('a conveyor carries a crate, and ice lets it slide', () => {
  const travel = (surface, velocity) => {
    const { play, simulation } = stage([ground(surface), box([5, 0.25, 0], [0.5, 0.5, 0.5], { mass: 10 })]);
    const [, crate] = simulation.world.solids;
    play(1);
    simulation.push(crate, velocity);
    const before = crate.position.z;
    play(1);
    return crate.position.z - before;
  };
  expect(travel({ surfaceVelocity: [0, 0, 2] }, [0, 0, 0])).toBeCloseTo(2, 1);
  expect(travel({ grip: 0.01 }, [0, 0, 2])).toBeGreaterThan(1.9);
  expect(travel({}, [0, 0, 2])).toBeLessThan(0.5);
});

test('a conveyor turns with its level', () => {
  const { play, simulation } = stage([floor(-9)]);
  const pieces = [ground({ surfaceVelocity: [0, 0, -2] })];
  simulation.addLevel({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces }, { yaw: 90 });
  const frames = play(1.5);
  expect(frames.at(-1).position.sub(frames.at(-61).position).toArray()).toEqual(
    [-2, 0, 0].map((v) => expect.closeTo(v, 3)),
  );
});

test('a piece as in a level file has all three, and a prop cannot be one-way', () => {
  const { simulation } = stage([floor()]);
  const given = {
    shape: 'box',
    size: [1, 1, 1],
    position: [9, 0, 0],
    oneWay: true,
    grip: 0.2,
    surfaceVelocity: [1, 0, 0],
  };
  expect(simulation.addPiece(given).piece).toMatchObject(given);
  expect(() => simulation.addPiece({ ...given, mass: 1 })).toThrow(/cannot be "oneWay"/);
});
