import {
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRTextureBasisu,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { encodeToKTX2 } from 'ktx2-encoder';
import { ModelMaker } from '../../engine/testing/index.ts';

/** An image of one colour. */
function ktx2(color, isUASTC) {
  const data = Uint8Array.from({ length: 16 * 16 * 4 }, (_, i) => color[i % 4]);
  return encodeToKTX2(new Uint8Array(1), {
    isUASTC,
    generateMipmap: false,
    imageDecoder: async () => ({ data, width: 16, height: 16 }),
  });
}

/**
 * From the left, 6 m ahead: a green ETC1S cube, a blue UASTC one, a red specular-glossiness one, and a green one behind
 * glass. A red lamp hangs over the floor before them. The meshes are compressed with Draco.
 */
export async function showroom() {
  const shop = new ModelMaker();
  const { document } = shop;
  const matte = (...color) =>
    document
      .createMaterial()
      .setMetallicFactor(0)
      .setBaseColorFactor([...color, 1]);
  const box = (name, at, size, material) => {
    const mesh = shop.box(size);
    const [primitive] = mesh.listPrimitives();
    const corners = primitive.getAttribute('POSITION').getCount();
    primitive.setMaterial(material).setAttribute('TEXCOORD_0', shop.accessor('VEC2', new Float32Array(2 * corners)));
    shop.node(name, { mesh, at });
  };
  const textured = (image) =>
    matte(1, 1, 1).setBaseColorTexture(document.createTexture().setMimeType('image/ktx2').setImage(image));
  document.createExtension(KHRTextureBasisu).setRequired(true);
  const old = document.createExtension(KHRMaterialsPBRSpecularGlossiness).createPBRSpecularGlossiness();
  old.setDiffuseFactor([0.8, 0.02, 0.02, 1]).setGlossinessFactor(0);
  const glass = document.createExtension(KHRMaterialsTransmission).createTransmission().setTransmissionFactor(1);
  const lamp = document.createExtension(KHRLightsPunctual).createLight().setType('point').setColor([1, 0, 0]);

  const cube = [1.5, 2, 1];
  box('floor', [0, -0.5, 0], [30, 1, 30], matte(0.2, 0.2, 0.2));
  box('etc1s', [-3, 1, -6.5], cube, textured(await ktx2([0, 200, 0, 255], false)));
  box('uastc', [-1, 1, -6.5], cube, textured(await ktx2([0, 0, 200, 255], true)));
  box('old', [1, 1, -6.5], cube, document.createMaterial().setExtension(old.extensionName, old));
  box('behind', [3, 1, -6.5], cube, matte(0, 0.6, 0));
  box(
    'pane',
    [2.7, 1, -5],
    [1.6, 2, 0.05],
    matte(1, 1, 1).setRoughnessFactor(0).setExtension(glass.extensionName, glass),
  );
  shop.node('lamp', { at: [0, 0.4, -4] }).setExtension(lamp.extensionName, lamp.setIntensity(1.5));
  shop.node('Spawn');
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  shop.io.registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
  return shop.glb();
}
