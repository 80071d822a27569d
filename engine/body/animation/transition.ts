import { TICK } from '../../maths/units.ts';
import { createLocalPose, HIPS_AT, type LocalPose } from '../skeleton.ts';
import { normaliseRotations } from './mixer.ts';

// Inertialisation: when the animation changes, the difference from the last pose is kept and dies away. Unlike a
// cross-fade it needs only the new animation, and a change in the middle of another is no special case.

/** Per second. Nine tenths of the difference are gone after 0.16 s. */
const RATE = 24;
const DECAY = Math.exp(-RATE * TICK);
/** After this many ticks less than a ten-thousandth is left. */
const TICKS = 32;
/** The share of a joint's speed that it carries into the new animation. All of it would throw knees past straight. */
const MOMENTUM = 0.5;

export interface Transition {
  /** The last pose that was put out, and its change in that tick. */
  readonly last: LocalPose;
  readonly change: Float64Array;
  readonly offset: Float64Array;
  readonly offsetSpeed: Float64Array;
  ticksLeft: number;
}

export function createTransition(): Transition {
  const last = createLocalPose();
  const zeros = (): Float64Array => new Float64Array(last.length);
  return { last, change: zeros(), offset: zeros(), offsetSpeed: zeros(), ticksLeft: 0 };
}

/** Makes the next pose the first, with nothing to blend from. */
export function cutTo(transition: Transition, local: LocalPose): void {
  normaliseRotations(local);
  transition.last.set(local);
  transition.ticksLeft = 0;
}

/** Carries `local` on from the last pose. `changed` says that it comes from another animation. */
export function smoothOver(transition: Transition, local: LocalPose, changed: boolean): void {
  const { last, change, offset, offsetSpeed } = transition;
  normaliseRotations(local);
  matchHemispheres(local, last);
  if (changed) {
    transition.ticksLeft = TICKS;
    for (let i = 0; i < local.length; i++) {
      offset[i] = last[i] - local[i];
      offsetSpeed[i] = (MOMENTUM * change[i]) / TICK;
    }
  }
  if (transition.ticksLeft > 0) {
    transition.ticksLeft--;
    for (let i = 0; i < local.length; i++) {
      const push = (offsetSpeed[i] + RATE * offset[i]) * TICK;
      offset[i] = (offset[i] + push) * DECAY;
      offsetSpeed[i] = (offsetSpeed[i] - RATE * push) * DECAY;
      local[i] += offset[i];
    }
    normaliseRotations(local);
  }
  for (let i = 0; i < local.length; i++) {
    change[i] = local[i] - last[i];
    last[i] = local[i];
  }
}

function matchHemispheres(local: LocalPose, other: LocalPose): void {
  for (let i = 0; i < HIPS_AT; i += 4) {
    let agreement = 0;
    for (let k = i; k < i + 4; k++) agreement += local[k] * other[k];
    if (agreement < 0) for (let k = i; k < i + 4; k++) local[k] = -local[k];
  }
}
