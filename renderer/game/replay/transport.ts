import { maths } from '../../../engine/index.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
/** Seconds for which scrubbing must be held before it runs on, and after which it is at its fastest. */
const TAP = 0.25;
const RAMP = 1.5;
/** Ticks for a tap while it plays. Paused, a tap is one tick. */
const SKIP = maths.TICKS_PER_SECOND;
/** Times the speed of play. */
const FASTEST_SCRUB = 6;

/** Whether and how fast a replay plays, and how far a key or a trigger scrubs it. */
export class Transport {
  isPlaying = true;
  speed = 1;
  /** The mouse has hold of the timeline. */
  isHeld = false;
  private scrubbed = 0;
  /** The part of a tick that scrubbing has yet to move. */
  private owed = 0;

  /** Game time for each second of real time. */
  get pace(): number {
    return this.isPlaying && !this.isHeld && this.scrubbed < TAP ? this.speed : 0;
  }

  get tap(): number {
    return this.isPlaying ? SKIP : 1;
  }

  changeSpeed(by: -1 | 1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }

  /** Ticks to move in a frame for which scrubbing is held this far, from -1 to 1. */
  scrub(amount: number, seconds: number): number {
    this.scrubbed = amount === 0 ? 0 : this.scrubbed + seconds;
    if (this.scrubbed < TAP) return 0;
    const rate = 0.5 + (FASTEST_SCRUB - 0.5) * Math.min(1, (this.scrubbed - TAP) / RAMP) ** 2;
    this.owed += amount * rate * seconds * maths.TICKS_PER_SECOND;
    const ticks = Math.trunc(this.owed);
    this.owed -= ticks;
    return ticks;
  }
}
