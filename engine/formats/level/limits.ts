import { MEGABYTE } from './source.ts';

// Each is far above real use, and low enough that a file at the limit loads in a few gigabytes of memory.
// docs/levels.md lists them for makers.

export const MOST_JSON_BYTES = 128 * MEGABYTE;
/** Of one glTF file with its buffers and images, and of its data once decompressed. */
export const MOST_MODEL_BYTES = 1024 * MEGABYTE;
/** In a whole level, counting every instance. */
export const MOST_TRIANGLES = 8_000_000;
export const MOST_PIECES = 50_000;
export const MOST_MARKERS = 500_000;
/** Meshes to draw in a whole level, counting every instance. */
export const MOST_PARTS = 500_000;
/** Entries in any one of a glTF file's lists, such as its nodes. */
export const MOST_GLTF_ENTRIES = 500_000;
/** Three's scene graph is walked by recursion. */
export const DEEPEST_NODE = 256;
/** Samples of all animated nodes in a level together. */
export const MOST_KEYFRAMES = 2_000_000;
/** Metres from the origin. Single precision, which the GPU draws in, has steps of 6 cm there. */
export const FARTHEST = 1_000_000;
/** Smaller than this, in metres, a shape's faces have no reliable normal. */
export const SMALLEST = 1e-4;
