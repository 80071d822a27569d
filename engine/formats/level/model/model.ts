import type { Object3D } from 'three';
import { FileError, quote } from '../../text/file-error.ts';
import { loadGltf } from '../gltf.ts';
import type { Setting } from '../schema.ts';
import type { Source } from '../source.ts';
import { type Animation, readAnimation } from './animation.ts';
import { type Extras, readNodeExtras, readSceneExtras } from './extras.ts';

/** One of the file's own nodes. Three adds further objects below one whose mesh has several materials. */
export interface ModelNode {
  name: string;
  /** Its extras give it a name of their own. Some exporters copy the node's there, which means nothing. */
  isRenamed: boolean;
  extras: Extras;
  /** The maker's own properties, if it has any. */
  data: Record<string, unknown> | undefined;
  hasMesh: boolean;
  isNamed: boolean;
  /** It has a name of the maker's, and is no mesh, light, camera or bone. */
  isNamedEmpty: boolean;
  isSpawn: boolean;
}

/** A glTF file or a three.js scene, read as a level. Nothing in it changes afterwards, so any number of pieces and levels can share it. */
export interface LevelModel {
  path: string;
  scene: Object3D;
  nodes: Map<Object3D, ModelNode>;
  animation: Animation;
  setting: Setting;
  files: string[];
  warnings: FileError[];
}

const SPAWN_NAME = /^spawn([ _-]?point)?$/i;

function lettersOf(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, '');
}

export function readNode(
  path: string,
  object: Object3D,
  found: { name: string | undefined; index: number; hasMesh: boolean; raw: unknown[] },
  warnings: FileError[],
): ModelNode {
  const { index, hasMesh, raw, name = `node ${index}` } = found;
  const { extras, isSpawn, givenName, data } = readNodeExtras(path, name, raw, warnings);
  if (!object.visible) extras.visible = false;
  const isNamed = Boolean(givenName ?? found.name);
  const isNamedSpawn = !hasMesh && object.children.length === 0 && SPAWN_NAME.test(name);
  return {
    name: givenName ?? name,
    isRenamed: givenName !== undefined && lettersOf(givenName) !== lettersOf(name),
    extras,
    data,
    hasMesh,
    isNamed,
    isNamedEmpty: isNamed && !hasMesh && ['Object3D', 'Group'].includes(object.type),
    isSpawn: isSpawn || isNamedSpawn,
  };
}

export async function readModel(source: Source, path: string, signal?: AbortSignal): Promise<LevelModel> {
  const { gltf, outline, files, warnings, leftOut } = await loadGltf(source, path, { signal });
  for (const cause of leftOut) warnings.push(new FileError(path, cause));
  const nodes: LevelModel['nodes'] = new Map();
  gltf.scene.traverse((object) => {
    const index = gltf.parser.associations.get(object)?.nodes;
    if (index === undefined) return;
    const { name, mesh, extras } = outline.nodes[index];
    const hasMesh = mesh !== undefined;
    const raw = [hasMesh && outline.meshes[mesh].extras, extras];
    nodes.set(object, readNode(path, object, { name, index, hasMesh, raw }, warnings));
  });
  const animation = readAnimation(gltf.scene, gltf.animations, (object, cause) => {
    warnings.push(new FileError(path, `node ${quote(nodes.get(object)?.name ?? '')}: ${cause}`));
  });
  const setting = readSceneExtras(path, outline.scenes[outline.scene]?.extras, warnings);
  return { path, scene: gltf.scene, nodes, animation, setting, files, warnings };
}
