import { Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { CLIP_SLOTS, GAIT_SLOTS, Joint } from '../../body/rig.ts';
import { everyFrame, FRAME_SIZE, hipsAt, legLength, placeIn, soleHeight } from './clips/frames.ts';
import { slotNamed } from './clips/slots.ts';
import { NAMERS } from './testing/names.ts';
import {
  addSkinnedMesh,
  hangFrom,
  moveHips,
  nodeNamed,
  primitivesOf,
  rebind,
  rekey,
  remodel,
  rename,
  renameClip,
  turnBone,
  withoutMesh,
} from './testing/remodel.ts';
import { android, drawn, HEIGHT, load, mismatch } from './testing/studio.ts';

const ours = android.rig.clips;
const upTo = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

test.each(GAIT_SLOTS)(
  '%s loops from the left foot’s landing, and its planted foot keeps pace with the ground',
  (slot) => {
    const clip = ours[slot];
    const { right, forward, leftFoot, rightFoot } = clip.gait;
    expect(leftFoot.lands).toBe(0);
    expect(rightFoot.lands).toBeCloseTo(0.5, 1);
    for (let i = 0; i < FRAME_SIZE; i++) expect(clip.rotations.at(i - FRAME_SIZE)).toBeCloseTo(clip.rotations[i], 4);
    const [early, late] = [0.35, 0.75].map((share) => Math.round(share * leftFoot.lifts * (clip.frames - 1)));
    const moved = placeIn(clip, late, Joint.leftToes, android.rig.rest).sub(
      placeIn(clip, early, Joint.leftToes, android.rig.rest),
    );
    const ground = new Vector3(-right, 0, forward).multiplyScalar(((late - early) / (clip.frames - 1)) * clip.duration);
    expect(moved.setY(0).distanceTo(ground)).toBeLessThan(0.05 * ground.length());
  },
);

test.each([
  ['Walking', 'walk'],
  ['Armature|Walk_Loop', 'walk'],
  ['Jog_Fwd_Loop', 'run'],
  ['Fast Run', 'sprint'],
  ['hero@RunBackwards', 'runBack'],
  ['Left Strafe Walking', 'walkLeft'],
  ['M_Jog_Strafe_Right_001', 'runRight'],
  ['Crouch_Fwd_Loop', 'crouchWalk'],
  ['Crouching Idle', 'crouchIdle'],
  ['Jump_Start', 'jump'],
  ['Jump_Loop', 'fall'],
  ['Falling To Landing', 'land'],
  ['Treading Water', 'swimIdle'],
  ['Swim_Fwd_Loop', 'swim'],
  ['Locomotion--Run_N.anim', 'run'],
  ['MM_Walk_Fwd', 'walk'],
  ['Sit_Floor_Idle', undefined],
  ['Walk_Formal_Loop', undefined],
  ['mixamo.com', undefined],
  ['constructor', undefined],
  ['', undefined],
  ...CLIP_SLOTS.map((slot) => [slot, slot]),
])('a clip called "%s" asks for %s', (name, slot) => {
  expect(slotNamed(name)?.slot).toBe(slot);
});

const shortLegs = (document) => {
  for (const name of ['leftLowerLeg', 'leftFoot', 'rightLowerLeg', 'rightFoot']) {
    const node = nodeNamed(document, name);
    node.setTranslation(node.getTranslation().map((value) => value * (name.endsWith('Foot') ? 0.3 : 0.6)));
  }
};

describe('retargeting', () => {
  test('speeds go by the legs’ length, the feet stay on the floor, and a roll stays above it', async () => {
    const bigHead = (document) => void nodeNamed(document, 'head').setScale([3, 3, 3]);
    const model = await load({ 'a.glb': await remodel([shortLegs, bigHead, rebind]) });
    const { rest, clips } = model.rig;
    const ratio = legLength(rest) / legLength(android.rig.rest);
    expect(ratio).toBeLessThan(0.6);
    expect(clips.run.gait.forward).toBeCloseTo(ours.run.gait.forward * ratio, 6);
    // A gait's feet are placed as it plays. It is in mid-stance that the clip's own must meet the floor.
    const midStance = Math.round((clips.walk.gait.leftFoot.lifts / 3) * (clips.walk.frames - 1));
    expect(Math.abs(placeIn(clips.walk, midStance, Joint.leftFoot, rest).y - rest[Joint.leftFoot].y)).toBeLessThan(
      0.003,
    );
    for (const slot of ['idle', 'crouchIdle']) {
      expect(
        Math.abs(Math.min(...everyFrame(clips[slot], (frame) => soleHeight(clips[slot], frame, rest)))),
      ).toBeLessThan(0.003);
    }
    for (const share of [0.3, 0.4, 0.5]) {
      const head = drawn(model, 'roll', share).sort((a, b) => a.y - b.y);
      expect(head[Math.floor(head.length / 20)].y).toBeGreaterThan(-0.05);
    }
  });

  test('the arms hang clear of a stout body', async () => {
    const belly = (document) => {
      for (const places of primitivesOf(document).map((primitive) => primitive.getAttribute('POSITION').getArray())) {
        for (let i = 0; i < places.length; i += 3) if (places[i + 1] > 0.9 && places[i + 1] < 1.15) places[i] *= 2;
      }
    };
    const { rig } = await load({ 'a.glb': await remodel([belly]) });
    const waist = Math.max(
      ...drawn(android, 'jump', 0)
        .filter(({ x, y }) => y > 0.9 && y < 1.15 && x < 0.18)
        .map(({ x }) => x),
    );
    expect(placeIn(ours.idle, 0, Joint.rightHand, android.rig.rest).x * HEIGHT).toBeLessThan(2 * waist);
    expect(placeIn(rig.clips.idle, 0, Joint.rightHand, rig.rest).x * HEIGHT).toBeGreaterThan(2 * waist);
  });
});

describe('the maker’s clips', () => {
  const walkOf = async (...changes) => (await load({ 'a.glb': await remodel(changes, ['walk']) })).rig.clips.walk;

  test('travel is taken out, and becomes the speed', async () => {
    const walk = await walkOf(moveHips('walk', (time) => new Vector3(0, 0, 1.5 * time)));
    expect(walk.gait.forward * android.report.heightInFile).toBeCloseTo(1.5, 3);
    expect(Math.max(...everyFrame(walk, (frame) => Math.abs(hipsAt(walk, frame).z)))).toBeLessThan(0.05);
  });

  test.each([
    ['starts in the middle of a stride', rekey('walk', (steps) => upTo(steps + 1, 17))],
    ['holds three strides', rekey('walk', (steps) => upTo(3 * steps + 1))],
    ['ends a frame before its first pose', rekey('walk', (steps) => upTo(steps))],
    ['is made away from the origin, and off the floor', moveHips('walk', () => new Vector3(4, 0.2, -3))],
  ])('a gait that %s is one cycle from the left foot’s landing', async (_, change) => {
    const walk = await walkOf(change);
    expect(walk.duration).toBeCloseTo(ours.walk.duration, 3);
    expect(walk.gait.forward / ours.walk.gait.forward).toBeCloseTo(1, 1);
    expect(walk.gait.leftFoot.lifts).toBeCloseTo(ours.walk.gait.leftFoot.lifts, 1);
    expect(
      placeIn(walk, 0, Joint.leftFoot, android.rig.rest).distanceTo(
        placeIn(ours.walk, 0, Joint.leftFoot, android.rig.rest),
      ),
    ).toBeLessThan(0.02);
  });

  test('a roll and a jump that travel stay with the capsule', async () => {
    const changes = [
      moveHips('roll', (time) => new Vector3(0, 0, 9 * time * time)),
      moveHips('jump', (time) => new Vector3(0, 3 * time, time)),
    ];
    const { rig, report } = await load({ 'a.glb': await remodel(changes, ['roll', 'jump']) });
    expect(Object.keys(report.clips)).toEqual(['jump', 'roll']);
    expect(Math.max(...everyFrame(rig.clips.roll, (frame) => Math.abs(hipsAt(rig.clips.roll, frame).z)))).toBeLessThan(
      0.05,
    );
    expect(
      hipsAt(rig.clips.jump, rig.clips.jump.frames - 1).distanceTo(hipsAt(ours.jump, ours.jump.frames - 1)),
    ).toBeLessThan(0.01);
  });

  test('a clip that will not do leaves ours in its slot, with a warning', async () => {
    const changes = [renameClip('idle', 'Walking'), renameClip('runBack', 'Running'), renameClip('swim', 'Idle')];
    const { rig, report } = await load({ 'a.glb': await remodel(changes, ['idle', 'runBack', 'swim']) });
    expect(report.warnings.map((warning) => warning.split(': ').slice(1).join(': '))).toEqual([
      '"Walking" is not used for walk: it covers no ground',
      '"Running" is not used for run: it goes another way than its slot does',
      '"Idle" is not used for idle: the body does not stand upright in it',
    ]);
    expect(report.clips).toEqual({});
    expect(rig.clips.walk.gait.forward).toBeCloseTo(ours.walk.gait.forward, 5);
  });

  test('a file of one clip fills the slot of its name, though its skeleton has other names and units', async () => {
    const other = [
      renameClip('run', 'mixamo.com'),
      rename(NAMERS.Unreal),
      withoutMesh,
      hangFrom(new Quaternion(1, 0, 0, 1).normalize(), [100, 100, 100]),
    ];
    const model = await load({
      'me.json': { model: 'a.glb', clipFiles: ['clips/Running.glb'] },
      'a.glb': await remodel([]),
      'clips/Running.glb': await remodel(other, ['run']),
    });
    expect(model.report.clips.run.clip).toBe('Running.glb');
    expect(model.files).toEqual(['/maker/me.json', '/maker/a.glb', '/maker/clips/Running.glb']);
    expect(mismatch(drawn(model), drawn(android))).toBeLessThan(0.02);
  });

  test('a word that all clips or all files share is passed over', async () => {
    const named = [renameClip('idle', 'Ogre_Idle'), renameClip('roll', 'Ogre_Roll')];
    const { report } = await load({
      'me.json': { model: 'a.glb', clipFiles: ['mutant run.glb', 'mutant walking.glb'] },
      'a.glb': await remodel(named, ['idle', 'roll']),
      'mutant run.glb': await remodel([renameClip('run', 'take'), withoutMesh], ['run']),
      'mutant walking.glb': await remodel([renameClip('walk', 'take'), withoutMesh], ['walk']),
    });
    expect(Object.keys(report.clips)).toEqual(['walk', 'run', 'idle', 'roll']);
  });

  test('a Z-up clip file plays upright on the same skeleton with Y up', async () => {
    const zUp = hangFrom(new Quaternion(1, 0, 0, 1).normalize(), [1, 1, 1]);
    const model = await load({
      'me.json': { model: 'a.glb', clips: { roll: 'b.glb' } },
      'a.glb': await remodel([]),
      'b.glb': await remodel([withoutMesh, zUp], ['roll']),
    });
    expect(mismatch(drawn(model, 'roll', 0), drawn(android, 'roll', 0))).toBeLessThan(0.05);
  });

  test('a jump is played from take-off to its peak, on legs of any length', async () => {
    const arc = moveHips('idle', (time) => new Vector3(0, Math.max(0, 0.5 - 2 * Math.abs(time - 1)), 0));
    const { rig } = await load({
      'me.json': { model: 'a.glb', clips: { jump: 'b.glb' } },
      'a.glb': await remodel([shortLegs, rebind]),
      'b.glb': await remodel([arc], ['idle']),
    });
    expect(rig.clips.jump.duration).toBeCloseTo(0.25, 1);
  });

  test('a listed file’s clip comes before the model’s own', async () => {
    const { report } = await load({
      'me.json': { model: 'a.glb', clipFiles: ['Breathing Idle.glb'] },
      'a.glb': await remodel([], ['idle']),
      'Breathing Idle.glb': await remodel([withoutMesh], ['idle']),
    });
    expect(report.clips.idle.clip).toBe('Breathing Idle.glb');
  });

  test('a clip file whose nodes are left posed takes the model’s rest pose', async () => {
    const posed = [
      turnBone('chest', new Vector3(1, 0, 0), 40),
      turnBone('leftFoot', new Vector3(1, 0, 0), 30),
      withoutMesh,
    ];
    const model = await load({
      'me.json': { model: 'a.glb', clips: { run: 'b.glb' } },
      'a.glb': await remodel([]),
      'b.glb': await remodel(posed, ['run']),
    });
    expect(model.report.clips.run.clip).toBe('b.glb');
    expect(mismatch(drawn(model), drawn(android))).toBeLessThan(0.02);
  });
});

test('a pack lifts a sliding body off the floor, and a cape does not', async () => {
  const corners = [0.1, 0, -0.1].map((x) => [x, -0.5, -0.6 - Math.abs(x)]);
  const heightWith = async (name) => {
    const { rig } = await load({ 'a.glb': await remodel([addSkinnedMesh(name, 'chest', corners)]) });
    return hipsAt(rig.clips.groundSlide, 0).y - hipsAt(android.rig.clips.groundSlide, 0).y;
  };
  expect(await heightWith('Pack')).toBeGreaterThan(0.1);
  expect(await heightWith('Knight_Cape')).toBeLessThan(0.02);
});
