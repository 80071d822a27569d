import { Matrix4, type Object3D, type Skeleton, Vector3 } from 'three';
import { squared } from './axes.ts';
import { isSkinned, least, lineOf, nodesUnder, placeOf, type RestPose } from './nodes.ts';

/** A bind pose whose bones differ in length from the nodes' by more than this share is some exporter's junk. */
const LENGTH_SLACK = 0.25;
/** Rotations whose matrices' columns differ by less than this share of their length count as the same. */
const SAME_TURN = 0.002;

/** The nodes as the file leaves them. */
export function savedPose(scene: Object3D): RestPose {
  scene.updateMatrixWorld(true);
  return new Map(nodesUnder(scene).map((node) => [node, node.matrixWorld.clone()]));
}

/**
 * The pose in which the skin was bound. Many files leave their nodes in the middle of some clip instead. FBX states that
 * pose in the file's own space, and glTF in any space.
 */
export function boundPose(scene: Object3D, isInFileSpace: boolean): RestPose {
  const saved = savedPose(scene);
  const nodes = [...saved.keys()];
  const skins = new Map(nodes.filter(isSkinned).flatMap((mesh) => (mesh.skeleton ? [[mesh.skeleton, mesh]] : [])));
  const bound: RestPose = new Map();
  for (const [skeleton, mesh] of [...skins].sort(([a], [b]) => b.bones.length - a.bones.length)) {
    // The loader turns a Z-up file upright after it has bound the skins.
    const stated = isInFileSpace ? mesh.matrixWorld.clone().multiply(mesh.bindMatrix.clone().invert()) : undefined;
    placeBones(skeleton, stated, saved, bound);
  }
  for (const node of nodes) {
    const above = (node.parent && bound.get(node.parent)) ?? new Matrix4();
    if (!bound.has(node)) bound.set(node, above.clone().multiply(node.matrix));
  }
  return bound;
}

function placeBones(skeleton: Skeleton, stated: Matrix4 | undefined, saved: RestPose, bound: RestPose): void {
  const inSkin: RestPose = new Map();
  skeleton.bones.forEach((bone, i) => {
    if (saved.has(bone)) inSkin.set(bone, skeleton.boneInverses[i].clone().invert());
  });
  const bones = [...inSkin.keys()];
  const anchor = bones.find((bone) => bound.has(bone)) ?? least(bones, (bone) => lineOf(bone).length);
  if (!anchor) return;
  const skinToFile = (pose: RestPose, bone: Object3D): Matrix4 =>
    (pose.get(bone) ?? bone.matrixWorld).clone().multiply((inSkin.get(bone) ?? new Matrix4()).clone().invert());

  let toFile = skinToFile(bound.has(anchor) ? bound : saved, anchor);
  if (!bound.has(anchor) && bones.some((bone) => !turnsAlike(skinToFile(saved, bone), toFile))) {
    const isSameSize = stated && Math.abs(Math.cbrt(stated.determinant() / toFile.determinant()) - 1) < LENGTH_SLACK;
    toFile = isSameSize ? stated : withoutPose(toFile, anchor, placeOf(inSkin, anchor));
  }
  const placed: RestPose = new Map([...inSkin].map(([bone, matrix]) => [bone, toFile.clone().multiply(matrix)]));
  if (!lengthsAgree(placed, saved)) return;
  for (const [bone, matrix] of placed) if (!bound.has(bone)) bound.set(bone, matrix);
}

/** The top bone is posed too. A skin's space is square to the file's or to the armature's, so round its turn off. */
function withoutPose(toFile: Matrix4, top: Object3D, topInSkin: Vector3): Matrix4 {
  if (turnsAlike(toFile, squared(toFile))) return toFile;
  const armature = top.parent?.matrixWorld ?? new Matrix4();
  const upright = armature.clone().multiply(squared(armature.clone().invert().multiply(toFile)));
  upright.setPosition(0, 0, 0);
  return upright.setPosition(topInSkin.clone().applyMatrix4(toFile).sub(topInSkin.clone().applyMatrix4(upright)));
}

function turnsAlike(a: Matrix4, b: Matrix4): boolean {
  return [0, 1, 2].every((index) => {
    const column = new Vector3().setFromMatrixColumn(a, index);
    return column.distanceTo(new Vector3().setFromMatrixColumn(b, index)) <= SAME_TURN * column.length();
  });
}

function lengthsAgree(placed: RestPose, saved: RestPose): boolean {
  let total = 0;
  let difference = 0;
  for (const bone of placed.keys()) {
    const above = lineOf(bone).find((node) => node !== bone && placed.has(node));
    if (!above) continue;
    const length = placeOf(saved, bone).distanceTo(placeOf(saved, above));
    total += length;
    difference += Math.abs(length - placeOf(placed, bone).distanceTo(placeOf(placed, above)));
  }
  return total > 0 && difference <= LENGTH_SLACK * total;
}
