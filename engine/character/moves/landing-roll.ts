import type { Actor } from '../toolkit.ts';
import { jumpSpeed, topSpeed } from './flow.ts';

/** A landing is hard from this many times the speed of a jump's own. */
const HARD = 1.1;
/** The share of the fall's speed that becomes forward speed. */
const TURNED_FORWARDS = 0.35;

/** Whether a hard landing has just met a press of `roll`. */
export function landsRolling({ tuning, move }: Actor): boolean {
  const { rollTicks, impact } = move.flow;
  return tuning.landingRoll && !move.holds && rollTicks > 0 && impact > HARD * jumpSpeed(tuning);
}

/** The speed of a roll that takes up the landing, from the speed that a plain one would have. */
export function spendLanding({ tuning, move, motor, events }: Actor, speed: number): number {
  events.add('landing-roll', motor.state.position, motor.state.ground.solid).speed = move.flow.impact;
  move.flow.rollTicks = 0;
  move.flow.speed = Math.min(speed + move.flow.impact * TURNED_FORWARDS, topSpeed(tuning));
  return Math.max(speed, move.flow.speed);
}
