import { Vector3 } from 'three';
import { createRungs, measureRungs } from '../character/moves/rungs.ts';
import { TICK } from '../maths/units.ts';
import type { Anatomy } from './anatomy.ts';
import { createFade, type Fade, fade } from './maths.ts';
import { STILL, type Travel } from './travel.ts';

/** A ladder has a rung about every so many metres. The lowest is this share of a space above its foot. */
const RUNG_SPACING = 0.3;
export const FIRST_RUNG = 0.7;

export function countRungs(height: number): number {
  return Math.max(1, Math.round(height / RUNG_SPACING));
}

/** Each step climbs the whole number of rungs that is nearest to this many leg lengths. */
const STEP = 0.62;
/** Share of the cycle for which a hand or foot holds its rung. */
const HOLD = 0.52;
/** The middle of the range of the feet, in leg lengths over the feet point, and of the hands, in arms over the shoulder. */
const FEET_AT = 0.36;
const HANDS_AT = 0.2;
/** How far a moving hand or foot comes off the ladder, in metres. */
const LIFT_OFF = 0.08;
const GRAB_SECONDS = 0.32;
const LET_GO_SECONDS = 0.18;
const SETTLE_SECONDS = 0.2;

export interface LadderState {
  /** How far hands and feet are on the ladder, and how far they have settled on rungs after a stop. */
  readonly weight: Fade;
  readonly settled: Fade;
  /** On the climbed face, level with the feet point, and the ladder's axes. Kept while the body lets go. */
  readonly point: Vector3;
  readonly up: Vector3;
  readonly out: Vector3;
  /** The feet point's height counted in rungs from the lowest, the number of the highest, and metres between two. */
  rung: number;
  topRung: number;
  spacing: number;
  /** Rungs in a step, and cycles of two steps. The left foot takes hold at each whole number. */
  step: number;
  cycles: number;
}

const rungs = createRungs();

/** Says which rung each hand and foot holds. All follows from the height, so going down is going up in reverse. */
export class Ladder {
  readonly state: LadderState = {
    weight: createFade(),
    settled: createFade(),
    point: new Vector3(),
    up: new Vector3(0, 1, 0),
    out: new Vector3(0, 0, 1),
    rung: 0,
    topRung: 0,
    spacing: RUNG_SPACING,
    step: 1,
    cycles: 0,
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  update(): void {
    const { state, travel, anatomy } = this;
    const { move, motor } = anatomy.actor;
    const solid = travel.animation === 'ladder' ? move.grip.solid : null;
    if (!solid && state.weight.value === 0) return;
    fade(state.weight, solid !== null, solid ? GRAB_SECONDS : LET_GO_SECONDS);
    if (!solid) {
      // Letting go, the limbs leave with the body.
      state.point.add(travel.moved).add(motor.state.carried);
      return;
    }
    measureRungs(solid, motor.state.position, rungs);
    const { at, half } = rungs;
    const leg = anatomy.legs[0].length * anatomy.skeleton.size;
    state.up.copy(rungs.up);
    state.out.copy(rungs.out);
    state.point.copy(motor.state.position).addScaledVector(rungs.out, half.out - at.out);
    state.topRung = countRungs(2 * half.up) - 1;
    state.spacing = Math.max(2 * half.up, RUNG_SPACING) / (state.topRung + 1);
    state.rung = (at.up + half.up) / state.spacing - FIRST_RUNG;
    state.step = Math.max(1, Math.round((STEP * leg) / state.spacing));
    state.cycles = (state.rung + (FEET_AT * leg) / state.spacing) / (2 * state.step) + HOLD / 2;
    fade(state.settled, Math.abs(travel.moved.dot(state.up)) < STILL * TICK, SETTLE_SECONDS);
  }

  /** Where the ball of a foot goes. */
  placeFoot(side: number, place: Vector3): Vector3 {
    return this.place(side, 0, place);
  }

  /** Where the fingers of a hand go. It moves with the opposite foot. */
  placeHand(side: number, place: Vector3): Vector3 {
    const { rig, arms, legs, skeleton } = this.anatomy;
    const overFeet = rig.rest[arms[side].root].y + HANDS_AT * arms[side].length - FEET_AT * legs[side].length;
    return this.place(1 - side, Math.round((overFeet * skeleton.size) / this.state.spacing) | 0, place);
  }

  private place(side: number, rungsHigher: number, place: Vector3): Vector3 {
    const { state } = this;
    const cycles = state.cycles - side / 2;
    const whole = Math.floor(cycles);
    const swing = Math.max(0, (cycles - whole - HOLD) / (1 - HOLD));
    const free = (2 * (whole + swing * swing * (3 - 2 * swing)) + side) * state.step + rungsHigher;
    const moving = Math.min(Math.max(free, -FIRST_RUNG), state.topRung);
    const rung = moving + (Math.max(Math.round(moving), -FIRST_RUNG) - moving) * state.settled.value;
    const off = Math.sin(Math.PI * swing) * (1 - state.settled.value) * Math.min(1, state.topRung - moving);
    place.copy(state.point).addScaledVector(state.up, (rung - state.rung) * state.spacing);
    return place.addScaledVector(state.out, off * LIFT_OFF * this.anatomy.scale);
  }
}
