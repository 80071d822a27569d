import { SAMPLE_RATE } from '../synth.ts';

/** Samples. They are primes, so that no two echoes keep falling together. */
const DELAYS = [1031, 1327, 1523, 1801, 2053, 2371, 2689, 3011];
/** The share of a change that passes at each bounce, which dulls the echo as it ages. */
const BRIGHTNESS = 0.6;
/** Keeps a dying echo out of the tiniest floats, which are slow to multiply. */
const HUM = 1e-18;

/** Reverberation, from delay lines that feed one another through a Householder reflection. */
export class Hall {
  private readonly lines = DELAYS.map((delay) => new Float32Array(delay));
  private readonly heads = new Int32Array(DELAYS.length);
  private readonly echoes = new Float64Array(DELAYS.length);
  private readonly losses: Float64Array;
  private readonly wet: number;
  private lows = [0, 0];

  /** The echo falls by 60 dB in `seconds`. `share` is about its level, against that of the sound itself. */
  constructor(seconds: number, share: number) {
    this.losses = Float64Array.from(DELAYS, (delay) => 0.001 ** (delay / SAMPLE_RATE / seconds));
    this.wet = (share * 0.7) / Math.sqrt(seconds);
  }

  /** Adds the echo in place. */
  ring(left: Float32Array, right: Float32Array): void {
    const { lines, heads, echoes, losses, wet } = this;
    const count = lines.length;
    let [lowLeft, lowRight] = this.lows;
    for (let i = 0; i < left.length; i++) {
      let sum = 0;
      for (let n = 0; n < count; n++) {
        echoes[n] += (lines[n][heads[n]] * losses[n] - echoes[n]) * BRIGHTNESS;
        sum += echoes[n];
      }
      // The bass stays out of the hall, where it would boom.
      lowLeft += (left[i] - lowLeft) * 0.04;
      lowRight += (right[i] - lowRight) * 0.04;
      const fromLeft = left[i] - lowLeft + HUM;
      const fromRight = right[i] - lowRight + HUM;
      for (let n = 0; n < count; n++) {
        const input = n & 1 ? fromRight : fromLeft;
        lines[n][heads[n]] = echoes[(n + 3) % count] - (2 * sum) / count + (n & 2 ? -input : input);
        if (++heads[n] === lines[n].length) heads[n] = 0;
      }
      left[i] += wet * (echoes[0] - echoes[3] + echoes[5] - echoes[6]);
      right[i] += wet * (echoes[1] - echoes[2] + echoes[4] - echoes[7]);
    }
    this.lows = [lowLeft, lowRight];
  }
}
