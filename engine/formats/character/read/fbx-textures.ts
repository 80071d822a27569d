import type { Texture } from 'three';
import type { Resources } from '../../level/gltf/resources.ts';
import { fileNameOf } from '../../level/source.ts';
import { FileError, quote } from '../../text/file-error.ts';

/** An FBX names its textures by their paths on the maker's machine, so only the file's name counts. */
async function readNamed(url: string, resources: Resources, model: string): Promise<Uint8Array> {
  const name = fileNameOf(url);
  const folders = ['', `${fileNameOf(model).replace(/\.[^.]*$/, '')}.fbm/`, 'textures/', 'Textures/'];
  for (const folder of folders) {
    const bytes = await resources.read(encodeURIComponent(folder + name)).catch(() => null);
    if (bytes) return bytes;
  }
  throw new FileError(model, `${quote(name)} is not in the model's folder, nor in its textures folder`);
}

async function readImage(url: string, resources: Resources, model: string): Promise<Blob> {
  // The loader makes these for the images within the file. A name that the file chose this way finds nothing.
  if (/^blob:/.test(url)) return (await fetch(url)).blob();
  const bytes = url.startsWith('data:') ? await resources.read(url) : await readNamed(url, resources, model);
  return new Blob([bytes as Uint8Array<ArrayBuffer>]);
}

async function decode(blob: Blob, url: string): Promise<ImageBitmap> {
  const options: ImageBitmapOptions = {
    imageOrientation: 'flipY',
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  };
  if (blob.type !== 'image/tga' && !/\.tga$/i.test(url)) return createImageBitmap(blob, options);
  const { TGALoader } = await import('three/examples/jsm/loaders/TGALoader.js');
  const { data, width, height } = new TGALoader().parse(await blob.arrayBuffer()) as unknown as ImageData;
  return createImageBitmap(new ImageData(new Uint8ClampedArray(data), width, height), options);
}

/** Gives the wanted textures their images. Where images cannot be decoded, as in Node, they are only looked for. */
export async function fillTextures(
  orders: Map<Texture, string>,
  wanted: Set<unknown>,
  resources: Resources,
  model: string,
): Promise<{ usable: Set<Texture>; causes: string[] }> {
  const causes = new Set<string>();
  const load = async (url: string): Promise<ImageBitmap | null> => {
    try {
      const blob = await readImage(url, resources, model);
      return typeof createImageBitmap === 'undefined' ? null : await decode(blob, url);
    } catch (error) {
      const name = /^(blob|data):/.test(url) ? 'an image in the file' : quote(fileNameOf(url));
      causes.add(error instanceof FileError ? error.cause : `${name} cannot be decoded`);
      return null;
    }
  };
  const images = new Map<string, ImageBitmap | null>();
  const usable = new Set<Texture>();
  for (const [texture, url] of orders) {
    if (!wanted.has(texture)) continue;
    if (!images.has(url)) images.set(url, await load(url));
    if (!images.get(url)) continue;
    texture.image = images.get(url);
    texture.needsUpdate = true;
    usable.add(texture);
  }
  for (const url of orders.values()) if (url.startsWith('blob:')) URL.revokeObjectURL(url);
  return { usable, causes: [...causes] };
}
