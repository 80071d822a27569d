import { SAMPLE_RATE } from '../../renderer/view/sound/synth.ts';

/** In decibels below full scale, but for `offset`. */
export interface Levels {
  peak: number;
  /** LUFS, as ITU-R BS.1770 gates it: over the whole, and in the loudest 0.4 s. */
  loudness: number;
  loudest: number;
  /** The mean sample of the channel where that is largest. */
  offset: number;
}

const BLOCK = 0.4 * SAMPLE_RATE;

function biquad(samples: Float32Array, [b0, b1, b2]: number[], warp: number, focus: number): Float32Array {
  const [a0, a1, a2] = [1 + warp / focus + warp ** 2, 2 * (warp ** 2 - 1), 1 - warp / focus + warp ** 2];
  const output = new Float32Array(samples.length);
  for (let i = 0, near = 0, far = 0; i < samples.length; i++) {
    const now = (samples[i] - a1 * near - a2 * far) / a0;
    output[i] = b0 * now + b1 * near + b2 * far;
    far = near;
    near = now;
  }
  return output;
}

/** The standard's K-weighting: a shelf that lifts the treble by 4 dB, and a cut of the deep bass. */
function weighted(samples: Float32Array): Float32Array {
  const [shelf, cut] = [1682, 38.14].map((hertz) => Math.tan((Math.PI * hertz) / SAMPLE_RATE));
  const lift = 10 ** (4 / 20);
  const middle = Math.sqrt(lift) * shelf * Math.SQRT2;
  const zeros = [lift + middle + shelf ** 2, 2 * (shelf ** 2 - lift), lift - middle + shelf ** 2];
  return biquad(biquad(samples, zeros, shelf, Math.SQRT1_2), [1, -2, 1], cut, 0.5);
}

export function measure(channels: Float32Array[]): Levels {
  const hop = BLOCK / 4;
  const quarters = new Float64Array(Math.max(4, Math.ceil(channels[0].length / hop)));
  let [peak, offset] = [0, 0];
  for (const samples of channels) {
    const heard = weighted(samples);
    let sum = 0;
    for (let i = 0; i < samples.length; i++) {
      quarters[Math.floor(i / hop)] += heard[i] ** 2 / BLOCK;
      peak = Math.max(peak, Math.abs(samples[i]));
      sum += samples[i];
    }
    offset = Math.max(offset, Math.abs(sum / samples.length));
  }
  const blocks = Array.from(quarters.subarray(3), (last, i) => quarters[i] + quarters[i + 1] + quarters[i + 2] + last);
  const lufs = (power: number): number => 10 * Math.log10(power) - 0.691;
  const meanAbove = (gate: number): number => {
    const passed = blocks.filter((power) => lufs(power) > gate);
    return lufs(passed.reduce((sum, power) => sum + power, 0) / Math.max(1, passed.length));
  };
  const loudest = lufs(blocks.reduce((most, power) => Math.max(most, power)));
  return { peak: 20 * Math.log10(peak), loudness: meanAbove(meanAbove(-70) - 10), loudest, offset };
}
