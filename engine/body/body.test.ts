import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DEGREE } from '../maths/units.ts';
import { randomLevel, randomPlayer, seeded } from '../testing/monkey.ts';
import { floor, slope } from '../testing/pieces.ts';
import { copyState } from '../world/state.ts';
import { JOINT_NAMES, Joint, PARENTS } from './rig.ts';
import { changes, jointAt, jolts, least, most, SIDES, soleOf } from './testing/measures.ts';
import { rehearse } from './testing/rehearse.ts';
import { ANDROID, STUBBY } from './testing/rigs.ts';

function playAtRandom(seed, scene = {}) {
  const vary = seeded(seed);
  const { pieces, spawn } = randomLevel(vary);
  const rehearsal = rehearse({ pieces, at: spawn.position, camera: seed % 2 ? 'orbit' : 'first-person', ...scene });
  const next = randomPlayer(vary);
  const commands = (ticks) => Array.from({ length: ticks }, () => copyState(next()));
  return { ...rehearsal, commands };
}

describe.each([
  [1, 'kinematic', ANDROID],
  [2, 'kinematic', ANDROID],
  [4, 'rigid', ANDROID],
  [5, 'kinematic', STUBBY],
])('random play, seed %d, on the %s motor', (seed, motor, rig) => {
  test('gives finite numbers, bones of their own length, and no joint that leaps', () => {
    const { tick, commands } = playAtRandom(seed, { rig, tuning: { motor } });
    const frames = commands(1200).map(tick);
    const isSound = ({ pose, eye }) =>
      [...pose.positions, ...pose.rotations, ...eye.position, ...pose.weapon.muzzle].every(Number.isFinite);
    expect(frames.every(isSound)).toBe(true);
    for (const name of JOINT_NAMES.slice(1)) {
      const parent = PARENTS[Joint[name]];
      const length = 1.8 * rig.rest[Joint[name]].distanceTo(rig.rest[parent]);
      const lengths = frames.map((frame) => jointAt(frame, name).distanceTo(jointAt(frame, JOINT_NAMES[parent])));
      expect(most(lengths.map((each) => Math.abs(each - length))), name).toBeLessThan(1e-5);
      // 30 m/s. The limbs of a roll or a backflip come near it.
      const leaps = changes(frames, (now, before) => {
        const [to, from] = [now, before].map((frame) => jointAt(frame, name).sub(jointAt(frame, 'hips')));
        return now.events.some((event) => event.name === 'respawn') ? 0 : to.distanceTo(from);
      });
      expect(most(leaps), name).toBeLessThan(0.5);
    }
  });

  test('replays from a saved state to the same bits', () => {
    const { tick, commands, simulation } = playAtRandom(seed, { rig, tuning: { motor } });
    const numbers = ({ pose, eye }) =>
      [...pose.positions, ...pose.rotations, ...eye.position, ...pose.weapon.muzzle, pose.leftCurl].join();
    for (let round = 0; round < 3; round++) {
      const saved = simulation.save();
      const [played, other] = [commands(120), commands(60)];
      const first = played.map(tick).map(numbers);
      other.forEach(tick);
      simulation.restore(saved);
      expect(played.map(tick).map(numbers)).toEqual(first);
    }
  });
});

test('two bodies posed in turn do not disturb each other', () => {
  const [alone, first, second] = [1, 1, 2].map((seed) => playAtRandom(seed));
  const [own, others] = [alone.commands(400), second.commands(400)];
  const together = own.map((command, index) => second.tick(others[index]) && first.tick(command).pose.positions.join());
  expect(together).toEqual(own.map((command) => alone.tick(command).pose.positions.join()));
});

test('the body leans into a start, and back from a stop', () => {
  const { play } = rehearse({ camera: 'orbit' });
  const lean = (frame) => {
    const { y, z } = jointAt(frame, 'neck').sub(jointAt(frame, 'hips'));
    return Math.atan2(-z, y);
  };
  const starting = play({ seconds: 0.4, move: [0, 1] }).map(lean);
  const steady = play({ seconds: 2, move: [0, 1] })
    .slice(60)
    .map(lean);
  const stopping = play({ seconds: 0.5 }).map(lean);
  expect(most(starting)).toBeGreaterThan(most(steady) + 2 * DEGREE);
  expect(least(stopping)).toBeLessThan(-2 * DEGREE);
});

test('starts, stops and reversals throw no hand about', () => {
  const steps = Array.from({ length: 9 }, (_, i) => ({ seconds: 0.5 + i / 20, move: [0, [1, -1, 0][i % 3]] }));
  const frames = rehearse().play(...steps);
  for (const side of SIDES) expect(most(jolts(frames.map((frame) => jointAt(frame, `${side}Hand`))))).toBeLessThan(0.1);
});

test('a running jump leads with the leg that was swinging', () => {
  const leads = [60, 81].map((ticks) => {
    const { play } = rehearse();
    const stance = play({ seconds: ticks / 60, move: [0, 1] }).findLast(
      ({ feet }) => feet[0].planted !== feet[1].planted,
    );
    const flight = play({ seconds: 0.3, move: [0, 1], hold: ['jump'] }).at(-1);
    const leftLeads = jointAt(flight, 'leftLowerLeg').z < jointAt(flight, 'rightLowerLeg').z;
    expect(leftLeads).toBe(stance.feet[1].planted);
    return leftLeads;
  });
  expect(new Set(leads).size).toBe(2);
});

test('sliding, both feet lie on the slope', () => {
  const { play } = rehearse({ pieces: [floor(), slope(0, 25, 60, { role: 'slide' })], at: [0, 23.4, -50], yaw: 180 });
  const frame = play({ seconds: 0.5 }).at(-1);
  const normal = new Vector3(0, Math.cos(25 * DEGREE), Math.sin(25 * DEGREE));
  expect(frame.move.name).toBe('slide');
  for (const side of SIDES)
    expect(Math.abs(least(soleOf(frame, side).map((point) => point.dot(normal))))).toBeLessThan(0.03);
});

test('a respawn poses the body at once, standing where it is', () => {
  const { play, character, rest } = rehearse();
  play({ seconds: 2, move: [0, 1], hold: ['sprint'] });
  character.respawn();
  for (const frame of play({ seconds: 0.3 })) {
    for (const name of JOINT_NAMES)
      expect(jointAt(frame, name).distanceTo(jointAt(rest, name)), name).toBeLessThan(0.1);
  }
});
