import { EXTMeshoptCompression, KHRDracoMeshCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { boxGeometry } from '../../world/shapes.ts';
import { loadGltf } from './gltf.ts';
import { levelFrom, memorySource, refusal } from './testing/files.ts';
import { extent, ModelMaker } from './testing/models.ts';

const BLOCK = [4, -1, -3, 6, 3, 3];

function workshop() {
  const shop = new ModelMaker();
  shop.node('block', { mesh: shop.box([2, 4, 6]), at: [5, 1, 0] });
  return shop;
}

const extentOf = async (files) => extent((await levelFrom(files)).pieces[0]);

/** The block as a .gltf file, after a change to its JSON. */
async function edited(change, more = {}) {
  const { json, bin } = await workshop().gltf();
  change(json);
  return { '/maps/a.gltf': json, '/maps/data.bin': bin, ...more };
}

function textured(uri) {
  return (json) => {
    json.images = [{ uri }];
    json.textures = [{ source: 0 }];
    json.materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];
    json.meshes[0].primitives[0].material = 0;
  };
}

afterEach(() => vi.unstubAllGlobals());

describe('the same block comes out of', () => {
  test('a .gltf with a buffer beside it, whose name has a space', async () => {
    const { json, bin } = await workshop().gltf();
    json.buffers[0].uri = 'art/my%20data.bin';
    const files = { '/maps/a.gltf': json, '/maps/art/my data.bin': bin };
    expect(await extentOf(files)).toEqual(BLOCK);
    expect((await levelFrom(files)).files).toEqual(Object.keys(files));
  });

  test('a .gltf with its buffer inside, saved as UTF-16', async () => {
    const { json, bin } = await workshop().gltf();
    json.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(bin).toString('base64')}`;
    expect(await extentOf({ '/a.GLTF': Buffer.from(`\ufeff${JSON.stringify(json)}`, 'utf16le') })).toEqual(BLOCK);
  });

  test('a file without a scene', async () => {
    expect(await extentOf(await edited((json) => delete json.scenes))).toEqual(BLOCK);
  });

  test('Draco', async () => {
    const shop = workshop();
    shop.io.registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
    shop.document.createExtension(KHRDracoMeshCompression).setRequired(true);
    const glb = await shop.glb();
    (await extentOf({ '/a.glb': glb })).forEach((value, i) => {
      expect(value).toBeCloseTo(BLOCK[i], 2);
    });
    const start = Buffer.from(glb).indexOf('DRACO');
    expect(await refusal(levelFrom({ '/a.glb': glb.fill(255, start + 11, start + 30) }))).toContain('Draco data');
  });

  test('meshopt with quantised positions', async () => {
    const shop = new ModelMaker();
    const mesh = shop.box();
    const corners = Int16Array.from(boxGeometry([2, 2, 2]).vertices, (sign) => sign * 32767);
    mesh.listPrimitives()[0].setAttribute('POSITION', shop.accessor('VEC3', corners).setNormalized(true));
    shop.node('block', { mesh, at: [5, 1, 0], scale: [1, 2, 3] });
    await MeshoptEncoder.ready;
    shop.io.registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
    shop.document.createExtension(KHRMeshQuantization).setRequired(true);
    shop.document.createExtension(EXTMeshoptCompression).setRequired(true);
    expect(await extentOf({ '/a.glb': await shop.glb() })).toEqual(BLOCK);
  });
});

describe('a model reads nothing from outside its folder', () => {
  const uris = ['../data.bin', '%2e%2e/data.bin', 'a/../../data.bin', '..\\data.bin', '/data.bin', 'file:///data.bin'];
  test.each([...uris, '../maps-old/data.bin', 'https://example.invalid/data.bin', '//example.invalid/a'])(
    '%s',
    async (uri) => {
      const fetch = vi.fn();
      vi.stubGlobal('fetch', fetch);
      const asBuffer = memorySource(await edited((json) => Object.assign(json.buffers[0], { uri })));
      expect(await refusal(loadGltf(asBuffer, '/maps/a.gltf'))).toContain("is outside the model's folder");
      const asImage = memorySource(await edited(textured(uri)));
      expect((await loadGltf(asImage, '/maps/a.gltf')).warnings[0].cause).toContain("is outside the model's folder");
      expect(new Set([...asBuffer.asked, ...asImage.asked])).toEqual(new Set(['/maps/a.gltf', '/maps/data.bin']));
      expect(fetch).not.toHaveBeenCalled();
    },
  );
});

test.each(['EXT_texture_webp', 'EXT_texture_avif'])('an image of %s is looked for, with no page', async (name) => {
  const edit = (json) => {
    textured('wood.img')(json);
    json.textures = [{ extensions: { [name]: { source: 0 } } }];
    json.extensionsUsed = json.extensionsRequired = [name];
  };
  const { files, warnings } = await levelFrom(await edited(edit, { '/maps/wood.img': 'grain' }));
  expect(warnings).toEqual([]);
  expect(files).toContain('/maps/wood.img');
});

test('a texture is used where images can be decoded, and a missing one costs only a warning', async () => {
  const image = { width: 1, height: 1 };
  vi.stubGlobal('createImageBitmap', async (blob) => ({ ...image, text: await blob.text() }));
  const { pieces } = await levelFrom(await edited(textured('wood.png'), { '/maps/wood.png': 'grain' }));
  expect(pieces[0].look.parts[0].material.map.image).toEqual({ ...image, text: 'grain' });
  const without = await levelFrom(await edited(textured('wood.png')));
  expect(without.pieces[0].look.parts[0].material.map).toBeNull();
  expect(without.warnings[0]).toContain('a texture is left out: "wood.png" cannot be read: there is no such file');
});

describe('a clear message for', () => {
  test('a file cut short at any length', async () => {
    const glb = await workshop().glb();
    expect(await refusal(levelFrom({ '/a.glb': glb.slice(0, 0) }))).toBe('/a.glb:1:1: the file is empty');
    for (const length of [4, 11, 12, 19, 100, glb.length - 1]) {
      expect(await refusal(levelFrom({ '/a.glb': glb.slice(0, length) }))).toContain('cut short');
    }
    expect(await refusal(levelFrom(await edited(() => {}, { '/maps/data.bin': 'abc' })))).toContain(
      '"data.bin" is cut short',
    );
  });

  test.each([
    ['version https://git-lfs.github.com/spec/v1', 'Git LFS pointer'],
    ['<!DOCTYPE html>', 'a web page'],
    ['BLENDER-v402', 'a Blender file'],
    ['solid cube', 'not a glTF file'],
    ['{ "pieces": [] }', 'not a glTF file'],
    ['{ "asset": { "version": "1.0" } }', 'export it as glTF 2.0'],
    ['{ "asset": { "version": "2.0" } }', 'nothing solid'],
  ])('%s', async (content, cause) => {
    expect(await refusal(levelFrom({ '/a.glb': content }))).toContain(cause);
  });

  const chain = Array.from({ length: 300 }, (_, i) => ({ children: i < 299 ? [i + 1] : [] }));
  test.each([
    ['a node is its own ancestor', (json) => Object.assign(json.nodes[0], { children: [0] })],
    ['a node has two parents', (json) => json.nodes.push({ children: [0, 0] })],
    ['nested more than 256 deep', (json) => Object.assign(json, { nodes: chain })],
    ['meshes[7] is used but missing', (json) => Object.assign(json.nodes[0], { mesh: 7 })],
    ['nodes[0].scale must have', (json) => Object.assign(json.nodes[0], { scale: [1] })],
    ['needs the glTF extension "ACME_voxels"', (json) => Object.assign(json, { extensionsRequired: ['ACME_voxels'] })],
    ['more triangles than the limit of 8,000,000', (json) => Object.assign(json.accessors[1], { count: 24_000_003 })],
    ['more megabytes of data than the limit', (json) => Object.assign(json.accessors[0], { count: 2 ** 40 })],
  ])('%s', async (cause, change) => {
    expect(await refusal(levelFrom(await edited(change)))).toContain(cause);
  });
});
