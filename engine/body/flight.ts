import type { Actor } from '../character/actor.ts';
import { smoothing, TICK } from '../maths/units.ts';
import { clamp, createSpring, follow, type Spring } from './maths.ts';

/** Seconds. Steps that are further apart than this are single ones. */
const LONGEST_INTERVAL = 1;
/** A flight has ended when no step has come for this many of its intervals. */
const FLIGHT_ENDS = 1.4;
const RATE_SMOOTHING = smoothing(0.12);
/** The eye's glide is even from the second speed up, in m/s. Below it, and wholly below the first, it comes in bursts. */
const SLOW = 0.8;
const BRISK = 1.2;
const EVEN_SECONDS = 0.3;
/** In m/s. */
const LEAST_RATE = 0.01;

/** A flight of stairs, as the legs take it. The eye treats slow steps as single ones, and hurries over each. */
export interface Flight {
  /** Seconds since the last step, and between steps; 0 off a flight. */
  since: number;
  interval: number;
  /** The last step's height, and the mean rate of climb in m/s. */
  step: number;
  rate: number;
  /** Height of an even climb over the eye's, in metres. */
  readonly evening: Spring;
}

export function createFlight(): Flight {
  return { since: LONGEST_INTERVAL, interval: 0, step: 0, rate: 0, evening: createSpring() };
}

/** `glided` is how far steps have raised the eye in this tick, and `speed` is level, or null when not on foot. */
export function trackFlight(flight: Flight, actor: Actor, glided: number, speed: number | null): void {
  const { stairs } = actor.eye;
  flight.since = Math.min(flight.since + TICK, LONGEST_INTERVAL);
  if (stairs.since === 0) {
    const goesOn = flight.since < LONGEST_INTERVAL && stairs.stepped * flight.step > 0;
    flight.interval = stairs.interval > 0 ? stairs.interval : goesOn ? flight.since : 0;
    flight.since = flight.step = 0;
  } else if (flight.since > FLIGHT_ENDS * flight.interval || flight.since === LONGEST_INTERVAL) flight.interval = 0;
  flight.step += stairs.stepped;
  const rate = flight.interval > 0 && speed ? flight.step / flight.interval : 0;
  flight.rate += (rate - flight.rate) * RATE_SMOOTHING;
  if (rate === 0 && Math.abs(flight.rate) < LEAST_RATE) flight.rate = 0;
  const slow = actor.tuning.stairSmoothing > 0 && speed !== null ? clamp((BRISK - speed) / (BRISK - SLOW), 0, 1) : 0;
  flight.evening.value += (flight.rate * TICK - glided) * slow;
  if (flight.evening.value !== 0) follow(flight.evening, 0, EVEN_SECONDS);
}
