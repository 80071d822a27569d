/** Pixels that one notch scrolls: 100 or 120, by system. */
const NOTCH = 110;
/** Pixels of a touchpad's fine scrolling that make a notch. */
const FINE_NOTCH = 50;
/** On macOS a wheel scrolls by multiples of this many pixels, and a slow notch by just one. A touchpad does not. */
const MAC_STEP = 4.000244140625;
/** In steps. A touchpad's 4 pixels are six times as far from a whole step. */
const MAC_TOLERANCE = 1e-5;

function isMacNotch(pixels: number): boolean {
  const steps = Math.round(pixels / MAC_STEP);
  return steps !== 0 && Math.abs(pixels / MAC_STEP - steps) < MAC_TOLERANCE;
}

/** Counts whole notches along one axis of the wheel. */
export class Wheel {
  private spare = 0;

  /** Gives the notches that this scroll completes, signed as it is. */
  add(pixels: number): number {
    if (pixels * this.spare < 0) this.spare = 0;
    this.spare += pixels;
    if (Math.abs(this.spare) < FINE_NOTCH && !isMacNotch(pixels)) return 0;
    const notches = Math.sign(this.spare) * Math.max(1, Math.round(Math.abs(this.spare) / NOTCH));
    this.spare = 0;
    return notches;
  }
}
