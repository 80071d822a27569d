import type { Camera, Mesh, Object3D } from 'three';
import type { Pose } from '../../body/pose.ts';
import type { ClipSlot, JointName, Rig } from '../../body/rig.ts';
import type { ActionTable } from '../../character/acting.ts';

/** Made by `loadCharacter`. Any number of characters may share one. */
export interface Model {
  /** Each reads `FILE:LINE:COLUMN: cause`. */
  readonly warnings: readonly string[];
  /** What it holds when the gun is out. */
  readonly gun: Object3D | null;
  /** The timing of its actions, as plain JSON. A simulation without the model takes it in its rules. */
  readonly actions: ActionTable;
  /** @internal */
  readonly rig: Rig;
  /** @internal The least angle from the vertical, in radians, at which a hanging arm clears the body. */
  readonly armHang: number;
  readonly report: CharacterReport;
  /** Every file that was read, for reloading when one is saved. */
  readonly files: string[];
  /** Puppets share geometry and textures. Each has its own materials, which may be changed or replaced. */
  createPuppet(): Puppet;
}

/** One drawable copy of a model. Its meshes cast and receive shadows, and are culled only in a view's crowd. */
export interface Puppet {
  /** Add it to the scene and leave it at the origin: a pose is in world space. */
  readonly object: Object3D;
  /** What the first-person eye must not see (head, helmet, hair), and the rest. Each mesh has one material. */
  readonly head: readonly Mesh[];
  readonly body: readonly Mesh[];
  /** The camera that does not see the head. Shadows and all other cameras, such as a mirror's, still do. */
  hideHeadFrom: Camera | null;
  /** Takes a pose, at a height in metres. A VRM's spring bones swing on by `seconds`. */
  show(pose: Pose, height: number, seconds?: number): void;
  /** @internal One of a crowd is left out when it is off the picture, and drawn more coarsely when it looks small. */
  setInCrowd(isInCrowd: boolean): void;
  /** Leaves the scene and frees what it holds on the GPU. Other puppets of the model stay usable. */
  dispose(): void;
}

/** What was understood of a character, as plain JSON. */
export interface CharacterReport {
  model: string;
  format: 'glTF' | 'FBX' | 'VRM 0' | 'VRM 1';
  triangles: number;
  /** The file's own axes and size. */
  up: string;
  facing: string;
  heightInFile: number;
  restPose: 'T' | 'A' | 'arms down';
  bonesFoundBy: 'VRM' | 'names' | 'shape';
  bones: Partial<Record<JointName, string>>;
  fingerBones: number;
  /** Between the eyes, as [right, up, forward] from the soles, in shares of the height. */
  eye: number[];
  /** Triangles of each mesh that first person hides, and meshes that are never drawn. */
  hiddenInFirstPerson: Record<string, number>;
  removed: string[];
  /** The maker's clips in use. A gait's speed is in heights a second. Other slots play the default clips. */
  clips: Partial<Record<ClipSlot, { clip: string; seconds: number; speed?: number }>>;
  unusedClips: string[];
  warnings: string[];
}
