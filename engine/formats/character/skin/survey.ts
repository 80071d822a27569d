import { Matrix4, type Mesh, type Object3D, Vector3 } from 'three';
import { Joint } from '../../../body/rig.ts';
import { isSkinned, type RestPose } from '../skeleton/nodes.ts';
import type { BoneFrame } from '../skeleton/t-pose.ts';

/** One of a mesh's bones: the frame that carries it, and what takes a vertex to the file's rest pose. */
export interface Influence {
  node: Object3D;
  frame: number;
  toRest: Matrix4;
}

/** A mesh as it stands in the T-pose. */
export interface Surface {
  mesh: Mesh;
  /** One for each bone of its skin, or just one for a rigid mesh. */
  influences: Influence[];
  skinned: boolean;
  /** For each vertex: x, y, z; the frame that moves it most; and how much of it head and neck move. */
  points: Float64Array;
  frames: Uint8Array;
  headShare: Float32Array;
}

function hasSkin(mesh: Mesh): boolean {
  return (
    isSkinned(mesh) &&
    mesh.skeleton?.bones.length > 0 &&
    mesh.geometry.hasAttribute('skinIndex') &&
    mesh.geometry.hasAttribute('skinWeight')
  );
}

/** How many vertices' worth of skin each bone moves. */
export function skinWeights(meshes: Mesh[]): Map<Object3D, number> {
  const weights = new Map<Object3D, number>();
  for (const mesh of meshes.filter(hasSkin).filter(isSkinned)) {
    const { skinIndex, skinWeight } = mesh.geometry.attributes;
    const sums = new Float64Array(mesh.skeleton.bones.length);
    for (let i = 0; i < skinIndex.count; i++) {
      for (let k = 0; k < 4; k++) sums[skinIndex.getComponent(i, k)] += skinWeight.getComponent(i, k);
    }
    mesh.skeleton.bones.forEach((bone, i) => {
      weights.set(bone, (weights.get(bone) ?? 0) + sums[i]);
    });
  }
  return weights;
}

function influencesOf(mesh: Mesh, rest: RestPose, carriers: Map<Object3D, number>): Influence[] {
  const through = (node: Object3D): Influence => ({
    node,
    frame: carriers.get(node) ?? Joint.hips,
    toRest: rest.get(node)?.clone() ?? new Matrix4(),
  });
  if (!isSkinned(mesh) || !hasSkin(mesh)) return [through(mesh)];
  return Array.from(mesh.skeleton.bones, (bone: Object3D | undefined, i) => {
    // A damaged FBX leaves holes among a skin's bones.
    if (!bone) return through(mesh);
    const influence = through(bone);
    influence.toRest.multiply(mesh.skeleton.boneInverses[i]).multiply(mesh.bindMatrix);
    return influence;
  });
}

export function surveyMesh(mesh: Mesh, rest: RestPose, frames: BoneFrame[], carriers: Map<Object3D, number>): Surface {
  const influences = influencesOf(mesh, rest, carriers);
  const matrices = influences.map(({ frame, toRest }) => frames[frame].toRig.clone().multiply(toRest));
  const { position, skinIndex, skinWeight } = mesh.geometry.attributes;
  const skinned = hasSkin(mesh);
  const surface: Surface = {
    mesh,
    influences,
    skinned,
    points: new Float64Array(position.count * 3),
    frames: new Uint8Array(position.count),
    headShare: new Float32Array(position.count),
  };
  const [vertex, moved, sum] = [new Vector3(), new Vector3(), new Vector3()];
  for (let i = 0; i < position.count; i++) {
    vertex.fromBufferAttribute(position, i);
    sum.set(0, 0, 0);
    let heaviest = 0;
    for (let k = 0; k < (skinned ? 4 : 1); k++) {
      const weight = skinned ? skinWeight.getComponent(i, k) : 1;
      const bone = skinned ? skinIndex.getComponent(i, k) : 0;
      if (!(weight > 0) || !influences[bone]) continue;
      const { frame } = influences[bone];
      sum.addScaledVector(moved.copy(vertex).applyMatrix4(matrices[bone]), weight);
      if (frame === Joint.head || frame === Joint.neck) surface.headShare[i] += weight;
      if (weight > heaviest) surface.frames[i] = frame;
      heaviest = Math.max(heaviest, weight);
    }
    // A vertex that no bone moves has no place; NaN keeps it out of every measure.
    (heaviest > 0 ? sum : sum.setScalar(Number.NaN)).toArray(surface.points, i * 3);
  }
  return surface;
}

/** Visits the vertices that some joints move most, or all. The point is reused. */
export function eachPoint(
  surfaces: Surface[],
  joints: readonly number[] | undefined,
  visit: (point: Vector3, frame: number) => void,
): void {
  const wanted = new Uint8Array(256).fill(joints ? 0 : 1);
  for (const joint of joints ?? []) wanted[joint] = 1;
  const point = new Vector3();
  for (const { points, frames } of surfaces) {
    for (let i = 0; i < frames.length; i++) {
      if (wanted[frames[i]] && Number.isFinite(points[i * 3] + points[i * 3 + 1] + points[i * 3 + 2]))
        visit(point.fromArray(points, i * 3), frames[i]);
    }
  }
}

export function transformSurface({ points }: Surface, matrix: Matrix4): void {
  const point = new Vector3();
  for (let i = 0; i < points.length; i += 3) point.fromArray(points, i).applyMatrix4(matrix).toArray(points, i);
}
