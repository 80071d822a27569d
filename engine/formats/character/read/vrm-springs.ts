import {
  VRMSpringBoneCollider,
  type VRMSpringBoneColliderGroup,
  type VRMSpringBoneColliderShape,
  VRMSpringBoneColliderShapeCapsule,
  VRMSpringBoneColliderShapePlane,
  VRMSpringBoneColliderShapeSphere,
  VRMSpringBoneJoint,
  VRMSpringBoneManager,
} from '@pixiv/three-vrm';
import { type Bone, Matrix4, Object3D, Vector3 } from 'three';
import { Joint } from '../../../body/rig.ts';
import type { Humanoid } from '../humanoid.ts';
import { carriersOf } from '../skeleton/carriers.ts';
import { lineOf, nodesUnder } from '../skeleton/nodes.ts';
import type { SpringPlan, Springs } from './asset.ts';

// Each puppet swings a copy of the spring bones, in the T-pose's axes and at the file's size, which their settings are for.

/** Seconds. A longer step would make them fly. */
const LONGEST_STEP = 1 / 20;
/** Hips that go further than this in a frame, in body heights, were put there. */
const LEAP = 1;

const shift = new Vector3();

/** A copy's parent is a frame, or from the count of frames on, an earlier copy. */
interface Link {
  parent: number;
  offset: Vector3;
}

interface Recipe {
  size: number;
  frames: number;
  links: Link[];
  colliders: { frame: number; shape: VRMSpringBoneColliderShape }[][];
  joints: {
    bone: number;
    child?: number;
    settings: VRMSpringBoneJoint['settings'];
    groups: number[];
    centred: boolean;
  }[];
}

function movedShape(shape: VRMSpringBoneColliderShape, matrix: Matrix4): VRMSpringBoneColliderShape[] {
  const at = (point: Vector3): Vector3 => point.clone().applyMatrix4(matrix);
  if (shape instanceof VRMSpringBoneColliderShapeSphere)
    return [new VRMSpringBoneColliderShapeSphere({ ...shape, offset: at(shape.offset) })];
  if (shape instanceof VRMSpringBoneColliderShapeCapsule)
    return [new VRMSpringBoneColliderShapeCapsule({ ...shape, offset: at(shape.offset), tail: at(shape.tail) })];
  if (!(shape instanceof VRMSpringBoneColliderShapePlane)) return [];
  const normal = shape.normal.clone().transformDirection(matrix);
  return [new VRMSpringBoneColliderShapePlane({ offset: at(shape.offset), normal })];
}

function createSprings({ size, frames, links, colliders, joints }: Recipe, bones: Bone[]): Springs {
  const nodes = Array.from({ length: frames + links.length }, () => new Object3D());
  const anchors = nodes.slice(0, frames);
  for (const anchor of anchors) anchor.matrixAutoUpdate = false;
  for (const [i, { parent, offset }] of links.entries())
    nodes[parent]
      .add(nodes[frames + i])
      .children.at(-1)
      ?.position.copy(offset);
  const groups = colliders.map((group) => ({
    colliders: group.map(({ frame, shape }) => {
      const collider = new VRMSpringBoneCollider(shape);
      // three-vrm's types are for an older three.
      nodes[frame].add(collider as unknown as Object3D);
      return collider;
    }),
  }));
  const manager = new VRMSpringBoneManager();
  for (const { bone, child, settings, groups: own, centred } of joints) {
    const joint = new VRMSpringBoneJoint(
      nodes[bone],
      nodes[child ?? -1] ?? null,
      settings,
      own.map((i) => groups[i]),
    );
    if (centred) joint.center = anchors[Joint.hips];
    manager.addJoint(joint);
  }
  const last = new Vector3(Infinity, 0, 0);
  return (hips, seconds) => {
    for (const [i, anchor] of anchors.entries()) {
      shift.setFromMatrixPosition(bones[i].matrixWorld).add(hips).multiplyScalar(size);
      anchor.matrix.copy(bones[i].matrixWorld).setPosition(shift);
      anchor.updateMatrixWorld(true);
    }
    if (last.x === Infinity) manager.setInitState();
    else if (last.distanceTo(hips) > LEAP) manager.reset();
    last.copy(hips);
    manager.update(Math.min(seconds, LONGEST_STEP));
    for (let i = frames; i < nodes.length; i++) {
      nodes[i].updateWorldMatrix(false, false);
      shift.setFromMatrixPosition(nodes[i].matrixWorld).divideScalar(size).sub(hips);
      bones[i].matrixWorld.copy(nodes[i].matrixWorld).setPosition(shift);
    }
  };
}

/** Made apart from `planSprings`, so that it holds on to nothing of the file. */
const makerOf =
  (recipe: Recipe): SpringPlan['create'] =>
  (bones) =>
    createSprings(recipe, bones);

export function planSprings(manager: VRMSpringBoneManager, { frames, rest, heightInFile: size }: Humanoid): SpringPlan {
  const carriers = carriersOf(frames, rest);
  const frameOf = (node: Object3D): number => carriers.get(node) ?? Joint.hips;
  const inRig = (node: Object3D): Matrix4 =>
    frames[frameOf(node)].toRig.clone().multiply(rest.get(node) ?? new Matrix4());
  // A spring on a joint of the body, or above one, would fight the pose.
  const posed = new Set(frames.flatMap(({ node }) => (node ? lineOf(node) : [])));
  const swinging = [...manager.joints].filter(({ bone }) => rest.has(bone) && !posed.has(bone));
  const moved = new Set(swinging.flatMap(({ bone }) => nodesUnder(bone)));

  const bones: SpringPlan['bones'] = new Map();
  const links: Link[] = [];
  for (const node of [...rest.keys()].filter((each) => moved.has(each) && !(each instanceof VRMSpringBoneCollider))) {
    const place = new Vector3().setFromMatrixPosition(inRig(node));
    const above = (node.parent && bones.get(node.parent)) ?? {
      index: frameOf(node),
      place: frames[frameOf(node)].place,
    };
    bones.set(node, { index: frames.length + links.length, place });
    links.push({ parent: above.index, offset: place.clone().sub(above.place).multiplyScalar(size) });
  }
  const groups: VRMSpringBoneColliderGroup[] = manager.colliderGroups;
  const colliders = groups.map((group) =>
    group.colliders.flatMap(({ parent, shape }) => {
      if (!parent) return [];
      const frame = frameOf(parent);
      const toFrame = new Matrix4().makeTranslation(frames[frame].place.clone().negate()).multiply(inRig(parent));
      return movedShape(shape, toFrame.premultiply(new Matrix4().makeScale(size, size, size))).map((own) => ({
        frame,
        shape: own,
      }));
    }),
  );
  const joints = swinging.map(({ bone, child, settings, colliderGroups, center }) => ({
    bone: bones.get(bone)?.index ?? 0,
    child: child ? bones.get(child)?.index : undefined,
    settings,
    groups: colliderGroups.map((group) => groups.indexOf(group)),
    centred: center !== null,
  }));
  return { bones, create: makerOf({ size, frames: frames.length, links, colliders, joints }) };
}
