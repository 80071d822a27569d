import { type Accessor, type AnimationChannel, NodeIO, type Primitive } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';
import { ROTATION_STEPS } from './glb.ts';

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
  const [normals, colours, weights] = ['NORMAL', 'COLOR_0', 'WEIGHTS_0'].map((name) => primitive.getAttribute(name));
  normals?.setArray(Int8Array.from(numbersOf(normals), (value) => Math.round(127 * value))).setNormalized(true);
  // Colours are linear, so bytes would be too coarse for the dark ones.
  colours?.setArray(Uint16Array.from(numbersOf(colours), (value) => Math.round(65535 * value))).setNormalized(true);
  if (weights) packWeights(weights);
}

/** In 16 bits, wherever that loses nothing. */
function packKeys(channel: AnimationChannel): void {
  const keys = channel.getSampler()?.getOutput();
  if (!keys || channel.getTargetPath() !== 'rotation') return;
  const values = numbersOf(keys);
  const steps = Int16Array.from(values, (value) => Math.round(ROTATION_STEPS * value));
  if (steps.every((step, i) => Math.fround(step / ROTATION_STEPS) === values[i]))
    keys.setArray(steps).setNormalized(true);
}

/** A built .glb, compressed with meshopt for a page to download. Only normals, colours and weights are rounded. */
export async function packForDownload(glb: Uint8Array): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  const io = new NodeIO()
    .registerExtensions([EXTMeshoptCompression, KHRMeshQuantization])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
  const document = await io.readBinary(glb);
  for (const mesh of document.getRoot().listMeshes()) mesh.listPrimitives().forEach(packPrimitive);
  for (const clip of document.getRoot().listAnimations()) clip.listChannels().forEach(packKeys);
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document.createExtension(EXTMeshoptCompression).setRequired(true);
  return io.writeBinary(document);
}
