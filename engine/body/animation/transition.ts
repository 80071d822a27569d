import { TICK } from '../../maths/units.ts';
import { Joint } from '../rig.ts';
import { createLocalPose, HIPS_AT, type LocalPose } from '../skeleton.ts';
import { normaliseRotations } from './mixer.ts';

// Inertialisation: when the animation changes, the difference from the last pose is kept and dies away. Unlike a
// cross-fade it needs only the new animation, and a change in the middle of another is no special case.

/** How quickly the difference dies, per second. At 24, nine tenths are gone after 0.16 s. */
export interface Pace {
  readonly body: number;
  readonly arms: number;
}

/** After this many time constants less than a ten-thousandth is left. */
const LIFETIME = 12.5;
/** The share of a joint's speed that it carries into the new animation. All of it would throw knees past straight. */
const MOMENTUM = 0.5;
const ARM_MOMENTUM = 0.8;
const ARMS_FROM = Joint.leftShoulder * 4;
const ARMS_TO = Joint.leftUpperLeg * 4;

export interface Transition {
  /** The last pose that was put out, and its change in that tick. */
  readonly last: LocalPose;
  readonly change: Float64Array;
  readonly offset: Float64Array;
  readonly offsetSpeed: Float64Array;
  bodyRate: number;
  armRate: number;
  ticksLeft: number;
}

export function createTransition(): Transition {
  const last = createLocalPose();
  const zeros = (): Float64Array => new Float64Array(last.length);
  return { last, change: zeros(), offset: zeros(), offsetSpeed: zeros(), bodyRate: 0, armRate: 0, ticksLeft: 0 };
}

/** Makes the next pose the first, with nothing to blend from. */
export function cutTo(transition: Transition, local: LocalPose): void {
  normaliseRotations(local);
  transition.last.set(local);
  transition.ticksLeft = 0;
}

/** Carries `local` on from the last pose. A `pace` says that it comes from another animation. */
export function smoothOver(transition: Transition, local: LocalPose, pace: Pace | null): void {
  const { last, change, offset, offsetSpeed } = transition;
  normaliseRotations(local);
  matchHemispheres(local, last);
  if (pace) {
    transition.bodyRate = pace.body;
    transition.armRate = pace.arms;
    transition.ticksLeft = Math.ceil(LIFETIME / (Math.min(pace.body, pace.arms) * TICK));
    for (let i = 0; i < local.length; i++) {
      offset[i] = last[i] - local[i];
      offsetSpeed[i] = ((i >= ARMS_FROM && i < ARMS_TO ? ARM_MOMENTUM : MOMENTUM) * change[i]) / TICK;
    }
  }
  if (transition.ticksLeft > 0) {
    transition.ticksLeft--;
    dieAway(transition, local, 0, ARMS_FROM, transition.bodyRate);
    dieAway(transition, local, ARMS_FROM, ARMS_TO, transition.armRate);
    dieAway(transition, local, ARMS_TO, local.length, transition.bodyRate);
    normaliseRotations(local);
  }
  for (let i = 0; i < local.length; i++) {
    change[i] = local[i] - last[i];
    last[i] = local[i];
  }
}

/** Lets ticks pass without a pose. The last change then says nothing of a joint's speed. */
export function skipOver(transition: Transition, ticks: number): void {
  const { change, offset, offsetSpeed, bodyRate } = transition;
  change.fill(0);
  if (transition.ticksLeft === 0) return;
  transition.ticksLeft = Math.max(0, transition.ticksLeft - ticks);
  const decay = Math.exp((-bodyRate * ticks * TICK) / 2);
  for (let i = 0; i < offset.length; i++) {
    offset[i] *= decay;
    offsetSpeed[i] *= decay;
  }
}

function dieAway({ offset, offsetSpeed }: Transition, local: LocalPose, from: number, to: number, rate: number): void {
  const decay = Math.exp(-rate * TICK);
  for (let i = from; i < to; i++) {
    const push = (offsetSpeed[i] + rate * offset[i]) * TICK;
    offset[i] = (offset[i] + push) * decay;
    offsetSpeed[i] = (offsetSpeed[i] - rate * push) * decay;
    local[i] += offset[i];
  }
}

function matchHemispheres(local: LocalPose, other: LocalPose): void {
  for (let i = 0; i < HIPS_AT; i += 4) {
    let agreement = 0;
    for (let k = i; k < i + 4; k++) agreement += local[k] * other[k];
    if (agreement < 0) for (let k = i; k < i + 4; k++) local[k] = -local[k];
  }
}
