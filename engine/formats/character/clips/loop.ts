import { Quaternion, type Vector3 } from 'three';
import { type Clip, JOINT_COUNT } from '../../../body/rig.ts';
import { emptyClip, FRAME_SIZE, hipsAt, rotationAt, setRotation, shiftHips } from './frames.ts';

/** Half of an angle, in radians, that is only single precision's rounding. */
const SEAMLESS = 1e-6;

/** Takes out the hips' steady travel along the ground, and gives it. */
export function stripTravel(clip: Clip): Vector3 {
  const travel = hipsAt(clip, clip.frames - 1)
    .sub(hipsAt(clip, 0))
    .setY(0);
  shiftHips(clip, (frame) => travel.clone().multiplyScalar(-frame / (clip.frames - 1)));
  return travel;
}

function difference(clip: Clip, a: number, b: number): number {
  let sum = 0;
  for (let joint = 0; joint < JOINT_COUNT; joint++)
    sum += rotationAt(clip, a, joint).angleTo(rotationAt(clip, b, joint));
  return sum;
}

/** Some tools end a loop one frame short of its first pose. This adds that frame, with the travel that it would have. */
export function withLastFrame(clip: Clip): Clip {
  const last = clip.frames - 1;
  const seam = difference(clip, last, 0);
  const step = (difference(clip, 0, 1) + difference(clip, last - 1, last)) / 2;
  if (seam <= 0.6 * step || seam > 2 * step) return clip;
  const longer = emptyClip((clip.duration * clip.frames) / last, clip.frames + 1);
  longer.rotations.set(clip.rotations);
  longer.rotations.set(clip.rotations.subarray(0, FRAME_SIZE), clip.frames * FRAME_SIZE);
  longer.hips.set(clip.hips);
  hipsAt(clip, last)
    .multiplyScalar(2)
    .sub(hipsAt(clip, last - 1))
    .toArray(longer.hips, clip.frames * 3);
  return longer;
}

/** Spreads whatever separates the last frame from the first over the whole clip, so that it loops without a jerk. */
export function closeLoop(clip: Clip): Clip {
  const last = clip.frames - 1;
  const gap = hipsAt(clip, 0).sub(hipsAt(clip, last));
  shiftHips(clip, (frame) => gap.clone().multiplyScalar(frame / last));
  const [part, rotation] = [new Quaternion(), new Quaternion()];
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    const seam = rotationAt(clip, last, joint)
      .invert()
      .multiply(rotationAt(clip, 0, joint));
    if (Math.hypot(seam.x, seam.y, seam.z) < SEAMLESS) continue;
    for (let frame = 1; frame <= last; frame++) {
      setRotation(
        clip,
        frame,
        joint,
        rotationAt(clip, frame, joint, rotation)
          .multiply(part.identity().slerp(seam, frame / last))
          .normalize(),
      );
    }
  }
  return clip;
}
