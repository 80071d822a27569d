import {
  CompressedArrayTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
  RGBAFormat,
  type Texture,
} from 'three';
import type { Preset } from '../options.ts';
import { PATTERN_NAMES, type PatternName } from '../scenery/patterns.ts';
import { SIZE as SWIRLS_SIZE } from '../sky/swirls.ts';
import type { Order } from './makers.ts';
import { levelSizes } from './mipmaps.ts';
import { arrivalOf, obtain, stockUp } from './stock.ts';

interface Level {
  data: Uint8Array;
  width: number;
  height: number;
}

function emptyLevels(size: number, layers: number): Level[] {
  return levelSizes(size).map((side) => ({
    data: new Uint8Array(4 * side * side * layers),
    width: side,
    height: side,
  }));
}

/** Has them painted while a level's files are being read, before it is known which it needs. */
export function orderTextures({ patternSize }: Preset): void {
  stockUp([['swirls'], ...PATTERN_NAMES.map((name): Order => ['tile', name, patternSize])]);
}

/** A level's generated textures. What another thread is still painting is filled in as it arrives. */
export class Textures {
  private readonly arrivals: Promise<void>[] = [];
  private readonly preset: Preset;

  constructor(preset: Preset) {
    this.preset = preset;
  }

  /** One layer for each name, in their order. */
  patterns(names: readonly PatternName[]): Texture {
    const { patternSize: size, anisotropy } = this.preset;
    const levels = emptyLevels(size, names.length);
    // The only kind of array texture whose levels three takes as given. In this format nothing is compressed.
    const texture = new CompressedArrayTexture(levels, size, size, names.length, RGBAFormat as never);
    texture.anisotropy = anisotropy;
    return this.fill(
      texture,
      levels,
      names.map((name) => ['tile', name, size]),
    );
  }

  /** No anisotropic filtering: near the horizon it can take a CPU so long that the browser gives up on the frame. */
  swirls(): Texture {
    const levels = emptyLevels(SWIRLS_SIZE, 1);
    const texture = new DataTexture(levels[0].data, SWIRLS_SIZE, SWIRLS_SIZE);
    texture.mipmaps = levels;
    return this.fill(texture, levels, [['swirls']]);
  }

  async whenPainted(): Promise<void> {
    await Promise.all(this.arrivals);
  }

  private fill(texture: Texture, levels: Level[], layers: Order[]): Texture {
    for (const [i, order] of layers.entries()) {
      const copy = (): void => {
        const texels = obtain(...order);
        let first = 0;
        for (const { data } of levels) {
          const bytes = data.length / layers.length;
          data.set(texels.subarray(first, first + bytes), i * bytes);
          first += bytes;
        }
        texture.needsUpdate = true;
      };
      const arrival = arrivalOf(...order);
      if (arrival) this.arrivals.push(arrival.then(copy));
      else copy();
    }
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.magFilter = LinearFilter;
    texture.minFilter = this.preset.rich ? LinearMipmapLinearFilter : LinearMipmapNearestFilter;
    return texture;
  }
}
