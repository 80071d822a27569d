/** Counts. No sample this small is ever doubted. */
const SMALLEST_SPIKE = 200;
/** A hand cannot speed up or slow down by this factor between two samples. */
const SPIKE_RATIO = 5;
/** Milliseconds. After this long the mouse was at rest, and the next sample has nothing to be judged by. */
const REST_GAP = 60;

interface Sample {
  x: number;
  y: number;
  size: number;
}

/**
 * Without raw input, Chromium now and then reports the jump of its hidden cursor as movement. A sample far larger
 * than the one before waits for the next: a flick goes on in the same direction, and a spike does not.
 */
export class MouseFilter {
  private raw = false;
  private isFirst = true;
  private lastSize = 0;
  private lastTime = Number.NEGATIVE_INFINITY;
  private doubted: Sample | null = null;

  constructor(private readonly accept: (x: number, y: number) => void) {}

  /** For each new lock. Its first sample can hold the way that the cursor travelled while it was free. */
  restart(raw: boolean): void {
    this.raw = raw;
    this.isFirst = true;
    this.doubted = null;
    this.lastTime = Number.NEGATIVE_INFINITY;
  }

  add(x: number, y: number, milliseconds: number): void {
    const size = Math.hypot(x, y);
    if (size === 0) return;
    if (this.isFirst) {
      this.isFirst = false;
      return;
    }
    const fromRest = milliseconds - this.lastTime > REST_GAP;
    this.lastTime = milliseconds;
    const { doubted } = this;
    this.doubted = null;
    if (doubted && !fromRest && doubted.x * x + doubted.y * y > 0 && size * SPIKE_RATIO > doubted.size) {
      this.pass(doubted);
    }
    const isSudden = size > SMALLEST_SPIKE && size > this.lastSize * SPIKE_RATIO;
    if (isSudden && !fromRest && !this.raw) this.doubted = { x, y, size };
    else this.pass({ x, y, size });
  }

  private pass({ x, y, size }: Sample): void {
    this.lastSize = size;
    this.accept(x, y);
  }
}
