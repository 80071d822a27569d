import { describe, expect, test } from 'vitest';
import { Joint } from '../../body/rig.ts';
import { addMesh, remodel, rename, renameClip } from './testing/remodel.ts';
import { android, load } from './testing/studio.ts';

describe('a character file', () => {
  const props = remodel(
    [
      addMesh('Sword', 'rightHand', 1),
      addMesh('Badge', 'chest', 0.1),
      addMesh('Visor', 'head', 0.1),
      addMesh('Pack', 'chest', 0.1),
      renameClip('run', 'Hurry'),
    ],
    ['walk', 'run', 'idle'],
  );
  const withFile = async (file) => load({ 'me.json': file, 'a.glb': await props });

  test('overrides the guesses', async () => {
    const model = await withFile({
      version: 1,
      model: 'a.glb',
      heightInFile: 2,
      armHang: 30,
      bones: { neck: false, spine: 'chest', chest: false },
      eye: [0, 0.8, 0.05],
      hide: ['badge'],
      show: ['Visor'],
      remove: ['Pack'],
      keep: ['Sword'],
      clips: { idle: false, sprint: { name: 'hurry', speed: 2.5, leftFoot: [0.1, 0.4], rightFoot: [0.6, 0.9] } },
    });
    const { report, rig } = model;
    expect(report).toMatchObject({
      heightInFile: 2,
      eye: [0, 0.8, 0.05],
      removed: ['Pack'],
      warnings: [],
      unusedClips: ['idle'],
    });
    expect(Object.keys(report.hiddenInFirstPerson).sort()).toEqual(['Badge', 'android']);
    expect([report.bones.spine, report.bones.neck, report.bones.chest]).toEqual(['chest', undefined, undefined]);
    expect(rig.rest[Joint.head].y).toBeCloseTo((android.rig.rest[Joint.head].y * android.report.heightInFile) / 2, 3);
    expect(model.armHang).toBeCloseTo(Math.PI / 6);
    expect(report.clips.sprint).toMatchObject({ clip: 'Hurry', speed: 2.5 });
    expect(rig.clips.sprint.gait.rightFoot).toEqual({ lands: expect.closeTo(0.5), lifts: expect.closeTo(0.8) });
  });

  test('turns a model round, and switches clips by name off', async () => {
    const { report } = await withFile({ model: 'a.glb', facing: '-Z', up: '+Y', restPose: 'T', clipsByName: false });
    expect(report).toMatchObject({
      facing: '-Z',
      bones: { leftHand: 'rightHand' },
      warnings: [expect.stringContaining('Sword')],
    });
    expect(report.clips).toEqual({});
  });

  test('names bones that nothing else would find', async () => {
    const glb = await remodel([
      rename((name) => (/^left(Hand|LowerArm)$/.test(name) ? `rig:odd.${name.length}` : name)),
    ]);
    const { report } = await load({
      'me.json': { model: 'a.glb', bones: { leftHand: 'odd.8', leftLowerArm: 'rig:odd.12' } },
      'a.glb': glb,
    });
    expect(report).toMatchObject({ bonesFoundBy: 'names', bones: { leftHand: 'rig:odd.8' } });
  });

  test('reads as people type it', async () => {
    const text =
      '\uFEFF// Mine\r\n{ "Model": ".\\\\a.glb", "Facing": "+z", "Hide": "Badge", "Clips": { "Walk Back": "false", }, "hieght": 2 }';
    const { report } = await load({ 'me.json': new Uint8Array(Buffer.from(text, 'utf16le')), 'a.glb': await props });
    expect(report.hiddenInFirstPerson.Badge).toBe(1);
    expect(report.warnings[0]).toMatch(/^\/maker\/me.json:2:\d+: unknown property "hieght"/);
  });

  test.each([
    [{ bones: { head: 'haed' } }, '4:5: the model has no bone "haed"; did you mean "head"?'],
    [{ bones: { head: 'neck', neck: 'neck' } }, '4:5: "neck" is given to two joints'],
    [{ hide: ['Badg'] }, '4:5: the model has no mesh "Badg"; did you mean "Badge"?'],
    [{ clips: { run: 'Hury' } }, '4:5: there is no clip "Hury"; did you mean "Hurry"?'],
    [{ facing: '+X' }, '3:3: the model cannot face +X'],
    [{ up: '-Y' }, "3:3: the model's head is not towards -Y"],
    [{ up: '+X' }, "3:3: the model's head is not towards +X"],
    [{ version: 2 }, '3:3: version must be 1'],
  ])('%j is refused at its place', async (wish, message) => {
    await expect(withFile({ model: 'a.glb', ...wish })).rejects.toThrow(`/maker/me.json:${message}`);
  });
});
