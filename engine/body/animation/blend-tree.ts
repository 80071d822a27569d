/** A velocity in the hips' frame. */
export interface BlendPoint {
  right: number;
  forward: number;
}

/** A radian of direction counts as much as this relative difference of speed. */
const DIRECTION_WEIGHT = 2;
/** Places that differ by less than this, squared and in those terms, are one; the first of them is used. */
const SAME_PLACE = 1e-4;
const TURN = 2 * Math.PI;

/**
 * A freeform 2D blend: gradient bands in polar space, from Rune Skovbo Johansen's thesis on semi-procedural
 * locomotion. Clips may lie at any velocities. At a clip's own velocity it has all the weight.
 */
export class BlendTree {
  private readonly speeds: Float64Array;
  private readonly bearings: Float64Array;
  /** For each place and each other: how the first one's weight falls with speed, and with bearing. */
  private readonly slopes: Float64Array;
  /** 0 for a place that repeats an earlier one, and otherwise 1. */
  private readonly firsts: Float64Array;

  /** No place may be at rest: standing is blended in afterwards, by speed alone. */
  constructor(places: readonly BlendPoint[]) {
    this.speeds = Float64Array.from(places, ({ right, forward }) => Math.hypot(right, forward));
    this.bearings = Float64Array.from(places, ({ right, forward }) => Math.atan2(right, forward));
    const { speeds, bearings } = this;
    this.slopes = new Float64Array(2 * places.length ** 2);
    this.firsts = new Float64Array(places.length).fill(1);
    for (const i of places.keys()) {
      for (const j of places.keys()) {
        const meanSpeed = (speeds[i] + speeds[j]) / 2;
        const apart = bearings[j] - bearings[i];
        const across = (apart - TURN * Math.round(apart / TURN)) * DIRECTION_WEIGHT;
        const along = (speeds[j] - speeds[i]) / meanSpeed;
        const squared = along * along + across * across;
        if (squared >= SAME_PLACE)
          this.slopes.set([along / meanSpeed / squared, across / squared], 2 * (i * places.length + j));
        else if (j < i) this.firsts[i] = 0;
      }
    }
  }

  /** Fills in one weight for each place. They sum to 1. */
  weigh(at: BlendPoint, weights: Float64Array): void {
    const { speeds, bearings, slopes } = this;
    const speed = Math.sqrt(at.right * at.right + at.forward * at.forward);
    const bearing = Math.atan2(at.right, at.forward);
    let sum = 0;
    for (let i = 0; i < speeds.length; i++) {
      const turn = bearing - bearings[i];
      const toBearing = (turn - TURN * Math.round(turn / TURN)) * DIRECTION_WEIGHT;
      let weight = this.firsts[i];
      for (let at = 2 * i * speeds.length; at < 2 * (i + 1) * speeds.length && weight > 0; at += 2) {
        weight = Math.min(weight, 1 - (speed - speeds[i]) * slopes[at] - toBearing * slopes[at + 1]);
      }
      weights[i] = Math.max(0, weight);
      sum += weights[i];
    }
    for (let i = 0; i < speeds.length; i++) weights[i] = sum > 0 ? weights[i] / sum : 1 / speeds.length;
  }
}
