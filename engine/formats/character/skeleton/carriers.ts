import { Line3, type Object3D, Vector3 } from 'three';
import { JOINT_COUNT, Joint, PARENTS } from '../../../body/rig.ts';
import { least, lineOf, placeOf, type RestPose } from './nodes.ts';
import type { BoneFrame } from './t-pose.ts';

/** A bone within this many forearms of the wrist is part of the hand. */
const AT_WRIST = 0.2;

/** For every node, the index of the frame that carries it: its nearest ancestor with one, or else the nearest bone. */
export function carriersOf(frames: BoneFrame[], rest: RestPose): Map<Object3D, number> {
  const inherited = new Map<Object3D, number>();
  for (const [i, { node }] of frames.entries()) if (node) inherited.set(node, i);
  const hips = frames[Joint.hips].node;
  const roots = new Set(hips && lineOf(hips));
  const bones = bonesOf(frames, rest);
  const closest = new Vector3();
  // Some rigs have no one hand bone: palms and thumb all start at the end of the forearm.
  const handAt = (node: Object3D): number | undefined =>
    [Joint.leftHand, Joint.rightHand].find((hand) => {
      const [forearm, wrist] = [frames[PARENTS[hand]].node, frames[hand].node];
      if (!wrist || node.parent !== forearm || node.children.length === 0) return false;
      const length = placeOf(rest, wrist).distanceTo(placeOf(rest, forearm));
      return placeOf(rest, node).distanceTo(placeOf(rest, wrist)) < AT_WRIST * length;
    });

  const carriers = new Map<Object3D, number>();
  for (const node of rest.keys()) {
    const frame = inherited.get(node) ?? handAt(node) ?? (node.parent ? inherited.get(node.parent) : undefined);
    if (frame !== undefined) inherited.set(node, frame);
    // Control rigs hang face, palm and twist bones from controls, beside the joints that they belong with.
    const place = placeOf(rest, node);
    const nearest = (): number | undefined =>
      least(bones, ({ line }) => line.closestPointToPoint(place, true, closest).distanceTo(place))?.joint;
    carriers.set(node, frame ?? (roots.has(node) ? undefined : nearest()) ?? Joint.hips);
  }
  return carriers;
}

/** Tips first, so that a node right on a joint goes with that joint and not with the bone that ends there. */
function bonesOf(frames: BoneFrame[], rest: RestPose): { joint: number; line: Line3 }[] {
  return frames
    .slice(0, JOINT_COUNT)
    .flatMap(({ node }, joint) => {
      if (!node) return [];
      const start = placeOf(rest, node);
      const next = PARENTS[joint + 1] === joint ? frames[joint + 1].node : undefined;
      const end = next ? placeOf(rest, next).lerp(start, 0.01) : start.clone().addScalar(1e-6);
      return [{ joint, line: new Line3(start, end) }];
    })
    .reverse();
}
