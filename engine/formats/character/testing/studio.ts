import { type Mesh, Quaternion, Vector3 } from 'three';
import { ensureAssets } from '../../../../assets/build.ts';
import { createPose } from '../../../body/pose.ts';
import { type ClipSlot, JOINT_COUNT, PARENTS, type Rig } from '../../../body/rig.ts';
import { nodeSource } from '../../node-source.ts';
import { FileError } from '../../text/file-error.ts';
import { placeIn, rotationAt } from '../clips/frames.ts';
import { loadCharacter } from '../load.ts';
import type { Model } from '../model.ts';

export const HEIGHT = 1.8;

export const android = await loadCharacter(nodeSource, (await ensureAssets()).android, null);

/** Loads the first of some files that are held in memory, under /maker/. `asked` gets every path that is read. */
export function load(files: Record<string, Uint8Array | string | object>, asked: string[] = []) {
  const read = async (path: string) => {
    asked.push(path);
    const file = files[path.replace('/maker/', '')];
    if (file === undefined) throw new FileError(path, 'there is no such file');
    if (file instanceof Uint8Array) return file.slice();
    return new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file, null, 2));
  };
  return loadCharacter({ read }, `/maker/${Object.keys(files)[0]}`, android);
}

/** A clip's frame as a pose at the origin. */
export function poseOf(rig: Rig, slot: ClipSlot, share: number, curl = 0) {
  const [pose, clip] = [createPose(), rig.clips[slot]];
  const frame = Math.round(share * (clip.frames - 1));
  const turns: Quaternion[] = [];
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    turns[joint] = rotationAt(clip, frame, joint).premultiply(turns[PARENTS[joint]] ?? new Quaternion());
    turns[joint].toArray(pose.rotations, joint * 4);
    placeIn(clip, frame, joint, rig.rest)
      .multiplyScalar(HEIGHT)
      .toArray(pose.positions, joint * 3);
  }
  return Object.assign(pose, { leftCurl: curl, rightCurl: curl });
}

/** Where the corners of the meshes' triangles are drawn; only each `every`th. */
export function cornersOf(meshes: readonly Mesh[], every = 1) {
  return meshes.flatMap((mesh) => {
    mesh.updateWorldMatrix(true, false);
    const { index, drawRange } = mesh.geometry;
    return Array.from({ length: Math.ceil(drawRange.count / every) }, (_, i) =>
      mesh.getVertexPosition(index.getX(i * every), new Vector3()).applyMatrix4(mesh.matrixWorld),
    );
  });
}

/** A sample of the model's vertices as drawn in a pose. */
export function drawn(model: Model, slot: ClipSlot = 'run', share = 0.2, curl = 0.7) {
  const puppet = model.createPuppet();
  puppet.show(poseOf(model.rig, slot, share, curl), HEIGHT);
  const meshes = new Map([...puppet.head, ...puppet.body].map((mesh) => [mesh.material, mesh]));
  return [...meshes]
    .sort(([a], [b]) => a.name.localeCompare(b.name))
    .flatMap(([, mesh]) => {
      mesh.updateWorldMatrix(true, false);
      return Array.from({ length: Math.floor(mesh.geometry.attributes.position.count / 23) }, (_, i) =>
        mesh.getVertexPosition(i * 23, new Vector3()).applyMatrix4(mesh.matrixWorld),
      );
    });
}

/** The farthest that any vertex is drawn from its twin, in metres. */
export function mismatch(a: Vector3[], b: Vector3[]) {
  return a.length === b.length ? Math.max(...a.map((point, i) => point.distanceTo(b[i]))) : Number.POSITIVE_INFINITY;
}
