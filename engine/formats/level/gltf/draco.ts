import type { DataType, Decoder, DecoderModule, Mesh } from 'draco3dgltf';
import { BufferAttribute, BufferGeometry, type TypedArray } from 'three';
import type { DRACOLoader } from 'three/examples/jsm/loaders/DRACOLoader.js';
import type { Pacer } from '../pacer.ts';

// Three's own DRACOLoader needs a worker made from a string and a fetch, so it runs neither in Node nor under a
// strict content security policy. This stands in for it with Draco's decoder module.

const ARRAYS = {
  Float32Array: [Float32Array, 'DT_FLOAT32'],
  Int8Array: [Int8Array, 'DT_INT8'],
  Int16Array: [Int16Array, 'DT_INT16'],
  Uint8Array: [Uint8Array, 'DT_UINT8'],
  Uint16Array: [Uint16Array, 'DT_UINT16'],
  Uint32Array: [Uint32Array, 'DT_UINT32'],
} as const;
type ArrayName = keyof typeof ARRAYS;

/** Few files need the decoder, so it is loaded with the first. */
async function startDraco(): Promise<DecoderModule> {
  return (await import('./draco-module.ts')).startDraco();
}

function copyOut(
  draco: DecoderModule,
  name: ArrayName,
  length: number,
  write: (type: DataType, bytes: number, pointer: number) => void,
): TypedArray {
  const [Kind, type] = ARRAYS[name];
  const bytes = length * Kind.BYTES_PER_ELEMENT;
  const pointer = draco._malloc(bytes);
  write(draco[type], bytes, pointer);
  const array = new Kind(draco.HEAPU8.slice(pointer, pointer + bytes).buffer);
  draco._free(pointer);
  return array;
}

function toGeometry(
  draco: DecoderModule,
  decoder: Decoder,
  mesh: Mesh,
  ids: Record<string, number>,
  types: Record<string, ArrayName>,
): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const name of Object.keys(types)) {
    const attribute = decoder.GetAttributeByUniqueId(mesh, ids[name]);
    const size = attribute.num_components();
    const array = copyOut(draco, types[name], mesh.num_points() * size, (type, bytes, pointer) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, bytes, pointer),
    );
    geometry.setAttribute(name, new BufferAttribute(array, size));
  }
  const indices = copyOut(draco, 'Uint32Array', mesh.num_faces() * 3, (_, bytes, pointer) =>
    decoder.GetTrianglesUInt32Array(mesh, bytes, pointer),
  );
  return geometry.setIndex(new BufferAttribute(indices, 1));
}

function decode(
  draco: DecoderModule,
  data: ArrayBuffer,
  ids: Record<string, number>,
  types: Record<string, ArrayName>,
): BufferGeometry {
  const [decoder, buffer, mesh] = [new draco.Decoder(), new draco.DecoderBuffer(), new draco.Mesh()];
  try {
    buffer.Init(new Int8Array(data), data.byteLength);
    const status = decoder.DecodeBufferToMesh(buffer, mesh);
    if (!status.ok()) throw new Error(`its Draco data cannot be decoded (${status.error_msg()})`);
    return toGeometry(draco, decoder, mesh, ids, types);
  } finally {
    for (const object of [mesh, buffer, decoder]) draco.destroy(object);
  }
}

/** The two methods that GLTFLoader calls. The decoder starts with a file's first mesh, and its memory goes with it. */
export function createDracoLoader(pacer: Pacer): DRACOLoader {
  let queue: Promise<DecoderModule> | null = null;
  const decodeDracoFile = (
    data: ArrayBuffer,
    onLoad: (geometry: BufferGeometry) => void,
    ids: Record<string, number>,
    types: Record<string, ArrayName>,
    _colorSpace: string,
    onError: (error: unknown) => void,
  ): void => {
    queue = (queue ?? startDraco()).then(async (draco) => {
      await pacer.breathe();
      onLoad(decode(draco, data, ids, types));
      return draco;
    });
    queue.catch(onError);
  };
  return { preload: () => {}, decodeDracoFile } as unknown as DRACOLoader;
}
