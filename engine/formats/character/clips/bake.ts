import {
  type AnimationClip,
  type Interpolant,
  Matrix4,
  type Object3D,
  PropertyBinding,
  Quaternion,
  Vector3,
} from 'three';
import { type Clip, FINGER_BONES, JOINT_COUNT, Joint } from '../../../body/rig.ts';
import type { Humanoid } from '../humanoid.ts';
import { LONGEST_CLIP } from '../limits.ts';
import { lineOf } from '../skeleton/nodes.ts';
import { alignHemispheres, emptyClip, setRotation } from './frames.ts';

/** Frames a second: a clip keeps its own rate within these. */
const SLOWEST_RATE = 30;
const FASTEST_RATE = 60;
/** Seconds. A longer clip is a slow one, such as an idle, and takes the slowest rate. */
const LONG_CLIP = 2;
/** Seconds that a single pose is held for. */
const POSE_LENGTH = 1;

/** Why a clip cannot fill a slot. */
export class Unusable extends Error {}

/** A node that is a joint or lies above one. */
interface Link {
  node: Object3D;
  parent: Link | undefined;
  /** The half turn that a mirroring scale holds. */
  mirror: Quaternion | undefined;
  local: Quaternion;
  world: Quaternion;
  position?: Interpolant;
  quaternion?: Interpolant;
}

/** A mirror is a rotation times -1, and in a product the signs cancel. So rotations alone can be followed. */
function turnOf(matrix: Matrix4): Quaternion {
  const proper = matrix.clone().scale(new Vector3().setScalar(Math.sign(matrix.determinant())));
  return new Quaternion().setFromRotationMatrix(new Matrix4().extractRotation(proper)).normalize();
}

function poseLink({ quaternion, local, world, parent, mirror }: Link, time: number): void {
  if (quaternion) local.fromArray(quaternion.evaluate(time)).normalize();
  if (parent) world.multiplyQuaternions(parent.world, local);
  else world.copy(local);
  if (mirror) world.multiply(mirror);
}

/** Takes a point of a posed link to the file's space. */
function placeFrom(link: Link | undefined, point: Vector3, time: number): Vector3 {
  const [place, shift] = [point.clone(), new Vector3()];
  for (let at = link; at; at = at.parent) {
    place.multiply(at.node.scale).applyQuaternion(at.local);
    place.add(at.position ? shift.fromArray(at.position.evaluate(time)) : at.node.position);
  }
  return place;
}

function linksOf(frames: Humanoid['frames']): Map<Object3D, Link> {
  const links = new Map<Object3D, Link>();
  for (const frame of frames) {
    for (const node of frame.node ? lineOf(frame.node).reverse() : []) {
      if (links.has(node)) continue;
      const { x, y, z } = node.scale;
      const mirror = Math.min(x, y, z) < 0 ? turnOf(new Matrix4().makeScale(x, y, z)) : undefined;
      const parent = node.parent ? links.get(node.parent) : undefined;
      links.set(node, { node, parent, mirror, local: node.quaternion.clone(), world: new Quaternion() });
    }
  }
  return links;
}

/** Ties the clip's tracks to their nodes, and gives the keys' times of those that found one. Scaling is left out. */
function attach(clip: AnimationClip, links: Map<Object3D, Link>): ArrayLike<number>[] {
  const byName = new Map([...links.values()].reverse().map((link) => [link.node.name || link.node.uuid, link]));
  return clip.tracks.flatMap((track) => {
    const dot = track.name.lastIndexOf('.');
    const property = track.name.slice(dot + 1);
    const link =
      byName.get(track.name.slice(0, dot)) ?? byName.get(PropertyBinding.sanitizeNodeName(track.name.slice(0, dot)));
    if (!link || (property !== 'position' && property !== 'quaternion')) return [];
    // Every track has this method, set to its own kind of interpolation, though three's types leave it out.
    link[property] = (track as unknown as { createInterpolant(): Interpolant }).createInterpolant();
    return [track.times];
  });
}

/**
 * Samples a file's clip as it moves the humanoid's joints from their T-pose. The hips keep any travel.
 * `fingers`, if given, gets the rotations of each hand's finger bones, where the clip keys any.
 */
export function bake(animation: AnimationClip, humanoid: Humanoid, fingers?: Map<number, Quaternion[]>): Clip {
  const frames = humanoid.frames.filter(({ finger }, i) => i < JOINT_COUNT || (fingers && finger !== undefined));
  const links = linksOf(frames);
  const keys = attach(animation, links);
  if (keys.length === 0) throw new Unusable('it moves none of the bones');
  const start = Math.min(...keys.map((times) => times[0]));
  const length = Math.max(...keys.map((times) => times[times.length - 1])) - start;
  if (!(length <= LONGEST_CLIP)) throw new Unusable(`it is longer than the limit of ${LONGEST_CLIP} s`);
  const mostKeys = Math.max(...keys.map((times) => times.length));
  const fastest = length > LONG_CLIP ? SLOWEST_RATE : FASTEST_RATE;
  const steps = Math.min(Math.max(mostKeys - 1, Math.round(length * SLOWEST_RATE)), Math.round(length * fastest));
  const clip = emptyClip(steps > 0 ? length : POSE_LENGTH, Math.max(1, steps) + 1);

  const joints = frames.map(({ node, toRig }) => {
    // Takes the T-pose in the rig's space to the node's own space.
    const toNode = toRig
      .clone()
      .multiply((node && humanoid.rest.get(node)) ?? new Matrix4())
      .invert();
    return { link: node && links.get(node), toNode, toNodeTurn: turnOf(toNode), turn: new Quaternion() };
  });
  const hipsInNode = humanoid.frames[Joint.hips].place.clone().applyMatrix4(joints[Joint.hips].toNode);
  const toRigTurn = turnOf(humanoid.toRig);
  const local = new Quaternion();
  const sideOf = (finger = -1): number => Math.floor(finger / FINGER_BONES);
  const keyedHands = new Set(frames.filter((_, i) => joints[i].link?.quaternion).map(({ finger }) => sideOf(finger)));
  for (const { finger } of frames) if (finger !== undefined && keyedHands.has(sideOf(finger))) fingers?.set(finger, []);
  for (let frame = 0; frame < clip.frames; frame++) {
    const time = start + (length * frame) / (clip.frames - 1);
    for (const link of links.values()) poseLink(link, time);
    placeFrom(joints[Joint.hips].link, hipsInNode, time)
      .applyMatrix4(humanoid.toRig)
      .toArray(clip.hips, frame * 3);
    for (let joint = 0; joint < frames.length; joint++) {
      const { link, toNodeTurn, turn } = joints[joint];
      const above = joint === Joint.hips ? undefined : joints[frames[joint].parent].turn;
      if (link) turn.multiplyQuaternions(toRigTurn, link.world).multiply(toNodeTurn);
      else if (above) turn.copy(above);
      const own = above ? local.copy(above).invert().multiply(turn) : turn;
      if (joint < JOINT_COUNT) setRotation(clip, frame, joint, own);
      else fingers?.get(frames[joint].finger ?? -1)?.push(own.clone());
    }
  }
  if (!clip.rotations.every(Number.isFinite) || !clip.hips.every(Number.isFinite))
    throw new Unusable('it has keys that are not numbers');
  return alignHemispheres(clip);
}
