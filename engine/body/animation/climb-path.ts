import { Vector3 } from 'three';
import type { Anatomy } from '../anatomy.ts';
import { clamp, ease, mix } from '../maths.ts';
import { Joint } from '../rig.ts';
import type { Sampler } from './sample.ts';

/** The `hang` and `climb` clips are made for a ledge this many body heights above the feet point. */
const LEDGE_HEIGHT = 1.12;
/** The `climb` clip takes its feet point to rise until the first share of it, and to go forwards from the second. */
const RISEN_AT = 0.6;
const CARRIED_FROM = 0.55;
/** A low mantle joins the clip where the hips are this share of their standing height above the floor. */
const DUCKED = 0.88;
/** Hanging, the wrists are this share of an arm above the shoulders. */
const HANGING_REACH = 0.93;
const SAMPLES = 24;

const assumed = new Vector3();

/** Fits the clips for a full-height ledge to this rig's arms, and to a ledge of any height. */
export class ClimbPath {
  /** `move.progress` when this climb began, and where it joined the clip. */
  readonly state = { firstProgress: 0, joinedAt: 0 };
  /** How much higher than the clip this rig must hang to reach the ledge, in body heights. */
  readonly shortfall: number;
  /** The hips' height over the ledge, evenly from the clip's start to `RISEN_AT`. */
  private readonly hipsOverLedge: Float64Array;
  private readonly anatomy: Anatomy;

  constructor(anatomy: Anatomy, sample: Sampler) {
    const { hang, climb } = anatomy.rig.clips;
    const arm = anatomy.arms[0];
    this.anatomy = anatomy;
    this.shortfall = LEDGE_HEIGHT - sample(hang, 0).positions[arm.root].y - HANGING_REACH * arm.length;
    this.hipsOverLedge = Float64Array.from({ length: SAMPLES + 1 }, (_, i) => {
      const hips = sample(climb, (RISEN_AT * i) / SAMPLES).positions[Joint.hips].y;
      return hips - (LEDGE_HEIGHT - this.shortfall) * (1 - ease(i / SAMPLES));
    });
  }

  begin(): void {
    const { actor, rig, skeleton } = this.anatomy;
    const { from, to, progress } = actor.move;
    const hips = DUCKED * rig.rest[Joint.hips].y - (to.y - from.y) / skeleton.size;
    let joined = 0;
    while (!actor.was('hanging') && joined < SAMPLES && this.hipsOverLedge[joined] < hips) joined++;
    this.state.firstProgress = progress;
    this.state.joinedAt = (RISEN_AT * joined) / SAMPLES;
  }

  /** Returns the share of the clip to play, and writes to `shift` how far its feet point is from the motor's. */
  locate(shift: Vector3): number {
    const { actor, skeleton } = this.anatomy;
    const { from, to, progress } = actor.move;
    const { firstProgress, joinedAt } = this.state;
    const done = progress >= 1 ? 1 : (progress - firstProgress) / (1 - firstProgress);
    const at = mix(joinedAt, 1, done);
    assumed.copy(from).lerp(to, ease(clamp((at - CARRIED_FROM) / (1 - CARRIED_FROM), 0, 1)));
    const below = (LEDGE_HEIGHT - this.shortfall) * (1 - ease(Math.min(1, at / RISEN_AT)));
    assumed.y = to.y - below * skeleton.size;
    shift.copy(assumed).sub(skeleton.origin);
    return at;
  }
}
