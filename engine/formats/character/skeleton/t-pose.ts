import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { FINGER_BONES, JOINT_NAMES, Joint, type JointName, PARENTS } from '../../../body/rig.ts';
import { DEGREE } from '../../../maths/units.ts';
import { axisNamed, nearestAxis, uprighting } from './axes.ts';
import { type Finger, fingersOf } from './fingers.ts';
import { type Bones, placeOf, type RestPose, SIDES, type Side } from './nodes.ts';

/** A body that leans less than this from one of the file's axes is taken to stand along that axis. */
const LEAN = 35 * DEGREE;
/** An elbow bent by more than this shows which way it hinges. */
const CLEAR_BEND = 15 * DEGREE;
/** A palm turned by more than this was modelled with the whole arm turned. */
const WRIST_ROLL = 45 * DEGREE;
/** A hips bone farther than this from between the thighs, in leg lengths, is some rigs' root on the floor. */
const HIPS_REACH = 0.6;
/** A missing joint sits this far from its neighbour, as a share of the way to the next, so that no bone is a point. */
const NUDGE = 0.01;

const DOWN = new Vector3(0, -1, 0);
const FORWARD = new Vector3(0, 0, -1);

/** A joint of the rig, or a finger bone. All that it carries moves rigidly with it. */
export interface BoneFrame {
  node: Object3D | undefined;
  parent: number;
  /** Where it is in the T-pose. */
  place: Vector3;
  /** Takes what it carries from the file's rest pose to the T-pose. */
  toRig: Matrix4;
  /** A finger bone's axis of curling, as long as its angle in a fist. */
  curl?: Vector3;
  /** A finger bone's index in `Pose.fingers`. */
  finger?: number;
}

export interface TPose {
  /** The rig's joints in order, then the finger bones, parents first. */
  frames: BoneFrame[];
  /** Takes the file's space as a whole to the rig's. */
  toRig: Matrix4;
  up: Vector3;
  forward: Vector3;
  /** How far the arms hung below level, in radians. */
  armDroop: number;
}

/** How far each bone of a finger bends in a fist. */
const FINGER_BENDS = [75 * DEGREE, 90 * DEGREE, 55 * DEGREE];
/** Thumbs rest at all angles, so this is where each bone of a right one points in a fist: round the closed fingers. */
const THUMB_WAYS = [new Vector3(0.6, -0.5, -0.6), new Vector3(0.8, -0.55, -0.1), new Vector3(0.6, -0.45, 0.65)];

/** Stands the skeleton up, facing -Z, with straight limbs and the palms down. It keeps the file's size. */
export function toTPose(
  bones: Bones,
  rest: RestPose,
  weights: Map<Object3D, number>,
  statedUp: Vector3 | undefined,
  straighten: boolean,
): TPose {
  const at = (name: JointName): Vector3 => (bones[name] ? placeOf(rest, bones[name]) : new Vector3());
  const standing = at('head')
    .sub(at('leftFoot').lerp(at('rightFoot'), 0.5))
    .normalize();
  const axis = axisNamed(nearestAxis(standing));
  const up = statedUp ?? (standing.angleTo(axis) < LEAN ? axis : standing);
  const right = at('rightUpperLeg').sub(at('leftUpperLeg')).add(at('rightUpperArm')).sub(at('leftUpperArm'));
  const toRig = uprighting(up, right);
  const frames = JOINT_NAMES.map(
    (name, joint): BoneFrame => ({
      node: bones[name],
      parent: PARENTS[joint],
      place: at(name).applyMatrix4(toRig),
      toRig: toRig.clone(),
    }),
  );
  const armDroop = Math.PI / 2 - between(frames, Joint.leftUpperArm, Joint.leftHand).angleTo(DOWN);

  for (const side of SIDES) {
    const hand = Joint[`${side}Hand`];
    const node = frames[hand].node;
    const inRig = (bone: Object3D): Vector3 => placeOf(rest, bone).applyMatrix4(toRig);
    const fingers = (node ? fingersOf(node, rest, weights) : []).map((finger) =>
      addFinger(frames, finger, hand, inRig, toRig),
    );
    numberFingers(frames, side, fingers);
    if (straighten) straightenArm(frames, side, fingers);
    if (straighten) straightenLeg(frames, side);
    for (const finger of fingers) straightenFinger(frames, side, finger);
  }
  placeMissing(frames);
  return { frames, toRig, up, forward: up.clone().cross(right).normalize(), armDroop };
}

/** Moves and scales the whole. */
export function transformTPose(pose: TPose, matrix: Matrix4): void {
  pose.toRig.premultiply(matrix);
  move(pose.frames, 0, matrix);
}

function between(frames: BoneFrame[], from: number, to: number): Vector3 {
  return frames[to].place.clone().sub(frames[from].place);
}

function move(frames: BoneFrame[], top: number, matrix: Matrix4): void {
  const moved = new Set([top]);
  frames.forEach((frame, i) => {
    if (i !== top && !moved.has(frame.parent)) return;
    moved.add(i);
    frame.place.applyMatrix4(matrix);
    frame.toRig.premultiply(matrix);
  });
}

/** Turns a frame and all below it about its own place, so that `from` comes to point along `to`. */
function turn(frames: BoneFrame[], top: number, from: Vector3, to: Vector3): Quaternion {
  const rotation = new Quaternion();
  if (from.lengthSq() > 0) rotation.setFromUnitVectors(from.clone().normalize(), to.clone().normalize());
  rotate(frames, top, rotation);
  return rotation;
}

function rotate(frames: BoneFrame[], top: number, rotation: Quaternion): void {
  const { place } = frames[top];
  const shift = place.clone().sub(place.clone().applyQuaternion(rotation));
  move(frames, top, new Matrix4().makeRotationFromQuaternion(rotation).setPosition(shift));
}

/** Rolls an arm's frame about X, so that `from` comes to point forward. */
function roll(frames: BoneFrame[], top: number, from: Vector3): void {
  rotate(frames, top, new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), -Math.atan2(from.y, -from.z)));
}

interface FingerFrames {
  thumb: boolean;
  bones: number[];
  /** The last bone's end, in the file's space. */
  tip: Vector3 | undefined;
}

function addFinger(
  frames: BoneFrame[],
  finger: Finger,
  hand: number,
  inRig: (node: Object3D) => Vector3,
  toRig: Matrix4,
): FingerFrames {
  const bones = finger.bones.map(
    (node, i) =>
      frames.push({ node, parent: i ? frames.length - 1 : hand, place: inRig(node), toRig: toRig.clone() }) - 1,
  );
  const tip = finger.tip && inRig(finger.tip).applyMatrix4(toRig.clone().invert());
  return { thumb: finger.thumb, bones, tip };
}

function numberFingers(frames: BoneFrame[], side: Side, fingers: FingerFrames[]): void {
  for (const [place, { thumb, bones }] of fingers.entries()) {
    // A thumb of two bones lacks the one in the palm, and a fifth finger without a thumb goes with the fourth.
    const first = thumb ? 3 - bones.length : 3 * Math.min(4, place + (fingers[0].thumb ? 0 : 1));
    for (const [i, bone] of bones.entries()) frames[bone].finger = SIDES.indexOf(side) * FINGER_BONES + first + i;
  }
}

function straightenArm(frames: BoneFrame[], side: Side, fingers: FingerFrames[]): void {
  const [upper, lower, hand] = [Joint[`${side}UpperArm`], Joint[`${side}LowerArm`], Joint[`${side}Hand`]];
  const out = new Vector3(side === 'left' ? -1 : 1, 0, 0);
  turn(frames, upper, between(frames, upper, lower), out);
  const forearm = between(frames, lower, hand);
  const hinged = forearm.angleTo(out) > CLEAR_BEND && forearm.z < 0;
  if (hinged) roll(frames, upper, forearm);
  turn(frames, lower, between(frames, lower, hand), out);

  const knuckles = fingers.filter((finger) => !finger.thumb).map((finger) => finger.bones[0]);
  if (knuckles.length < 2) return;
  turn(
    frames,
    hand,
    knuckles.reduce((sum, knuckle) => sum.add(between(frames, hand, knuckle)), new Vector3()),
    out,
  );
  if (!fingers[0].thumb) return;
  const thumbwards = between(frames, knuckles[knuckles.length - 1], knuckles[0]).setX(0);
  roll(frames, !hinged && thumbwards.angleTo(FORWARD) > WRIST_ROLL ? upper : lower, thumbwards);
}

function straightenFinger(frames: BoneFrame[], side: Side, { thumb, bones, tip }: FingerFrames): void {
  const outwards = side === 'left' ? -1 : 1;
  const along = new Vector3(outwards, 0, thumb ? -1 : 0);
  const curled = new Quaternion();
  bones.forEach((bone, i) => {
    const next = i + 1 < bones.length ? frames[bones[i + 1]].place : tip?.clone().applyMatrix4(frames[bone].toRig);
    if (next) along.subVectors(next, frames[bone].place);
    if (thumb) {
      const way = THUMB_WAYS[i + 3 - bones.length].clone().multiply(new Vector3(outwards, 1, 1));
      way.applyQuaternion(curled.clone().invert());
      const [axis, angle] = [along.clone().cross(way).normalize(), along.angleTo(way)];
      curled.multiply(new Quaternion().setFromAxisAngle(axis, angle));
      frames[bone].curl = axis.multiplyScalar(angle);
    } else {
      if (next) turn(frames, bone, along, new Vector3(outwards * Math.hypot(along.x, along.y), 0, along.z));
      frames[bone].curl = new Vector3(0, 0, -outwards * FINGER_BENDS[i]);
    }
  });
}

function straightenLeg(frames: BoneFrame[], side: Side): void {
  const [upper, lower, foot] = [Joint[`${side}UpperLeg`], Joint[`${side}LowerLeg`], Joint[`${side}Foot`]];
  const thigh = turn(frames, upper, between(frames, upper, lower), DOWN);
  const shin = turn(frames, lower, between(frames, lower, foot), DOWN);
  // The sole was flat on the floor, and stays so.
  rotate(frames, foot, shin.multiply(thigh).invert());
}

/** A missing joint goes next to a real one, so that its turning pulls no skin out of place. */
function placeMissing(frames: BoneFrame[]): void {
  const at = (name: JointName): Vector3 => frames[Joint[name]].place;
  const put = (name: JointName, near: JointName, towards: JointName, share = NUDGE): void => {
    if (!frames[Joint[name]].node) at(name).lerpVectors(at(near), at(towards), share);
  };
  const leg = at('leftUpperLeg').distanceTo(at('leftFoot'));
  const crotch = at('leftUpperLeg').clone().lerp(at('rightUpperLeg'), 0.5);
  if (at('hips').y < crotch.y - HIPS_REACH * leg) at('hips').copy(crotch);
  put('spine', 'hips', 'head');
  put('chest', 'spine', 'head');
  put('upperChest', 'chest', 'head');
  put('neck', 'head', 'upperChest');
  for (const side of SIDES) {
    put(`${side}Shoulder`, `${side}UpperArm`, 'upperChest');
    put(`${side}Toes`, `${side}Foot`, `${side}Foot`);
  }
}
