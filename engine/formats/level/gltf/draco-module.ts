import type { DecoderModule } from 'draco3dgltf';
// @ts-expect-error The package's typed entry would bring the encoder along.
import create from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

/** In Node the module finds its own WebAssembly. For a page, the bundler takes the file and fills in this address. */
const locateFile = (): string => new URL('draco3dgltf/draco_decoder_gltf.wasm', import.meta.url).href;

export function startDraco(): Promise<DecoderModule> {
  return create(globalThis.process?.versions?.node ? {} : { locateFile });
}
