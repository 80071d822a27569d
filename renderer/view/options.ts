export type Quality = 'low' | 'medium' | 'high';

/** What the player's settings decide about the picture and the sound. */
export interface PictureOptions {
  quality: Quality;
  /** Drawn pixels for each pixel of the screen, along one side. */
  renderScale: number;
  shadows: boolean;
  /** Degrees from top to bottom. A wider window sees more at the sides. */
  fieldOfView: number;
  /** Draws the capsule, its contacts, its ground and the rays. */
  debug: boolean;
}

/** Each from 0 to 1. */
export interface Volumes {
  master: number;
  effects: number;
  ambience: number;
  interface: number;
}

export interface Preset {
  /** Samples a pixel, against jagged edges. */
  samples: number;
  /** Bevels, relief, gloss, soft shadows and makers' materials in full. Without it, shading is cheap enough for a CPU. */
  rich: boolean;
  /** Darkens creases and corners. */
  occlusion: boolean;
  /** Most samples of a texture that is seen at a slant. */
  anisotropy: number;
  /** Sides in pixels. */
  patternSize: number;
  nearShadowSize: number;
  farShadowSize: number;
  mirrorSize: number;
  /** Most drawn pixels for one CSS pixel, along one side. */
  pixelRatio: number;
  /** Most drawn pixels in all, at a render scale of 1. */
  mostPixels: number;
}

/** Pixels that one of a CPU's threads draws in about a thirtieth of a second, at the low preset. */
const PIXELS_A_THREAD = 130_000;

const PRESETS: Record<Quality, Omit<Preset, 'mostPixels'>> = {
  low: {
    samples: 0,
    rich: false,
    occlusion: false,
    anisotropy: 1,
    patternSize: 256,
    nearShadowSize: 512,
    farShadowSize: 2048,
    mirrorSize: 512,
    pixelRatio: 1,
  },
  medium: {
    samples: 2,
    rich: true,
    occlusion: false,
    anisotropy: 4,
    patternSize: 512,
    nearShadowSize: 2048,
    farShadowSize: 2048,
    mirrorSize: 1024,
    pixelRatio: 1.5,
  },
  high: {
    samples: 4,
    rich: true,
    occlusion: true,
    anisotropy: 16,
    patternSize: 512,
    nearShadowSize: 4096,
    farShadowSize: 4096,
    mirrorSize: 1536,
    pixelRatio: 3,
  },
};

export function presetOf(quality: Quality, software: boolean, threads: number): Preset {
  if (!software) return { ...PRESETS[quality], mostPixels: Infinity };
  // Mesa's software filter can spend so long on one slanting face that the browser resets the context.
  return { ...PRESETS[quality], anisotropy: 1, mostPixels: quality === 'low' ? threads * PIXELS_A_THREAD : Infinity };
}
