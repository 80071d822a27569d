import { Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import { TICK } from '../maths/units.ts';

// The capsule starts, stops and turns round in less time than a step takes. So feet and hips make for where the
// steering is about to take it, and not for where it is going now.

/** Seconds. A slower change, as on ice, is followed as it comes. */
const HORIZON = 0.25;

const steering = new Vector3();

/** How the level velocity is about to change. */
export interface Forecast {
  /** The velocity that it is heading for, the length of that, and the seconds until it is reached. */
  readonly velocity: Vector3;
  speed: number;
  seconds: number;
  /** From the present velocity to that one. */
  readonly change: Vector3;
  /** Metres that it would take to stop, braking as hard as now. */
  braking: number;
  /** The motor's own velocity in the last tick. Unlike the way covered, slopes and steps leave it alone. */
  readonly steered: Vector3;
}

export function createForecast(): Forecast {
  return { velocity: new Vector3(), speed: 0, seconds: 0, change: new Vector3(), braking: 0, steered: new Vector3() };
}

/** `velocity` is the present one. Unless the character `walks`, with nothing in its way, that is taken to last. */
export function foresee(forecast: Forecast, velocity: Vector3, actor: Actor, walks: boolean): void {
  const { change } = forecast;
  const motor = actor.motor.state;
  steering.subVectors(motor.velocity, forecast.steered).y = 0;
  forecast.steered.copy(motor.velocity);
  change.subVectors(actor.wanted, motor.velocity).y = 0;
  const gap = change.length();
  const rate = walks && !motor.wall.solid && gap > 0 ? steering.dot(change) / (gap * TICK) : 0;
  forecast.velocity.copy(velocity);
  forecast.seconds = forecast.braking = 0;
  if (rate > 0) {
    const speed = velocity.length();
    forecast.seconds = Math.min(HORIZON, gap / rate);
    forecast.velocity.copy(motor.velocity).addScaledVector(change, (rate * forecast.seconds) / gap).y = 0;
    // Above a walk, the steering brakes less hard as the speed falls.
    const easing = speed > actor.tuning.walkSpeed ? 2 - actor.tuning.walkSpeed / speed : 1;
    forecast.braking = speed * Math.min(HORIZON, (easing * speed) / (2 * rate));
  }
  change.subVectors(forecast.velocity, velocity);
  forecast.speed = forecast.velocity.length();
}

/** Adds to `place` the way that will be covered in so many seconds. */
export function addWayAhead(place: Vector3, forecast: Forecast, seconds: number): Vector3 {
  place.addScaledVector(forecast.velocity, seconds);
  if (forecast.seconds === 0) return place;
  const changing = Math.min(seconds, forecast.seconds);
  return place.addScaledVector(forecast.change, (changing * changing) / (2 * forecast.seconds) - changing);
}
