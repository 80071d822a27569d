import { MathUtils } from 'three';
import type { Actor } from '../../../engine/index.ts';

/** Degrees that the view gains at twice a sprint's lead over a walk. A sprint gains half. */
const WIDEST = 12;
/** The share of the way to its goal that the widening goes in a tick. */
const EASING = 0.07;

/** The sense of speed: the view widens beyond a walk. */
export class Rush {
  isOn = false;
  private before = 0;
  private now = 0;

  /** After each tick. */
  follow({ motor, tuning }: Actor): void {
    const { x, z } = motor.state.velocity;
    const { walkSpeed, sprintSpeed } = tuning;
    const goal =
      WIDEST * MathUtils.smoothstep(Math.hypot(x, z), walkSpeed, walkSpeed + 2 * Math.max(1, sprintSpeed - walkSpeed));
    this.before = this.now;
    this.now += (goal - this.now) * EASING;
  }

  /** Degrees to add to the field of view, between the last two ticks. */
  at(fraction: number): number {
    return this.isOn ? MathUtils.lerp(this.before, this.now, fraction) : 0;
  }

  reset(): void {
    this.before = this.now = 0;
  }
}
