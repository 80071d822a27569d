import { Euler, MathUtils, Quaternion } from 'three';
import { describe, expect, test } from 'vitest';
import { CLIP_SLOTS } from '../../engine/internal.ts';
import { GAIT_SLOTS } from '../../engine/testing/index.ts';
import { buildAndroid } from './glb.ts';
import { openModel, spread } from './testing/player.ts';

const android = await openModel(await buildAndroid());
const { frames, place, turn, clipOf, heights } = android;

/** Metres a second: to the left, and forwards. */
const VELOCITIES = {
  walk: [0, 1.4],
  run: [0, 3],
  sprint: [0, 6],
  walkBack: [0, -1.2],
  runBack: [0, -3],
  walkLeft: [1, 0],
  runLeft: [2.8, 0],
  walkRight: [-1, 0],
  runRight: [-2.8, 0],
  crouchWalk: [0, 1.5],
};
const LOOPS = [
  ...GAIT_SLOTS,
  'idle',
  'crouchIdle',
  'fall',
  'weaponHold',
  'slide',
  'groundSlide',
  'hang',
  'ladder',
  'swimIdle',
  'swim',
];
const MILLIMETRE = 0.001;

/** The sole under the heel, the ball and the tip. */
const sole = (side) => [
  place(`${side}Foot`, [0, -0.09, -0.06]),
  place(`${side}Toes`, [0, -0.022, 0]),
  place(`${side}Toes`, [0, -0.022, 0.075]),
];
const angles = (bone) => new Euler().setFromQuaternion(turn(bone), 'YXZ');
const halfRange = (values) => spread(values) / 2;

test('every slot has a clip', () => {
  expect(android.animations.map(({ name }) => name)).toEqual([
    ...CLIP_SLOTS,
    'swing',
    'flinch',
    'getUpFront',
    'getUpBack',
  ]);
});

test.each(LOOPS)('%s ends as it began, without a jolt', (name) => {
  for (const track of clipOf(name).tracks) {
    const size = track.getValueSize();
    const last = track.times.length - 1;
    const bend = (before, at, after) =>
      Math.hypot(
        ...Array.from(
          { length: size },
          (_, i) => track.values[before * size + i] - 2 * track.values[at * size + i] + track.values[after * size + i],
        ),
      );
    for (let i = 0; i < size; i++) expect(track.values[last * size + i], track.name).toBeCloseTo(track.values[i], 4);
    // A foot's landing is a real jolt, and it falls on the seam.
    if (/Leg|Foot|Toes/.test(track.name) && name in VELOCITIES) continue;
    const sharpest = Math.max(...Array.from({ length: last - 1 }, (_, i) => bend(i, i + 1, i + 2)));
    expect(bend(last - 1, 0, 1), track.name).toBeLessThanOrEqual(1.5 * sharpest + 1e-5);
  }
});

test.each(CLIP_SLOTS)('no joint flips between two frames of %s', (name) => {
  for (const { values, name: bone } of clipOf(name).tracks.filter((track) => track.name.endsWith('quaternion'))) {
    const at = (i) => new Quaternion().fromArray(values, 4 * i);
    const least = Math.min(...Array.from({ length: values.length / 4 - 1 }, (_, i) => at(i).dot(at(i + 1))));
    expect(2 * Math.acos(Math.min(1, least)) * MathUtils.RAD2DEG, bone).toBeLessThan(40);
  }
});

describe.each(GAIT_SLOTS)('%s', (name) => {
  const [left, forward] = VELOCITIES[name];

  test.each(['left', 'right'])('the %s foot lands on time, and neither slides nor sinks', (side) => {
    // In the ground's frame.
    const path = frames(name, (time) =>
      sole(side).map((point) => point.set(point.x + left * time, point.y, point.z + forward * time)),
    );
    const down = path.map((points) => points.some(({ y }) => y < 0.1 * MILLIMETRE));
    const lands = side === 'left' ? down.length - 1 : (down.length - 1) / 2;
    expect([down[lands - 1], down[lands]]).toEqual([false, true]);
    expect(down.filter(Boolean).length / down.length).toBeGreaterThan(0.2);
    expect(Math.min(...path.flat().map(({ y }) => y))).toBeGreaterThan(-MILLIMETRE);
    const slips = path
      .slice(1)
      .flatMap((points, i) =>
        down[i] && down[i + 1] ? [Math.min(...points.map((point, k) => point.distanceTo(path[i][k])))] : [],
      );
    expect(Math.max(...slips)).toBeLessThan(0.1 * MILLIMETRE);
  });

  test('the legs never cross, and no knee locks', () => {
    for (const joint of ['LowerLeg', 'Foot', 'Toes']) {
      const gaps = frames(name, () => place(`left${joint}`).x - place(`right${joint}`).x);
      expect(Math.min(...gaps), joint).toBeGreaterThan(0.1);
    }
    const bends = frames(name, () =>
      ['left', 'right'].map((side) => turn(`${side}UpperLeg`).angleTo(turn(`${side}LowerLeg`))),
    );
    expect(Math.min(...bends.flat()) * MathUtils.RAD2DEG).toBeGreaterThan(5);
  });
});

test('a walking head moves as a person’s does', () => {
  expect(halfRange(frames('walk', () => place('head').y))).toBeCloseTo(0.023, 2);
  expect(halfRange(frames('walk', () => place('head').x))).toBeCloseTo(0.025, 2);
  expect(halfRange(frames('walk', () => angles('head').x * MathUtils.RAD2DEG))).toBeCloseTo(1.4, 1);
  expect(halfRange(frames('walk', () => angles('head').y * MathUtils.RAD2DEG))).toBeCloseTo(2.7, 1);
});

test.each(['walk', 'run', 'sprint'])('in a %s the shoulders and arms swing against the hips and legs', (name) => {
  const lead = (joint) => place(`left${joint}`).z - place(`right${joint}`).z;
  const [first] = frames(name, () => ['UpperLeg', 'Foot', 'UpperArm', 'Hand'].map((joint) => Math.sign(lead(joint))));
  expect(first).toEqual([1, 1, -1, -1]);
});

test.each(['crouchIdle', 'crouchWalk'])('%s fits under 1.2 m', (name) => {
  let frame = 0;
  const tops = frames(name, () => (frame++ % 4 === 0 ? heights().high : 0));
  expect(Math.max(...tops)).toBeLessThan(1.2);
});

test('the roll stays on the floor and takes the head low', () => {
  for (const low of frames('roll', () => heights().low)) expect(low).toBeCloseTo(0, 3);
  expect(Math.min(...frames('roll', () => place('head').y))).toBeLessThan(0.4);
});

test.each([
  ['roll', 1],
  ['backflip', -1],
])('the %s is one whole turn', (name, sign) => {
  const turns = frames(name, () => turn('hips'));
  const steps = turns
    .slice(1)
    .map((next, i) => new Euler().setFromQuaternion(turns[i].clone().invert().multiply(next)).x);
  expect(steps.reduce((a, b) => a + b) / (2 * Math.PI)).toBeCloseTo(sign, 0.7);
});

test('hanging, the wrists stay on the lip and the body stays off the wall', () => {
  const lip = { x: 0, y: 1.12 * 1.8, z: 0.3 };
  for (const wrist of frames('hang', () => [place('leftHand'), place('rightHand')]).flat()) {
    expect(wrist.setX(0).distanceTo(lip)).toBeLessThan(0.06);
  }
  const foremost = frames('hang', () => [sole('left')[2].z, sole('right')[2].z, place('leftEye').z]).flat();
  expect(Math.max(...foremost)).toBeLessThan(lip.z);
});

test('climbing, no knee or foot goes into the wall', () => {
  const depths = frames('climb', (progress) => {
    const top = 1.12 * 1.8 * (1 - MathUtils.smoothstep(progress, 0, 0.6));
    const face = 0.3 - 0.65 * MathUtils.smoothstep(progress, 0.55, 1);
    const kneecaps = ['left', 'right'].map((side) => place(`${side}LowerLeg`, [0, 0, 0.075]));
    return [...kneecaps, ...sole('left'), ...sole('right')].map(({ y, z }) => Math.min(top - y, z - face));
  });
  expect(Math.max(...depths.flat())).toBeLessThan(0.02);
});

test.each(['swimIdle', 'swim'])('%s keeps the eyes above the surface, near the capsule’s axis', (name) => {
  for (const eye of frames(name, () => place('leftEye'))) {
    expect(eye.y).toBeGreaterThan(0.8 * 1.8 + 0.08);
    expect(Math.hypot(eye.x, eye.z)).toBeLessThan(0.25);
  }
});
