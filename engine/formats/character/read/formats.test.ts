import { readFile } from 'node:fs/promises';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ensureAssets } from '../../../../assets/build.ts';
import { JOINT_NAMES, Joint } from '../../../body/rig.ts';
import { mixamoFbx } from '../testing/fbx.ts';
import { addMesh, hangFrom, patchJson, remodel, rename } from '../testing/remodel.ts';
import { android, cornersOf, drawn, load, mismatch, poseOf } from '../testing/studio.ts';

const plain = await remodel([]);
const nameless = await remodel([rename(() => ''), hangFrom(new Quaternion(0, 1, 0, 0), [1, 1, 1])]);
const indexOf = Object.fromEntries(
  JSON.parse(Buffer.from(plain.subarray(20, 20 + Buffer.from(plain).readUInt32LE(12)))).nodes.map(({ name }, i) => [
    name,
    i,
  ]),
);
const eyeOf = ({ rig }) => rig.eye.clone().add(rig.rest[Joint.head]);

describe('VRM', () => {
  const unlit = (json) => {
    json.extensionsUsed = ['KHR_materials_unlit'];
    for (const material of json.materials) material.extensions = { KHR_materials_unlit: {} };
  };

  test('1.0 states its bones and eyes, and its unlit materials take light', async () => {
    const vrm = patchJson(nameless, (json) => {
      const humanBones = Object.fromEntries(
        [...JOINT_NAMES, 'leftEye', 'rightEye'].map((name) => [name, { node: indexOf[name] }]),
      );
      json.extensions = { VRMC_vrm: { specVersion: '1.0', humanoid: { humanBones } } };
      unlit(json);
    });
    const model = await load({ 'a.VRM': vrm });
    expect(model.report).toMatchObject({ format: 'VRM 1', bonesFoundBy: 'VRM', eye: android.report.eye });
    expect(mismatch(drawn(model), drawn(android))).toBeLessThan(0.002);
    expect(model.createPuppet().body[0].material.type).toBe('MeshStandardMaterial');
  });

  test.each([
    ['MToon of 1.0', { VRMC_vrm: {} }, { VRMC_materials_mtoon: {} }, false],
    ['MToon of 0.x', { VRM: { materialProperties: Array(9).fill({ shader: 'VRM/MToon' }) } }, {}, false],
    ['a plain unlit material', { VRMC_vrm: {} }, {}, true],
  ])('vertex colours tint only what is not MToon: %s', async (_, extensions, ofMaterial, isTinted) => {
    const vrm = patchJson(plain, (json) => {
      json.extensions = extensions;
      unlit(json);
      for (const material of json.materials) Object.assign(material.extensions, ofMaterial);
      for (const { attributes } of json.meshes[0].primitives) attributes.COLOR_0 = attributes.NORMAL;
    });
    expect((await load({ 'a.vrm': vrm })).createPuppet().body[0].material.vertexColors).toBe(isTinted);
  });

  test('0.x hides what it marks, and its default eye offset at the chin is passed over', async () => {
    const vrm = patchJson(await remodel([addMesh('Scarf', 'chest', 0.1)]), (json) => {
      const humanBones = JOINT_NAMES.map((bone) => ({ bone, node: indexOf[bone] }));
      const firstPerson = {
        firstPersonBoneOffset: { x: 0, y: 0.01, z: 0 },
        meshAnnotations: [{ mesh: 1, firstPersonFlag: 'ThirdPersonOnly' }],
      };
      json.extensions = { VRM: { humanoid: { humanBones }, firstPerson } };
      for (const node of json.nodes) if (/Eye/.test(node.name)) node.name = '';
    });
    const model = await load({ 'a.vrm': vrm });
    expect(model.report).toMatchObject({ format: 'VRM 0', bonesFoundBy: 'VRM', hiddenInFirstPerson: { Scarf: 1 } });
    expect(eyeOf(model).distanceTo(eyeOf(android))).toBeLessThan(0.025);
  });

  const humanBones = Object.fromEntries(JOINT_NAMES.map((name) => [name, { node: indexOf[name] }]));

  test('toon materials are kept, and a spring bone trails the body and settles', async () => {
    const vrm = patchJson(nameless, (json) => {
      const root = json.nodes.length;
      json.nodes.push({ translation: [0, 0, -0.2], children: [root + 1], mesh: 0 }, { translation: [0, -0.3, 0] });
      json.nodes[indexOf.head].children.push(root);
      const joints = [root, root + 1].map((node) => ({ node, stiffness: 1, dragForce: 0.4 }));
      json.extensionsUsed = ['VRMC_vrm', 'VRMC_springBone', 'VRMC_materials_mtoon'];
      json.extensions = {
        VRMC_vrm: { specVersion: '1.0', humanoid: { humanBones } },
        VRMC_springBone: { specVersion: '1.0', springs: [{ joints }] },
      };
      for (const material of json.materials) material.extensions = { VRMC_materials_mtoon: { specVersion: '1.0' } };
    });
    const model = await load({ 'a.vrm': vrm });
    const puppet = model.createPuppet();
    expect(puppet.body[0].material.isMToonMaterial).toBe(true);
    const tail = puppet.head.find((mesh) => !mesh.isSkinnedMesh);
    const pose = poseOf(model.rig, 'idle', 0);
    const hangsAfter = (frames, step) => {
      for (let frame = 0; frame < frames; frame++) {
        for (let i = 0; i < pose.positions.length; i += 3) pose.positions[i] += step;
        puppet.show(pose, 1.8, 1 / 60);
      }
      return new Vector3(0, -1, 0).transformDirection(tail.matrix);
    };
    const still = hangsAfter(5, 0);
    expect(still.y).toBeLessThan(-0.99);
    expect(hangsAfter(30, 0.05).x).toBeLessThan(-0.5);
    expect(hangsAfter(300, 0).distanceTo(still)).toBeLessThan(0.01);
  });

  test('a .vrma clip is an action, with its fingers', async () => {
    const whole = new Uint8Array(await readFile((await ensureAssets()).android));
    const vrma = patchJson(whole, (json) => {
      const bones = Object.fromEntries(json.nodes.map(({ name }, node) => [name, { node }]));
      json.extensions = { VRMC_vrm_animation: { specVersion: '1.0', humanoid: { humanBones: bones } } };
      json.animations = json.animations.filter(({ name }) => name === 'swing');
      for (const node of json.nodes) Object.assign(node, { name: undefined, mesh: undefined, skin: undefined });
    });
    const file = { model: 'a.glb', actions: { cut: 'cut.vrma', swing: 'swing' } };
    const { actions } = (await load({ 'a.json': file, 'a.glb': whole, 'cut.vrma': vrma })).rig;
    const [cut, swing] = [actions.get('cut'), actions.get('swing')];
    const gap = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));
    expect(gap(cut.rotations, swing.rotations)).toBeLessThan(1e-4);
    expect(gap(cut.fingers[1], swing.fingers[1])).toBeLessThan(1e-4);
    expect(cut.fingers[0]).toBeNull();
  });

  test('a damaged extension falls back to guessing', async () => {
    const vrm = patchJson(plain, (json) =>
      Object.assign(json, {
        extensions: { VRMC_vrm: { humanoid: { humanBones: { hips: { node: 9999 } } }, firstPerson: 3 } },
      }),
    );
    expect((await load({ 'a.vrm': vrm })).report.bones).toEqual(android.report.bones);
  });
});

describe('FBX', () => {
  const walk = android.rig.clips.walk;

  test('loads with its duplicated bones, its colons, its camera and its empty take', async () => {
    const model = await load({ 'Walking.fbx': mixamoFbx({ clip: walk }) });
    expect(model.report).toMatchObject({
      format: 'FBX',
      heightInFile: 180,
      bones: { hips: 'mixamorig:Hips' },
      unusedClips: [],
      warnings: [],
    });
    expect(model.report.clips.walk.speed).toBeCloseTo(walk.gait.forward, 2);
    const [puppet, pose] = [model.createPuppet(), poseOf(model.rig, 'walk', 0.3)];
    puppet.show(pose, 1.8);
    expect(puppet.body).toHaveLength(2);
    for (const mesh of puppet.body) {
      const wrist = cornersOf([mesh]).map((corner) =>
        corner.distanceTo({
          x: pose.positions[Joint.leftHand * 3],
          y: pose.positions[Joint.leftHand * 3 + 1],
          z: pose.positions[Joint.leftHand * 3 + 2],
        }),
      );
      expect(Math.min(...wrist)).toBeLessThan(1e-4);
    }
    expect(typeof window).toBe('undefined');
  });

  test('bones that are left in a sideways stance keep the facing of the bind pose, and so the clip', async () => {
    const turns = { hips: [0, 70, 0], chest: [20, 0, 0] };
    const { report } = await load({ 'Walking.fbx': mixamoFbx({ clip: walk, turns }) });
    expect(report).toMatchObject({ facing: '-Z', clips: { walk: { clip: 'mixamo.com' } }, warnings: [] });
  });

  test('a clip without a skin plays on a glTF model', async () => {
    const model = await load({
      'me.json': { model: 'a.glb', clips: { walk: 'b.fbx' } },
      'a.glb': plain,
      'b.fbx': mixamoFbx({ clip: walk, skin: false }),
    });
    expect(model.report.clips.walk.clip).toBe('b.fbx');
    expect(mismatch(drawn(model, 'walk', 0), drawn(android, 'walk', 0))).toBeLessThan(0.03);
  });

  test.each([
    '../../private/skin.png',
    'C:\\Users\\maker\\skin.png',
    '/private/skin.png',
    'https://textures.invalid/skin.png',
  ])('the texture %s is looked for in the model’s folder alone', async (texture) => {
    const asked = [];
    const { report } = await load({ 'a.fbx': mixamoFbx({ texture }) }, asked);
    expect(asked).toEqual(
      ['a.fbx', 'skin.png', 'a.fbm/skin.png', 'textures/skin.png', 'Textures/skin.png'].map((name) => `/maker/${name}`),
    );
    expect(report.warnings).toEqual([expect.stringContaining('"skin.png" is not in the model\'s folder')]);
  });

  test('a texture in the textures folder is found, and watched', async () => {
    const model = await load({ 'a.fbx': mixamoFbx({ texture: 'D:\\art\\skin.png' }), 'textures/skin.png': 'png' });
    expect(model.report.warnings).toEqual([]);
    expect(model.files).toContain('/maker/textures/skin.png');
  });
});
