import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { JOINT_COUNT, Joint } from '../../../body/rig.ts';
import { DEGREE } from '../../../maths/units.ts';
import type { Humanoid } from '../humanoid.ts';
import type { Asset } from '../read/asset.ts';
import { axisNamed, nearestAxis } from '../skeleton/axes.ts';
import { isCopy, isSkinned, nameOf, nodesUnder, placeOf, type RestPose } from '../skeleton/nodes.ts';
import { savedPose } from '../skeleton/rest-pose.ts';

/** Skeletons whose bones lie within this angle of each other, each seen from its parent, use the same axes. */
const SAME_AXES = 20 * DEGREE;

const keyOf = (node: Object3D): string =>
  nameOf(node)
    .replace(/^mixamorig\d*|^.*:/, '')
    .replace(/[^a-z0-9]/gi, '');

/** From the model's axes to the file's. It has another up axis if its hips lie along that, and its spine too. */
function tiltTo(hips: Vector3, head: Vector3, modelUp: Vector3): Matrix4 {
  const axis = nearestAxis(hips);
  const differs = axis[0] === '+' && axis === nearestAxis(head.clone().sub(hips)) && axis !== nearestAxis(modelUp);
  const turn = differs ? new Quaternion().setFromUnitVectors(modelUp, axisNamed(axis)) : new Quaternion();
  return new Matrix4().makeRotationFromQuaternion(turn);
}

/**
 * A clip file without a skin has no bind pose, and its nodes may be left at some frame of the clip. If its skeleton is
 * the model's, this is that skeleton in the model's rest pose.
 */
export function borrowedRest(asset: Asset, model: Humanoid): RestPose | undefined {
  const nodes = nodesUnder(asset.scene).filter((node) => !isCopy(node));
  if (nodes.some(isSkinned)) return undefined;
  const theirs = new Map(nodes.toReversed().map((node) => [keyOf(node), node]));
  const joints = model.frames.slice(0, JOINT_COUNT).flatMap(({ node }) => node ?? []);
  const limbs = [Joint.leftLowerArm, Joint.rightLowerArm, Joint.leftLowerLeg, Joint.rightLowerLeg, Joint.head].flatMap(
    (joint) => model.frames[joint].node ?? [],
  );
  const lieAlike = (node: Object3D): boolean =>
    (theirs.get(keyOf(node))?.position.angleTo(node.position) ?? Math.PI) < SAME_AXES;
  if (!joints.every((node) => theirs.has(keyOf(node))) || !limbs.every(lieAlike)) return undefined;

  const ours = new Map(
    [...model.rest.keys()]
      .filter((node) => !isCopy(node))
      .reverse()
      .map((node) => [keyOf(node), node]),
  );
  const rest = savedPose(asset.scene);
  const top = theirs.get(keyOf(joints[Joint.hips])) ?? asset.scene;
  const head = theirs.get(keyOf(model.frames[Joint.head].node ?? top)) ?? top;
  const fromFile = tiltTo(placeOf(rest, top), placeOf(rest, head), model.up).invert();
  const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  for (const node of nodesUnder(top)) {
    const twin = ours.get(keyOf(node));
    const [world, above] = [twin && model.rest.get(twin), twin?.parent && model.rest.get(twin.parent)];
    const parent = (node.parent && rest.get(node.parent)) ?? new Matrix4();
    // The hips turn as the model's do in the world, since the two files may hang them from differently turned roots.
    const frame = node === top ? fromFile.clone().multiply(parent) : above;
    rotation.copy(node.quaternion);
    if (world && frame && !isCopy(node)) frame.clone().invert().multiply(world).decompose(position, rotation, scale);
    rest.set(node, parent.clone().multiply(new Matrix4().compose(node.position, rotation.normalize(), node.scale)));
  }
  return rest;
}
