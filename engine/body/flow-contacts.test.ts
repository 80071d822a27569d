import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { block, box, floor } from '../testing/pieces.ts';
import { Joint } from './rig.ts';
import { rehearse } from './testing/rehearse.ts';
import { ANDROID, STUBBY } from './testing/rigs.ts';

const sprint = (seconds, ...also) => ({ seconds, move: [0, 1], hold: ['sprint', ...also] });
const place = ({ pose }, joint) => new Vector3().fromArray(pose.positions, 3 * Joint[joint]);
const during = (ticks, name) => ticks.filter(({ move }) => move.name === name);
const tuning = { vault: true, wallRun: true, groundSlide: true };
const WALL = [floor(), box([1, 5, 0], [1, 10, 80])];

describe.each([
  ['the android', 'first-person', ANDROID],
  ['the android', 'orbit', ANDROID],
  ['a stubby rig', 'orbit', STUBBY],
])('%s in %s', (_, camera, rig) => {
  test.each([0.6, 1.1])('puts a hand on a wall of %f m, and its feet clear it', (top) => {
    const ticks = during(
      rehearse({ pieces: [floor(), block(5, 5.4, top)], rig, camera, tuning }).play(sprint(2)),
      'vault',
    );
    const wrists = ticks.map((tick) => place(tick, 'leftHand'));
    expect(
      wrists.filter(({ y, z }) => Math.abs(y - top - 0.035) < 0.03 && Math.abs(z + 5) < 0.08).length,
    ).toBeGreaterThanOrEqual(3);
    const ankles = ticks.flatMap((tick) => [place(tick, 'leftFoot'), place(tick, 'rightFoot')]);
    expect(ankles.filter(({ y, z }) => z < -5 && z > -5.4 && y < top)).toEqual([]);
  });

  test('treads on the wall that it runs on, and never through it', () => {
    const ticks = during(
      rehearse({ pieces: WALL, rig, camera, tuning }).play(sprint(1), sprint(1.4, 'jump')),
      'wall-run',
    );
    for (const foot of ['leftFoot', 'rightFoot']) {
      const nearest = Math.max(...ticks.slice(20).map((tick) => place(tick, foot).x));
      expect(nearest).toBeGreaterThan(0.33);
      expect(nearest).toBeLessThan(0.48);
    }
    expect(ticks.filter(({ events }) => events.some(({ name }) => name === 'footstep')).length).toBeGreaterThan(3);
  });
});

test('the eye crosses a wall of 1 m within 0.2 m of its standing height, while the feet rise over it', () => {
  const { play, rest } = rehearse({ pieces: [floor(), block(5, 5.4, 1)], camera: 'first-person', tuning });
  for (const { eye } of play(sprint(2))) expect(Math.abs(eye.position.y - rest.eye.position.y)).toBeLessThan(0.2);
});

test.each([0, 10])('a wall run leans the view from the wall by a wallRunTilt of %i°', (wallRunTilt) => {
  const { play } = rehearse({ pieces: WALL, camera: 'first-person', tuning: { ...tuning, wallRunTilt } });
  expect((play(sprint(1), sprint(1, 'jump')).at(-1).eye.roll * 180) / Math.PI).toBeCloseTo(wallRunTilt, 1);
});
