import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { retarget } from '../formats/character/clips/retarget.ts';
import { DEGREE } from '../maths/units.ts';
import { block, box, flight, floor, slope } from '../testing/pieces.ts';
import { CLIP_SLOTS, Joint } from './rig.ts';
import { changes, eventsOf, jointAt, jolts, least, most, SIDES } from './testing/measures.ts';
import { rehearse } from './testing/rehearse.ts';
import { ANDROID } from './testing/rigs.ts';

const RUN = { move: [0, 1] };
const SPRINT = { ...RUN, hold: ['sprint'] };
const outside = (scene = {}) => rehearse({ camera: 'orbit', ...scene });
const path = (frames, joint) => frames.map((frame) => jointAt(frame, joint));
const fromHips = (frame, joint) => jointAt(frame, joint).sub(jointAt(frame, 'hips'));
const hipHeight = (frame) => jointAt(frame, 'hips').y - frame.position.y;
const STANDING = hipHeight(outside().rest);
/** In m/s² and in m/s. */
const hardest = (frames, joints) => most(joints.flatMap((joint) => jolts(path(frames, joint)))) * 3600;
const fastest = (frames, joints) =>
  60 * most(joints.flatMap((joint) => changes(frames, (a, b) => fromHips(a, joint).distanceTo(fromHips(b, joint)))));
const [ANKLES, WRISTS] = ['Foot', 'Hand'].map((joint) => SIDES.map((side) => `${side}${joint}`));

/** The android's clips on a body with other feet. Lengths are in metres; `ahead` moves the ankle along the foot. */
function withFeet({ ankle = 0.09, toes = 0.13, ahead = 0, bends = true }) {
  const rest = ANDROID.rest.map((place) => place.clone());
  for (const joint of [Joint.leftFoot, Joint.rightFoot]) {
    rest[joint].setY(ankle / 1.8).setZ(-ahead / 1.8);
    rest[joint + 1].setZ(-(ahead + toes) / 1.8);
  }
  const builds = [ANDROID.rest, rest].map((each) => ({ rest: each, armHang: 0 }));
  const clips = Object.fromEntries(CLIP_SLOTS.map((slot) => [slot, retarget(ANDROID.clips[slot], slot, ...builds)]));
  const has = ANDROID.has.map((_, joint) => bends || (joint !== Joint.leftToes && joint !== Joint.rightToes));
  return { ...ANDROID, rest, has, clips };
}

test.each([
  { ankle: 0.04 },
  { ankle: 0.16 },
  { toes: 0.04 },
  { toes: 0.22 },
  { ankle: 0.13, toes: 0.07 },
  { ahead: 0.05, toes: 0.08 },
  { ahead: -0.04, toes: 0.17 },
  { bends: false },
])('with feet of %o, a walk keeps a foot down and passes it behind the hips', (feet) => {
  for (const [speed, behind] of [
    [0.8, 0.2],
    [1.4, 0.28],
  ]) {
    const frames = outside({ rig: withFeet(feet) })
      .play({ seconds: 4, move: [0, speed / 3] })
      .slice(90);
    expect(frames.every((frame) => frame.feet.some(({ planted }) => planted))).toBe(true);
    for (const ankle of ANKLES) expect(most(frames.map((frame) => fromHips(frame, ankle).z))).toBeGreaterThan(behind);
    expect(least(frames.map(hipHeight))).toBeGreaterThan(0.88 * STANDING);
  }
});

test('a start dips, and a stroll’s hardly does', () => {
  const dip = (tilt) =>
    STANDING -
    least(
      outside()
        .play({ seconds: 0.4, move: [0, tilt] })
        .map(hipHeight),
    );
  expect(dip(1)).toBeGreaterThan(0.12);
  expect(dip(0.2)).toBeLessThan(0.06);
});

describe.each(['kinematic', 'rigid'])('on the %s motor, at any point of the stride', (motor) => {
  const after = (step, next) =>
    [0, 7, 14, 21, 28].map((ticks) => {
      const { play } = outside({ tuning: { motor } });
      return [...play({ ...step, seconds: 1 + ticks / 60 }).slice(-2), ...play(next)];
    });

  test('a sprint stops with a foot on each side of the hips, and the arms swing on', () => {
    for (const frames of after(SPRINT, { seconds: 1.6 })) {
      const stopped = frames[22];
      expect(stopped.position.distanceTo(frames.at(-1).position)).toBeLessThan(0.01);
      const ankles = ANKLES.map((ankle) => fromHips(stopped, ankle).z);
      expect(least(ankles)).toBeLessThan(0);
      expect(most(ankles)).toBeGreaterThan(0);
      expect(fastest(frames.slice(24, 32), WRISTS)).toBeGreaterThan(0.6);
      expect(fastest(frames.slice(-6), WRISTS)).toBeLessThan(0.3);
    }
  });

  test('a stop does not snatch down a foot that was rising', () => {
    for (let ticks = 0; ticks < 17; ticks += 2) {
      const { play } = outside({ tuning: { motor } });
      const frames = [...play({ ...SPRINT, seconds: 1 + ticks / 60 }).slice(-2), ...play({ seconds: 0.1 })];
      const heights = ANKLES.flatMap((ankle) => jolts(path(frames, ankle).map((point) => point.setX(0).setZ(0))));
      expect(most(heights) * 3600).toBeLessThan(200);
    }
  });

  test('a reversal pivots low, on a foot beyond the turn, and throws no foot about', () => {
    for (const frames of after(RUN, { seconds: 0.6, move: [0, -1] })) {
      const turn = least(frames.map(({ position }) => position.z));
      const brakes = (frame) =>
        ANKLES.some((ankle, i) => frame.feet[i].planted && jointAt(frame, ankle).z < turn + 0.3);
      expect(frames.slice(8, 22).some(brakes)).toBe(true);
      expect(least(frames.map(hipHeight))).toBeLessThan(0.85 * STANDING);
      expect(fastest(frames, ANKLES)).toBeLessThan(8);
    }
  });
});

describe('a landing', () => {
  const land = (height, step = {}) => {
    const { play, character } = outside();
    character.actor.teleport({ position: [0, height, 0], yaw: 0 });
    while (play({ seconds: 1 / 60 })[0].position.y > 0.02);
    const heights = play({ ...step, seconds: 2 }).map(hipHeight);
    return { lowest: least(heights), seconds: heights.findLastIndex((each) => each < 0.88 * STANDING) / 60 };
  };

  test('is deeper and longer after a higher fall', () => {
    const [hop, jump, plunge] = [0.25, 1.2, 14].map((height) => land(height));
    expect(hop.lowest).toBeLessThan(STANDING - 0.05);
    expect(jump.lowest).toBeLessThan(hop.lowest - 0.1);
    expect(plunge.lowest).toBeLessThan(jump.lowest - 0.2);
    expect(plunge.seconds).toBeGreaterThan(2 * jump.seconds);
  });

  test('is cut short by the stick', () => {
    expect(land(14, RUN).seconds).toBeLessThan(land(14).seconds / 2);
  });
});

test('a running jump splits the legs and a standing one does not; neither spreads the arms or lands in the floor', () => {
  const [standing, running] = [{}, RUN].map((step) => {
    const { play } = outside();
    play({ ...step, seconds: 1 });
    const frames = play({ ...step, seconds: 1.2, hold: ['jump'] });
    expect(most(frames.flatMap((frame) => WRISTS.map((wrist) => Math.abs(fromHips(frame, wrist).x))))).toBeLessThan(
      0.55,
    );
    expect(least(ANKLES.flatMap((ankle) => path(frames, ankle).map(({ y }) => y)))).toBeGreaterThan(0.06);
    return Math.abs(jointAt(frames[20], 'leftFoot').z - jointAt(frames[20], 'rightFoot').z);
  });
  expect(standing).toBeLessThan(0.2);
  expect(running).toBeGreaterThan(0.5);
});

test('the hands are at a ledge before it is caught', () => {
  const { play } = outside({ pieces: [floor(), block(1, 9, 3.2)] });
  play({ ...RUN, seconds: 0.6 });
  const frames = play({ seconds: 1, hold: ['jump'] });
  const caught = frames.findIndex(({ move }) => move.name === 'hang');
  for (const wrist of WRISTS)
    expect(jointAt(frames[caught - 1], wrist).y).toBeGreaterThan(jointAt(frames[caught - 1], 'head').y);
  expect(fastest(frames, WRISTS)).toBeLessThan(9);
});

test.each([
  ['mantle', [block(1, 9, 0.7)]],
  ['ladder', [block(1.1, 9, 6), block(1, 1.1, 6, { role: 'ladder', width: 0.7 })]],
])('no hand or foot snaps to a %s', (_, pieces) => {
  const frames = outside({ pieces: [floor(), ...pieces] }).play({ ...RUN, seconds: 1.3 });
  expect(frames.at(-1).position.y).toBeGreaterThan(0.69);
  expect(fastest(frames, [...ANKLES, ...WRISTS])).toBeLessThan(8.5);
});

test.each([{}, { at: [0, 3.65, -6.5], yaw: 180 }])('slow stairs from %o are taken at an even rate', (start) => {
  const frames = outside({ pieces: [floor(), ...flight(0.5, 0.18, 0.28, 24)], ...start })
    .play({ seconds: 6, move: [0, 0.2] })
    .slice(200);
  expect(hardest(frames, ['hips'])).toBeLessThan(25);
});

test('feet longer than a tread stand on it, and not in the riser above', () => {
  for (const z of [0, 0.07, 0.14, 0.21]) {
    const pieces = [floor(), ...flight(0.5, 0.18, 0.28, 20)];
    const { play } = outside({ pieces, rig: withFeet({ toes: 0.19 }), at: [0, 0, z] });
    const footsteps = eventsOf(play({ seconds: 4, move: [0, 0.2] }), 'footstep');
    expect(footsteps.length).toBeGreaterThan(6);
    for (const { position } of footsteps)
      expect(position.y).toBeGreaterThan(0.18 * Math.ceil((-position.z - 0.5) / 0.28) - 0.001);
  }
});

test('wherever slow stairs are begun, each step takes one tread', () => {
  for (const z of [0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3]) {
    const { play } = outside({ pieces: [floor(), ...flight(0.5, 0.18, 0.28, 30)], at: [0, 0, z] });
    const footsteps = eventsOf(play({ seconds: 7, move: [0, 0.2] }).slice(240), 'footstep');
    const treads = changes(footsteps, (now, before) => Math.round((now.position.y - before.position.y) / 0.18));
    expect(new Set(treads), `from ${z} m`).toEqual(new Set([1]));
  }
});

test.each([{}, { at: [0, 3.65, -6.5], yaw: 180 }])('a roll on stairs from %o keeps to them', (start) => {
  const heights = (scene) =>
    outside(scene)
      .play({ ...RUN, seconds: 0.5 }, { ...RUN, seconds: 0.7, press: ['roll'] })
      .filter(({ move }) => move.name === 'roll')
      .map(hipHeight);
  const level = heights({});
  const stepped = heights({ pieces: [floor(), ...flight(1, 0.18, 0.28, 20)], ...start });
  expect(stepped.length).toBeGreaterThan(20);
  expect(most(stepped.map((height, i) => Math.abs(height - level[i])))).toBeLessThan(0.3);
});

test.each([0, 180])('a roll at %d° on a slope keeps as near the ground as on the level', (yaw) => {
  const clearances = (degrees) => {
    const normal = new Vector3(0, Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE));
    const { play } = outside({
      pieces: [slope(0, degrees, 40)],
      at: [0, 15 * Math.tan(degrees * DEGREE) + 0.1, -15],
      yaw,
    });
    const frames = play({ ...RUN, seconds: 0.5, press: ['roll'] });
    return [14, 20, 26].flatMap((tick) => ['hips', 'head'].map((joint) => jointAt(frames[tick], joint).dot(normal)));
  };
  const level = clearances(1);
  for (const [i, clearance] of clearances(25).entries()) expect(Math.abs(clearance - level[i])).toBeLessThan(0.04);
});

test.each([
  [1, 40],
  [0.7, 30],
  [2, 45],
])('pushing a crate %d m high, both hands are on it and the knees are clear', (height, mass) => {
  const { play, simulation } = outside({ pieces: [floor(), box([0, height / 2, -2], [2, height, 2], { mass })] });
  const frame = play({ ...RUN, seconds: 2 }).at(-1);
  const face = simulation.world.solids[1].position.z + 1;
  for (const side of SIDES) {
    expect(Math.abs(jointAt(frame, `${side}Hand`).z - face - 0.035)).toBeLessThan(0.03);
    expect(jointAt(frame, `${side}Hand`).y).toBeLessThan(height);
    expect(jointAt(frame, `${side}LowerLeg`).z - face).toBeGreaterThan(0.2);
    expect(jointAt(frame, `${side}Foot`).z - face).toBeLessThan(1.5);
  }
  expect(fromHips(frame, 'neck').z).toBeLessThan(-0.2);
  expect(fromHips(play({ seconds: 1.5 }).at(-1), 'neck').z).toBeGreaterThan(-0.08);
});

test.each([25, 35])('toes stay out of a slope of %d° as a roll up it ends', (degrees) => {
  const { play } = rehearse({ pieces: [floor(), slope(1, degrees, 20)], camera: 'orbit' });
  play({ seconds: 1, move: [0, 1] });
  const angle = (degrees * Math.PI) / 180;
  const heights = play({ seconds: 1, move: [0, 1], press: ['roll'] }).flatMap(({ pose: { positions } }) =>
    [Joint.leftToes, Joint.rightToes].map(
      (joint) => positions[3 * joint + 1] * Math.cos(angle) + (positions[3 * joint + 2] + 1) * Math.sin(angle),
    ),
  );
  expect(Math.min(...heights)).toBeGreaterThan(-0.03);
});
