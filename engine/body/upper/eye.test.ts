import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { roomAround } from '../../testing/oracle.ts';
import { block, box, flight, floor, shuttling } from '../../testing/pieces.ts';
import { changes, jointAt, jolts, least, most, spread, turnOf } from '../testing/measures.ts';
import { rehearse } from '../testing/rehearse.ts';

const overFeet = ({ eye, position }) => eye.position.clone().sub(position);
const sway = (frames) => most(frames.map((frame) => overFeet(frame).distanceTo(overFeet(frames[0]))));
const tilt = (frames) => most(frames.flatMap(({ eye }) => [eye.yaw, eye.pitch, eye.roll].map(Math.abs)));
const fromHead = (frames) => frames.map((frame) => frame.eye.position.distanceTo(jointAt(frame, 'head')));
const RUN = { seconds: 2, move: [0, 1] };

describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
  test('at stabilisation 1, neither breathing nor any gait moves the view, though the hips bob', () => {
    const frames = rehearse({ tuning: { motor } }).play(
      { seconds: 3 },
      { ...RUN, hold: ['sprint'] },
      { seconds: 1, move: [1, 0], press: ['draw'] },
      { seconds: 1, move: [-0.5, -0.5] },
    );
    expect(sway(frames)).toBeLessThan(1e-4);
    expect(tilt(frames)).toBe(0);
    expect(most(fromHead(frames))).toBeLessThan(0.26);
    expect(spread(frames.map((frame) => jointAt(frame, 'hips').y))).toBeGreaterThan(0.05);
  });

  test.each([0.4, 1])('at %d of the stick the eye glides up stairs, and regains its height', (forward) => {
    const { play, rest } = rehearse({ pieces: [floor(), ...flight(1, 0.18, 0.28, 26)], tuning: { motor } });
    const frames = play({ seconds: 3.2 / forward, move: [0, forward] }, { seconds: 1.5 });
    const onFlight = frames.filter(({ position }) => position.z < -3 && position.z > -7);
    const rises = changes(onFlight, (now, before) => now.eye.position.y - before.eye.position.y);
    const even = ((3 * forward) / 60) * (0.18 / 0.28);
    expect(least(rises) / even).toBeGreaterThan(0.7);
    expect(most(rises) / even).toBeLessThan(1.3);
    expect(overFeet(frames.at(-1)).y).toBeCloseTo(overFeet(rest).y, 3);
  });

  test('a lift is not smoothed', () => {
    const { play } = rehearse({ pieces: [box([0, -0.5, 0], [4, 1, 4], shuttling([0, 4, 0], 2))], tuning: { motor } });
    expect(sway(play({ seconds: 4 }))).toBeLessThan(0.001);
  });
});

test('at stabilisation 0 the eye is fixed in the head, and in between it moves less', () => {
  const [riding, half] = [0, 0.5].map((stabilisation) =>
    rehearse({ tuning: { stabilisation } }).play(RUN, RUN).slice(120),
  );
  expect(spread(fromHead(riding))).toBeLessThan(1e-9);
  expect(sway(riding)).toBeGreaterThan(0.04);
  expect(tilt(riding)).toBeGreaterThan(1 * DEGREE);
  // A little under half, since the spine then brings the head half way too.
  expect(sway(half) / sway(riding)).toBeGreaterThan(0.25);
  expect(sway(half) / sway(riding)).toBeLessThan(0.51);
  expect(tilt(half) / tilt(riding)).toBeCloseTo(0.5, 5);
});

test('the right eye is half the distance between the eyes to the right', () => {
  const [between, right] = ['between', 'right'].map((eye) => rehearse({ tuning: { eye } }).rest.eye.position);
  expect(right.sub(between).distanceTo(new Vector3(0.032, 0, 0))).toBeLessThan(0.001);
});

test('stairSmoothing is the time over which a step is spread', () => {
  const fastest = (stairSmoothing) => {
    const frames = rehearse({ pieces: [floor(), block(1, 20, 0.3)], tuning: { stairSmoothing } }).play(RUN);
    return most(changes(frames, (now, before) => now.eye.position.y - before.eye.position.y));
  };
  expect(fastest(0)).toBeCloseTo(0.3, 1);
  expect(fastest(0.5)).toBeCloseTo(0.3 / 30, 2);
});

test('the view dips on landing, unless that is switched off', () => {
  const dip = (landingDip) => {
    const { play, rest } = rehearse({ tuning: { landingDip } });
    return overFeet(rest).y - least(play({ seconds: 1.5, hold: ['jump'] }).map((frame) => overFeet(frame).y));
  };
  expect(dip(true)).toBeGreaterThan(0.04);
  expect(dip(true)).toBeLessThan(0.13);
  expect(dip(false)).toBeLessThan(0.001);
});

test('a look reaches the head in its own tick, and is spread along the spine', () => {
  const { play, rest } = rehearse();
  for (const turn of [
    [35, 0],
    [0, 60],
  ]) {
    const before = play({ seconds: 0.5 }).at(-1) ?? rest;
    const [frame] = play({ seconds: 1 / 60, turn });
    const turns = ['hips', 'chest', 'neck', 'head'].map((joint) => turnOf(frame, joint).angleTo(turnOf(before, joint)));
    expect(turns).toEqual(turns.toSorted((a, b) => a - b));
    expect(turns[1]).toBeGreaterThan(2 * DEGREE);
    expect(turns[3]).toBeGreaterThan(0.65 * most(turn) * DEGREE);
  }
});

test('looking straight down, the neck is behind the eye and the feet are below it', () => {
  const frame = rehearse()
    .play({ seconds: 0.5, turn: [0, -90] })
    .at(-1);
  expect(jointAt(frame, 'neck').z - frame.eye.position.z).toBeGreaterThan(0.12);
  expect(Math.abs(jointAt(frame, 'leftToes').z - frame.eye.position.z)).toBeLessThan(0.2);
});

describe.each([
  ['roll', {}, [RUN, { seconds: 1.2, move: [0, 1], press: ['roll'] }]],
  ['backflip', {}, [{ seconds: 1.2, move: [0, -1], hold: ['target'], press: ['jump'] }]],
  ['climb', { pieces: [floor(), block(1, 9, 1.5)] }, [RUN]],
  [
    'swim',
    { pieces: [floor(-9), block(-20, 20, 1.44, { bottom: -9, role: 'water', solid: false })] },
    [RUN, { seconds: 1 }],
  ],
])('in a %s', (name, scene, steps) => {
  const { play, fixed } = rehearse({ ...scene, tuning: { stabilisation: 1 } });
  const frames = play(...steps);
  const during = frames.filter(({ move }) => move.name === name);

  test('the eye goes with the head, smoothly and with a level horizon', () => {
    expect(spread(during.map(({ eye }) => eye.position.y))).toBeGreaterThan(name === 'swim' ? 0.02 : 0.3);
    expect(most(fromHead(frames))).toBeLessThan(0.28);
    expect(tilt(frames)).toBe(0);
    const path = frames.map((frame) => (name === 'climb' ? frame.eye.position : overFeet(frame)));
    expect(most(jolts(path))).toBeLessThan(0.07);
  });

  test('the eye is never in the chest, nor in a solid', () => {
    expect(least(frames.map((frame) => frame.eye.position.distanceTo(jointAt(frame, 'upperChest'))))).toBeGreaterThan(
      0.17,
    );
    expect(least(frames.map(({ eye }) => roomAround(fixed, eye.position, 1)))).toBeGreaterThan(0.05);
  });
});

test('crouching under a ceiling keeps the eye below it, and a quick tap does not jolt the view', () => {
  const { play } = rehearse({ pieces: [floor(), block(1, 9, 3, { bottom: 1.22 })] });
  const tapped = play({ seconds: 0.1, hold: ['crouch'] }, { seconds: 0.6 });
  expect(most(jolts(tapped.map(overFeet)))).toBeLessThan(0.06);
  const under = play({ ...RUN, hold: ['crouch'] }).filter(({ position }) => position.z < -1);
  expect(most(under.map(({ eye }) => eye.position.y))).toBeLessThan(1.22 - 0.05);
});
