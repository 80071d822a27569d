import { TICKS_PER_SECOND } from '../../engine/maths/units.ts';

/** Milliseconds. A longer frame is a stall: the rest of it is dropped, so the world never leaps ahead unseen. */
const LONGEST_FRAME = 200;
/** Ticks. Frame times come rounded, and a tick that is due must not slip to the next frame by a rounding error. */
const ROUNDING = 1e-6;
/** Milliseconds by which a frame may be early for the cap. Else a cap of 60 on a 60 Hz display would skip frames. */
const CAP_SLACK = 1;

/** Turns the times of frames into whole ticks, and the fraction of a tick that is left over. */
export class Pace {
  /** Game time for each second of real time: below 1 in slow motion, 0 while paused. */
  speed = 1;
  /** Frames a second, or 0 for as many as the display asks for. */
  frameCap = 0;
  /** How far the present frame lies from the tick before the last to the last, from 0 to 1. */
  fraction = 0;
  private lastFrame: number | null = null;
  private nextFrame = 0;

  /** Whether the cap lets a frame be drawn at this time. */
  admits(milliseconds: number): boolean {
    if (this.frameCap === 0) return true;
    if (milliseconds < this.nextFrame - CAP_SLACK) return false;
    const interval = 1000 / this.frameCap;
    // Counting from when the frame was due keeps the mean rate right where the display's is no multiple of it.
    this.nextFrame = (milliseconds - this.nextFrame > interval ? milliseconds : this.nextFrame) + interval;
    return true;
  }

  /** How many ticks to run before drawing the frame at this time. */
  advance(milliseconds: number): number {
    const elapsed = Math.min(Math.max(0, milliseconds - (this.lastFrame ?? milliseconds)), LONGEST_FRAME);
    this.lastFrame = milliseconds;
    const due = this.fraction + (elapsed * this.speed * TICKS_PER_SECOND) / 1000;
    if (due === this.fraction) return 0;
    const ticks = Math.floor(due + ROUNDING);
    this.fraction = Math.max(0, due - ticks);
    return ticks;
  }

  /** Forgets the time since the last frame, which went on loading. */
  restart(): void {
    this.lastFrame = null;
    this.fraction = 0;
  }
}
