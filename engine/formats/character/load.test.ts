import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { FileError } from '../text/file-error.ts';
import { MOST_MESHES } from './limits.ts';
import { binaryFbx, mixamoFbx } from './testing/fbx.ts';
import { addMesh, patchJson, remodel, withoutMesh } from './testing/remodel.ts';
import { android, load, poseOf } from './testing/studio.ts';

describe('a file that cannot be used', () => {
  test.each([
    ['a.obj', () => 'v 0 0 0', 'a model must be a .glb, .gltf, .fbx or .vrm file'],
    [
      'a.fbx',
      () => 'Hello, is this a model? It has words enough to be looked at for a while by the loader.'.repeat(9),
      'this is not an FBX file',
    ],
    ['a.fbx', () => mixamoFbx({}).replace('7400', '6100'), 'this FBX is too old'],
    [
      'a.fbx',
      () =>
        mixamoFbx({ clip: android.rig.clips.run }).replace(
          /(.*KeyValueFloat.*?a: )[^,]*/s,
          (_, before) => `${before}1e30`,
        ),
      'the file is damaged: a clip turns impossibly far',
    ],
    [
      'a.fbx',
      () => binaryFbx('Normals', 2e9, new Float32Array(1)),
      'it has more numbers than the limit of 100,000,000',
    ],
    [
      'a.fbx',
      () => binaryFbx('Normals', 1, new Float32Array(1)).subarray(0, 25),
      'the file is damaged: it is cut short',
    ],
    [
      'a.glb',
      async () =>
        patchJson(await remodel([], ['run']), ({ animations: [{ samplers }], meshes }) => {
          samplers[1].output = meshes[0].primitives[0].attributes.WEIGHTS_0;
        }),
      'the file is damaged: the keys of clip "run" do not fit its times',
    ],
    ['a.glb', () => remodel([withoutMesh]), 'it has a skeleton but no mesh'],
    [
      'a.glb',
      () => remodel(Array.from({ length: MOST_MESHES }, () => addMesh('x', 'hips', 1))),
      'it has more meshes than the limit of 1,000',
    ],
  ])('%s is refused with its cause (%#)', async (name, content, cause) => {
    await expect(load({ [name]: await content() })).rejects.toThrow(`/maker/${name}:1:1: ${cause}`);
  });

  let accepted = 0;
  beforeEach(() => {
    accepted = 0;
  });

  async function loadsOrIsRefused(files) {
    const model = await load(files).catch((error) => error);
    if (model instanceof Error) return void expect(model).toBeInstanceOf(FileError);
    const { rest, eye, clips } = model.rig;
    expect([...rest, eye].flatMap((point) => point.toArray()).every(Number.isFinite)).toBe(true);
    expect(
      Object.values(clips).every(
        ({ hips, rotations }) => hips.every(Number.isFinite) && rotations.every(Number.isFinite),
      ),
    ).toBe(true);
    model.createPuppet().show(poseOf(model.rig, 'run', 0), 1.8);
    accepted++;
  }

  test('a skin whose bone numbers are no whole numbers gives a sound character or a FileError', async () => {
    const glb = patchJson(await remodel([]), ({ meshes }) => {
      const { attributes } = meshes[0].primitives[0];
      attributes.JOINTS_0 = attributes.NORMAL;
    });
    await loadsOrIsRefused({ 'a.glb': glb });
  });

  const runs = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 20) };

  test('damage to an FBX gives a sound character or a FileError', async () => {
    const lines = mixamoFbx({ clip: android.rig.clips.sprint }).split('\n');
    const damage = fc.tuple(fc.nat(lines.length - 1), fc.constantFrom('', '0', '1001', '-7', '1e30', 'x'));
    await fc.assert(
      fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 6 }), (damages) => {
        const damaged = damages.reduce((all, [line, by]) => all.with(line, by && all[line].replace(/\d+/, by)), lines);
        return loadsOrIsRefused({ 'Sprint.fbx': damaged.join('\n') });
      }),
      runs,
    );
    expect(accepted).toBeGreaterThanOrEqual(runs.numRuns / 4);
  });

  test('damage to a glTF skeleton or clip gives a sound character or a FileError', async () => {
    const glb = await remodel([], ['sprint']);
    const size = fc.constantFrom(0, -1, 1e-30, 1e30, 5);
    const damage = fc.tuple(
      fc.nat(24),
      fc.constantFrom('translation', 'scale', 'rotation', 'name', 'joint', 'sampler'),
      size,
    );
    const apply = (json, [at, what, value]) => {
      if (what === 'joint') json.skins[0].joints.splice(at, value ? 1 : 99);
      else if (what === 'sampler') json.animations[0].samplers[at % 23][value > 0 ? 'input' : 'output'] = at;
      else json.nodes[at][what] = what === 'name' ? 'head' : Array(what === 'rotation' ? 4 : 3).fill(value);
    };
    await fc.assert(
      fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 3 }), (damages) =>
        loadsOrIsRefused({
          'a.glb': patchJson(glb, (json) => {
            for (const each of damages) apply(json, each);
          }),
        }),
      ),
      runs,
    );
    expect(accepted).toBeGreaterThanOrEqual(runs.numRuns / 4);
  });
});
