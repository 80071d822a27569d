import {
  Loader,
  LoadingManager,
  type Material,
  MeshPhongMaterial,
  MeshStandardMaterial,
  type Object3D,
  Quaternion,
  Texture,
  TextureLoader,
} from 'three';
import { FBXLoader } from 'three/examples/jsm/loaders/FBXLoader.js';
import { Resources } from '../../level/gltf/resources.ts';
import type { Source } from '../../level/source.ts';
import { FileError, messageOf } from '../../text/file-error.ts';
import { isMesh, nodesUnder } from '../skeleton/nodes.ts';
import type { Asset } from './asset.ts';
import { checkFbxSize } from './fbx-size.ts';
import { fillTextures } from './fbx-textures.ts';

/** Stands in for three's texture loader, which would fetch any address that the file names. It only takes notes. */
class TextureOrders extends Loader<Texture> {
  readonly orders = new Map<Texture, string>();

  override load(url?: string): Texture {
    const texture = new Texture();
    if (url !== undefined) this.orders.set(texture, url);
    return texture;
  }
}

/** Keys that the loader may add within turns of 180° or more. Real clips need a few thousand at most. */
const MOST_ADDED_KEYS = 500_000;

/** Runs the loader, which never yields, with what it needs of its surroundings, and puts those back. */
function sheltered(path: string, textures: TextureOrders, load: () => Object3D): Object3D {
  const { warn } = console;
  const { slerp } = Quaternion.prototype;
  const { load: loadTexture } = TextureLoader.prototype;
  const needsWindow = typeof window === 'undefined';
  let addedKeys = 0;
  // It uses the window for a camera or an image in the file, and warns of each thing that it does not support.
  if (needsWindow) Reflect.set(globalThis, 'window', { innerWidth: 1, innerHeight: 1, URL });
  console.warn = () => {};
  // In three 0.170 it asks the manager for a loader only for rare formats of image.
  TextureLoader.prototype.load = (url) => textures.load(url) as Texture<HTMLImageElement>;
  // It adds a key for each half turn between two keys, so one damaged number would use up all memory.
  Quaternion.prototype.slerp = function (this: Quaternion, to, share) {
    if (++addedKeys > MOST_ADDED_KEYS) throw new FileError(path, 'the file is damaged: a clip turns impossibly far');
    return slerp.call(this, to, share);
  };
  try {
    return load();
  } finally {
    Quaternion.prototype.slerp = slerp;
    TextureLoader.prototype.load = loadTexture;
    console.warn = warn;
    if (needsWindow) Reflect.deleteProperty(globalThis, 'window');
  }
}

function parse(path: string, bytes: Uint8Array, textures: TextureOrders): Object3D {
  const loader = new FBXLoader(new LoadingManager().addHandler(/./, textures));
  try {
    checkFbxSize(path, bytes);
    return sheltered(path, textures, () => loader.parse(new Uint8Array(bytes).buffer, ''));
  } catch (error) {
    if (error instanceof FileError) throw error;
    const message = messageOf(error).replace('THREE.FBXLoader: ', '');
    if (/version not supported/.test(message))
      throw new FileError(path, 'this FBX is too old; export it as FBX 2011 or later');
    if (/Unknown format|Cannot find the version/.test(message)) throw new FileError(path, 'this is not an FBX file');
    if (/outside the bounds|unexpected EOF/.test(message))
      throw new FileError(path, 'the file is damaged: it is cut short');
    throw new FileError(
      path,
      `the file is damaged: ${error instanceof TypeError ? 'a part of it is missing' : message}`,
    );
  }
}

/** FBX's Phong materials would miss the sky's light, which the level and every glTF model get. */
function physical(material: Material, usable: Set<Texture>): Material {
  const phong = material as MeshPhongMaterial;
  const kept = (texture: Texture | null): Texture | null => (texture && usable.has(texture) ? texture : null);
  const map = kept(phong.map);
  const emissiveMap = kept(phong.emissiveMap);
  return new MeshStandardMaterial({
    name: material.name,
    // In FBX a texture replaces the colour, where three would multiply the two.
    color: map ? 0xffffff : phong.color,
    map,
    normalMap: kept(phong.normalMap),
    emissive: emissiveMap ? 0xffffff : 0,
    emissiveMap,
    // Hair and lashes take their outline from the colour map's alpha. Cutting it needs no sorting, and casts a true shadow.
    alphaTest: phong.alphaMap ? 0.5 : 0,
    vertexColors: material.vertexColors,
    roughness: material instanceof MeshPhongMaterial ? 0.7 : 1,
  });
}

export async function readFbx(source: Source, path: string, bytes: Uint8Array): Promise<Asset> {
  const textures = new TextureOrders();
  const scene = parse(path, bytes, textures);
  const meshes = nodesUnder(scene).filter(isMesh);
  const materials = new Set(meshes.flatMap((mesh) => mesh.material));
  const wanted = new Set(
    [...materials].flatMap((material) => ['map', 'normalMap', 'emissiveMap'].map((key) => Reflect.get(material, key))),
  );
  const resources = new Resources(source, path, bytes.length);
  const { usable, causes } = await fillTextures(textures.orders, wanted, resources, path);
  const converted = new Map([...materials].map((material) => [material, physical(material, usable)]));
  const convert = (material: Material): Material => converted.get(material) ?? material;
  for (const mesh of meshes)
    mesh.material = Array.isArray(mesh.material) ? mesh.material.map(convert) : convert(mesh.material);
  return {
    path,
    format: 'FBX',
    scene,
    clips: scene.animations,
    bones: {},
    eyes: [],
    thirdPersonOnly: [],
    files: [path, ...resources.files],
    warnings: causes.map((cause) => new FileError(path, `a texture is left out: ${cause}`)),
  };
}
