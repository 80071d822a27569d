import type { AnimationClip, Bone, Mesh, Object3D, Vector3 } from 'three';
import type { FileError } from '../../text/file-error.ts';
import type { Humanoid } from '../humanoid.ts';
import type { CharacterReport } from '../model.ts';
import type { Bones } from '../skeleton/nodes.ts';

/** Swings a puppet's spring bones on by some seconds, after its other bones. `hips` is in the world, in body heights. */
export type Springs = (hips: Vector3, seconds: number) => void;

export interface SpringPlan {
  /** The nodes that swing, each with its bone's index in a puppet and its place in the T-pose. */
  bones: Map<Object3D, { index: number; place: Vector3 }>;
  create(bones: Bone[]): Springs;
}

/** A model or clip file as read, whatever its format. */
export interface Asset {
  path: string;
  format: CharacterReport['format'];
  scene: Object3D;
  clips: AnimationClip[];
  /** What a VRM file states: its bones, its eyes as an offset from a node, and what first person hides. */
  bones: Bones;
  eyes: { node: Object3D; offset: [number, number, number] }[];
  thirdPersonOnly: Mesh[];
  planSprings?(humanoid: Humanoid): SpringPlan;
  files: string[];
  warnings: FileError[];
}
