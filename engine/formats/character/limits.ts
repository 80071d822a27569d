import { MEGABYTE } from '../level/source.ts';

// Each is far above real use. docs/characters.md lists them for makers.

/** Of one model or clip file. */
export const MOST_FILE_BYTES = 512 * MEGABYTE;
export const MOST_CHARACTER_FILE_BYTES = MEGABYTE;
/** Bones, meshes and empties in one file. */
export const MOST_NODES = 20_000;
export const MOST_MESHES = 1_000;
/** The bones of each skinned mesh, added up. */
export const MOST_SKIN_BONES = 200_000;
export const MOST_TRIANGLES = 2_000_000;
export const MOST_VERTICES = 3 * MOST_TRIANGLES;
/** In all of a binary FBX's arrays, unpacked. */
export const MOST_FBX_NUMBERS = 100_000_000;
export const MOST_CLIP_FILES = 100;
/** Seconds. */
export const LONGEST_CLIP = 120;
export const MOST_ACTIONS = 500;
