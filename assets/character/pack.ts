import { type Accessor, NodeIO, type Primitive } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';

/** Places are rounded to this, in metres: an eighth of a millimetre. A power of two leaves a float's low bits zero. */
const GRID = 2 ** -13;

const numbersOf = (accessor: Accessor): ArrayLike<number> => accessor.getArray() ?? [];

/** In bytes, of which each vertex's four still sum to 1. */
function packWeights(weights: Accessor): void {
  const bytes = Uint8Array.from(numbersOf(weights), (weight) => Math.round(255 * weight));
  for (let i = 0; i < bytes.length; i += 4) {
    const own = bytes.subarray(i, i + 4);
    own[own.indexOf(Math.max(...own))] += 255 - own.reduce((a, b) => a + b);
  }
  weights.setArray(bytes).setNormalized(true);
}

function packPrimitive(primitive: Primitive): void {
  const [positions, colours, weights] = ['POSITION', 'COLOR_0', 'WEIGHTS_0'].map((name) =>
    primitive.getAttribute(name),
  );
  positions?.setArray(Float32Array.from(numbersOf(positions), (value) => Math.round(value / GRID) * GRID + 0));
  // Colours are linear, so bytes would be too coarse for the dark ones.
  colours?.setArray(Uint16Array.from(numbersOf(colours), (value) => Math.round(65535 * value))).setNormalized(true);
  if (weights) packWeights(weights);
}

/** A built .glb, rounded and compressed with meshopt for a page to download. */
export async function packForDownload(glb: Uint8Array): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  const io = new NodeIO()
    .registerExtensions([EXTMeshoptCompression, KHRMeshQuantization])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
  const document = await io.readBinary(glb);
  for (const mesh of document.getRoot().listMeshes()) mesh.listPrimitives().forEach(packPrimitive);
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document
    .createExtension(EXTMeshoptCompression)
    .setRequired(true)
    .setEncoderOptions({ method: EXTMeshoptCompression.EncoderMethod.FILTER });
  return io.writeBinary(document);
}
