import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { block, floor } from '../../testing/pieces.ts';
import { Joint } from '../rig.ts';
import { rehearse } from '../testing/rehearse.ts';
import { STUBBY } from '../testing/rigs.ts';

/** In a level picture 70° high and 16 by 9, looking along -Z. */
function isSeen(point, eye) {
  const { x, y, z } = point.clone().sub(eye.position);
  return Math.abs(y) < -0.7 * z && Math.abs(x) < -1.24 * z;
}
const wristsSeen = ({ pose, eye }) =>
  [Joint.leftHand, Joint.rightHand].map((joint) => isSeen(new Vector3().fromArray(pose.positions, 3 * joint), eye));

test('hanging and climbing show both hands, and a sprint neither wrist', () => {
  const { play } = rehearse({ pieces: [floor(), block(0.5, 4, 2.6)] });
  const hanging = play({ seconds: 1.5, hold: ['jump'] }).at(-1);
  expect(hanging.move.name).toBe('hang');
  expect(hanging.eye.position.y).toBeGreaterThan(2.6);
  expect(wristsSeen(hanging)).toEqual([true, true]);
  const climbing = play({ seconds: 0.5, move: [0, 1] }).filter(({ move }) => move.name === 'climb');
  expect(climbing.filter((tick) => !wristsSeen(tick).includes(false)).length).toBeGreaterThan(climbing.length / 2);
  const sprinting = rehearse().play({ seconds: 2, move: [0, 1], hold: ['sprint'] });
  expect(sprinting.slice(60).flatMap(wristsSeen)).not.toContain(true);
});

test('an eye that lets go of a ledge and looks round keeps off the wall behind', () => {
  const { play } = rehearse({ pieces: [floor(), block(0.31, 4, 3.1), block(-1, -0.31, 4)] });
  expect(play({ seconds: 1.5, hold: ['jump'] }).at(-1).move.name).toBe('hang');
  const ticks = [
    ...play({ seconds: 0.1, press: ['crouch'], turn: [180, -60] }),
    ...play({ seconds: 0.6, move: [0, 1] }),
  ];
  for (const { eye } of ticks) expect(eye.position.z).toBeLessThan(0.31 - 0.05);
});

test('short arms show the gun, and it trails a turn unless that is off', () => {
  const trail = (weaponSway) => {
    const { play } = rehearse({ tuning: { weaponSway } });
    const [still, turning] = [play({ seconds: 1, press: ['draw'] }), play({ seconds: 0.5, turn: [90, 0] })];
    const [before, after] = [still, turning].map((ticks) =>
      ticks.at(-1).pose.weapon.position.clone().sub(ticks.at(-1).eye.position),
    );
    return -after.z - before.x;
  };
  expect(trail(0)).toBeCloseTo(0, 3);
  expect(trail(1)).toBeGreaterThan(0.015);
  const { pose, eye } = rehearse({ rig: STUBBY }).play({ seconds: 1, press: ['draw'] })[59];
  expect(isSeen(pose.weapon.muzzle.add(pose.weapon.lift), eye)).toBe(true);
});

test('looking down, a round belly leaves the feet in view', () => {
  const bulk = 0.26;
  const { pose, eye } = rehearse({ rig: { ...STUBBY, bulk: bulk / 1.8 } }).play({ seconds: 1, turn: [0, -85] })[59];
  const [belly, toes] = [Joint.spine, Joint.leftToes].map((joint) =>
    new Vector3().fromArray(pose.positions, 3 * joint),
  );
  const sightLine = toes.lerp(eye.position, (belly.y - toes.y) / (eye.position.y - toes.y));
  expect(belly.z - bulk).toBeGreaterThan(sightLine.z + 0.03);
});
