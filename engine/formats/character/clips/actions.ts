import { Quaternion } from 'three';
import { type ActionClip, type Clip, FINGER_BONES, Joint } from '../../../body/rig.ts';
import type { ActionData } from '../../../character/acting.ts';
import { quote } from '../../text/file-error.ts';
import type { ActionChoice, CharacterSpec } from '../character-file.ts';
import type { Humanoid } from '../humanoid.ts';
import type { Model } from '../model.ts';
import type { Asset } from '../read/asset.ts';
import { bake, Unusable } from './bake.ts';
import { restOf } from './fill.ts';
import { everyFrame, hipsAt, shiftHips } from './frames.ts';
import type { Library } from './library.ts';
import { type Build, retarget } from './retarget.ts';

export interface BakedActions {
  clips: Map<string, ActionClip>;
  data: Record<string, ActionData>;
}

/** The hips' own sway stays in the clip: their path is averaged over this many seconds each way. */
const SWAY_SECONDS = 0.1;

const rounded = (value: number): number => Math.round(value * 1e5) / 1e5 + 0;

/** Takes the hips' level path out of the clip, and gives it. */
function takeTravel(clip: Clip): NonNullable<ActionData['travel']> {
  const last = clip.frames - 1;
  const start = hipsAt(clip, 0);
  const path = everyFrame(clip, (frame) => {
    const span = Math.min(frame, last - frame, Math.round((SWAY_SECONDS * last) / clip.duration));
    const sum = hipsAt(clip, frame - span);
    for (let other = frame - span + 1; other <= frame + span; other++) sum.add(hipsAt(clip, other));
    return sum
      .divideScalar(2 * span + 1)
      .sub(start)
      .setY(0);
  });
  shiftHips(clip, (frame) => path[frame].clone().negate());
  return path.map(({ x, z }) => [rounded(x), rounded(-z)]);
}

/** A hand with fewer than five fingers lends its last finger's keys to those that it lacks. */
function fingerKeys(rotations: Map<number, Quaternion[]>, side: number, frames: number): Float32Array | null {
  const keys = new Float32Array(frames * FINGER_BONES * 4);
  const of = (bone: number): Quaternion[] | undefined =>
    rotations.get(side * FINGER_BONES + bone) ?? (bone >= 6 ? of(bone - 3) : undefined);
  const bones = Array.from({ length: FINGER_BONES }, (_, bone) => of(bone));
  if (!bones.some(Boolean)) return null;
  for (const [bone, turns] of bones.entries()) {
    for (let frame = 0; frame < frames; frame++)
      (turns?.[frame] ?? new Quaternion()).toArray(keys, (frame * FINGER_BONES + bone) * 4);
  }
  return keys;
}

function dataOf(clip: Clip, { marks, rootMotion }: ActionChoice): ActionData {
  const seconds = rounded(clip.duration);
  const late = Object.entries(marks ?? {}).find(([, at]) => at > seconds);
  if (late) throw new Unusable(`it lasts ${seconds} s, and the mark ${quote(late[0])} is after that`);
  return { seconds, ...(marks && { marks }), ...(rootMotion && { travel: takeTravel(clip) }) };
}

/** The default character's actions fitted to this body, and the maker's over them. Throws for one that will not do. */
export function bakeActions(
  library: Library,
  figureIn: (asset: Asset) => Humanoid,
  build: Build,
  base: Model | null,
  spec: CharacterSpec,
): BakedActions {
  const clips = new Map<string, ActionClip>();
  const data = new Map(Object.entries(base?.actions ?? {}));
  for (const [name, clip] of base?.rig.actions ?? []) {
    const from = { rest: base?.rig.rest ?? build.rest, armHang: base?.armHang ?? 0 };
    clips.set(name, { ...retarget(clip, 'idle', from, build), fingers: clip.fingers });
  }
  for (const [name, { take, stated }] of library.actions) {
    try {
      const own = figureIn(take.asset);
      const turns = new Map<number, Quaternion[]>();
      const baked = bake(take.animation, own, turns);
      const isOwn = own.frames[Joint.hips].place === build.rest[Joint.hips];
      const clip = isOwn ? baked : retarget(baked, 'idle', { ...build, rest: restOf(own) }, build);
      data.set(name, dataOf(clip, stated));
      clips.set(name, { ...clip, fingers: [fingerKeys(turns, 0, clip.frames), fingerKeys(turns, 1, clip.frames)] });
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      throw spec.fault(['actions', name], `${quote(take.animation.name)} cannot be played: ${error.message}`);
    }
  }
  return { clips, data: Object.fromEntries(data) };
}
