import { BufferGeometry, InstancedMesh, type Material, Matrix4, Mesh, MeshBasicMaterial, Object3D } from 'three';
import { FileError, quote } from '../../text/file-error.ts';
import { DEEPEST_NODE } from '../limits.ts';
import type { Pacer } from '../pacer.ts';
import { isSetting, readSceneExtras } from './extras.ts';
import { type LevelModel, readNode } from './model.ts';

/** For a group of triangles that its mesh has no material for. Three does not draw those either. */
const UNSEEN = new MeshBasicMaterial({ visible: false });

interface Slice {
  geometry: BufferGeometry;
  materialIndex: number;
}

/** Three brings `matrix` up to date only when it draws. */
function localMatrix({ matrixAutoUpdate, matrix, position, quaternion, scale }: Object3D): Matrix4 {
  return matrixAutoUpdate ? new Matrix4().compose(position, quaternion, scale) : matrix.clone();
}

/** A copy of what is drawn of a geometry: whole, or one for each of its groups. */
function slicesOf(original: BufferGeometry, isGrouped: boolean): Slice[] {
  const whole = new BufferGeometry().copy(original);
  const { index, attributes, drawRange } = whole;
  const total = (index ?? attributes.position)?.count ?? 0;
  const groups = isGrouped && whole.groups.length > 0 ? whole.groups : [{ start: 0, count: total, materialIndex: 0 }];
  return groups.map(({ start, count, materialIndex = 0 }) => {
    const from = Math.max(start, drawRange.start);
    const length = Math.max(0, Math.min(total, start + count, drawRange.start + drawRange.count) - from);
    if (length === total) return { geometry: whole, materialIndex };
    const geometry = new BufferGeometry().setIndex(Array.from({ length }, (_, i) => index?.getX(from + i) ?? from + i));
    geometry.attributes = attributes;
    return { geometry, materialIndex };
  });
}

/** Makes meshes of one material each, as three's glTF loader does. Those that shared a geometry still do. */
class MeshCopier {
  private readonly slices = new Map<string, Slice[]>();

  copy(mesh: Mesh): Mesh[] {
    const { isInstancedMesh, instanceMatrix, count } = mesh as InstancedMesh;
    const isGrouped = Array.isArray(mesh.material);
    const materials: Material[] = [mesh.material].flat();
    const key = `${mesh.geometry.id} ${isGrouped}`;
    const slices = this.slices.get(key) ?? slicesOf(mesh.geometry, isGrouped);
    this.slices.set(key, slices);
    return slices.map(({ geometry, materialIndex }) => {
      const material = materials[materialIndex] ?? UNSEEN;
      if (!isInstancedMesh) return new Mesh(geometry, material);
      return Object.assign(new InstancedMesh(geometry, material, 0), { instanceMatrix, count });
    });
  }
}

/** Reads a copy of a maker's scene, each object where it is in the world. Only the materials stay shared. */
export async function readScene(path: string, root: Object3D, pacer: Pacer): Promise<LevelModel> {
  const warnings: FileError[] = [];
  const nodes: LevelModel['nodes'] = new Map();
  const copier = new MeshCopier();
  const entries = Object.entries(root.userData);
  const part = (ofLevel: boolean): object => Object.fromEntries(entries.filter(([key]) => isSetting(key) === ofLevel));
  const isScene = 'isScene' in root;
  const setting = readSceneExtras(path, isScene ? root.userData : part(true), warnings);

  const visit = async (object: Object3D, parent: Object3D, depth: number): Promise<void> => {
    if (depth > DEEPEST_NODE) throw new FileError(path, `objects are nested more than ${DEEPEST_NODE} deep`);
    const copy = new Object3D();
    parent.add(copy);
    copy.matrixWorld.multiplyMatrices(parent.matrixWorld, localMatrix(object));
    const isBatched = 'isBatchedMesh' in object;
    if (isBatched) warnings.push(new FileError(path, `node ${quote(object.name)}: a BatchedMesh is left out`));
    const hasMesh = 'isMesh' in object && !isBatched;
    const raw = [object !== root ? object.userData : isScene ? {} : part(false)];
    const node = readNode(path, object, { name: object.name || undefined, index: nodes.size, hasMesh, raw }, warnings);
    nodes.set(copy, node);
    for (const mesh of hasMesh ? copier.copy(object as Mesh) : []) {
      mesh.matrixWorld.copy(copy.matrixWorld);
      copy.add(mesh);
    }
    await pacer.breathe();
    for (const child of object.children) await visit(child, copy, depth + 1);
  };
  const [scene, above] = [new Object3D(), new Object3D()];
  scene.add(above);
  root.traverseAncestors((ancestor) => above.matrixWorld.premultiply(localMatrix(ancestor)));
  await visit(root, above, 0);
  return { path, scene, nodes, animation: new Map(), setting, files: [], warnings };
}
