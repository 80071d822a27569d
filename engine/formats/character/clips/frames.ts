import { Quaternion, Vector3 } from 'three';
import { type Clip, JOINT_COUNT, Joint, PARENTS } from '../../../body/rig.ts';

/** Numbers in one frame's rotations. */
export const FRAME_SIZE = JOINT_COUNT * 4;

export function emptyClip(duration: number, frames: number): Clip {
  return {
    duration,
    frames,
    rotations: new Float32Array(frames * FRAME_SIZE),
    hips: new Float32Array(frames * 3),
    gait: null,
  };
}

export function copyClip(clip: Clip): Clip {
  return { ...clip, rotations: clip.rotations.slice(), hips: clip.hips.slice() };
}

export function rotationAt(clip: Clip, frame: number, joint: number, out = new Quaternion()): Quaternion {
  return out.fromArray(clip.rotations, frame * FRAME_SIZE + joint * 4);
}

export function setRotation(clip: Clip, frame: number, joint: number, rotation: Quaternion): void {
  rotation.toArray(clip.rotations, frame * FRAME_SIZE + joint * 4);
}

export function hipsAt(clip: Clip, frame: number): Vector3 {
  return new Vector3().fromArray(clip.hips, frame * 3);
}

/** Adds to the hips' place in each frame. */
export function shiftHips(clip: Clip, shift: (frame: number) => Vector3): void {
  const shifts = everyFrame(clip, shift);
  for (const [frame, by] of shifts.entries())
    hipsAt(clip, frame)
      .add(by)
      .toArray(clip.hips, frame * 3);
}

export function everyFrame<Value>(clip: Clip, value: (frame: number) => Value): Value[] {
  return Array.from({ length: clip.frames }, (_, frame) => value(frame));
}

export function meanOf(points: Vector3[]): Vector3 {
  return points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);
}

/** Puts each rotation on the side of the one before it, and the first on the side of the identity. */
export function alignHemispheres(clip: Clip): Clip {
  const { rotations } = clip;
  for (let i = 0; i < rotations.length; i += 4) {
    let agreement = i < FRAME_SIZE ? rotations[i + 3] : 0;
    for (let k = i; k < i + 4 && i >= FRAME_SIZE; k++) agreement += rotations[k] * rotations[k - FRAME_SIZE];
    for (let k = i; k < i + 4 && agreement < 0; k++) rotations[k] *= -1;
  }
  return clip;
}

/** A clip of `duration` whose frames are taken from another, at the shares of it that `shareAt` gives for theirs. */
export function resample(clip: Clip, duration: number, frames: number, shareAt: (share: number) => number): Clip {
  const result = emptyClip(duration, frames);
  const [from, to] = [new Quaternion(), new Quaternion()];
  for (let frame = 0; frame < frames; frame++) {
    const at = shareAt(frame / (frames - 1)) * (clip.frames - 1);
    const before = Math.min(Math.floor(at), clip.frames - 2);
    for (let joint = 0; joint < JOINT_COUNT; joint++) {
      setRotation(
        result,
        frame,
        joint,
        rotationAt(clip, before, joint, from).slerp(rotationAt(clip, before + 1, joint, to), at - before),
      );
    }
    hipsAt(clip, before)
      .lerp(hipsAt(clip, before + 1), at - before)
      .toArray(result.hips, frame * 3);
  }
  return result;
}

/** The part of a clip between two shares of it. */
export function excerpt(clip: Clip, from: number, to: number): Clip {
  const frames = Math.max(2, Math.round((to - from) * (clip.frames - 1)) + 1);
  return resample(clip, (to - from) * clip.duration, frames, (share) => from + share * (to - from));
}

const turn = new Quaternion();

/** Where a joint is in a frame, on a skeleton with the given rest. */
export function placeIn(clip: Clip, frame: number, joint: number, rest: Vector3[]): Vector3 {
  const place = new Vector3();
  for (let at = joint; at !== Joint.hips; at = PARENTS[at]) {
    place
      .add(rest[at])
      .sub(rest[PARENTS[at]])
      .applyQuaternion(rotationAt(clip, frame, PARENTS[at], turn));
  }
  return place.add(hipsAt(clip, frame));
}

export const FEET = [
  [Joint.leftFoot, Joint.leftToes],
  [Joint.rightFoot, Joint.rightToes],
] as const;

/** How high the lower of the two soles is. */
export function soleHeight(clip: Clip, frame: number, rest: Vector3[]): number {
  return Math.min(...FEET.flat().map((joint) => placeIn(clip, frame, joint, rest).y - rest[joint].y));
}

export function legLength(rest: Vector3[]): number {
  return (
    rest[Joint.leftUpperLeg].distanceTo(rest[Joint.leftLowerLeg]) +
    rest[Joint.leftLowerLeg].distanceTo(rest[Joint.leftFoot])
  );
}
