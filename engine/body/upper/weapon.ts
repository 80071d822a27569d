import { Vector3 } from 'three';
import { DEGREE, smoothing } from '../../maths/units.ts';
import { createHit } from '../../world/collision/hit.ts';
import type { GaitState } from '../animation/gait.ts';
import type { Figure } from '../figure.ts';
import {
  addScaled,
  approach,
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
  lerp,
  mix,
  scale,
  turnAboutY,
} from '../maths.ts';
import type { Eye, Pose } from '../pose.ts';
import { Joint } from '../rig.ts';
import { handsAreBusy, type Travel, tumbles } from '../travel.ts';
import { createSight, shoot, takeSight } from './aim.ts';
import { carryClear } from './carry.ts';
import {
  bringWithinReach,
  createHold,
  GUN_ENDS,
  MUZZLE,
  pointOfGun,
  putGunInHand,
  takeHold,
  turnHold,
} from './gun-hold.ts';
import type { Torso } from './torso.ts';

const DRAW_SECONDS = 0.3;
const STOW_SECONDS = 0.15;
const AIM_SECONDS = 0.2;
/** A held button fires every so many ticks, and a tapped one no faster than the second figure. */
const REPEAT_TICKS = 12;
const TAP_TICKS = 6;
/** The gun's origin from between the shoulders, in arm lengths, and from the first-person eye, in metres. */
const FROM_SHOULDERS = new Vector3(0.22, -0.14, -0.66);
const FROM_EYE = new Vector3(0.165, -0.245, -0.28);
/** Looking straight down, the gun moves by this in the view, in metres, to stay off the belly. */
const OVER_BELLY = new Vector3(0, 0.09, -0.12);
/** Against a wall: its place from the capsule's axis at shoulder height, in metres, and its angles from the look. */
const TUCKED = new Vector3(0.14, -0.1, -0.21);
const TUCKED_YAW = 78 * DEGREE;
const TUCKED_PITCH = -42 * DEGREE;
/** A wall this far into the gun's room, in metres, first only pulls it back; at the second it is fully tucked. */
const PULL_BACK = 0.1;
const FULL_TUCK = 0.45;
const TUCK_SECONDS = 0.07;
/** Metres, for every size: the room that the gun asks for, and the least that it gets. */
const ROOM = 0.08;
const LEAST_ROOM = 0.035;
/** A shove that grows by more than this in a tick, in metres, is from an edge, and no wall that was run at. */
const SHOVE_JUMP = 0.12;
const SHOVE_SMOOTHING = smoothing(0.025);
/** The barrel turns towards no spot nearer than this, in metres, and takes a moment over a change of depth. */
const NEAREST_SPOT = 1.1;
const FOCUS_SMOOTHING = smoothing(0.05);
/** A shot's kick peaks at about 1. At that the gun is this far back, in metres, and its muzzle this far up. */
const KICK_SPEED = 60;
const KICK_SECONDS = 0.09;
const KICK_BACK = 0.045;
const KICK_UP = 5 * DEGREE;
/** How far the gait swings the first-person gun, in metres. */
const SWAY = 0.006;

const sight = createSight();
const hold = createHold();
const shoulders = new Vector3();
const place = new Vector3();
const core = new Vector3();
const motion = new Vector3();
const change = new Vector3();
const hit = createHit();
const facing = createScalar();

/** Draws, aims, fires and stows the marker gun. */
export class Weapon {
  readonly state = {
    /** The player wants it out, although the hands may be busy. */
    drawn: false,
    out: createFade(),
    /** Held up in both hands, and turned to the crosshair's spot. */
    raised: createFade(),
    aimed: createFade(),
    /** One over the distance to that spot. */
    nearness: 0,
    /** How far a wall reaches into the gun's room, in metres. */
    crowding: createSpring(),
    /** How far walls move the gun beyond that. */
    shove: new Vector3(),
    /** How far they move the muzzle of a gun that is not raised. */
    push: new Vector3(),
    kick: createSpring(),
    ticksSinceShot: REPEAT_TICKS,
  };
  private readonly figure: Figure;
  private readonly travel: Travel;
  private readonly torso: Torso;
  private readonly gait: GaitState;

  constructor(figure: Figure, travel: Travel, torso: Torso, gait: GaitState) {
    this.figure = figure;
    this.travel = travel;
    this.torso = torso;
    this.gait = gait;
  }

  /** Before the body is posed. */
  readButtons(): void {
    const { state, travel } = this;
    const { intent, events, motor } = this.figure.actor;
    if (intent.pressed.draw) {
      state.drawn = !state.drawn;
      events.add('draw', motor.state.position).position.y += motor.state.height / 2;
    }
    const busy = handsAreBusy(travel.motion);
    const raised = state.drawn && !busy && !tumbles(travel.motion);
    if (busy) fade(state.out, false, STOW_SECONDS);
    else fade(state.out, state.drawn, DRAW_SECONDS);
    if (state.drawn && !raised) fade(state.raised, false, STOW_SECONDS);
    else fade(state.raised, raised, DRAW_SECONDS);
  }

  /** After the torso and the clip's arms are posed. */
  update(weapon: Pose['weapon'], eye: Eye): void {
    const { state, figure } = this;
    fade(state.aimed, state.out.value > 0 && this.torso.look.seesAim, AIM_SECONDS);
    follow(state.kick, by(0), KICK_SECONDS);
    if (state.raised.value > 0) this.raise(eye);
    weapon.out = state.out.value;
    putGunInHand(weapon, figure);
    // Hands that reach for a lip or a rung go there, while the gun vanishes.
    const isCarried = weapon.out > 0 && state.raised.value < 1 && !handsAreBusy(this.travel.motion);
    carryClear(state.push, weapon, isCarried, figure);
  }

  /** After `update`, in a tick in which buttons count. */
  pullTrigger(weapon: Pose['weapon']): void {
    const { state, figure } = this;
    const { down, pressed } = figure.actor.intent;
    state.ticksSinceShot = Math.min(state.ticksSinceShot + 1, REPEAT_TICKS);
    if (!down.fire || state.raised.value < 1 || state.ticksSinceShot < (pressed.fire ? TAP_TICKS : REPEAT_TICKS))
      return;
    state.ticksSinceShot = 0;
    state.kick.speed += KICK_SPEED;
    shoot(figure, weapon, this.torso.look.seesAim ? sight : null);
  }

  private raise(eye: Eye): void {
    const { state, figure } = this;
    const { positions } = figure.skeleton;
    facing.value = this.torso.look.yaw;
    lerp(shoulders.copy(positions[Joint.leftUpperArm]), positions[Joint.rightUpperArm], by(0.5));
    takeSight(sight, figure, eye, state);
    state.nearness += (1 / Math.max(sight.distance, NEAREST_SPOT * figure.scale) - state.nearness) * FOCUS_SMOOTHING;
    this.present(eye);
    // Turning the gun moves its grips, and bringing those within reach spoils the aim a little.
    for (let pass = 0; pass < 2; pass++) {
      bringWithinReach(hold, figure);
      this.converge();
    }
    this.giveWay();
    takeHold(hold, figure, facing, state.raised);
  }

  /** In first person the gun hangs from the eye, so that it is as steady as the view. */
  private present(eye: Eye): void {
    const { figure, gait } = this;
    const { look } = this.torso;
    hold.yaw = look.yaw + eye.yaw;
    hold.pitch = look.pitch + eye.pitch;
    hold.toeIn = 0;
    turnHold(hold);
    place.copy(FROM_SHOULDERS).applyQuaternion(hold.rotation);
    addScaled(hold.position.copy(shoulders), place, by(figure.arms[1].length * figure.skeleton.size.value));

    const sway = this.travel.motion === 'ground' ? SWAY * gait.effort.value : 0;
    addScaled(place.copy(FROM_EYE), OVER_BELLY, by(Math.max(0, -Math.sin(look.pitch)) ** 2));
    place.x += sway * Math.sin(2 * Math.PI * gait.phase);
    place.y -= sway * Math.sin(4 * Math.PI * gait.phase);
    scale(place.applyQuaternion(hold.rotation), by(figure.scale)).add(eye.position);
    lerp(hold.position, place, this.travel.firstPerson);
  }

  /** Turns the barrel, which runs above the gun's origin, onto the spot. */
  private converge(): void {
    const { state, figure } = this;
    const { look } = this.torso;
    addScaled(motion.subVectors(sight.from, hold.position), sight.direction, by(1 / state.nearness));
    const distance = Math.max(lengthOf(motion).value, MUZZLE.y * figure.scale);
    // Near the zenith the spot's bearing is anything, so the barrel's angles are taken in the look's frame.
    turnAboutY(motion, by(-look.yaw));
    const sin = Math.sin(look.pitch);
    const cos = Math.cos(look.pitch);
    // While the aim fades, a turning body may have the spot behind it.
    const ahead = Math.max(motion.y * sin - motion.z * cos, distance / 2);
    const pitch = Math.atan2(motion.y * cos + motion.z * sin, ahead) - Math.asin((MUZZLE.y * figure.scale) / distance);
    hold.pitch = look.pitch + pitch * state.aimed.value;
    hold.yaw = look.yaw;
    hold.toeIn = Math.asin(-motion.x / distance) * state.aimed.value;
    turnHold(hold);
  }

  /** Recoil, and walls: the gun comes back, then swings down across the chest. */
  private giveWay(): void {
    const { state, figure } = this;
    const { world, motor, tuning } = figure.actor;
    // The capsule ducks in one tick, and the shoulders in several.
    const height = Math.max(motor.state.height, mix(tuning.height, tuning.crouchHeight, this.travel.crouch.value));
    core.copy(motor.state.position).y = clamp(shoulders.y, core.y + ROOM, core.y + height - 2 * ROOM);
    pointOfGun(motion, MUZZLE, hold, figure).sub(core);
    const blocked = world.sweepSphere(core, motion, ROOM, hit) ? 1 - hit.fraction : 0;
    follow(state.crowding, by((blocked * lengthOf(motion).value) / figure.scale), TUCK_SECONDS);

    const back = Math.min(state.crowding.value, PULL_BACK) + KICK_BACK * state.kick.value;
    addScaled(hold.position, place.set(0, 0, 1).applyQuaternion(hold.rotation), by(back * figure.scale));
    const tuck = Math.sqrt(ease(clamp((state.crowding.value - PULL_BACK) / (FULL_TUCK - PULL_BACK), 0, 1)));
    scale(turnAboutY(place.copy(TUCKED), facing), by(figure.scale)).add(core);
    lerp(hold.position, place, by(tuck));
    hold.yaw += TUCKED_YAW * tuck;
    hold.pitch = mix(hold.pitch + KICK_UP * state.kick.value, TUCKED_PITCH, tuck ** 3);
    turnHold(hold);
    this.keepOut(blocked > 0 || state.crowding.value > 0);
  }

  /** The tuck eases in, and a wall may come faster than that. */
  private keepOut(isNear: boolean): void {
    const { state, figure, travel } = this;
    place.copy(hold.position);
    for (let end = 0; isNear && end < GUN_ENDS.length; end++) {
      pointOfGun(motion, GUN_ENDS[end], hold, figure).sub(core);
      const blocked = figure.actor.world.sweepSphere(core, motion, LEAST_ROOM, hit);
      if (blocked) addScaled(hold.position, motion, by(hit.fraction - 1));
    }
    motion.subVectors(hold.position, place);
    const grows = dot(motion, motion).value >= dot(state.shove, state.shove).value;
    // From outside, a gun that jumps shows more than one that grazes a post.
    const isJump = lengthOf(change.subVectors(motion, state.shove)).value > SHOVE_JUMP;
    if (grows && (travel.firstPerson.value === 1 || !isJump)) state.shove.copy(motion);
    else if (grows) approach(state.shove, motion, SHOVE_SMOOTHING);
    else approach(state.shove, motion, FOCUS_SMOOTHING);
    hold.position.addVectors(place, state.shove);
  }
}
