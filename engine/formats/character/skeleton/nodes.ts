import { type Matrix4, type Mesh, type Object3D, type SkinnedMesh, Vector3 } from 'three';
import type { JointName } from '../../../body/rig.ts';

export type Side = 'left' | 'right';
export const SIDES: readonly Side[] = ['left', 'right'];

/** The model's node for each joint that it has. */
export type Bones = Partial<Record<JointName, Object3D>>;

/** Each node's matrix in the file's own space, at rest. */
export type RestPose = Map<Object3D, Matrix4>;

export const isMesh = (node: Object3D): node is Mesh => (node as Mesh).isMesh === true;
export const isSkinned = (node: Object3D): node is SkinnedMesh => (node as SkinnedMesh).isSkinnedMesh === true;

/** The name as the maker typed it: three's loaders take dots, colons and spaces out of `name`. */
export function nameOf(node: Object3D): string {
  return String(node.userData.name ?? node.userData.originalName ?? node.name);
}

/** The lower-case words of a name, however they are joined. Numbers are words of their own. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}

/** A node and all below it, parents first. */
export function nodesUnder(root: Object3D): Object3D[] {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

/** A node and all above it, nearest first. */
export function lineOf(node: Object3D): Object3D[] {
  const line: Object3D[] = [];
  for (let above: Object3D | null = node; above; above = above.parent) line.push(above);
  return line;
}

export function commonAncestor(a: Object3D, b: Object3D): Object3D {
  const above = new Set(lineOf(a));
  return lineOf(b).find((node) => above.has(node)) ?? a;
}

/** three's FBX loader repeats a bone for each mesh that uses it, each copy inside the last. */
export function isCopy(node: Object3D): boolean {
  const id: unknown = Reflect.get(node, 'ID');
  return id !== undefined && node.parent !== null && Reflect.get(node.parent, 'ID') === id;
}

export function placeOf(rest: RestPose, node: Object3D): Vector3 {
  return new Vector3().setFromMatrixPosition(rest.get(node) ?? node.matrixWorld);
}

/** The first item with the least cost. */
export function least<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const itemCost = cost(item);
    if (itemCost < bestCost) [best, bestCost] = [item, itemCost];
  }
  return best;
}
