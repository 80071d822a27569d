import { Vector3 } from 'three';
import { smoothing, TICK } from '../../maths/units.ts';
import type { Anatomy, Pair } from '../anatomy.ts';
import { approach, clamp, createSpring, follow, mix, type Spring, turnAboutY } from '../maths.ts';
import { GAIT_SLOTS, perRig } from '../rig.ts';
import { STILL, type Travel } from '../travel.ts';
import { type BlendPoint, BlendTree } from './blend-tree.ts';
import type { Mixer } from './mixer.ts';
import { createSampler } from './sample.ts';
import { addPlace, type FootPlace, readFoot, trackGait } from './tracks.ts';

// People take about 0.8 × sqrt(g / leg) × froude^0.35 steps a second: 2 at a walk, 2.7 at a jog, 3.4 at a sprint.
const EARTH_GRAVITY = 9.81;
const NATURAL_CADENCE = 0.8;
const CADENCE_POWER = 0.35;
/** A clip keeps its own tempo within this share of the natural one. Its stride makes up the rest. */
const TEMPO_LEEWAY = 0.12;
/** Steps a second, for the usual height. Short legs shorten their stance rather than go faster. */
const FEWEST_STEPS = 1.5;
const MOST_STEPS = 4.6;
/** Steps quicken by this share on a slope of 1 in 1. */
const SLOPE_HASTE = 0.6;
/** Limits on how far the body travels over a planted foot: in the clip's own travels, and in leg lengths. */
const MOST_STRETCH = 1.15;
const LONGEST_STANCE = 1.05;
const EASY_STANCE = 1.03;
/** Ticks of standing after which the gait ends, unless the stop was foreseen. A crate in the way halts it for fewer. */
const TICKS_TO_STOP = 4;
/** From this speed, in m/s, a turn whose cosine is under the second number needs a foot to brake on. */
const REVERSAL_SPEED = 0.8;
const REVERSAL = -0.3;
const PACE_SMOOTHING = smoothing(0.06);
const LONG_AGO = 60;
const EFFORT_SECONDS = 0.08;
/** Feet are this far apart at the least as they pass, in body heights. */
export const FOOT_GAP = 0.06;
/** A blend weight below this is not worth sampling. */
const FAINT = 0.01;
/** Reversing flips the direction of travel in one tick, which the arms must not do. */
const WEIGHT_SMOOTHING = smoothing(0.05);
/** Stairs arrive on whole ticks, so the cadence taken from them jitters and is smoothed over this time. */
const BEAT_SECONDS = 0.12;
/** The number of treads to a step changes when it is this far from what the free cadence would take. */
const TREAD_HYSTERESIS = 0.7;

export interface GaitState {
  /** Through the cycle, from 0 to 1. The left foot lands at about 0. */
  phase: number;
  stillTicks: number;
  /** Since the gait ended, up to a minute. */
  stoodSeconds: number;
  reversing: boolean;
  /** The foreseen velocity in the hips' frame, smoothed, in body heights a second. */
  readonly velocity: Vector3;
  /** From 0, standing, to 1, where the gait's clips play in full. */
  readonly effort: Spring;
  /** The last velocity worth blending for, in body heights a second. */
  readonly place: BlendPoint;
  /** The upright gaits' weights, smoothed. */
  readonly blend: Float64Array;
  /** On stairs: treads to a step, and the steps a second that keep to that, less the free cadence. */
  treads: number;
  readonly beat: Spring;
}

/** The gaits as measured from a rig's clips, which takes milliseconds. */
const gaitsOf = perRig((rig) => {
  const sample = createSampler(rig);
  // The crouched gait is last, and outside the tree.
  const slots = [...GAIT_SLOTS.filter((slot) => slot !== 'crouchWalk'), 'crouchWalk' as const];
  const gaits = slots.map((slot) => trackGait(sample, rig, rig.clips[slot]));
  const stanceIn = (slot: 'idle' | 'crouchIdle'): Pair<FootPlace> => {
    const skeleton = sample(rig.clips[slot], 0);
    return [readFoot(skeleton, rig, 0), readFoot(skeleton, rig, 1)];
  };
  const tree = new BlendTree(gaits.slice(0, -1));
  return { gaits, tree, standing: stanceIn('idle'), crouching: stanceIn('crouchIdle') };
});

const wanted = new Float64Array(GAIT_SLOTS.length);
const foreseen = new Vector3();

/** Blends the gaits for the foreseen velocity, and keeps their common phase. */
export class Gait {
  readonly state: GaitState = {
    phase: 0,
    stillTicks: TICKS_TO_STOP,
    stoodSeconds: LONG_AGO,
    reversing: false,
    velocity: new Vector3(),
    effort: createSpring(),
    place: { right: 0, forward: 1 },
    blend: new Float64Array(GAIT_SLOTS.length),
    treads: 0,
    beat: createSpring(),
  };
  /** The character covers ground; in this tick it set off, from rest or the other way; in this tick it began to stop. */
  striding = false;
  started = false;
  stopped = false;
  /** Cycles a second. */
  cadence = 0;
  /** When each foot lands, and how long it stays down, in shares of the cycle. */
  readonly lands = [0, 0];
  readonly duties = [0, 0];
  private readonly weights = GAIT_SLOTS.map(() => 0);
  /** Turns a track's `along` into an offset in the hips' frame. `stretch` is its level length: the stride's scale. */
  private readonly stride = new Vector3();
  private stretch = 0;
  /** How far each foot moves outwards to make room for a sideways stride. */
  private straddle = 0;
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly tables: ReturnType<typeof gaitsOf>;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.tables = gaitsOf(anatomy.rig);
  }

  /** A sketch makes one update of several `ticks`. */
  update(ticks = 1): void {
    const { state, travel } = this;
    const wasStriding = state.stillTicks < TICKS_TO_STOP;
    const { forecast } = travel;
    const stillTicks = forecast.seconds > 0 ? TICKS_TO_STOP : Math.min(state.stillTicks + ticks, TICKS_TO_STOP);
    state.stillTicks = forecast.speed > STILL ? 0 : stillTicks;
    this.striding = state.stillTicks < TICKS_TO_STOP;
    state.stoodSeconds = this.striding ? 0 : Math.min(state.stoodSeconds + ticks * TICK, LONG_AGO);
    const wasReversing = state.reversing;
    const goesBack = forecast.velocity.dot(travel.velocity) < REVERSAL * forecast.speed * travel.speed;
    state.reversing = this.striding && goesBack && travel.speed > REVERSAL_SPEED;
    this.started = (this.striding && !wasStriding) || (state.reversing && !wasReversing);
    this.stopped = wasStriding && !this.striding;
    turnAboutY(foreseen.copy(forecast.velocity), travel.unsettled ? -travel.nextHeading : -travel.heading);
    foreseen.multiplyScalar(1 / this.anatomy.skeleton.size);
    approach(state.velocity, foreseen, this.started ? 1 : Math.min(1, ticks * PACE_SMOOTHING));
    this.weigh(ticks);
    this.pace(ticks);
    state.phase += this.striding ? this.cadence * ticks * TICK : 0;
    state.phase -= Math.floor(state.phase);
  }

  /** Adds the gaits' clips, which together weigh `total`. */
  mixInto(mixer: Mixer, total: number): void {
    const { weights } = this;
    const { gaits } = this.tables;
    for (let i = 0; i < gaits.length; i++) {
      mixer.add(gaits[i].clip, this.state.phase, weights[i] * total);
    }
  }

  /** Where a foot belongs in the hips' frame, in metres, at a part of its step: stance 0 to 1, then swing to 2. */
  placeFoot(side: number, part: number, place: FootPlace): void {
    const { weights, stride } = this;
    const { gaits } = this.tables;
    place.x = place.z = place.along = place.lift = place.pitch = place.yaw = 0;
    for (let i = 0; i < gaits.length; i++) {
      if (weights[i] > 0) addPlace(place, gaits[i].feet[side], part, weights[i]);
    }
    const size = this.anatomy.skeleton.size;
    const effort = this.state.effort.value;
    const crouch = this.travel.crouch;
    const standing = this.tables.standing[side];
    const crouching = this.tables.crouching[side];
    const x = mix(mix(standing.x, crouching.x, crouch), place.x, effort) + stride.x * place.along;
    const z = mix(mix(standing.z, crouching.z, crouch), place.z, effort) + stride.z * place.along;
    place.x = (x + (2 * side - 1) * this.straddle) * size;
    place.z = z * size;
    place.yaw = mix(mix(standing.yaw, crouching.yaw, crouch), place.yaw, effort);
    // A shortened stride lifts and rolls the foot less.
    const vigour = effort * Math.sqrt(Math.min(1, this.stretch));
    place.lift *= vigour * size;
    place.pitch *= vigour * (this.travel.backward ? 1 - crouch : 1);
  }

  standingPlace(side: number): Readonly<FootPlace> {
    return (this.travel.crouch > 0.5 ? this.tables.crouching : this.tables.standing)[side];
  }

  private weigh(ticks: number): void {
    const { state, travel, weights } = this;
    const { blend, velocity } = state;
    if (travel.forecast.speed > STILL) {
      state.place.right = velocity.x;
      state.place.forward = -velocity.z;
    }
    this.tables.tree.weigh(state.place, wanted);
    const upright = weights.length - 1;
    const share = this.started || travel.fresh ? 1 : Math.min(1, ticks * WEIGHT_SMOOTHING);
    let sum = 0;
    for (let i = 0; i < upright; i++) {
      blend[i] = Math.max(0, blend[i] + (wanted[i] - FAINT - blend[i]) * share);
      // Squared, so that a brisk walk stays a walk, with a foot always down, until it is nearly a run.
      sum += blend[i] * blend[i];
    }
    for (let i = 0; i < upright; i++) weights[i] = (blend[i] * blend[i] * (1 - travel.crouch)) / sum;
    weights[upright] = travel.crouch;
  }

  /** On a flight every step takes the same number of treads, or the gait would limp. */
  private keepToStairs(steps: number): void {
    const { state } = this;
    const { interval } = this.travel.flight;
    if (interval === 0) state.treads = 0;
    else {
      const treads = 1 / (steps * interval);
      const fewest = Math.ceil(1 / (MOST_STEPS * interval));
      if (state.treads < fewest || Math.abs(treads - state.treads) > TREAD_HYSTERESIS)
        state.treads = Math.max(fewest, Math.round(treads));
    }
    follow(state.beat, state.treads > 0 ? 1 / (state.treads * interval) - steps : 0, BEAT_SECONDS);
  }

  /** Splits the speed between cadence and stride, and shortens the stance where the legs could not span it. */
  private pace(ticks: number): void {
    const { travel, weights, lands, duties, stride } = this;
    const { gaits } = this.tables;
    let clipSpeed = 0;
    let clipCadence = 0;
    let clipStance = 0;
    let clipWidth = 0;
    lands[0] = lands[1] = duties[0] = duties[1] = 0;
    for (let i = 0; i < gaits.length; i++) {
      if (weights[i] === 0) continue;
      const { clip, speed, width, feet } = gaits[i];
      clipSpeed += weights[i] * speed;
      clipCadence += weights[i] / Math.max(clip.duration, TICK);
      clipStance += (weights[i] * speed * Math.max(clip.duration, TICK) * (feet[0].duty + feet[1].duty)) / 2;
      clipWidth += weights[i] * width;
      for (let side = 0; side < 2; side++) {
        lands[side] += weights[i] * feet[side].lands;
        duties[side] += weights[i] * feet[side].duty;
      }
    }
    const size = this.anatomy.skeleton.size;
    const leg = this.anatomy.legs[0].length;
    const { velocity } = this.state;
    const speed = travel.forecast.speed / size;
    const pendulum = Math.sqrt(EARTH_GRAVITY / (leg * size));
    const natural = NATURAL_CADENCE * pendulum * (speed / (leg * pendulum)) ** CADENCE_POWER;
    const retimed = 2 * clipCadence * Math.sqrt(speed / clipSpeed);
    // Short legs step more quickly before they give up any of their stance.
    const spanning = ((duties[0] + duties[1]) * speed) / (EASY_STANCE * leg);
    const steps = clamp(Math.max(retimed, spanning), natural * (1 - TEMPO_LEEWAY), natural * (1 + TEMPO_LEEWAY));
    const haste = 1 + SLOPE_HASTE * travel.incline.length();
    const tempo = 1 / Math.sqrt(this.anatomy.scale);
    const free = clamp(steps * haste, FEWEST_STEPS * tempo, MOST_STEPS * tempo);
    this.keepToStairs(free);
    this.cadence = Math.max(free + this.state.beat.value, FEWEST_STEPS * tempo) / 2;

    const smoothSpeed = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
    const stanceSeconds = (duties[0] + duties[1]) / 2 / this.cadence;
    const longest = Math.min(MOST_STRETCH * clipStance, (LONGEST_STANCE * leg) / (haste * haste));
    const shortened = Math.min(1, longest / (Math.max(speed, smoothSpeed) * stanceSeconds));
    duties[0] *= shortened;
    duties[1] *= shortened;
    stride.copy(velocity).multiplyScalar((stanceSeconds * shortened) / clipStance);
    this.stretch = (smoothSpeed * stanceSeconds * shortened) / clipStance;
    const effort = this.state.effort;
    this.straddle = (Math.max(0, Math.abs(stride.x) * clipStance + FOOT_GAP - clipWidth) * effort.value) / 2;
    follow(effort, Math.min(1, Math.sqrt(speed / Math.min(clipSpeed, leg * 1.5))), EFFORT_SECONDS / ticks);
  }
}
