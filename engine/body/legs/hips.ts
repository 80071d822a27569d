import { Vector3 } from 'three';
import { DEGREE } from '../../maths/units.ts';
import type { Anatomy, Pair } from '../anatomy.ts';
import { FORWARD, follow, levelDistance, type Spring, turnAboutY } from '../maths.ts';
import type { Travel } from '../travel.ts';
import type { Foot } from './foot.ts';
import { createSole, placeSole, type Sole, TOES } from './sole.ts';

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

const forward = new Vector3();
const gap = new Vector3();
const landing = new Vector3();

/** Lets both legs reach their feet: first by raising a heel, and then by lowering the hips. */
export class Hips {
  readonly soles: Pair<Sole> = [createSole(), createSole()];
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly feet: Pair<Foot>;

  constructor(anatomy: Anatomy, travel: Travel, feet: Pair<Foot>) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.feet = feet;
  }

  /** Places `soles`, and moves `drop` on by a tick. */
  lower(drop: Spring): void {
    const { skeleton, legs } = this.anatomy;
    const leg = legs[0].length * skeleton.size;
    let needed = 0;
    let expected = (this.feet[0].sunk + this.feet[1].sunk) / 2;
    for (let side = 0; side < 2; side++) {
      const foot = this.feet[side];
      skeleton.placeJoint(legs[side].root);
      this.raiseHeel(side);
      const short = this.shortfall(side, this.soles[side].ankle);
      foot.strain = short - drop.value;
      // Nobody sees a swinging leg fall short, so it lowers the hips only as it comes down.
      needed = Math.max(needed, short * (foot.planted ? 1 : Math.max(0, 3 * foot.progress - 2) ** 2));
      if (!foot.planted) expected = Math.max(expected, this.shortfallOnLanding(side));
    }
    const before = drop.value;
    follow(drop, Math.max(needed, expected), DROP_SECONDS);
    const fastest = this.travel.fresh ? leg : FASTEST_DROP * this.anatomy.scale;
    drop.value = Math.min(Math.max(drop.value, needed), before + fastest, DEEPEST_DROP * leg);
  }

  /** How far the hips must come down for a leg to reach an ankle's place. */
  private shortfall(side: number, ankle: Vector3): number {
    const { skeleton, legs } = this.anatomy;
    const leg = legs[side].length * skeleton.size;
    const hip = skeleton.positions[legs[side].root];
    const out = Math.min(levelDistance(hip, ankle), WIDEST_REACH * leg);
    return hip.y - ankle.y - Math.sqrt(STRAIGHTEST * STRAIGHTEST * leg * leg - out * out);
  }

  /** The hips start down as a foot sets out for lower ground, and not when it gets there. */
  private shortfallOnLanding(side: number): number {
    const { skeleton, legs, rig } = this.anatomy;
    const foot = this.feet[side];
    const leg = legs[side].length * skeleton.size;
    const low = Math.min(1, Math.max(0, -foot.landing.y / (LOW * leg)));
    landing.addVectors(skeleton.origin, foot.landing).y += rig.rest[legs[side].end].y * skeleton.size;
    const short = this.shortfall(side, landing) - STEP_DOWN_REACH * leg;
    return short * low * Math.min(1, Math.max(0, 2 * foot.progress - 0.3));
  }

  private raiseHeel(side: number): void {
    const { anatomy, feet } = this;
    const { skeleton, legs } = anatomy;
    const foot = feet[side];
    const sole = this.soles[side];
    placeSole(sole, foot, side, foot.pitch, anatomy);
    const leg = legs[side].length * skeleton.size;
    const sunk = Math.max(0, feet[0].sunk + feet[1].sunk) / 2;
    // A foot that steps down points its toes on the way, and not all at once as it comes within reach of the tread.
    const toSink = foot.planted || foot.climb >= 0 || foot.hurdle === 0 ? 0 : foot.lift * foot.progress ** 2;
    const short = this.shortfall(side, sole.ankle) + toSink - sunk + HEEL_LEAD * leg;
    if (short <= 0) return;
    turnAboutY(forward.copy(FORWARD), foot.yaw);
    const behind = gap.subVectors(skeleton.positions[legs[side].root], foot.position).dot(forward);
    const below = skeleton.origin.y - sunk - foot.position.y;
    const free = Math.min(1, Math.max(0, behind / (TRAILING * leg), below / (LOW * leg)));
    const pace = Math.min(1, levelDistance(this.travel.smoothVelocity, gap.set(0, 0, 0)) / TIPTOE_SPEED);
    const toes = legs[side].end + 1;
    const toPivot = Math.abs(skeleton.bones[toes].z) * (anatomy.rig.has[toes] ? 1 : 1 + TOES);
    const lever = Math.max(toPivot * skeleton.size, Number.EPSILON);
    const raised = Math.min(short / lever, Math.max(0, HIGHEST_HEEL + foot.pitch)) * free * pace;
    if (raised > 0) placeSole(sole, foot, side, foot.pitch - raised, anatomy);
  }
}
