import { Vector3 } from 'three';
import { DEGREE } from '../../maths/units.ts';
import type { Figure, Pair } from '../figure.ts';
import {
  by,
  createScalar,
  dot,
  FORWARD,
  follow,
  levelDistance,
  type Scalar,
  type Spring,
  turnAboutY,
} from '../maths.ts';
import type { Travel } from '../travel.ts';
import type { Foot } from './foot.ts';
import { createSole, placeSole, type Sole } from './sole.ts';

/** The hips come down before a knee is straighter than this share of the leg's length, where it would snap. */
export const STRAIGHTEST = 0.992;
export const DROP_SECONDS = 0.09;
/** In leg lengths: the hips come down no further, nor for a foot further out than this. */
const DEEPEST_DROP = 0.6;
const WIDEST_REACH = 0.62;
/** Metres in a tick. */
const FASTEST_DROP = 0.03;
/** A heel rises no further than this to save lowering the hips, and starts to this many leg lengths ahead of need. */
const HIGHEST_HEEL = 62 * DEGREE;
const HEEL_LEAD = 0.015;
/** The heel is free to rise when the foot is this many leg lengths behind its hip, or under the feet point. */
const TRAILING = 0.2;
const LOW = 0.12;
/** Heels rise to reach from this speed on, in m/s. Standing, the soles stay flat and the hips come down. */
const TIPTOE_SPEED = 0.5;
/** What pointed toes and the gait's own dip add to the reach of a foot that steps down, in leg lengths. */
const STEP_DOWN_REACH = 0.045;

const soles: Pair<Sole> = [createSole(), createSole()];
const forward = new Vector3();
const gap = new Vector3();
const landing = new Vector3();
const result = createScalar();

/** Lets both legs reach their feet: first by raising a heel, and then by lowering the hips. */
export class Hips {
  readonly soles = soles;
  private readonly figure: Figure;
  private readonly travel: Travel;
  private readonly feet: Pair<Foot>;

  constructor(figure: Figure, travel: Travel, feet: Pair<Foot>) {
    this.figure = figure;
    this.travel = travel;
    this.feet = feet;
  }

  /** Places `soles`, and moves `drop` on by a tick. */
  lower(drop: Spring): void {
    const { skeleton, legs } = this.figure;
    const leg = legs[0].length * skeleton.size.value;
    let needed = 0;
    let expected = (this.feet[0].sunk + this.feet[1].sunk) / 2;
    for (let side = 0; side < 2; side++) {
      const foot = this.feet[side];
      skeleton.placeJoint(legs[side].root);
      this.raiseHeel(side);
      const short = this.shortfall(side, soles[side].ankle).value;
      foot.strain = short - drop.value;
      // In the air a foot may fall short unseen. Its claim grows as it comes down.
      needed = Math.max(needed, short * (foot.planted ? 1 : Math.max(0, 3 * foot.progress - 2) ** 2));
      if (!foot.planted) expected = Math.max(expected, this.shortfallOnLanding(side).value);
    }
    const before = drop.value;
    follow(drop, by(Math.max(needed, expected)), DROP_SECONDS);
    const fastest = this.travel.fresh ? leg : FASTEST_DROP * this.figure.scale;
    drop.value = Math.min(Math.max(drop.value, needed), before + fastest, DEEPEST_DROP * leg);
  }

  /** How far the hips must come down for a leg to reach an ankle's place. */
  private shortfall(side: number, ankle: Vector3): Scalar {
    const { skeleton, legs } = this.figure;
    const leg = legs[side].length * skeleton.size.value;
    const hip = skeleton.positions[legs[side].root];
    const out = Math.min(levelDistance(hip, ankle).value, WIDEST_REACH * leg);
    result.value = hip.y - ankle.y - Math.sqrt(STRAIGHTEST * STRAIGHTEST * leg * leg - out * out);
    return result;
  }

  /** The hips start down as a foot sets out for lower ground, and not when it gets there. */
  private shortfallOnLanding(side: number): Scalar {
    const { skeleton, legs, rig } = this.figure;
    const foot = this.feet[side];
    const leg = legs[side].length * skeleton.size.value;
    const low = Math.min(1, Math.max(0, -foot.landing.y / (LOW * leg)));
    landing.addVectors(skeleton.origin, foot.landing).y += rig.rest[legs[side].end].y * skeleton.size.value;
    const short = this.shortfall(side, landing).value - STEP_DOWN_REACH * leg;
    result.value = short * low * Math.min(1, Math.max(0, 2 * foot.progress - 0.3));
    return result;
  }

  private raiseHeel(side: number): void {
    const { figure, feet } = this;
    const { skeleton, legs } = figure;
    const foot = feet[side];
    const sole = soles[side];
    placeSole(sole, foot, side, by(foot.pitch), figure);
    const leg = legs[side].length * skeleton.size.value;
    const sunk = Math.max(0, feet[0].sunk + feet[1].sunk) / 2;
    const short = this.shortfall(side, sole.ankle).value - sunk + HEEL_LEAD * leg;
    if (short <= 0) return;
    result.value = foot.yaw;
    turnAboutY(forward.copy(FORWARD), result);
    const behind = dot(gap.subVectors(skeleton.positions[legs[side].root], foot.position), forward).value;
    const below = skeleton.origin.y - sunk - foot.position.y;
    const free = Math.min(1, Math.max(0, behind / (TRAILING * leg), below / (LOW * leg)));
    const pace = Math.min(1, levelDistance(this.travel.smoothVelocity, gap.set(0, 0, 0)).value / TIPTOE_SPEED);
    const lever = Math.max(Math.abs(skeleton.bones[legs[side].end + 1].z) * skeleton.size.value, Number.EPSILON);
    const raised = Math.min(short / lever, Math.max(0, HIGHEST_HEEL + foot.pitch)) * free * pace;
    result.value = foot.pitch - raised;
    if (raised > 0) placeSole(sole, foot, side, result, figure);
  }
}
