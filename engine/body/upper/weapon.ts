import { Vector3 } from 'three';
import type { Eye } from '../../camera/placing.ts';
import type { Sight } from '../../gameplay/gun.ts';
import { gun, RANGE, takeSight, traceShot } from '../../gameplay/gun.ts';
import { DEGREE, smoothing, wrapAngle } from '../../maths/units.ts';
import { createHit } from '../../world/collision/hit.ts';
import type { Anatomy } from '../anatomy.ts';
import type { GaitState } from '../animation/gait.ts';
import { approach, clamp, createFade, createSpring, ease, fade, follow, mix, turnAboutY } from '../maths.ts';
import type { Pose } from '../pose.ts';
import { Joint } from '../rig.ts';
import type { Travel } from '../travel.ts';
import { carryClear } from './carry.ts';
import { bringWithinReach, createGunHold, pointOfGun, putGunInHand, takeHold, turnHold } from './gun-hold.ts';
import type { Torso } from './torso.ts';

const AIM_SECONDS = 0.2;
/** The gun's origin from between the shoulders, in arm lengths, and from the first-person eye, in metres. */
const FROM_SHOULDERS = new Vector3(0.2, 0.04, -0.68);
const FROM_EYE = new Vector3(0.115, -0.2, -0.3);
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
/** A shove that grows by more than this in a tick, in metres, comes from passing an edge, not from nearing a wall. */
const SHOVE_JUMP = 0.12;
const SHOVE_SMOOTHING = smoothing(0.025);
/** The barrel turns towards no spot nearer than this, in metres, and takes a moment over a change of depth. */
const NEAREST_SPOT = 1.1;
const FOCUS_SMOOTHING = smoothing(0.05);
/** The first ray is this many times as long as the spot is expected to be far. */
const LEEWAY = 1.5;
/** Ticks between two rays. The ray is a fifth of an armed body's cost, and the barrel takes longer than this to follow. */
const SPOT_TICKS = 2;
/** A shot's kick peaks at about 1. At that the gun is this far back, in metres, and its muzzle this far up. */
const KICK_SPEED = 60;
const KICK_SECONDS = 0.09;
const KICK_BACK = 0.045;
const KICK_UP = 5 * DEGREE;
/** How far the gait swings the first-person gun, in metres. */
const SWAY = 0.008;
/** It trails a turn of the view by this many metres for a radian in a tick, up to the second figure. */
const LAG = 0.45;
const MOST_LAG = 0.03;
const LAG_SECONDS = 0.1;
/** Metres that arms may fall short of the gun's place in the view before they are lifted there. */
const UNSEEN_SHORTFALL = 0.05;

const sight: Sight = { from: new Vector3(), direction: new Vector3() };
const hold = createGunHold();
const shoulders = new Vector3();
const place = new Vector3();
const core = new Vector3();
const motion = new Vector3();
const change = new Vector3();
const hit = createHit();

/** Shows what the gun does: holds it, points it at what a shot would hit, and keeps it out of walls. */
export class Weapon {
  readonly state = {
    out: createFade(),
    /** Held up in both hands, and turned to the crosshair's spot. */
    raised: createFade(),
    aimed: createFade(),
    /** One over the distance to that spot. */
    nearness: 0,
    /** The distance that the last ray found, and the ticks for which that still serves. */
    spot: RANGE,
    spotTicks: 0,
    /** How far a wall reaches into the gun's room, in metres. */
    crowding: createSpring(),
    /** How far walls move the gun beyond that. */
    shove: new Vector3(),
    /** How far they move the muzzle of a gun that is not raised. */
    push: new Vector3(),
    kick: createSpring(),
    /** The view in the last tick, and how far the gun trails it, rightwards and upwards. */
    look: { yaw: 0, pitch: 0 },
    lag: [createSpring(), createSpring()],
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly torso: Torso;
  private readonly gait: GaitState;

  constructor(anatomy: Anatomy, travel: Travel, torso: Torso, gait: GaitState) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.torso = torso;
    this.gait = gait;
  }

  /** Before the body is posed. Returns whether the player wants the gun out. */
  followGun(): boolean {
    const real = this.anatomy.actor.stateOf(gun);
    this.state.out.value = ease(real?.out ?? 0);
    this.state.raised.value = ease(real?.raised ?? 0);
    return real?.drawn ?? false;
  }

  /** An action takes a share of the arms, and the gun goes with its hand. Returns how far the gun is still raised. */
  yieldArms(share: number): number {
    this.state.raised.value *= 1 - share;
    return this.state.raised.value;
  }

  /** After the torso and the clip's arms are posed. */
  update(weapon: Pose['weapon'], eye: Eye): void {
    const { state, anatomy } = this;
    fade(state.aimed, state.out.value > 0 && this.torso.look.seesAim, AIM_SECONDS);
    follow(state.kick, 0, KICK_SECONDS);
    weapon.lift.set(0, 0, 0);
    if (state.raised.value > 0) this.raise(eye, weapon.lift);
    state.look.yaw = this.torso.look.yaw;
    state.look.pitch = this.torso.look.pitch;
    weapon.out = state.out.value;
    putGunInHand(weapon, anatomy);
    // Hands that reach for a ledge or a rung go there, while the gun vanishes.
    const isCarried = weapon.out > 0 && state.raised.value < 1 && !anatomy.actor.is('handsBusy');
    carryClear(state.push, weapon, isCarried, anatomy);
  }

  /** For a sketch, in place of `update`: the gun is where the clip holds it. */
  sketch(weapon: Pose['weapon']): void {
    weapon.out = this.state.out.value;
    weapon.lift.set(0, 0, 0);
  }

  /** After `update`. A shot kicks, and its flash belongs at the muzzle. */
  showShot(weapon: Pose['weapon']): void {
    const shot = this.anatomy.actor.events.find('fire');
    if (!shot || weapon.out === 0) return;
    this.state.kick.speed += KICK_SPEED;
    shot.position.copy(weapon.muzzle).add(weapon.lift);
  }

  private raise(eye: Eye, lift: Vector3): void {
    const { state, anatomy } = this;
    const { positions } = anatomy.skeleton;
    shoulders.copy(positions[Joint.leftUpperArm]).lerp(positions[Joint.rightUpperArm], 0.5);
    takeSight(anatomy.actor, sight);
    if (state.spotTicks-- <= 0) {
      state.spot = this.findSpot();
      state.spotTicks = SPOT_TICKS;
    }
    state.nearness += (1 / Math.max(state.spot, NEAREST_SPOT * anatomy.scale) - state.nearness) * FOCUS_SMOOTHING;
    this.present(eye);
    lift.copy(hold.position);
    // Turning the gun moves its grips, and bringing those within reach spoils the aim a little.
    for (let pass = 0; pass < 2; pass++) {
      bringWithinReach(hold, anatomy);
      this.converge();
    }
    const short = Math.max(0, lift.sub(hold.position).length() - UNSEEN_SHORTFALL * anatomy.scale);
    const isFree = 1 - clamp(state.crowding.value / PULL_BACK, 0, 1);
    lift.setLength(short * isFree * this.travel.firstPerson.value * state.raised.value);
    this.giveWay();
    takeHold(hold, anatomy, this.torso.look.yaw, state.raised.value);
  }

  /** How far along `sight` a shot would end. */
  private findSpot(): number {
    const { actor } = this.anatomy;
    // A ray costs by its length, and mostly ends near where the last one did.
    const first = Math.min(LEEWAY / this.state.nearness, RANGE);
    const isNear = traceShot(actor, sight.from, motion.copy(sight.direction).multiplyScalar(first), hit);
    if (isNear || first === RANGE) return hit.fraction * first;
    traceShot(actor, sight.from, motion.copy(sight.direction).multiplyScalar(RANGE), hit);
    return hit.fraction * RANGE;
  }

  /** In first person the gun hangs from the eye, so that it is as steady as the view. */
  private present(eye: Eye): void {
    const { anatomy, gait } = this;
    const { look } = this.torso;
    hold.yaw = look.yaw + eye.yaw;
    hold.pitch = look.pitch + eye.pitch;
    hold.toeIn = 0;
    turnHold(hold);
    place.copy(FROM_SHOULDERS).applyQuaternion(hold.rotation);
    hold.position.copy(shoulders).addScaledVector(place, anatomy.arms[1].length * anatomy.skeleton.size);

    const { weaponSway } = anatomy.actor.tuning;
    const { lag, look: last } = this.state;
    follow(lag[0], clamp(LAG * wrapAngle(look.yaw - last.yaw), -MOST_LAG, MOST_LAG), LAG_SECONDS);
    follow(lag[1], clamp(LAG * (last.pitch - look.pitch), -MOST_LAG, MOST_LAG), LAG_SECONDS);
    const sway = this.travel.animation === 'ground' ? SWAY * weaponSway * gait.effort.value : 0;
    place.copy(FROM_EYE).addScaledVector(OVER_BELLY, Math.max(0, -Math.sin(look.pitch)) ** 2);
    place.x += sway * Math.sin(2 * Math.PI * gait.phase) + weaponSway * lag[0].value;
    place.y -= sway * Math.sin(4 * Math.PI * gait.phase) - weaponSway * lag[1].value;
    place.applyQuaternion(hold.rotation).multiplyScalar(anatomy.scale).add(eye.position);
    hold.position.lerp(place, this.travel.firstPerson.value);
  }

  /** Turns the barrel, which runs above the gun's origin, onto the spot. */
  private converge(): void {
    const { state, anatomy } = this;
    const { look } = this.torso;
    motion.subVectors(sight.from, hold.position).addScaledVector(sight.direction, 1 / state.nearness);
    const distance = Math.max(motion.length(), anatomy.held.muzzle.y * anatomy.scale);
    // Near the zenith the spot's bearing is anything, so the barrel's angles are taken in the look's frame.
    turnAboutY(motion, -look.yaw);
    const sin = Math.sin(look.pitch);
    const cos = Math.cos(look.pitch);
    // While the aim fades, a turning body may have the spot behind it.
    const ahead = Math.max(motion.y * sin - motion.z * cos, distance / 2);
    const pitch =
      Math.atan2(motion.y * cos + motion.z * sin, ahead) -
      Math.asin((anatomy.held.muzzle.y * anatomy.scale) / distance);
    hold.pitch = look.pitch + pitch * state.aimed.value;
    hold.yaw = look.yaw;
    hold.toeIn = Math.asin(-motion.x / distance) * state.aimed.value;
    turnHold(hold);
  }

  /** Recoil, and walls: the gun comes back, then swings down across the chest. */
  private giveWay(): void {
    const { state, anatomy } = this;
    const { world, motor, tuning } = anatomy.actor;
    // The capsule ducks in one tick, and the shoulders in several.
    const height = Math.max(motor.state.height, mix(tuning.height, tuning.crouchHeight, this.travel.crouch));
    core.copy(motor.state.position).y = clamp(shoulders.y, core.y + ROOM, core.y + height - 2 * ROOM);
    pointOfGun(motion, anatomy.held.muzzle, hold, anatomy).sub(core);
    const blocked = world.sweepSphere(core, motion, ROOM, hit) ? 1 - hit.fraction : 0;
    follow(state.crowding, (blocked * motion.length()) / anatomy.scale, TUCK_SECONDS);

    const back = Math.min(state.crowding.value, PULL_BACK) + KICK_BACK * state.kick.value;
    hold.position.addScaledVector(place.set(0, 0, 1).applyQuaternion(hold.rotation), back * anatomy.scale);
    const tuck = Math.sqrt(ease(clamp((state.crowding.value - PULL_BACK) / (FULL_TUCK - PULL_BACK), 0, 1)));
    turnAboutY(place.copy(TUCKED), this.torso.look.yaw).multiplyScalar(anatomy.scale).add(core);
    hold.position.lerp(place, tuck);
    hold.yaw += TUCKED_YAW * tuck;
    hold.pitch = mix(hold.pitch + KICK_UP * state.kick.value, TUCKED_PITCH, tuck ** 3);
    turnHold(hold);
    this.keepOut(blocked > 0 || state.crowding.value > 0);
  }

  /** The tuck eases in, and a wall may come faster than that. */
  private keepOut(isNear: boolean): void {
    const { state, anatomy, travel } = this;
    place.copy(hold.position);
    for (let end = 0; isNear && end < anatomy.held.ends.length; end++) {
      pointOfGun(motion, anatomy.held.ends[end], hold, anatomy).sub(core);
      const blocked = anatomy.actor.world.sweepSphere(core, motion, LEAST_ROOM, hit);
      if (blocked) hold.position.addScaledVector(motion, hit.fraction - 1);
    }
    motion.subVectors(hold.position, place);
    const grows = motion.lengthSq() >= state.shove.lengthSq();
    // In third person a sudden shove is eased in: a gun that jumps looks worse than one that grazes a post.
    const isJump = change.subVectors(motion, state.shove).length() > SHOVE_JUMP;
    if (grows && (travel.firstPerson.value === 1 || !isJump)) state.shove.copy(motion);
    else if (grows) approach(state.shove, motion, SHOVE_SMOOTHING);
    else approach(state.shove, motion, FOCUS_SMOOTHING);
    hold.position.addVectors(place, state.shove);
  }
}
