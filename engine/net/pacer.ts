import { MathUtils } from 'three';
import type { Arrival } from './messages.ts';

/** Ticks by which a command should be early. */
const MARGIN = 3;
/** Two seconds of arrivals count. The worst two are taken for stalls, which no lead could hide at a fair price. */
const WINDOW = 40;
const OUTLIERS = 2;
/** The pace changes by this much for each tick of error, up to a tenth. */
const GAIN = 0.02;
const MOST_CHANGE = 0.1;
/** Errors in ticks beyond which a change of pace would take too long. */
const FAR_BEHIND = 8;
const FAR_AHEAD = 30;

/** Keeps a client just far enough ahead of the host for its commands to arrive in time. */
export class TickPacer {
  /** Ticks that the client has gained on real time, by hurrying and leaping. */
  private gained = 0;
  /** For each recent arrival, the gain that would have made it early by the margin. */
  private readonly needed: number[] = [];
  private target = 0;
  /** The gain when each message was sent, by its first tick. Arrivals are old news, and this allows for it. */
  private readonly gainAt = new Map<number, number>();

  get hasMeasured(): boolean {
    return this.needed.length > 0;
  }

  get pace(): number {
    return 1 + MathUtils.clamp((this.target - this.gained) * GAIN, -MOST_CHANGE, MOST_CHANGE);
  }

  /** How many ticks to run in place of one. That is 1, unless the client is far out of step. */
  get ticksDue(): number {
    const error = this.target - this.gained;
    if (error < -FAR_AHEAD) return 0;
    return error > (this.needed.length > OUTLIERS ? FAR_BEHIND : 1) ? 1 + Math.round(error) : 1;
  }

  /** In the time of one tick, the client went on by so many. */
  ran(ticks: number): void {
    this.gained += ticks - 1 / this.pace;
  }

  sent(tick: number): void {
    this.gainAt.set(tick, this.gained);
  }

  arrived({ tick, slack }: Arrival): void {
    const gain = this.gainAt.get(tick);
    for (const older of this.gainAt.keys()) if (older <= tick) this.gainAt.delete(older);
    if (gain === undefined) return;
    if (this.needed.push(gain - slack + MARGIN) > WINDOW) this.needed.shift();
    const worstFirst = this.needed.toSorted((a, b) => b - a);
    this.target = worstFirst[Math.min(OUTLIERS, worstFirst.length >> 2)];
  }
}
