import { exp } from '../maths/portable.ts';
import { TICK } from '../maths/units.ts';
import type { Actor } from './actor.ts';

/** Steps that follow each other within this many times `stairSmoothing` are one flight. */
const FLIGHT_GAP = 3;
/** How much of each new interval goes into the mean. Intervals are whole ticks, so single ones jitter. */
const INTERVAL_WEIGHT = 0.35;
/** In a flight a step is spread over this many intervals, so that the next one comes before it is used up. */
const OVERLAP = 1.25;
/** The corners of the glide are rounded over this share of `stairSmoothing`. */
const ROUNDING = 0.15;
/** The body never trails by more than this share of its height. */
const MOST_LAG = 0.3;
/** Metres. A smaller step is a seam or rounding, which would spoil the beat of a flight. */
const LEAST_STEP = 0.005;
/** Metres. Less is dropped, so that the eye comes to rest. */
const LEAST_LAG = 1e-6;
/** Seconds. Longer than any gap within a flight. */
const LONG_AGO = 60;

export interface Stairs {
  /** Height of the smoothed body over the feet, in metres. */
  lag: number;
  /** The part of the steps that has not yet been glided over, and how fast it is paid off in m/s. */
  owed: number;
  rate: number;
  /** Seconds since the last step, and the mean between steps in this flight; 0 before its second step. */
  since: number;
  interval: number;
  /** The motor's `stepped` in the last tick, if it counted. */
  stepped: number;
}

export function createStairs(): Stairs {
  return { lag: 0, owed: 0, rate: 0, since: LONG_AGO, interval: 0, stepped: 0 };
}

/**
 * Spreads each step over the time until the next is due, which gives an even rate at any pace. A plain low-pass filter
 * either pulses on a slow climb or trails by half a metre on a fast one.
 */
export function glideOverStairs(stairs: Stairs, actor: Actor): void {
  const { stairSmoothing, stepSmoothing, motor, height } = actor.tuning;
  const stepped = actor.motor.state.stepped;
  const before = stairs.stepped;
  const most = stairSmoothing > 0 ? MOST_LAG * height : 0;
  stairs.since = Math.min(stairs.since + TICK, LONG_AGO);
  if (stepped === 0 && before === 0 && stairs.owed === 0 && stairs.lag === 0) return;
  // The rigid motor eases over a step in ever smaller parts, which all belong to the first.
  const ratio = motor === 'rigid' ? exp(-TICK / stepSmoothing) : 0;
  const goesOn = ratio > 0 && stepped * before > 0 && Math.abs(stepped) < Math.abs(before);
  const begins = !goesOn && Math.abs(stepped) > LEAST_STEP;
  if (begins) {
    if (stairs.since > FLIGHT_GAP * stairSmoothing) stairs.interval = 0;
    else stairs.interval += (stairs.since - stairs.interval) * (stairs.interval > 0 ? INTERVAL_WEIGHT : 1);
    stairs.since = 0;
  }
  stairs.stepped = stepped * (begins || goesOn ? 1 : 0);
  if (begins || goesOn) {
    const seconds = Math.max(stairs.interval * OVERLAP, stairSmoothing / (stairs.interval > 0 ? 2 : 1));
    stairs.owed = Math.min(most, Math.max(-most, stairs.owed - stepped));
    stairs.lag = Math.min(most, Math.max(-most, stairs.lag - stepped));
    const toCome = (stepped * ratio) / (1 - ratio);
    stairs.rate = Math.abs(stairs.owed - toCome) / Math.max(seconds - stairs.since, TICK);
  }
  stairs.owed -= Math.sign(stairs.owed) * Math.min(Math.abs(stairs.owed), stairs.rate * TICK);
  stairs.lag += (stairs.owed - stairs.lag) * (1 - exp(-TICK / (ROUNDING * stairSmoothing)));
  if (stairs.owed === 0 && Math.abs(stairs.lag) < LEAST_LAG) stairs.lag = 0;
}
