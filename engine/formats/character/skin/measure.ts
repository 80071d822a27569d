import { Box3, Vector3 } from 'three';
import { Joint } from '../../../body/rig.ts';
import { DEGREE } from '../../../maths/units.ts';
import { least } from '../skeleton/nodes.ts';
import type { BoneFrame } from '../skeleton/t-pose.ts';
import { eachPoint, type Surface } from './survey.ts';

/** The eyes sit this far up from the head joint to the crown, and this far from the joint to the face's front. */
const EYE_RISE = 0.42;
const EYE_DEPTH = 0.75;
/** A tall hat does not raise the eyes: they are at most this many head widths above the joint. */
const EYE_RISE_IN_WIDTHS = 0.55;
/** Farthest that a guessed eye lies ahead of the body's axis, in heights. Beyond it, it would near the capsule's side. */
const EYE_REACH = 0.085;
/** A human head, in heights, for a model that has none to measure. */
const USUAL_HEAD = new Box3(new Vector3(-0.045, 0, -0.06), new Vector3(0.045, 0.12, 0.05));
/** Past this the arms look like wings, whatever they would touch. */
const WIDEST_HANG = 35 * DEGREE;

const TRUNK = [Joint.hips, Joint.spine, Joint.chest, Joint.upperChest, Joint.rightUpperLeg];

export function boundsOf(surfaces: Surface[], joints?: readonly number[]): Box3 {
  const box = new Box3();
  eachPoint(surfaces, joints, (point) => box.expandByPoint(point));
  return box;
}

/** How far the feet reach ahead of the ankles, less how far behind, in leg lengths. Negative if the body is back to front. */
export function feetLead(frames: BoneFrame[], surfaces: Surface[]): number {
  const ankle = frames[Joint.leftFoot].place;
  const leg = frames[Joint.leftUpperLeg].place.distanceTo(ankle);
  if (frames[Joint.leftToes].node) return (ankle.z - frames[Joint.leftToes].place.z) / leg;
  const foot = boundsOf(surfaces, [Joint.leftFoot]);
  return foot.isEmpty() ? 0 : (2 * ankle.z - foot.min.z - foot.max.z) / leg;
}

/** The point between the eyes, and how far each eye is to its side, from the shape of a head of a body 1 m tall. */
export function guessEyes(frames: BoneFrame[], surfaces: Surface[]): { middle: Vector3; apart: number } {
  const joint = frames[Joint.head].place;
  const measured = boundsOf(surfaces, [Joint.head]);
  const head = measured.max.y > joint.y ? measured : USUAL_HEAD.clone().translate(joint);
  const width = head.max.x - head.min.x;
  const y = joint.y + Math.min(EYE_RISE * (head.max.y - joint.y), EYE_RISE_IN_WIDTHS * width);
  const z = Math.max(joint.z + EYE_DEPTH * (head.min.z - joint.z), -EYE_REACH);
  return { middle: new Vector3(0, y, Math.min(z, joint.z)), apart: Math.min(0.2 * width, 0.03) };
}

/** The 26 ways from a cube's middle to its faces, edges and corners. */
const WAYS = Array.from(
  { length: 27 },
  (_, i) => new Vector3((i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1),
).filter((way) => way.lengthSq() > 0);
/** Enough vertices to outline any body. */
const OUTLINE_SAMPLES = 5000;

/** For each of some joints, the outermost points of the skin that it moves, from that joint. */
export function outlineOf(frames: BoneFrame[], surfaces: Surface[], joints: readonly number[]): Map<number, Vector3[]> {
  const every = Math.ceil(surfaces.reduce((sum, surface) => sum + surface.frames.length, 0) / OUTLINE_SAMPLES);
  const points = new Map(joints.map((joint): [number, Vector3[]] => [joint, []]));
  let count = 0;
  eachPoint(surfaces, joints, (point, frame) => {
    if (count++ % every === 0) points.get(frame)?.push(point.clone().sub(frames[frame].place));
  });
  return new Map(
    [...points].map(([joint, all]) => [joint, WAYS.flatMap((way) => least(all, (point) => point.dot(way)) ?? [])]),
  );
}

/** The least angle from the vertical at which a hanging arm clears the trunk. */
export function armHang(frames: BoneFrame[], surfaces: Surface[]): number {
  const shoulder = frames[Joint.rightUpperArm].place;
  const length = shoulder.distanceTo(frames[Joint.rightHand].place);
  const forearm = boundsOf(surfaces, [Joint.rightLowerArm]);
  const thickness = forearm.isEmpty() ? 0 : Math.max(0, shoulder.y - forearm.min.y);
  let angle = 0;
  eachPoint(surfaces, TRUNK, (point) => {
    const below = shoulder.y - point.y;
    // The upper arm may rest against the ribs; from the elbow down the arm swings, and must be free.
    if (below < 0.5 * length || below > 1.1 * length) return;
    angle = Math.max(angle, Math.atan2(point.x + thickness - shoulder.x, below));
  });
  return Math.min(angle, WIDEST_HANG);
}
