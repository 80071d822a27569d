import { Quaternion, Vector3 } from 'three';
import { type ClipSlot, Joint, PARENTS } from '../../../body/rig.ts';
import type { Humanoid } from '../humanoid.ts';
import { wordsOf } from '../skeleton/nodes.ts';
import { outlineOf } from '../skin/measure.ts';
import { meshName } from '../skin/meshes.ts';
import type { Filled } from './fill.ts';
import { everyFrame, placeIn, rotationAt, shiftHips, soleHeight } from './frames.ts';

/** The slots in which the body, and not the feet, meets the floor. */
const ON_THE_FLOOR: ClipSlot[] = ['roll', 'slide', 'groundSlide', 'landingRoll'];
const BULK = [Joint.hips, Joint.spine, Joint.chest, Joint.upperChest, Joint.head];
/** Meshes that bear no weight. */
const CLOTH = /^(cape|cloak|scarf|skirt|plume|hair|tail)$/;
/** Heights by which skin may press into the floor. */
const GIVE = 0.01;
/** Heights from a wrist to the floor that its hand rests on. */
const PALM = 0.02;

/**
 * Lifts those clips wherever this body's back or head, which may be far larger than the clip's, would be under the
 * floor. The default roll never leaves the floor, so a slighter body is also lowered to it. A maker's own may dive.
 */
export function restOnFloor({ clips, used }: Filled, humanoid: Humanoid, rest: Vector3[]): void {
  const firm = humanoid.surfaces.filter(({ mesh }) => !wordsOf(meshName(mesh)).some((word) => CLOTH.test(word)));
  const outline = outlineOf(humanoid.frames, firm, BULK);
  for (const slot of ON_THE_FLOOR) {
    const clip = clips[slot];
    const depths = everyFrame(clip, (frame) => {
      let lowest = slot === 'roll' && !used.has(slot) ? soleHeight(clip, frame, rest) : 0;
      for (const hand of [Joint.leftHand, Joint.rightHand])
        lowest = Math.min(lowest, Math.max(0, placeIn(clip, frame, hand, rest).y - PALM));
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
