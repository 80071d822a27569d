import { Texture } from 'three';
import {
  type GLTF,
  GLTFLoader,
  type GLTFLoaderPlugin,
  type GLTFParser,
} from 'three/examples/jsm/loaders/GLTFLoader.js';
import { FileError, messageOf, quote } from '../text/file-error.ts';
import { openContainer } from './gltf/container.ts';
import { createDracoLoader } from './gltf/draco.ts';
import { rewriteExtensions } from './gltf/extensions.ts';
import type { Ktx2Decoder } from './gltf/ktx2.ts';
import { type Outline, readOutline } from './gltf/outline.ts';
import { Resources } from './gltf/resources.ts';
import { MOST_MODEL_BYTES } from './limits.ts';
import { Pacer } from './pacer.ts';
import type { Source } from './source.ts';

export interface GltfOptions {
  /** Further plugins for three's loader, such as VRM's. */
  plugins?: ((parser: GLTFParser) => GLTFLoaderPlugin)[];
  /** The file's content, where the caller has read it already. */
  bytes?: Uint8Array;
  signal?: AbortSignal;
}

export interface LoadedGltf {
  /** As three's loader gives it. Where images cannot be decoded, as in Node, materials have no textures. */
  gltf: GLTF;
  outline: Outline;
  /** The model and every file that it names. */
  files: string[];
  warnings: FileError[];
  /** What else the file asks for, which matters in a level and not in a character. */
  leftOut: string[];
}

interface Supplies {
  path: string;
  outline: Outline;
  binary: Uint8Array | null;
  resources: Resources;
  /** Few files need it, so it is loaded with the first such image. */
  ktx2?: Promise<Ktx2Decoder>;
  warnings: FileError[];
}

async function loadBuffer({ path, outline, binary, resources }: Supplies, index: number): Promise<ArrayBuffer> {
  const { uri, byteLength } = outline.buffers[index];
  const bytes = uri === undefined ? binary : await resources.read(uri);
  if (!bytes) throw new FileError(path, `the file is damaged: buffers[${index}] has no data`);
  if (bytes.length < byteLength) {
    const name = uri === undefined || uri.startsWith('data:') ? 'its buffer' : quote(uri);
    throw new FileError(path, `${name} is cut short: it has ${bytes.length} of its ${byteLength} bytes`);
  }
  return (bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer;
}

async function imageIn(bytes: Uint8Array, supplies: Supplies): Promise<ImageBitmapSource> {
  if (new TextDecoder().decode(bytes.subarray(1, 7)) !== 'KTX 20') return new Blob([bytes as Uint8Array<ArrayBuffer>]);
  supplies.ktx2 ??= import('./gltf/ktx2.ts').then(({ Ktx2Decoder }) => new Ktx2Decoder());
  return (await supplies.ktx2).decode(bytes);
}

/** Null for an image that cannot be had: the model is still of use without it. */
async function loadImage(supplies: Supplies, parser: GLTFParser, index: number): Promise<ImageBitmap | null> {
  const { path, outline, resources, warnings } = supplies;
  try {
    const { uri, bufferView } = outline.images[index];
    const named = uri === undefined ? null : await resources.read(uri);
    if (typeof createImageBitmap === 'undefined') return null;
    const bytes = named ?? new Uint8Array(await parser.getDependency('bufferView', bufferView ?? -1));
    return await createImageBitmap(await imageIn(bytes, supplies), {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
    });
  } catch (error) {
    const cause = error instanceof FileError ? error.cause : `images[${index}] cannot be decoded`;
    warnings.push(new FileError(path, `a texture is left out: ${cause}`));
    return null;
  }
}

/** Takes over the two places where three's parser would fetch an address of the file's choosing. */
function supply(supplies: Supplies, parser: GLTFParser): GLTFLoaderPlugin {
  const images = new Map<number, Promise<ImageBitmap | null>>();
  parser.loadBuffer = (index) => loadBuffer(supplies, index);
  parser.loadImageSource = async (index) => {
    if (!images.has(index)) images.set(index, loadImage(supplies, parser, index));
    const image = await images.get(index);
    // The parser takes a failure here to mean a material without this texture.
    if (!image) throw new Error('No image');
    const texture = new Texture(image);
    texture.needsUpdate = true;
    return texture;
  };
  const loadTexture = parser.loadTexture.bind(parser);
  parser.loadTexture = async (index) => {
    if (supplies.outline.images[parser.json.textures?.[index]?.source]) return loadTexture(index);
    supplies.warnings.push(new FileError(supplies.path, `a texture is left out: use PNG, JPEG, WebP, AVIF or KTX2`));
    return null as unknown as Texture;
  };
  return { name: 'surefoot_supplies' };
}

/** Replaces three's plugin for a format. Those need a renderer for KTX2, and in 0.170 a page for WebP and AVIF. */
function imageFormat(name: string, parser: GLTFParser): GLTFLoaderPlugin {
  return {
    name,
    loadTexture(index) {
      const extension = parser.json.textures[index].extensions?.[name];
      return extension ? parser.loadTextureImage(index, extension.source, parser.textureLoader) : null;
    },
  };
}

/**
 * Sends the failure of any part straight to `fail`, and leaves that part waiting. After two faults in one file the
 * parser would drop a rejected promise, which ends a Node process.
 */
function catchFailures(parser: GLTFParser, fail: (error: unknown) => void): GLTFLoaderPlugin {
  const getDependency = parser.getDependency.bind(parser);
  parser.getDependency = (type, index) =>
    new Promise((resolve) => {
      new Promise((settle) => settle(getDependency(type, index))).then(resolve, fail);
    });
  return { name: 'surefoot_failures' };
}

/** What three's loader is given: only the scene that is shown, and no demand for a texture format. */
function simplified(json: unknown, { scenes, scene, nodes, extensionsRequired }: Outline): object {
  const children = new Set(nodes.flatMap((node) => node.children));
  const roots = (scenes[scene]?.nodes ?? [...nodes.keys()]).filter((index) => !children.has(index));
  const whole = json as { scenes?: object[] };
  return {
    ...whole,
    scene: 0,
    scenes: [{ ...whole.scenes?.[scene], nodes: roots }],
    extensionsRequired: extensionsRequired.filter((name) => /_meshopt_|_draco_/.test(name)),
  };
}

/** Reads a .glb, .gltf or .vrm file, the same way in Node and in a page. Throws a FileError. */
export async function loadGltf(source: Source, path: string, options: GltfOptions = {}): Promise<LoadedGltf> {
  const bytes = options.bytes ?? (await source.read(path, { limit: MOST_MODEL_BYTES }));
  const { json, binary } = openContainer(path, bytes);
  const leftOut = rewriteExtensions(json);
  const outline = readOutline(path, json);
  const resources = new Resources(source, path, bytes.length);
  const supplies: Supplies = { path, outline, binary, resources, warnings: [] };
  const pacer = new Pacer(options.signal);
  const loader = new GLTFLoader().setDRACOLoader(createDracoLoader(pacer));
  if (outline.bufferViews.some(({ extensions }) => extensions && Object.keys(extensions).length > 0)) {
    loader.setMeshoptDecoder((await import('three/examples/jsm/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  }
  loader.register((parser) => supply(supplies, parser));
  for (const name of ['EXT_texture_webp', 'EXT_texture_avif', 'KHR_texture_basisu'])
    loader.register((parser) => imageFormat(name, parser));
  for (const plugin of options.plugins ?? []) loader.register(plugin);
  await pacer.breathe();
  try {
    const gltf = await new Promise<GLTF>((resolve, reject) => {
      loader.register((parser) => catchFailures(parser, reject));
      // The loader takes parsed JSON too, though its types do not say so.
      loader.parse(simplified(json, outline) as unknown as string, '', resolve, reject);
    });
    gltf.scene.traverse((object) => {
      const node = outline.nodes[gltf.parser.associations.get(object)?.nodes ?? -1];
      if (node?.extensions?.KHR_node_visibility?.visible === false) object.visible = false;
    });
    return { gltf, outline, files: [path, ...resources.files], warnings: supplies.warnings, leftOut };
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof FileError) throw error;
    throw new FileError(path, `the file is damaged: ${messageOf(error).replace('THREE.GLTFLoader: ', '')}`);
  } finally {
    supplies.ktx2?.then(
      (decoder) => decoder.dispose(),
      () => {},
    );
  }
}
