import fc from 'fast-check';
import { Euler, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { JOINT_NAMES, Joint } from '../../body/rig.ts';
import { NAMERS } from './testing/names.ts';
import {
  addBone,
  dropBones,
  hangFrom,
  patchJson,
  rebind,
  remodel,
  rename,
  reparent,
  rigidSkin,
  turnBone,
  twistAxes,
} from './testing/remodel.ts';
import { android, drawn, HEIGHT, load, mismatch } from './testing/studio.ts';

/** Metres. Single precision, and a clip sampled twice. */
const SAME = 0.002;
const [X, Y, Z] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
const original = drawn(android);
const turned = (x, y, z) =>
  new Quaternion().setFromEuler(new Euler((x * Math.PI) / 2, (y * Math.PI) / 2, (z * Math.PI) / 2));
const nameless = rename((_, index) => `Bone.${index}`);

test('the default character is 1 m tall, faces -Z and has its left towards -X', () => {
  const { rest, has, eye } = android.rig;
  expect(has).not.toContain(false);
  expect(rest[Joint.leftHand].x).toBeLessThan(-0.3);
  expect(rest[Joint.leftHand].y).toBeCloseTo(rest[Joint.leftUpperArm].y, 6);
  expect(rest[Joint.leftToes].z).toBeLessThan(rest[Joint.leftFoot].z);
  expect(eye.z).toBeLessThan(0);
  const heights = drawn(android, 'idle', 0).map(({ y }) => y);
  expect(Math.min(...heights)).toBeCloseTo(0, 1);
  expect(Math.max(...heights)).toBeCloseTo(HEIGHT, 1);
  expect(android.report).toMatchObject({ up: '+Y', facing: '+Z', restPose: 'T', fingerBones: 30, warnings: [] });
});

describe('bones', () => {
  test.each(Object.keys(NAMERS))('are found by the names of %s', async (convention) => {
    const model = await load({ 'a.glb': await remodel([rename(NAMERS[convention])]) });
    expect(model.report.bonesFoundBy).toBe('names');
    expect(model.report.bones).toEqual(Object.fromEntries(JOINT_NAMES.map((name) => [name, NAMERS[convention](name)])));
    expect(mismatch(drawn(model), original)).toBeLessThan(SAME);
  });

  test('are found by shape, with a tail, in a model that faces -Z', async () => {
    const tail = [
      addBone('t1', 'hips', [0, 0, -0.2]),
      addBone('t2', 't1', [0, 0, -0.3]),
      addBone('t3', 't2', [0, 0, -0.4]),
    ];
    const model = await load({ 'a.glb': await remodel([...tail, nameless, hangFrom(turned(0, 2, 0), [1, 1, 1])]) });
    expect(model.report).toMatchObject({ bonesFoundBy: 'shape', facing: '-Z', fingerBones: 30 });
    expect(mismatch(drawn(model), original)).toBeLessThan(SAME);
  });

  test('without names or toes, the skin of the feet gives the facing', async () => {
    const model = await load({
      'a.glb': await remodel([dropBones(/Toes/), nameless, hangFrom(turned(0, 2, 0), [1, 1, 1])]),
    });
    expect(model.report.facing).toBe('-Z');
  });

  test('helpers, twist bones and feet that hang from the hips change nothing', async () => {
    const helpers = ['ik_foot_l', 'IK-foot.r', 'handIK.l', 'kneeIK.l', 'head_target'].map((name) =>
      addBone(name, 'hips', [0, 0, 1]),
    );
    const twist = [
      addBone('lowerarm_twist_01_l', 'leftLowerArm', [0.1, 0, 0]),
      reparent('leftHand', 'lowerarm_twist_01_l'),
    ];
    const model = await load({
      'a.glb': await remodel([...helpers, ...twist, reparent('leftFoot', 'hips'), reparent('rightFoot', 'hips')]),
    });
    expect(model.report.bones).toEqual(android.report.bones);
    expect(mismatch(drawn(model), original)).toBeLessThan(SAME);
  });

  test('of a wrist and a hand, the joint is the wrist after an elbow and the hand after a forearm', async () => {
    const cuff = [addBone('leftWrist', 'leftLowerArm', [0.2, 0, 0]), reparent('leftHand', 'leftWrist')];
    const elbows = rename((name) => name.replace('LowerArm', 'Elbow'));
    const handOf = async (changes) => (await load({ 'a.glb': await remodel(changes) })).report.bones.leftHand;
    expect(await handOf(cuff)).toBe('leftHand');
    expect(await handOf([...cuff, elbows])).toBe('leftWrist');
  });

  test('a control rig’s copies of the fingers are passed over', async () => {
    const copies = [
      addBone('ORG-thumb.01.L', 'leftHand', [0.03, 0, 0.03]),
      addBone('f_index.01_master.L', 'leftHand', [0.1, 0, 0]),
    ];
    const model = await load({ 'a.glb': await remodel([dropBones(/Ring|Little/), ...copies]) });
    expect(model.report.fingerBones).toBe(2 * 3 * 3);
  });

  test('a mesh that is named after a joint is not taken for it', async () => {
    const glb = patchJson(await remodel([rename((name) => name.replace('Hand', 'Palm'))]), (json) => {
      json.nodes.find((node) => node.mesh === 0).name = 'Hand.L';
    });
    expect((await load({ 'a.glb': glb })).report.bones.leftHand).toBe('leftPalm');
  });

  test('neck, chest, shoulders, toes and fingers are optional', async () => {
    const model = await load({
      'a.glb': await remodel([dropBones(/neck|hest|Shoulder|Toes|Thumb|Index|Middle|Ring|Little/)]),
    });
    const lacking = JOINT_NAMES.filter((_, joint) => !model.rig.has[joint]);
    expect(lacking).toEqual(['chest', 'upperChest', 'neck', 'leftShoulder', 'rightShoulder', 'leftToes', 'rightToes']);
    expect(model.report.fingerBones).toBe(0);
    expect(model.rig.rest[Joint.leftToes].distanceTo(android.rig.rest[Joint.leftToes])).toBeLessThan(0.02);
    expect(mismatch(drawn(model, 'idle', 0, 0), drawn(android, 'idle', 0, 0))).toBeLessThan(0.08);
  });

  test('left and right that are named the wrong way round are swapped', async () => {
    const swapped = rename((name) => name.replace(/left|right/, (side) => (side === 'left' ? 'right' : 'left')));
    const model = await load({ 'a.glb': await remodel([swapped]) });
    expect(model.report.warnings).toEqual([expect.stringContaining('wrong way round')]);
    expect(mismatch(drawn(model), original)).toBeLessThan(SAME);
  });

  test('a model without arms is refused, by the bones that it lacks', async () => {
    await expect(
      load({ 'a.glb': await remodel([dropBones(/Shoulder|Arm|Hand|Thumb|Index|Middle|Ring|Little/)]) }),
    ).rejects.toThrow(
      '/maker/a.glb:1:1: this is no humanoid: it has no bones for leftUpperArm, leftLowerArm, leftHand, rightUpperArm, rightLowerArm, rightHand.',
    );
  });
});

describe('the rest pose', () => {
  test('any size, place, up axis and facing, and any axes of the bones, draw the same body', async () => {
    const quarter = fc.integer({ min: 0, max: 3 });
    await fc.assert(
      fc.asyncProperty(
        quarter,
        quarter,
        quarter,
        fc.constantFrom(0.01, 0.37, 100),
        fc.boolean(),
        async (x, y, z, size, named) => {
          const hang = hangFrom(turned(x, y, z), [size, size, size], [3 * size, -size, 7 * size]);
          const model = await load({ 'a.glb': await remodel([twistAxes, ...(named ? [] : [nameless]), hang]) });
          expect(model.report.heightInFile / size).toBeCloseTo(android.report.heightInFile, 2);
          expect(mismatch(drawn(model), original)).toBeLessThan(SAME);
        },
      ),
      { seed: 8, numRuns: 8 },
    );
  });

  test('a model on its back is stood up, with its clips', async () => {
    const model = await load({ 'a.glb': await remodel([hangFrom(turned(1, 0, 0), [0.01, 0.01, 0.01])], ['run']) });
    expect(model.report).toMatchObject({ up: '+Z', facing: '-Y', clips: { run: { clip: 'run' } } });
    expect(mismatch(drawn(model), original)).toBeLessThan(0.01);
  });

  test('a mirrored model keeps its faces outwards, and its clips', async () => {
    const model = await load({ 'a.glb': await remodel([hangFrom(turned(0, 0, 0), [-1, 1, 1])], ['run']) });
    const volumeOf = (each) => {
      const mesh = each.createPuppet().body[0];
      const corner = (i) => mesh.getVertexPosition(mesh.geometry.index.getX(i), new Vector3());
      let volume = 0;
      for (let i = 0; i < mesh.geometry.drawRange.count; i += 3)
        volume += corner(i).dot(corner(i + 1).cross(corner(i + 2))) / 6;
      return volume;
    };
    expect(volumeOf(model) / volumeOf(android)).toBeCloseTo(1, 1);
    expect(model.report.clips.run.speed).toBeCloseTo(android.report.clips.run.speed, 2);
  });

  const aPose = [
    ...[
      turnBone('leftUpperArm', Z, -50),
      turnBone('rightUpperArm', Z, 50),
      turnBone('leftLowerArm', Y, -30),
      turnBone('rightLowerArm', Y, 30),
    ],
    ...[
      turnBone('leftUpperLeg', Z, 8),
      turnBone('rightUpperLeg', Z, -8),
      turnBone('leftFoot', Z, -8),
      turnBone('rightFoot', Z, 8),
    ],
  ];

  test.each([
    ['an A-pose with bent elbows and parted legs', aPose, 'A'],
    ['palms that face forward', [turnBone('leftUpperArm', X, -90), turnBone('rightUpperArm', X, -90)], 'T'],
  ])('%s is straightened', async (_, pose, restPose) => {
    const [model, straight] = [
      await load({ 'a.glb': await remodel([...pose, rebind]) }),
      await load({ 'a.glb': await remodel([rigidSkin]) }),
    ];
    expect(model.report.restPose).toBe(restPose);
    expect(mismatch(drawn(model), drawn(straight))).toBeLessThan(0.01);
  });

  test('nodes that were left in the middle of a clip go back to the bind pose', async () => {
    const posed = [
      turnBone('hips', new Vector3(1, 1, 0).normalize(), 25),
      turnBone('chest', X, 40),
      turnBone('leftFoot', X, 50),
      turnBone('head', Y, 60),
    ];
    expect(mismatch(drawn(await load({ 'a.glb': await remodel(posed) })), original)).toBeLessThan(SAME);
  });
});
