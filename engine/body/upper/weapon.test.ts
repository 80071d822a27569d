import { Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { roomAround } from '../../testing/oracle.ts';
import { block, box, floor } from '../../testing/pieces.ts';
import { eventsOf, jointAt, least, most } from '../testing/measures.ts';
import { rehearse } from '../testing/rehearse.ts';
import { ANDROID, STUBBY } from '../testing/rigs.ts';

const DRAW = { seconds: 0.6, press: ['draw'] };
/** Its floor is 4 m below the pillar that the character stands on, its ceiling 6 m up, and its far wall 6 m ahead. */
const ROOM = [
  floor(-4),
  box([0, -2, 0.3], [0.6, 4, 0.6]),
  block(6, 7, 6, { bottom: -4 }),
  block(-9, 9, 7, { bottom: 6 }),
];

function crosshairSpot({ eye }, pitch) {
  const direction = new Vector3(0, Math.sin(pitch * DEGREE), -Math.cos(pitch * DEGREE));
  const toWall = (6 + eye.position.z) / -direction.z;
  const toLevel = ((pitch > 0 ? 6 : -4) - eye.position.y) / direction.y;
  return eye.position.clone().addScaledVector(direction, pitch === 0 ? toWall : Math.min(toWall, toLevel));
}

test.each([-80, -45, 0, 30, 60, 85])(
  'at a pitch of %d° every rig hits the spot under the android’s crosshair, and its muzzle points there',
  (pitch) => {
    let spot = null;
    for (const rig of [ANDROID, STUBBY]) {
      const { play } = rehearse({ pieces: ROOM, rig, at: [0, 0, 0.1] });
      const aimed = play(DRAW, { seconds: 0.3, turn: [0, pitch] }, { seconds: 0.6 }).at(-1);
      spot ??= crosshairSpot(aimed, pitch);
      const { muzzle, direction } = aimed.pose.weapon;
      expect(new Ray(muzzle, direction).distanceToPoint(spot)).toBeLessThan(0.01);
      const fired = play({ seconds: 0.05, press: ['fire'] });
      expect(eventsOf(fired, 'fire')[0].position.sub(fired[0].pose.weapon.lift).distanceTo(muzzle)).toBeLessThan(0.01);
      expect(eventsOf(fired, 'hit')[0].position.distanceTo(spot)).toBeLessThan(0.01);
    }
  },
);

test('while running and looking about, the left hand stays on the gun', () => {
  const { play } = rehearse();
  play(DRAW);
  const frames = play(
    { seconds: 1, move: [1, 0], turn: [90, 70] },
    { seconds: 1.5, move: [0, 1], hold: ['sprint'], turn: [-200, -140] },
  );
  const places = frames.map((frame) => {
    const { position, quaternion } = frame.pose.weapon;
    return jointAt(frame, 'leftHand').sub(position).applyQuaternion(quaternion.clone().invert());
  });
  expect(most(places.map((place) => place.distanceTo(places[0])))).toBeLessThan(0.01);
});

test('in third person the gun points at what the camera looks at', () => {
  const { play, character } = rehearse({ pieces: [floor(), block(9, 10, 9)], camera: 'orbit' });
  const { muzzle, direction } = play(DRAW, { seconds: 1 }).at(-1).pose.weapon;
  const [{ position }] = eventsOf(play({ seconds: 0.05, press: ['fire'] }), 'hit');
  const { aimFrom, aimDirection } = character.actor.intent;
  expect(new Ray(aimFrom, aimDirection).distanceToPoint(position)).toBeLessThan(0.01);
  expect(new Ray(muzzle, direction).distanceToPoint(position)).toBeLessThan(0.02);
});

test('a shot kicks the gun up and back, and it returns', () => {
  const { play } = rehearse();
  const before = play(DRAW, { seconds: 0.5 }).at(-1).pose.weapon;
  const after = play({ seconds: 0.6, press: ['fire'] }).map(({ pose }) => pose.weapon);
  expect(most(after.map(({ position }) => position.z - before.position.z))).toBeGreaterThan(0.03);
  expect(most(after.map(({ direction }) => direction.y - before.direction.y))).toBeGreaterThan(3 * DEGREE);
  expect(after.at(-1).muzzle.distanceTo(before.muzzle)).toBeLessThan(0.005);
});

test('it fires five times a second while held, and only when out', () => {
  const { play } = rehearse();
  const shots = () => eventsOf(play({ seconds: 1, hold: ['fire'] }), 'fire').length;
  play(DRAW);
  expect(shots()).toBe(5);
  play(DRAW);
  expect(shots()).toBe(0);
});

test.each([0, 25, -40, 70])('at a wall met at %d°, the arms pull in and the gun stays out of it', (yaw) => {
  const { play, fixed } = rehearse({ pieces: [floor(), block(2, 3, 9)], yaw });
  const free = play(DRAW).at(-1);
  const push = { seconds: 1, move: [0, 1] };
  const frames = play(
    { ...push, seconds: 1.5, hold: ['sprint'] },
    { ...push, turn: [-yaw, 40] },
    { ...push, turn: [0, -80] },
  );
  const points = frames.flatMap((frame) => [
    frame.pose.weapon.muzzle,
    jointAt(frame, 'leftHand'),
    jointAt(frame, 'rightHand'),
  ]);
  expect(least(points.map((point) => roomAround([fixed[1]], point, 1)))).toBeGreaterThan(0.01);
  const reach = ({ pose, position }) => pose.weapon.muzzle.clone().sub(position).setY(0).length();
  expect(reach(frames.at(-1))).toBeLessThan(0.6 * reach(free));
  expect(frames.at(-1).pose.weapon.out).toBe(1);
});

test('it is stowed for a climb, and comes back afterwards', () => {
  const { play } = rehearse({ pieces: [floor(), block(1, 20, 1.5)] });
  const frames = play(DRAW, { seconds: 2.5, move: [0, 1] });
  expect(frames.findLast(({ move }) => move.name === 'climb').pose.weapon.out).toBe(0);
  expect(frames.at(-1).pose.weapon.out).toBe(1);
});

describe.each(['first-person', 'orbit'])('in the %s view, the muzzle of a gun that is not raised', (camera) => {
  /** A corner, 1 m ahead and 1 m to the right. */
  const CORNER = [floor(), block(1, 2, 9), box([1.5, 4, 0], [1, 8, 18])];
  const room = ({ pose: { weapon } }) => Math.min(weapon.muzzle.y, weapon.muzzle.z + 1, 1 - weapon.muzzle.x);
  const push = { seconds: 1, move: [0, 1] };

  test.each([
    [0, 0],
    [0, 2.5],
    [30, 0.5],
    [-45, 0],
    [-80, 1],
  ])('stays out of walls and floor in a roll at %d° from %d m further off', (yaw, back) => {
    for (const rig of [ANDROID, STUBBY]) {
      const { play } = rehearse({ pieces: CORNER, rig, camera, yaw, at: [0, 0, back] });
      play(DRAW);
      const frames = play({ ...push, seconds: 0.2 }, { ...push, press: ['roll'] }, { ...push, press: ['roll'] });
      expect(frames.some(({ move }) => move.name === 'roll')).toBe(true);
      expect(least(frames.map(room))).toBeGreaterThan(0);
    }
  });

  test.each([0, -45])('stays out of a wall met at %d° as it is drawn and put away', (yaw) => {
    for (const rig of [ANDROID, STUBBY]) {
      const { play } = rehearse({ pieces: CORNER, rig, camera, yaw });
      const frames = play(push, DRAW, DRAW).filter(({ pose }) => pose.weapon.out > 0);
      expect(least(frames.map(room))).toBeGreaterThan(0);
    }
  });
});
