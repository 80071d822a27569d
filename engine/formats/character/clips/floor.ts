import { Quaternion, Vector3 } from 'three';
import { type Clip, type ClipSlot, Joint, PARENTS } from '../../../body/rig.ts';
import type { Humanoid } from '../humanoid.ts';
import { outlineOf } from '../skin/measure.ts';
import { everyFrame, placeIn, rotationAt, shiftHips } from './frames.ts';

/** The slots in which the body, and not the feet, meets the floor. */
const ON_THE_FLOOR: ClipSlot[] = ['roll', 'slide', 'groundSlide', 'landingRoll'];
const BULK = [Joint.hips, Joint.spine, Joint.chest, Joint.upperChest, Joint.head];
/** Heights by which skin may press into the floor. A cape or a plume would otherwise lift the body off it. */
const GIVE = 0.01;

/** Lifts those clips wherever this body's back or head, which may be far larger than the clip's, would be under the floor. */
export function clearFloor(clips: Record<ClipSlot, Clip>, humanoid: Humanoid, rest: Vector3[]): void {
  const outline = outlineOf(humanoid.frames, humanoid.surfaces, BULK);
  for (const clip of ON_THE_FLOOR.map((slot) => clips[slot])) {
    const depths = everyFrame(clip, (frame) => {
      let lowest = 0;
      for (const [joint, points] of outline) {
        const turn = new Quaternion();
        for (let at = joint; at >= 0; at = PARENTS[at]) turn.premultiply(rotationAt(clip, frame, at));
        const up = new Vector3(0, 1, 0).applyQuaternion(turn.invert());
        const height = placeIn(clip, frame, joint, rest).y;
        for (const point of points) lowest = Math.min(lowest, height + point.dot(up) + GIVE);
      }
      return -lowest;
    });
    shiftHips(clip, (frame) => new Vector3(0, depths[frame], 0));
  }
}
