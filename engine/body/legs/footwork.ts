import { Vector3 } from 'three';
import { DEGREE, smoothing, TICK } from '../../maths/units.ts';
import type { Anatomy, Pair } from '../anatomy.ts';
import type { Gait } from '../animation/gait.ts';
import { approach, clamp, FORWARD, levelDistance, normalise, RIGHT, turnAboutY } from '../maths.ts';
import type { Travel } from '../travel.ts';
import type { Foot } from './foot.ts';
import type { Swing } from './swing.ts';

/** In shares of the cycle: a planted foot this near its landing has come down early, and is not due to lift. */
export const EARLY = 0.16;
/** Hips that have further than this to turn pivot on the outside foot. */
const PIVOT = 100 * DEGREE;
// Lengths here are in leg lengths.
/** The foot that drives a start lifts when the body is this far past it. */
const DRIVE = 0.42;
/** A reversal brakes on a foot this far beyond where the body turns back. */
const BRAKE_AHEAD = 0.24;
/** A planted foot will do for that if it is no further than this short of the turn. */
const SHORT_BRAKE = 0.3;
/** A stop leaves one foot this far ahead of the body, and the other this far behind. */
const STOP_AHEAD = 0.16;
const STOP_BEHIND = 0.26;
/** A planted foot that would be further than this from the stop takes another step. */
const TOO_FAR = 0.48;
/** Slower than this, in m/s, a stop has no momentum to catch, and the feet come down side by side. */
const GENTLE_STOP = 2;
/** Seconds for which a swinging foot is taken to carry on, in judging which foot is ahead. */
const CARRY = 0.06;

/** For so many seconds after a stop, the hips move this share of the way to the middle of the feet. */
const SETTLING_SECONDS = 1.2;
const BALANCE = 0.7;
const BALANCE_SMOOTHING = smoothing(0.08);

const way = new Vector3();
const rest = new Vector3();
const spot = new Vector3();
const gap = new Vector3();

/** Plans the steps of a start, a reversal and a stop, in the tick that each begins. */
export class Footwork {
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly gait: Gait;
  private readonly swing: Swing;
  private readonly feet: Pair<Foot>;

  constructor(anatomy: Anatomy, travel: Travel, gait: Gait, swing: Swing, feet: Pair<Foot>) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.gait = gait;
    this.swing = swing;
    this.feet = feet;
  }

  /** `due` is in cycles of the gait. */
  lift(side: number, due: number): void {
    const foot = this.feet[side];
    foot.progress = 0;
    foot.due = due;
    foot.quiet = false;
    this.swing.begin(foot, side);
  }

  /** Picks the foot to drive off, and sets the gait's phase so that it lifts when it has pushed as far as it can. */
  setOff(): void {
    const { feet, gait } = this;
    const { forecast } = this.travel;
    const driving = gait.state.reversing ? this.brake() : this.chooseDriving();
    const foot = feet[driving];
    normalise(way.copy(forecast.velocity), FORWARD);
    const ahead = gap.subVectors(foot.hold.point, this.anatomy.skeleton.origin).dot(way);
    const lost = (forecast.change.dot(way) * forecast.seconds) / 2;
    const seconds = (DRIVE * this.leg + ahead + lost) / forecast.speed;
    const duty = gait.duties[driving];
    // In a walk the other foot must still have its swing to come, and not be in its own stance.
    const earliest = Math.max(-EARLY, gait.duties[1 - driving] - 0.5);
    const phase = clamp(duty - seconds * gait.cadence, earliest + gait.cadence * TICK, duty / 2);
    gait.state.phase = (gait.lands[driving] + phase + 1) % 1;
    const due = (gait.lands[1 - driving] - gait.state.phase + 2) % 1;
    const stepping = feet[1 - driving];
    if (stepping.planted) this.lift(1 - driving, due);
    else if (!stepping.quiet) stepping.committed = 0;
    stepping.due = due;
    foot.due = 0;
  }

  /** Plants the feet around the place where the body will come to rest. */
  stop(): void {
    const { feet, travel, leg } = this;
    this.findRest();
    const leading = this.lead(feet[1]) > this.lead(feet[0]) ? 1 : 0;
    for (let side = 0; side < 2; side++) {
      if (feet[side].planted && levelDistance(feet[side].position, rest) > TOO_FAR * leg) this.lift(side, 0);
    }
    const stagger = Math.min(1, travel.speed / GENTLE_STOP) * leg;
    for (let side = 0; side < 2; side++) {
      const other = feet[1 - side];
      if (feet[side].planted || feet[side].quiet) continue;
      const staggered = (side === leading ? STOP_AHEAD : -STOP_BEHIND) * stagger;
      const opposite = clamp(
        -this.lead(other) - (STOP_BEHIND - STOP_AHEAD) * leg,
        -STOP_BEHIND * leg,
        2 * STOP_AHEAD * leg,
      );
      this.swing.locateStanding(side, spot).add(rest);
      this.swing.brace(feet[side], spot.addScaledVector(way, other.planted ? opposite : staggered));
    }
  }

  /** While the feet come together after a stop, the hips keep over them. */
  balance(): void {
    const { feet, travel, gait, swing } = this;
    const settles = !gait.striding && gait.state.stoodSeconds < SETTLING_SECONDS && travel.speed < GENTLE_STOP;
    if (!settles && travel.overFeet.lengthSq() === 0) return;
    spot.set(0, 0, 0);
    for (let side = 0; side < 2 && settles; side++) {
      spot.add(feet[side].position).sub(this.anatomy.skeleton.origin).sub(swing.locateStanding(side, gap));
    }
    spot.multiplyScalar(BALANCE / 2).clampLength(0, STOP_AHEAD * this.leg).y = 0;
    approach(travel.overFeet, spot, BALANCE_SMOOTHING);
  }

  /** Returns the side that takes the body's momentum, and sends that foot ahead if it is not there. */
  private brake(): number {
    const { feet, leg, travel } = this;
    this.findRest();
    const turn = travel.nextHeading - travel.heading;
    let side = this.lead(feet[1]) > this.lead(feet[0]) ? 1 : 0;
    const isShort = (foot: Foot): boolean => foot.planted && this.lead(foot) < -SHORT_BRAKE * leg;
    // Hips that turn round on the inside foot would take one leg through the other.
    if (Math.abs(turn) > PIVOT) side = turn > 0 ? 1 : 0;
    else if (isShort(feet[side]) && !feet[1 - side].planted) side = 1 - side;
    const foot = feet[side];
    if (Math.abs(turn) > PIVOT && isShort(foot)) this.lift(side, 0);
    if (foot.planted || foot.quiet) return side;
    gap.set(-way.z, 0, way.x);
    const aside = Math.abs(turn) > PIVOT ? 0 : this.swing.locateStanding(side, spot).dot(gap);
    const ahead = clamp(this.lead(foot) + BRAKE_AHEAD * leg, (BRAKE_AHEAD * leg) / 2, BRAKE_AHEAD * leg);
    this.swing.brace(foot, spot.copy(rest).addScaledVector(way, ahead).addScaledVector(gap, aside));
    return side;
  }

  /** A foot in the air carries on. Else the one behind steps first, or for a step sideways, the one on that side. */
  private chooseDriving(): number {
    const { feet, travel } = this;
    if (feet[0].planted !== feet[1].planted) return feet[0].planted ? 0 : 1;
    if (!feet[0].planted) return feet[0].progress > feet[1].progress ? 0 : 1;
    const { velocity } = travel.forecast;
    turnAboutY(way.copy(RIGHT), travel.heading);
    const sideways = way.dot(velocity) * gap.subVectors(feet[1].position, feet[0].position).dot(way);
    return sideways > gap.dot(velocity) - sideways ? 0 : 1;
  }

  private findRest(): void {
    const { velocity, forecast } = this.travel;
    normalise(way.copy(velocity), FORWARD);
    rest.copy(this.anatomy.skeleton.origin).addScaledVector(way, forecast.braking);
  }

  /** How far a foot is beyond `rest`, in metres. */
  private lead(foot: Foot): number {
    return spot.subVectors(foot.position, rest).addScaledVector(foot.velocity, CARRY).dot(way);
  }

  private get leg(): number {
    return this.anatomy.legs[0].length * this.anatomy.skeleton.size;
  }
}
