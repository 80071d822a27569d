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

  /** No place may be at rest: standing is blended in afterwards, by speed alone. */
  constructor(places: readonly BlendPoint[]) {
    this.speeds = Float64Array.from(places, ({ right, forward }) => Math.hypot(right, forward));
    this.bearings = Float64Array.from(places, ({ right, forward }) => Math.atan2(right, forward));
  }

  /** Fills in one weight for each place. They sum to 1. */
  weigh(at: BlendPoint, weights: Float64Array): void {
    const { speeds, bearings } = this;
    const speed = Math.sqrt(at.right * at.right + at.forward * at.forward);
    const bearing = Math.atan2(at.right, at.forward);
    let sum = 0;
    for (let i = 0; i < speeds.length; i++) {
      const turn = bearing - bearings[i];
      const toBearing = (turn - TURN * Math.round(turn / TURN)) * DIRECTION_WEIGHT;
      let weight = 1;
      for (let j = 0; j < speeds.length && weight > 0; j++) {
        const meanSpeed = (speeds[i] + speeds[j]) / 2;
        const apart = bearings[j] - bearings[i];
        const across = (apart - TURN * Math.round(apart / TURN)) * DIRECTION_WEIGHT;
        const along = (speeds[j] - speeds[i]) / meanSpeed;
        const squared = along * along + across * across;
        if (squared < SAME_PLACE) weight = j < i ? 0 : weight;
        else weight = Math.min(weight, 1 - (((speed - speeds[i]) / meanSpeed) * along + toBearing * across) / squared);
      }
      weights[i] = Math.max(0, weight);
      sum += weights[i];
    }
    for (let i = 0; i < speeds.length; i++) weights[i] = sum > 0 ? weights[i] / sum : 1 / speeds.length;
  }
}
