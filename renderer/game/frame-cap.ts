/** Milliseconds by which a frame may be early. Else a cap of 60 on a 60 Hz display would skip frames. */
const SLACK = 1;

/** Skips frames of the display, to draw no more than so many a second. */
export class FrameCap {
  private nextFrame = 0;

  /** Whether a frame may be drawn at this time. A rate of 0 admits all. */
  admits(milliseconds: number, rate: number): boolean {
    if (rate === 0) return true;
    if (milliseconds < this.nextFrame - SLACK) return false;
    const interval = 1000 / rate;
    // Counting from when the frame was due keeps the mean rate right where the display's is no multiple of it.
    this.nextFrame = (milliseconds - this.nextFrame > interval ? milliseconds : this.nextFrame) + interval;
    return true;
  }
}
