import type { AnimationClip, Mesh, Object3D } from 'three';
import type { FileError } from '../../text/file-error.ts';
import type { CharacterReport } from '../model.ts';
import type { Bones } from '../skeleton/nodes.ts';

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
  files: string[];
  warnings: FileError[];
}
