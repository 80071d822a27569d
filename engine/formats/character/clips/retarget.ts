import { Quaternion, Vector3 } from 'three';
import { type Clip, type ClipSlot, Joint } from '../../../body/rig.ts';
import {
  alignHemispheres,
  copyClip,
  hipsAt,
  legLength,
  placeIn,
  rotationAt,
  setRotation,
  shiftHips,
  soleHeight,
} from './frames.ts';
import { SLOT_KINDS } from './slots.ts';

/** What a clip depends on of the body that it was made for. */
export interface Build {
  rest: Vector3[];
  armHang: number;
}

/** A clip as another body would do it. Rotations carry over; distances go by the length of the legs. */
export function retarget(original: Clip, slot: ClipSlot, from: Build, to: Build): Clip {
  const clip = copyClip(original);
  const ratio = legLength(to.rest) / legLength(from.rest);
  if (clip.gait) clip.gait = { ...clip.gait, right: clip.gait.right * ratio, forward: clip.gait.forward * ratio };
  shiftHips(clip, (frame) => {
    const hips = hipsAt(original, frame);
    return hips.clone().sub(from.rest[Joint.hips]).multiplyScalar(ratio).add(to.rest[Joint.hips]).sub(hips);
  });
  const lift = (by: (frame: number) => number): void => shiftHips(clip, (frame) => new Vector3(0, by(frame), 0));
  const kind = SLOT_KINDS[slot];
  if (kind === 'gait') {
    // The legs keep the slack that they had. Going by the soles, another shape of foot would put hitches in the bob.
    shiftHips(clip, (frame) =>
      overAnkles(original, frame, from)
        .multiplyScalar(ratio)
        .sub(overAnkles(clip, frame, to)),
    );
  } else if (kind === 'stand' || kind === 'land') {
    // Thighs, shins and feet differ in proportion too, which would float or sink a bent leg.
    lift((frame) => ratio * soleHeight(original, frame, from.rest) - soleHeight(clip, frame, to.rest));
  } else if (kind === 'float' && slot.startsWith('swim')) {
    // The water's surface is where the head was.
    lift((frame) => placeIn(original, frame, Joint.head, from.rest).y - placeIn(clip, frame, Joint.head, to.rest).y);
  }
  if (to.armHang > from.armHang) spreadArms(clip, to.armHang - from.armHang);
  return alignHemispheres(clip);
}

/** Midway between the hip joints, from where the ankles stand. */
function overAnkles(clip: Clip, frame: number, { rest }: Build): Vector3 {
  const hips = placeIn(clip, frame, Joint.leftUpperLeg, rest).add(placeIn(clip, frame, Joint.rightUpperLeg, rest));
  return hips.sub(rest[Joint.leftFoot]).sub(rest[Joint.rightFoot]).divideScalar(2);
}

/** Swings each arm outwards, the more the lower it hangs. */
function spreadArms(clip: Clip, angle: number): void {
  const [spread, rotation, along, axis] = [new Quaternion(), new Quaternion(), new Vector3(), new Vector3(0, 0, 1)];
  for (const [joint, outwards] of [
    [Joint.leftUpperArm, -1],
    [Joint.rightUpperArm, 1],
  ]) {
    for (let frame = 0; frame < clip.frames; frame++) {
      const hanging = -along.set(outwards, 0, 0).applyQuaternion(rotationAt(clip, frame, joint, rotation)).y;
      setRotation(
        clip,
        frame,
        joint,
        rotation.premultiply(spread.setFromAxisAngle(axis, outwards * angle * Math.max(0, hanging))),
      );
    }
  }
}
