import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { roomAround } from '../../testing/oracle.ts';
import { block, box, flight, floor, moving, shuttling, slope } from '../../testing/pieces.ts';
import {
  changes,
  eventsOf,
  jointAt,
  jolts,
  kneeBend,
  least,
  legGap,
  most,
  SIDES,
  slips,
  soleOf,
  turnOf,
} from '../testing/measures.ts';
import { rehearse } from '../testing/rehearse.ts';
import { STUBBY } from '../testing/rigs.ts';

const MILLIMETRE = 0.001;
const BEARINGS = [0, 90, 135, 180, -110, -50];
const stick = (degrees, tilt = 1) => [tilt * Math.sin(degrees * DEGREE), tilt * Math.cos(degrees * DEGREE)];
const PACES = [
  ['a creep', 0.12, []],
  ['a walk', 0.47, []],
  ['a run', 1, []],
  ['a sprint', 1, ['sprint']],
  ['a crouch', 1, ['crouch']],
];

/** The ticks of two seconds at a steady pace. */
function stride(step, scene = {}, lead = 0.8) {
  const { play } = rehearse(scene);
  play({ ...step, seconds: lead });
  return play({ ...step, seconds: 2 });
}

/** The sole of each planted foot in each tick. */
const plantedSoles = (frames) =>
  frames.flatMap((frame) => SIDES.filter((_, side) => frame.feet[side].planted).map((side) => soleOf(frame, side)));

describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
  test.each(PACES)('at %s in any direction, feet neither slide nor sink, and legs do not cross', (_, tilt, hold) => {
    for (const bearing of BEARINGS) {
      const frames = stride({ move: stick(bearing, tilt), hold }, { tuning: { motor } });
      expect(eventsOf(frames, 'footstep').length, `${bearing}°`).toBeGreaterThanOrEqual(3);
      expect(most(slips(frames)), `${bearing}°`).toBeLessThan(3 * MILLIMETRE);
      const heights = frames.flatMap((frame) => SIDES.flatMap((side) => soleOf(frame, side).map(({ y }) => y)));
      expect(Math.abs(least(heights)), `${bearing}°`).toBeLessThan(3 * MILLIMETRE);
      expect(least(frames.map(legGap)), `${bearing}°`).toBeGreaterThan(0.13);
    }
  });

  test.each([0, 50, 90, 180])('standing at %d° on a slope, both soles lie on it', (yaw) => {
    const normal = new Vector3(0, Math.cos(30 * DEGREE), Math.sin(30 * DEGREE));
    const scene = { pieces: [slope(0, 30, 20)], at: [0, 5.9, -10], yaw, tuning: { motor } };
    const [frame] = rehearse(scene).play({ seconds: 1 }).slice(-1);
    for (const point of SIDES.flatMap((side) => soleOf(frame, side))) expect(point.dot(normal)).toBeCloseTo(0, 2);
  });

  test.each([
    [0.18, 0.28, 0.4],
    [0.18, 0.28, 1],
    [0.12, 0.4, 0.7],
    [0.25, 0.33, 0.3],
  ])('on stairs of %d by %d m at %d of the stick, each foot stands on one tread', (rise, tread, tilt) => {
    const pieces = [floor(), ...flight(1, rise, tread, 50)];
    for (const start of [{}, { at: [0, 45 * rise + 0.05, -1 - 44.5 * tread], yaw: 180 }]) {
      const frames = stride({ move: [0, tilt] }, { pieces, ...start, tuning: { motor } }, 1.6);
      const balls = plantedSoles(frames).map(([, ball]) => ball.y / rise);
      const offTread = balls.map((treads) => Math.abs(treads - Math.round(treads)) * rise).toSorted((a, b) => a - b);
      // Only while it lands on its heel is the ball of a foot off its tread.
      expect(offTread[Math.floor(0.7 * offTread.length)]).toBeLessThan(5 * MILLIMETRE);
      for (const { position } of eventsOf(frames, 'footstep')) {
        expect(position.y / rise).toBeCloseTo(Math.round(position.y / rise), 3);
      }
      expect(most(jolts(frames.map((frame) => jointAt(frame, 'hips'))))).toBeLessThan(0.045);
    }
  });

  test.each([
    ['a shuttle', shuttling([30, 0, 9], 3)],
    ['a lift', shuttling([0, 30, 0], 2)],
    ['a turntable', moving({ spin: [0, 70, 0] })],
  ])('feet stay planted on %s', (_, motion) => {
    const scene = { pieces: [box([0, -0.5, 0], [30, 1, 30], motion)], at: [2, 0, 0], tuning: { motor } };
    const { play, simulation } = rehearse(scene);
    const onDeck = (step) =>
      Array.from({ length: 90 }, () => {
        const [frame] = play({ ...step, seconds: 1 / 60 });
        const toes = SIDES.map((side) => simulation.world.solids[0].toLocal(jointAt(frame, `${side}Toes`)));
        return { ...frame, toes };
      });
    const standing = onDeck({});
    expect(eventsOf(standing, 'footstep')).toEqual([]);
    for (const side of [0, 1]) {
      expect(most(standing.map(({ toes }) => toes[side].distanceTo(standing[0].toes[side])))).toBeLessThan(MILLIMETRE);
    }
    const drifts = changes(onDeck({ move: [0, 0.5] }), (now, before) =>
      [0, 1].flatMap((side) => {
        const flat = [now, before].every(({ feet }) => feet[side].planted && feet[side].pitch <= 0);
        return flat ? [now.toes[side].distanceTo(before.toes[side])] : [];
      }),
    );
    expect(most(drifts.flat())).toBeLessThan(2 * MILLIMETRE);
  });
});

test.each([0.47, 0.7, 1])('at %d of the stick no knee locks, and the hips bob without a hitch', (tilt) => {
  const frames = stride({ move: [0, tilt] }, { camera: 'orbit' }, 1.5);
  expect(least(frames.flatMap((frame) => SIDES.map((side) => kneeBend(frame, side))))).toBeGreaterThan(10);
  expect(most(jolts(frames.map((frame) => jointAt(frame, 'hips'))))).toBeLessThan(5 * MILLIMETRE);
});

test.each([
  ['short legs without toes', { rig: STUBBY }],
  ['half the height', { tuning: { height: 0.9, radius: 0.15, crouchHeight: 0.6 } }],
  ['twice the height', { tuning: { height: 3.6, radius: 0.6, crouchHeight: 2.4 } }],
])('with %s, a flat foot holds still', (_, scene) => {
  for (const bearing of [0, 90, 180]) {
    const frames = stride({ move: stick(bearing, 0.5) }, scene);
    const moves = changes(frames, (now, before) => {
      const flat = [now, before].every((frame) => frame.feet[0].planted && Math.abs(frame.feet[0].pitch) < 0.01);
      return flat ? [jointAt(now, 'leftFoot').distanceTo(jointAt(before, 'leftFoot'))] : [];
    }).flat();
    expect(moves.toSorted((a, b) => a - b)[moves.length >> 1], `${bearing}°`).toBeLessThan(MILLIMETRE);
  }
});

test('up a flight, every step takes the same number of treads', () => {
  const frames = stride({ move: [0, 0.4] }, { pieces: [floor(), ...flight(1, 0.18, 0.28, 40)] }, 2.5);
  const treads = changes(eventsOf(frames, 'footstep'), (now, before) => (now.position.y - before.position.y) / 0.18);
  expect(new Set(treads.map(Math.round))).toEqual(new Set([2]));
});

test('with one foot on a kerb, the hips come down to let the other reach the road', () => {
  const kerb = block(-5, 5, 0.25, { width: 4, x: 2 });
  const { rest } = rehearse({ pieces: [floor(), kerb], at: [0, 0.25, 0] });
  expect(SIDES.map((side) => jointAt(rest, `${side}Foot`).y.toFixed(2))).toEqual(['0.09', '0.34']);
  expect(jointAt(rest, 'hips').y).toBeCloseTo(jointAt(rehearse().rest, 'hips').y, 1);
});

test('creeping to an edge, no foot is set down on the air beyond it', () => {
  const { play } = rehearse({ pieces: [floor(-9), block(-5, 2, 0, { bottom: -9 })], tuning: { ledges: false } });
  const steps = eventsOf(play({ seconds: 2.7, move: [0, 0.3] }), 'footstep');
  expect(most(steps.map(({ position }) => -position.z))).toBeGreaterThan(1.7);
  expect(most(steps.map(({ position }) => -position.z))).toBeLessThan(2);
});

test.each([360, -360])('turning by %d° on the spot takes steps, and ends square', (degrees) => {
  const frames = rehearse().play({ seconds: 2.5, turn: [degrees, 0] }, { seconds: 1 });
  expect(eventsOf(frames, 'footstep').length).toBeGreaterThanOrEqual(6);
  expect(least(frames.map(legGap))).toBeGreaterThan(0.12);
  expect(most(slips(frames))).toBeLessThan(4 * MILLIMETRE);
  for (const side of SIDES) {
    const toes = new Vector3(0, 0, -1).applyQuaternion(turnOf(frames.at(-1), `${side}Foot`));
    expect(toes.angleTo(new Vector3(0, 0, -1))).toBeLessThan(60 * DEGREE);
  }
});

test('a glance to the side takes no step', () => {
  expect(eventsOf(rehearse().play({ seconds: 0.3, turn: [35, 0] }, { seconds: 1 }), 'footstep')).toEqual([]);
});

test.each(['first-person', 'orbit'])('in %s, sudden reversals do not take one leg through the other', (camera) => {
  for (const bearing of [0, 45, 90]) {
    const steps = Array.from({ length: 8 }, (_, i) => ({ seconds: 0.35 + i / 30, move: stick(bearing + 180 * i) }));
    expect(
      least(
        rehearse({ camera })
          .play(...steps)
          .map(legGap),
      ),
      `${bearing}°`,
    ).toBeGreaterThan(0.06);
  }
});

test('footsteps come from each foot in turn, as it lands, with the piece that it lands on', () => {
  const pieces = [block(-5, 4, 0, { bottom: -1, surface: 'wood' }), block(4, 40, 0, { bottom: -1, surface: 'metal' })];
  const { play } = rehearse({ pieces });
  const frames = play({ seconds: 4, move: [0, 1] }).filter((frame) => eventsOf([frame], 'footstep').length > 0);
  expect(frames.length).toBeGreaterThanOrEqual(10);
  const sides = frames.map((frame) => {
    const [{ position, solid }] = eventsOf([frame], 'footstep');
    const side = position.x < 0 ? 'left' : 'right';
    expect(jointAt(frame, `${side}Foot`).distanceTo(position)).toBeLessThan(0.15);
    expect(least(soleOf(frame, side).map(({ y }) => y))).toBeCloseTo(0, 2);
    if (Math.abs(position.z + 4) > 0.1) expect(solid.piece.surface).toBe(position.z > -4 ? 'wood' : 'metal');
    return side;
  });
  expect(changes(sides, (now, before) => now === before)).not.toContain(true);
  play({ seconds: 1.2 });
  expect(eventsOf(play({ seconds: 7 }), 'footstep')).toEqual([]);
});

test('running, crouching and jumping at a wall puts no knee, toe, wrist or head in it', () => {
  for (const camera of ['first-person', 'orbit']) {
    const { play, fixed } = rehearse({ pieces: [floor(), block(2, 3, 9)], camera });
    const ahead = { seconds: 1, move: [0, 1] };
    const frames = play({ ...ahead, hold: ['sprint'] }, { seconds: 1, hold: ['jump'] }, { ...ahead, hold: ['crouch'] });
    for (const joint of ['head', ...SIDES.flatMap((side) => [`${side}LowerLeg`, `${side}Toes`, `${side}Hand`])]) {
      expect(least(frames.map((frame) => roomAround([fixed[1]], jointAt(frame, joint), 1))), joint).toBeGreaterThan(0);
    }
  }
});
