import { Vector3 } from 'three';
import { characterAt } from '../../../scripts/characters.ts';
import { Joint, type Rig } from '../rig.ts';

export const ANDROID: Rig = (await characterAt(null)).rig;

/** The android's clips on half its legs and two thirds of its arms, with no neck, upper chest, shoulders or toes. */
export const STUBBY: Rig = (() => {
  const hips = ANDROID.rest[Joint.hips].y;
  const shoulder = ANDROID.rest[Joint.rightUpperArm].x;
  const rest = ANDROID.rest.map(({ x, y, z }) => {
    const out = Math.abs(x) > shoulder ? Math.sign(x) * (shoulder + ((Math.abs(x) - shoulder) * 2) / 3) : x;
    return new Vector3(out, y < hips ? y / 2 : y - hips / 2, z);
  });
  const missing = ['neck', 'upperChest', 'leftShoulder', 'rightShoulder', 'leftToes', 'rightToes'] as const;
  const clips = Object.entries(ANDROID.clips).map(([slot, clip]) => {
    const gait = clip.gait && { ...clip.gait, right: clip.gait.right / 2, forward: clip.gait.forward / 2 };
    return [slot, { ...clip, hips: clip.hips.map((value) => value / 2), gait }];
  });
  const has = ANDROID.has.map((_, joint) => !missing.some((name) => Joint[name] === joint));
  return { ...ANDROID, rest, has, clips: Object.fromEntries(clips) };
})();
