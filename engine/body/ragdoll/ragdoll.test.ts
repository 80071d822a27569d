import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createCommand } from '../../character/command.ts';
import { block, box, flight, floor, shuttling, slope, terrain } from '../../testing/pieces.ts';
import { JOINT_NAMES } from '../rig.ts';
import { rehearse } from '../testing/rehearse.ts';
import { ANDROID, STUBBY } from '../testing/rigs.ts';

const joints = (character) => JOINT_NAMES.map((name) => character.joint(name).position);
const farthest = (a, b) => Math.max(...a.map((point, i) => point.distanceTo(b[i])));

/** Plays on, and gives the longest way that any joint went in a tick. */
function run({ simulation, character }, ticks) {
  let leap = 0;
  for (let tick = 0; tick < ticks; tick++) {
    const before = joints(character);
    simulation.step();
    leap = Math.max(leap, farthest(before, joints(character)));
  }
  return leap;
}

const hills = (x, z) => 0.3 * Math.sin(x) * Math.sin(z);

test.each([
  ['a floor', { pieces: [floor()] }, [0, 0, 3]],
  ['a floor, on short legs', { pieces: [floor()], rig: STUBBY }, [1, 0, -3]],
  ['a wall, thrown at it', { pieces: [floor(), block(0.6, 0.62, 4)] }, [0, 0, -12]],
  ['stairs', { pieces: [floor(), ...flight(1, 0.18, 0.28, 10)], at: [0, 1, -2.3] }, [0, 0, 3]],
  ['a slope', { pieces: [floor(), slope(1, 25, 10)], at: [0, 2, -5] }, [2, 0, 0]],
  ['hills', { pieces: [terrain(60, 0.2, hills)], at: [0, 0.3, 0] }, [-2, 0, 1]],
])('it comes to rest on %s, and gets up smoothly', (_, scene, blow) => {
  const stage = rehearse({ rig: ANDROID, camera: 'orbit', ...scene });
  const { simulation, character } = stage;
  character.ragdoll(blow);
  run(stage, 300);
  expect(run(stage, 10)).toBeLessThan(1e-9);
  const hips = character.joint('hips').position;
  for (const point of joints(character)) {
    const ground = simulation.raycast(point, point.clone().setY(-5));
    expect(point.y - ground?.point.y).toBeLessThan(0.75);
    expect(simulation.raycast(character.position.clone().setY(hips.y + 3), point)).toBeNull();
  }
  character.getUp();
  expect(run(stage, 100)).toBeLessThan(0.2);
  expect(character.move).toBe('stand');
  expect(character.joint('head').position.y - character.position.y).toBeGreaterThan(1);
  expect(character.joint('hips').position.sub(character.position).setY(0).length()).toBeLessThan(0.1);
});

test('a fall from 30 m does not take it through a thin floor', () => {
  const stage = rehearse({ pieces: [terrain(2, 20)], camera: 'orbit' });
  stage.character.teleport([0, 30, 0]);
  stage.character.ragdoll();
  run(stage, 240);
  for (const { y } of joints(stage.character)) expect(y).toBeGreaterThan(0);
});

test('it rides a deck', () => {
  const stage = rehearse({ pieces: [box([0, -0.5, 0], [8, 1, 8], shuttling([40, 0, 0], 2))], camera: 'orbit' });
  const offset = () => stage.character.joint('hips').position.sub(stage.character.position);
  stage.character.ragdoll([0, 0, 2]);
  run(stage, 120);
  const before = offset();
  run(stage, 60);
  expect(offset().distanceTo(before)).toBeLessThan(0.05);
});

test('the simulation is the same without a body, and a restored fall is the same to the bit', () => {
  const [worn, bare] = [rehearse(), rehearse()];
  bare.character.wear(null);
  for (const { character } of [worn, bare]) character.ragdoll([1, 0, 2]);
  const step = ({ simulation }) => {
    for (let tick = 0; tick < 25; tick++) simulation.step([{ ...createCommand(), forward: 1 }]);
  };
  for (const stage of [worn, bare]) step(stage);
  expect(worn.simulation.checksum()).toBe(bare.simulation.checksum());
  expect(worn.character.position.distanceTo(new Vector3())).toBeLessThan(0.02);
  const saved = worn.simulation.save();
  step(worn);
  const first = joints(worn.character);
  worn.simulation.restore(saved);
  step(worn);
  expect(joints(worn.character)).toEqual(first);
});
