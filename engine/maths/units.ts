import { atan2, exp } from './portable.ts';

export const TICKS_PER_SECOND = 60;
/** Length of a tick, in seconds. */
export const TICK = 1 / TICKS_PER_SECOND;
/** One degree in radians. Files, commands and tuning use degrees; state uses radians. */
export const DEGREE = Math.PI / 180;

export type Triple = [x: number, y: number, z: number];

/** The same angle within -π to π. */
export function wrapAngle(radians: number): number {
  return radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));
}

/** The yaw that faces along a level direction. Yaw 0 faces -Z and positive yaw turns left. */
export function yawOf(x: number, z: number): number {
  return atan2(-x, -z);
}

/** The share of a gap that one tick closes, so that 63% of it is gone after `seconds`. */
export function smoothing(seconds: number): number {
  return seconds > 0 ? 1 - exp(-TICK / seconds) : 1;
}
