import { Quaternion, Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import type { LadderState } from '../ladder.ts';
import { clamp, createFade, createSpring, FORWARD, fade, follow, RIGHT, type Spring, turnAboutY } from '../maths.ts';
import type { Pose } from '../pose.ts';
import { type Clip, JOINT_COUNT, Joint, PARENTS } from '../rig.ts';
import { HIPS_AT } from '../skeleton.ts';
import { leapOf, type Travel } from '../travel.ts';
import { ClimbPath } from './climb-path.ts';
import { FlowClips } from './flow-clips.ts';
import type { Gait } from './gait.ts';
import { Landing } from './landing.ts';
import { Mixer, normaliseRotations } from './mixer.ts';
import { Momentum } from './momentum.ts';
import type { Sampler } from './sample.ts';
import { createTransition, cutTo, type Pace, skipOver, smoothOver } from './transition.ts';

/** Leaving the ground upwards faster than this, in m/s, is a jump. It turns into a fall at the second speed. */
const JUMP_SPEED = 1;
const FALL_SPEED = -1.5;
const FALL_SECONDS = 0.3;
/** Makers' jump clips may be long; only this many seconds of one fit in a jump. */
const LONGEST_JUMP = 0.5;
/** A jump is a leap from the first speed to the second, in leg lengths a second, and then this share is the sprint's. */
const LEAST_LEAP = 1;
const FULL_LEAP = 3;
const LEAP_SHARE = 0.8;
/** A leap draws out this share of the sprint's own flight, over this many seconds, and only then turns into a fall. */
const LEAP_SPAN = 0.85;
const LEAP_SECONDS = 0.6;
/** The hips are left behind at this share of a jump's speed, so that the legs are seen to push. */
const PUSH_OFF = 0.9;
/** How quickly each change is smoothed over. Arms have further to go than the rest, and nothing to stand on. */
const PACES = {
  move: { body: 24, arms: 24 },
  hold: { body: 16, arms: 14 },
  jump: { body: 20, arms: 15 },
  land: { body: 16, arms: 9 },
  start: { body: 20, arms: 16 },
  stop: { body: 16, arms: 7 },
} as const satisfies Record<string, Pace>;
/** Afloat, the head joint is this many body heights above the feet point: just over the surface. */
const FLOATING_HEAD = 0.86;
/** The stroke is in full from this share of `swimSpeed`. */
const FULL_STROKE = 0.6;
const STROKE_SECONDS = 0.3;
const SLOWEST_STROKE = 0.6;
/** A move that snaps the feet point further than its speed explains, in metres, has the body glide after it. */
const SNAP = 0.02;

const shift = new Vector3();
const across = new Vector3();
const rotation = new Quaternion();
const parent = new Quaternion();

/** Chooses and mixes the clips for the present move, into the skeleton's local pose. */
export class Animator {
  readonly state;
  private readonly mixer: Mixer;
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly gait: Gait;
  private readonly ladder: LadderState;
  private readonly momentum: Momentum;
  private readonly landing: Landing;
  private readonly climbPath: ClimbPath;
  private readonly flowClips: FlowClips;
  /** How far each swimming clip is raised to float this rig's head, in body heights. */
  private readonly treadingLift: number;
  private readonly strokeLift: number;

  constructor(anatomy: Anatomy, travel: Travel, gait: Gait, ladder: LadderState, sample: Sampler) {
    const { clips } = anatomy.rig;
    this.anatomy = anatomy;
    this.travel = travel;
    this.gait = gait;
    this.ladder = ladder;
    this.momentum = new Momentum(anatomy, travel);
    this.landing = new Landing(anatomy, travel);
    this.mixer = new Mixer(anatomy.skeleton.local);
    this.climbPath = new ClimbPath(anatomy, sample);
    this.flowClips = new FlowClips(anatomy, travel);
    this.treadingLift = FLOATING_HEAD - sample(clips.swimIdle, 0).positions[Joint.head].y;
    this.strokeLift = FLOATING_HEAD - sample(clips.swim, 0).positions[Joint.head].y;
    this.state = {
      /** Seconds: since the start, which loops are timed by, and since the animation last changed. */
      clock: 0,
      seconds: 0,
      /** Of the stroke's cycle. */
      phase: 0,
      /** The last vertical speed in the air. */
      rise: 0,
      landing: this.landing.state,
      momentum: this.momentum.state,
      hopsLeft: false,
      /** How far the jump is a running one, and whether off the left foot, so that the leg that was swinging leads. */
      leap: 0,
      leapsOffLeft: false,
      falling: createFade(),
      stroke: createSpring(),
      climb: this.climbPath.state,
      flow: this.flowClips.state,
      transition: createTransition(),
    };
  }

  /** `lastPose` and `lastDrop` are the legs after IK and the hips' drop, which a new animation must start from. */
  update(lastPose: Pose, lastDrop: Spring): void {
    const { state, travel, anatomy } = this;
    const changed = travel.fresh || travel.animation !== travel.lastAnimation || leapOf(anatomy.actor) !== null;
    const isFirst = state.clock === 0;
    state.clock += TICK;
    state.seconds += TICK;
    if (changed) this.begin(lastPose, lastDrop);
    this.mixer.clear();
    shift.set(0, 0, 0);
    this.mix();
    this.shiftHips(anatomy.skeleton.local);
    if (isFirst) cutTo(state.transition, anatomy.skeleton.local);
    smoothOver(state.transition, anatomy.skeleton.local, this.paceOf(changed));
    if (changed && travel.animation === 'air' && travel.lastAnimation === 'ground' && state.rise > JUMP_SPEED) {
      state.transition.offsetSpeed[HIPS_AT + 1] -= (PUSH_OFF * state.rise) / anatomy.skeleton.size;
    }
    this.momentum.swingArms(this.gait.striding);
  }

  /** Before an update: lets ticks pass in which nothing was posed. What is too quick to show at that rate is dropped. */
  skip(ticks: number): void {
    const { state } = this;
    const seconds = ticks * TICK;
    state.clock += seconds;
    state.seconds += seconds;
    state.phase += seconds / Math.max(this.anatomy.rig.clips.swim.duration, TICK);
    if (state.falling.progress > 0)
      state.falling.progress = Math.min(1, state.falling.progress + seconds / FALL_SECONDS);
    if (state.landing.progress < 1) this.landing.skip(seconds);
    this.momentum.rest();
    skipOver(state.transition, ticks);
  }

  private paceOf(changed: boolean): Pace | null {
    const { animation, lastAnimation } = this.travel;
    if (animation === 'ground') {
      if (changed) return lastAnimation === 'air' ? PACES.land : PACES.start;
      return this.gait.started ? PACES.start : this.gait.stopped ? PACES.stop : null;
    }
    if (!changed) return null;
    if (animation === 'air') return PACES.jump;
    return animation === 'hang' || animation === 'ladder' || animation === 'climb' ? PACES.hold : PACES.move;
  }

  /** Lays the weapon hold over the shoulders and arms. */
  holdWeapon(weight: number): void {
    if (weight === 0) return;
    const first = this.anatomy.held.isTwoHanded ? Joint.leftShoulder : Joint.rightShoulder;
    this.mixer.overlay(this.anatomy.rig.clips.weaponHold, 0, weight, first, Joint.rightHand);
    normaliseRotations(this.anatomy.skeleton.local, first, Joint.rightHand);
  }

  private begin(lastPose: Pose, lastDrop: Spring): void {
    const { state, travel, anatomy } = this;
    const { velocity } = anatomy.actor.motor.state;
    const fall = travel.lastAnimation === 'ground' ? 0 : -state.rise;
    state.seconds = 0;
    state.phase = 0;
    state.rise = 0;
    this.landing.begin(fall);
    // A hop or a flip ends with its knees bent already.
    this.momentum.begin(travel.lastAnimation === 'air' ? fall : 0);
    state.falling.progress = velocity.y > JUMP_SPEED ? 0 : 1;
    state.hopsLeft = across.copy(RIGHT).applyQuaternion(anatomy.skeleton.heading).dot(velocity) < 0;
    const forwards = across.copy(FORWARD).applyQuaternion(anatomy.skeleton.heading).dot(velocity);
    const pace = travel.lastAnimation === 'ground' ? forwards / (anatomy.legs[0].length * anatomy.skeleton.size) : 0;
    state.leap = LEAP_SHARE * clamp((pace - LEAST_LEAP) / (FULL_LEAP - LEAST_LEAP), 0, 1);
    state.leapsOffLeft = this.gait.state.phase < 0.5;
    if (travel.animation === 'climb') this.climbPath.begin();
    this.flowClips.begin();
    if (travel.fresh) return;
    if (travel.lastAnimation === 'ground') this.adoptLegs(lastPose, lastDrop);
    if (travel.animation === 'hang' || travel.animation === 'ladder') {
      shift.copy(velocity).multiplyScalar(TICK).sub(travel.moved);
      if (shift.length() > SNAP) this.shiftHips(state.transition.last);
    }
  }

  private adoptLegs(lastPose: Pose, lastDrop: Spring): void {
    const { last } = this.state.transition;
    for (let joint = Joint.leftUpperLeg; joint < JOINT_COUNT; joint++) {
      parent.fromArray(lastPose.rotations, PARENTS[joint] * 4).invert();
      rotation
        .fromArray(lastPose.rotations, joint * 4)
        .premultiply(parent)
        .toArray(last, joint * 4);
    }
    last[HIPS_AT + 1] -= lastDrop.value / this.anatomy.skeleton.size;
    lastDrop.value = 0;
  }

  /** Moves a pose's hips by `shift`, which is in metres and in the world. */
  private shiftHips(local: Float64Array): void {
    const size = this.anatomy.skeleton.size;
    turnAboutY(shift, -this.travel.heading);
    local[HIPS_AT] += shift.x / size;
    local[HIPS_AT + 1] += shift.y / size;
    local[HIPS_AT + 2] += shift.z / size;
  }

  private mix(): void {
    const { clips } = this.anatomy.rig;
    const { animation } = this.travel;
    if (animation === 'ground') this.mixGround();
    else if (animation === 'air') this.mixAir();
    else if (this.flowClips.mixInto(this.mixer)) this.state.rise = this.anatomy.actor.motor.state.velocity.y;
    else if (animation === 'swim') this.mixSwim();
    else if (animation === 'ladder') this.mixLadder();
    else if (animation === 'climb') this.mixClimb();
    else if (animation === 'hang') this.mixHang();
    else if (animation === 'slide') this.loop(clips.slide, 1);
    else if (animation === 'hop') this.playMove(this.state.hopsLeft ? clips.hopLeft : clips.hopRight);
    else this.playMove(animation === 'roll' ? clips.roll : clips.backflip);
  }

  private loop(clip: Clip, weight: number): void {
    const cycles = this.state.clock / Math.max(clip.duration, TICK);
    this.mixer.add(clip, cycles - Math.floor(cycles), weight);
  }

  private playMove(clip: Clip): void {
    this.state.rise = this.travel.animation === 'roll' ? 0 : this.anatomy.actor.motor.state.velocity.y;
    this.mixer.add(clip, this.anatomy.actor.move.progress, 1);
  }

  private mixGround(): void {
    const { gait, mixer } = this;
    const { clips } = this.anatomy.rig;
    // A stop leaves the gait at once, and its transition lets the limbs run out.
    const effort = gait.striding ? clamp(gait.state.effort.value, 0, 1) : 0;
    const { crouch } = this.travel;
    const rest = 1 - this.landing.mixInto(mixer, clamp(gait.state.effort.value, 0, 1));
    this.loop(clips.idle, rest * (1 - effort) * (1 - crouch));
    this.loop(clips.crouchIdle, rest * (1 - effort) * crouch);
    gait.mixInto(mixer, rest * effort);
    shift.y = -this.momentum.dip(gait.striding);
  }

  private mixAir(): void {
    const { state, mixer } = this;
    const { clips } = this.anatomy.rig;
    const upright = 1 - this.travel.crouch;
    state.rise = this.anatomy.actor.motor.state.velocity.y;
    const falls = state.rise < FALL_SPEED && (state.leap === 0 || state.seconds > LEAP_SECONDS);
    fade(state.falling, falls || state.falling.progress === 1, FALL_SECONDS);
    const rising = upright * (1 - state.falling.value);
    const jumped = state.seconds / Math.min(Math.max(clips.jump.duration, TICK), LONGEST_JUMP);
    mixer.add(clips.jump, jumped, rising * (1 - state.leap));
    mixer.add(clips.sprint, this.leapPhase(), rising * state.leap);
    this.loop(clips.fall, upright * state.falling.value);
    this.loop(clips.crouchIdle, 1 - upright);
  }

  /** A running jump is one long stride: the part of the sprint between one foot's push and the other's landing. */
  private leapPhase(): number {
    const { leapsOffLeft, seconds } = this.state;
    const { gait } = this.anatomy.rig.clips.sprint;
    if (!gait) return 0;
    const { lifts } = leapsOffLeft ? gait.leftFoot : gait.rightFoot;
    const { lands } = leapsOffLeft ? gait.rightFoot : gait.leftFoot;
    const flight = Math.max(0, ((lands - lifts + 1.5) % 1) - 0.5);
    return (lifts + flight * LEAP_SPAN * Math.min(1, seconds / LEAP_SECONDS)) % 1;
  }

  private mixHang(): void {
    this.loop(this.anatomy.rig.clips.hang, 1);
    shift.y = this.climbPath.shortfall * this.anatomy.skeleton.size;
  }

  private mixClimb(): void {
    this.mixer.add(this.anatomy.rig.clips.climb, this.climbPath.locate(shift), 1);
  }

  private mixLadder(): void {
    this.mixer.add(this.anatomy.rig.clips.ladder, this.ladder.cycles - Math.floor(this.ladder.cycles), 1);
  }

  private mixSwim(): void {
    const { state, anatomy, mixer } = this;
    const { clips } = anatomy.rig;
    const { velocity } = anatomy.actor.motor.state;
    // Vertical speed counts towards the stroke only in a dive, and not while floating up.
    across.copy(velocity).y = anatomy.actor.intent.down.crouch ? velocity.y : 0;
    const pace = across.length() / Math.max(anatomy.actor.tuning.swimSpeed, TICK);
    follow(state.stroke, Math.min(1, pace / FULL_STROKE), STROKE_SECONDS);
    const stroke = clamp(state.stroke.value, 0, 1);
    state.phase += (clamp(pace, SLOWEST_STROKE, 2) * TICK) / Math.max(clips.swim.duration, TICK);
    state.phase -= Math.floor(state.phase);
    this.loop(clips.swimIdle, 1 - stroke);
    mixer.add(clips.swim, state.phase, stroke);
    shift.y = (this.treadingLift + (this.strokeLift - this.treadingLift) * stroke) * anatomy.skeleton.size;
  }
}
