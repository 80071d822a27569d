import { TICK } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { clamp, ease, mix } from '../maths.ts';
import type { Travel } from '../travel.ts';
import type { Mixer } from './mixer.ts';

/** Falls between the first two speeds, in m/s, land from not at all to the full clip. From there the body is floored. */
const SOFT = 2.5;
const HARD = 10;
const CRUSHING = 18;
/** Seconds to recover from each of the three. */
const SOFT_SECONDS = 0.45;
const HARD_SECONDS = 0.8;
const CRUSHING_SECONDS = 1.4;
/** A floored body is down after so many seconds, and begins to rise at this share of its recovery. */
const COLLAPSE_SECONDS = 0.1;
const RISES_AT = 0.4;
/** The clip gets up to speed over about this share of it. */
const EASE_IN = 0.06;
/** Running on, the recovery is this many times quicker, and this much of it is left out. */
const HASTE = 3;
const RUN_OFF = 0.6;
/** How much is left out in first person, where the eye hardly dips. */
const UNSEEN = 0.5;

/** The recovery from a fall: the harder, the deeper and the longer. It holds nothing up, and walking cuts it short. */
export class Landing {
  readonly state = {
    /** From 0 to 1: how hard it was, and how far beyond hard. */
    impact: 0,
    crush: 0,
    /** Seconds since the touchdown, and the share of the recovery that is done. */
    seconds: 0,
    progress: 1,
    /** From 0 to 1: how far the body is down on its haunches now, with a hand on the ground. */
    floored: 0,
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  /** `fall` is in m/s. */
  begin(fall: number): void {
    const { state } = this;
    state.impact = clamp((fall - SOFT) / (HARD - SOFT), 0, 1);
    state.crush = clamp((fall - HARD) / (CRUSHING - HARD), 0, 1);
    state.seconds = state.floored = 0;
    state.progress = state.impact > 0 ? 0 : 1;
  }

  skip(seconds: number): void {
    this.state.seconds += seconds;
    this.state.progress = Math.min(1, this.state.progress + seconds / this.seconds);
  }

  private get seconds(): number {
    return mix(mix(SOFT_SECONDS, HARD_SECONDS, this.state.impact), CRUSHING_SECONDS, this.state.crush);
  }

  /** Adds one tick's clips, and returns their weight. `effort` is the gait's. */
  mixInto(mixer: Mixer, effort: number): number {
    const { state, travel } = this;
    if (state.progress === 1) return 0;
    const { clips } = this.anatomy.rig;
    state.seconds += TICK;
    state.progress = Math.min(1, state.progress + (mix(1, HASTE, effort * state.impact) * TICK) / this.seconds);
    const { progress } = state;
    const shown = (1 - RUN_OFF * effort) * (1 - UNSEEN * travel.firstPerson.value) * (1 - travel.crouch);
    const down =
      ease(Math.min(1, state.seconds / COLLAPSE_SECONDS)) * ease(Math.min(1, (1 - progress) / (1 - RISES_AT)));
    state.floored = state.crush * down * shown * (1 - travel.firstPerson.value) * (1 - effort);
    const landing = Math.sqrt(state.impact) * (1 - ease(progress) * progress) * shown * (1 - state.floored);
    mixer.add(clips.land, ((1 + EASE_IN) * progress * progress) / (progress + EASE_IN), landing);
    mixer.add(clips.crouchIdle, 0, state.floored);
    return landing + state.floored;
  }
}
