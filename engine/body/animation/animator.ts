import { Quaternion, Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { Figure } from '../figure.ts';
import type { LadderState } from '../ladder.ts';
import {
  addScaled,
  by,
  clamp,
  createFade,
  createScalar,
  createSpring,
  dot,
  ease,
  fade,
  follow,
  lengthOf,
  RIGHT,
  readRotation,
  type Scalar,
  turnAboutY,
  writeRotation,
} from '../maths.ts';
import type { Pose } from '../pose.ts';
import { type Clip, JOINT_COUNT, Joint, PARENTS } from '../rig.ts';
import { HIPS_AT } from '../skeleton.ts';
import type { Travel } from '../travel.ts';
import { ClimbPath } from './climb-path.ts';
import type { Gait } from './gait.ts';
import { Mixer, mirror, normaliseRotations } from './mixer.ts';
import type { Sampler } from './sample.ts';
import { createTransition, cutTo, smoothOver } from './transition.ts';

/** Leaving the ground upwards faster than this, in m/s, is a jump. It turns into a fall at the second speed. */
const JUMP_SPEED = 1;
const FALL_SPEED = -1.5;
const FALL_SECONDS = 0.3;
/** Makers' jump clips may be long; only this many seconds of one fit in a jump. */
const LONGEST_JUMP = 0.5;
const LAND_SECONDS = 0.5;
/** Falls between these speeds, in m/s, land from not at all to the full clip. */
const SOFT_LANDING = 2.5;
const HARD_LANDING = 10;
/** How much of the landing is left out when running on, and in first person, where the eye hardly dips. */
const LANDING_RUN_OFF = 0.6;
const LANDING_UNSEEN = 0.5;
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
const at = createScalar();

/** Chooses and mixes the clips for the present move, into the skeleton's local pose. */
export class Animator {
  readonly state;
  private readonly mixer: Mixer;
  private readonly figure: Figure;
  private readonly travel: Travel;
  private readonly gait: Gait;
  private readonly ladder: LadderState;
  /** The `jump` clip's right knee leads. */
  private readonly jumpsOffLeft: boolean;
  private readonly climbPath: ClimbPath;
  /** How far each swimming clip is raised to float this rig's head, in body heights. */
  private readonly treadingLift: number;
  private readonly strokeLift: number;

  constructor(figure: Figure, travel: Travel, gait: Gait, ladder: LadderState, sample: Sampler) {
    const { clips } = figure.rig;
    this.figure = figure;
    this.travel = travel;
    this.gait = gait;
    this.ladder = ladder;
    const { positions } = sample(clips.jump, 0.5);
    this.jumpsOffLeft = positions[Joint.rightLowerLeg].z < positions[Joint.leftLowerLeg].z;
    this.mixer = new Mixer(figure.skeleton.local);
    this.climbPath = new ClimbPath(figure, sample);
    this.treadingLift = FLOATING_HEAD - sample(clips.swimIdle, 0).positions[Joint.head].y;
    this.strokeLift = FLOATING_HEAD - sample(clips.swim, 0).positions[Joint.head].y;
    this.state = {
      /** Seconds: in all, which loops are timed by, and in the present motion. */
      clock: 0,
      seconds: 0,
      /** Of the stroke's cycle. */
      phase: 0,
      /** The last vertical speed in the air, and how hard that made the landing, from 0 to 1. */
      rise: 0,
      impact: createScalar(),
      hopsLeft: false,
      /** The flight is shown left for right, so that the leg that was swinging leads. */
      mirrored: false,
      falling: createFade(),
      stroke: createSpring(),
      climb: this.climbPath.state,
      transition: createTransition(),
    };
  }

  /** `lastPose` and `lastDrop` are what the feet made of the legs, which the next move must start from. */
  update(lastPose: Pose, lastDrop: Scalar): void {
    const { state, travel, figure } = this;
    const changed = travel.fresh || travel.motion !== travel.lastMotion;
    const isFirst = state.clock === 0;
    state.clock += TICK;
    state.seconds += TICK;
    if (changed) this.begin(lastPose, lastDrop);
    this.mixer.clear();
    shift.set(0, 0, 0);
    this.mix();
    this.shiftHips(figure.skeleton.local);
    if (isFirst) cutTo(state.transition, figure.skeleton.local);
    const jumpsPhase = this.gait.started && travel.motion === 'ground';
    smoothOver(state.transition, figure.skeleton.local, changed || jumpsPhase);
  }

  /** Lays the weapon hold over the shoulders and arms. */
  holdWeapon(weight: Scalar): void {
    if (weight.value === 0) return;
    this.mixer.at = 0;
    this.mixer.overlay(this.figure.rig.clips.weaponHold, weight, Joint.leftShoulder, Joint.rightHand);
    normaliseRotations(this.figure.skeleton.local);
  }

  private begin(lastPose: Pose, lastDrop: Scalar): void {
    const { state, travel, figure } = this;
    const { velocity } = figure.actor.motor.state;
    const fall = travel.lastMotion === 'ground' ? 0 : -state.rise;
    state.seconds = 0;
    state.phase = 0;
    state.rise = 0;
    state.impact.value = Math.min(1, Math.max(0, (fall - SOFT_LANDING) / (HARD_LANDING - SOFT_LANDING)));
    state.falling.progress = velocity.y > JUMP_SPEED ? 0 : 1;
    state.hopsLeft = dot(across.copy(RIGHT).applyQuaternion(figure.skeleton.heading), velocity).value < 0;
    const runs = travel.lastMotion === 'ground' && this.gait.striding;
    state.mirrored = runs && this.gait.state.phase < 0.5 !== this.jumpsOffLeft;
    if (travel.motion === 'climb') this.climbPath.begin();
    if (travel.fresh) return;
    if (travel.lastMotion === 'ground') this.adoptLegs(lastPose, lastDrop);
    if (travel.motion === 'hang' || travel.motion === 'ladder') {
      addScaled(shift.copy(velocity).multiplyScalar(TICK), travel.moved, by(-1));
      if (lengthOf(shift).value > SNAP) this.shiftHips(state.transition.last);
    }
  }

  private adoptLegs(lastPose: Pose, lastDrop: Scalar): void {
    const { last } = this.state.transition;
    for (let joint = Joint.leftUpperLeg; joint < JOINT_COUNT; joint++) {
      readRotation(parent, lastPose.rotations, PARENTS[joint] * 4).invert();
      writeRotation(readRotation(rotation, lastPose.rotations, joint * 4).premultiply(parent), last, joint * 4);
    }
    last[HIPS_AT + 1] -= lastDrop.value / this.figure.skeleton.size.value;
    lastDrop.value = 0;
  }

  /** Moves a pose's hips by `shift`, which is in metres and in the world. */
  private shiftHips(local: Float64Array): void {
    const size = this.figure.skeleton.size.value;
    turnAboutY(shift, by(-this.travel.heading.value));
    local[HIPS_AT] += shift.x / size;
    local[HIPS_AT + 1] += shift.y / size;
    local[HIPS_AT + 2] += shift.z / size;
  }

  private mix(): void {
    const { clips } = this.figure.rig;
    const { motion } = this.travel;
    if (motion === 'ground') this.mixGround();
    else if (motion === 'air') this.mixAir();
    else if (motion === 'swim') this.mixSwim();
    else if (motion === 'ladder') this.mixLadder();
    else if (motion === 'climb') this.mixClimb();
    else if (motion === 'hang') this.mixHang();
    else if (motion === 'slide') this.loop(clips.slide, by(1));
    else if (motion === 'hop') this.playMove(this.state.hopsLeft ? clips.hopLeft : clips.hopRight);
    else this.playMove(motion === 'roll' ? clips.roll : clips.backflip);
  }

  private loop(clip: Clip, weight: Scalar): void {
    const cycles = this.state.clock / Math.max(clip.duration, TICK);
    this.mixer.at = cycles - Math.floor(cycles);
    this.mixer.add(clip, weight);
  }

  private playMove(clip: Clip): void {
    this.state.rise = this.travel.motion === 'roll' ? 0 : this.figure.actor.motor.state.velocity.y;
    this.mixer.at = this.figure.actor.move.progress;
    this.mixer.add(clip, by(1));
  }

  private mixGround(): void {
    const { state, travel, mixer } = this;
    const { clips } = this.figure.rig;
    const effort = clamp(this.gait.state.effort.value, 0, 1);
    const crouch = travel.crouch.value;
    const landed = Math.min(1, state.seconds / LAND_SECONDS);
    const shown = (1 - LANDING_RUN_OFF * effort) * (1 - LANDING_UNSEEN * travel.firstPerson.value) * (1 - crouch);
    const landing = Math.sqrt(state.impact.value) * (1 - ease(landed) * landed) * shown;
    this.loop(clips.idle, by((1 - landing) * (1 - effort) * (1 - crouch)));
    this.loop(clips.crouchIdle, by((1 - landing) * (1 - effort) * crouch));
    this.gait.mixInto(mixer, by((1 - landing) * effort));
    mixer.at = landed;
    mixer.add(clips.land, by(landing));
  }

  private mixAir(): void {
    const { state, mixer } = this;
    const { clips } = this.figure.rig;
    const upright = 1 - this.travel.crouch.value;
    state.rise = this.figure.actor.motor.state.velocity.y;
    fade(state.falling, state.rise < FALL_SPEED || state.falling.progress === 1, FALL_SECONDS);
    mixer.at = state.seconds / Math.min(Math.max(clips.jump.duration, TICK), LONGEST_JUMP);
    mixer.add(clips.jump, by(upright * (1 - state.falling.value)));
    this.loop(clips.fall, by(upright * state.falling.value));
    this.loop(clips.crouchIdle, by(1 - upright));
    if (state.mirrored) mirror(this.figure.skeleton.local);
  }

  private mixHang(): void {
    this.loop(this.figure.rig.clips.hang, by(1));
    shift.y = this.climbPath.shortfall * this.figure.skeleton.size.value;
  }

  private mixClimb(): void {
    this.climbPath.locate(at, shift);
    this.mixer.at = at.value;
    this.mixer.add(this.figure.rig.clips.climb, by(1));
  }

  private mixLadder(): void {
    this.mixer.at = this.ladder.cycles - Math.floor(this.ladder.cycles);
    this.mixer.add(this.figure.rig.clips.ladder, by(1));
  }

  private mixSwim(): void {
    const { state, figure, mixer } = this;
    const { clips } = figure.rig;
    const { velocity } = figure.actor.motor.state;
    // Bobbing up is no stroke, but a dive is.
    across.copy(velocity).y = figure.actor.intent.down.crouch ? velocity.y : 0;
    const pace = lengthOf(across).value / Math.max(figure.actor.tuning.swimSpeed, TICK);
    follow(state.stroke, by(Math.min(1, pace / FULL_STROKE)), STROKE_SECONDS);
    const stroke = clamp(state.stroke.value, 0, 1);
    state.phase += (clamp(pace, SLOWEST_STROKE, 2) * TICK) / Math.max(clips.swim.duration, TICK);
    state.phase -= Math.floor(state.phase);
    this.loop(clips.swimIdle, by(1 - stroke));
    mixer.at = state.phase;
    mixer.add(clips.swim, by(stroke));
    shift.y = (this.treadingLift + (this.strokeLift - this.treadingLift) * stroke) * figure.skeleton.size.value;
  }
}
