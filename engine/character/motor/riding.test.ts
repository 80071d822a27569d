import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DEGREE, wrapAngle } from '../../maths/units.ts';
import { block, box, floor, moving, shuttling } from '../../testing/pieces.ts';
import { FORWARD, stage, stayedGrounded } from '../../testing/stage.ts';

const deck = (more) => box([0, -0.1, 0], [8, 0.2, 8], more);
const eventsOf = (frames) => frames.flatMap(({ events }) => events);

describe('a deck', () => {
  test.each([
    ['lift', [0, 3, 0], 4],
    ['shuttle', [5, 0, -2], 6],
    ['plunge', [1, -8, 0], 12],
  ])('as a %s carries its rider without lag, through its turns', (_, offset, speed) => {
    const ride = stage([deck(shuttling(offset, speed))]);
    ride.play(1.5);
    const [solid] = ride.simulation.world.solids;
    const place = ride.now().position.sub(solid.position);
    for (let tick = 0; tick < 240; tick++) {
      const [{ position, grounded }] = ride.play(1 / 60);
      expect(grounded).toBe(true);
      expect(position.sub(solid.position).distanceTo(place)).toBeLessThan(1e-6);
    }
  });

  test('as a turntable turns the rider and the view, and lets nobody creep outwards', () => {
    const { play } = stage([deck(moving({ spin: [0, 90, 0] }))], { at: [2, 0, 0] });
    const [before, after] = [play(0.5).at(-1), play(9).at(-1)];
    expect(after.position.distanceTo(before.position.applyAxisAngle(new Vector3(0, 1, 0), Math.PI / 2))).toBeLessThan(
      1e-6,
    );
    expect(wrapAngle(after.camera.yaw - before.camera.yaw)).toBeCloseTo(90 * DEGREE, 9);
    expect(wrapAngle(after.yaw - before.yaw)).toBeCloseTo(90 * DEGREE, 9);
  });

  test('never tilts the view', () => {
    const { play } = stage([deck(moving({ spin: [8, 0, 5] }))], { at: [1, 0, 1] });
    play(0.2);
    const frames = play(2);
    expect(stayedGrounded(frames)).toBe(true);
    for (const { camera } of frames) expect([camera.pitch, camera.roll]).toEqual([0, 0]);
  });

  test('gives its speed to a jump, which lands where it began', () => {
    const { play, simulation } = stage([deck(shuttling([60, 0, 0], 5))]);
    const aboard = ({ position }) => position.x - simulation.world.solids[0].position.x;
    const before = aboard(play(0.5).at(-1));
    const after = play(1, { hold: ['jump'] });
    expect(eventsOf(after)).toEqual(['jump', 'land']);
    expect(aboard(after.at(-1))).toBeCloseTo(before, 6);
  });
});

describe('a moving wall', () => {
  const ram = (speed) => box([0, 1.5, -2], [8, 3, 0.1], shuttling([0, 0, 8], speed));

  test.each([1, 30])('at %d m/s shoves the character ahead of it', (speed) => {
    const { play, simulation } = stage([floor(), ram(speed)]);
    for (let tick = 0; tick < (7 / speed) * 60; tick++) {
      const [{ position }] = play(1 / 60);
      expect(position.z - simulation.world.solids[1].position.z).toBeGreaterThan(0.34);
    }
  });

  test('crushes the character against a fixed one, and never through it', () => {
    const { play } = stage([floor(), ram(2), block(-2.02, -2, 3)]);
    const frames = play(2.2);
    expect(eventsOf(frames)).toContain('respawn');
    expect(Math.max(...frames.map(({ position }) => position.z))).toBeLessThan(1.702);
  });
});

test('a lift that rises into the feet excuses no head in a ceiling', () => {
  const lift = box([0, -0.1, 0], [8, 0.2, 8], shuttling([0, 2, 0], 1));
  const { play } = stage([lift, block(-9, 9, 3, { bottom: 2.3 })]);
  // The stage fails any tick that ends inside the ceiling.
  expect(eventsOf(play(1.2, FORWARD))).toContain('respawn');
});
