import { Quaternion, Vector3 } from 'three';
import { createLedge, findLedge, searchAhead } from '../../character/moves/ledge.ts';
import { HANG_DEPTH } from '../../character/moves/route.ts';
import { TICK } from '../../maths/units.ts';
import { createHit } from '../../world/collision/hit.ts';
import type { Anatomy } from '../anatomy.ts';
import type { Ladder } from '../ladder.ts';
import { clamp, createFade, createSpring, ease, fade, follow, mix, nlerp, setAxisAngle, UP } from '../maths.ts';
import { STILL, type Travel } from '../travel.ts';
import { createWallAvoidance, pushFromWall, WALL_NORMAL } from '../wall-avoidance.ts';
import { createReach, handRotation, placeHand, reachFromPose } from './arms.ts';

/** Seconds in which the hands reach for a ledge that is coming, grab one that is held, and let go. */
const REACH_SECONDS = 0.5;
const GRAB_SECONDS = 0.2;
const LET_GO_SECONDS = 0.2;
/** In the air, a ledge is looked for once in so many ticks, from where the body will be in so many seconds. */
const SEARCH_TICKS = 3;
const FORESIGHT = 0.25;
/** It counts from this many body heights over the feet, up to this many beyond where the hands hang. */
const LOWEST_REACH = 0.7;
const HIGHEST_REACH = 0.1;
/** A hand on the ground is this many leg lengths ahead of the feet point and to its right. */
const GROUND_AHEAD = 0.34;
const GROUND_ASIDE = 0.2;
/** The wrist from the ledge's edge, in metres: out from the wall when hanging, and in and up when pressing on it. */
const HANG_OUT = 0.04;
const PRESS_IN = 0.03;
const PRESS_UP = 0.03;
/** Each hand is this much outside its shoulder, in metres. */
const SPREAD = 0.06;
/** Shimmying, each hand moves once in this many metres, for this share of the time, and rises this far. */
const SHIMMY_CYCLE = 0.42;
const SHIMMY_SWING = 0.45;
const SHIMMY_LIFT = 0.06;
const SHIMMY_SECONDS = 0.1;
/** The body swings under the hands by this many radians, and trails them by the second number. */
const SHIMMY_SWAY = 0.055;
const SHIMMY_TRAIL = 0.06;
/** A hand has left the ledge when that is this many arm lengths beyond reach. */
const SLIPS_OFF = 0.3;
/** The wrist from a rung, in metres: out from the ladder, and below. */
const RUNG_OUT = 0.06;
const RUNG_BELOW = 0.055;
/** Room between a wrist and a wall, in metres: about the hand's length. */
const HAND_ROOM = 0.16;

/** Facing -Z. */
const HANGING = [0, 1].map((side) => handRotation(side, new Vector3(0, 0.45, -1), new Vector3(0, -1, 0)));
const PRESSING = [0, 1].map((side) => handRotation(side, new Vector3(0.1 - 0.2 * side, 0, -1), new Vector3(0, -1, 0)));

const ON_RUNG = [0, 1].map((side) => handRotation(side, new Vector3(0, 1.3, -1), new Vector3(0, -1, -1)));

const wall = createHit();
const coming = createLedge();
const reach = createReach();
const along = new Vector3();
const gap = new Vector3();
const facing = new Quaternion();

/** Free hands against the world: on a ledge, on a ladder, and out of walls. */
export class Grips {
  readonly state = {
    ledge: createFade(),
    /** In the air, with a ledge about to come within reach. */
    reaches: false,
    walls: [createWallAvoidance(HAND_ROOM), createWallAvoidance(HAND_ROOM)],
    /** The last ledge, kept while the hands let go of it. Its normal is level and points outwards. */
    point: new Vector3(),
    normal: new Vector3(),
    /** Of the hand-over-hand cycle, and from -1 to 1 how much the hands move to the right. */
    phase: 0,
    shimmy: createSpring(),
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly ladder: Ladder;

  constructor(anatomy: Anatomy, travel: Travel, ladder: Ladder) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.ladder = ladder;
  }

  /** Follows the ledge, and swings a shimmying body under it. Before the legs are posed. */
  followLedge(): void {
    const { state, travel } = this;
    const { actor, skeleton } = this.anatomy;
    const { grip } = actor.move;
    const holds = (travel.animation === 'hang' || travel.animation === 'climb') && grip.solid !== null;
    if (travel.animation !== 'air') state.reaches = false;
    else if (actor.move.ticks % SEARCH_TICKS === 1) state.reaches = this.foreseeLedge();
    if (!holds && !state.reaches && state.ledge.value === 0 && state.shimmy.value === 0) return;
    if (holds) {
      state.point.copy(grip.point);
      state.normal.copy(grip.normal);
    } else state.point.add(actor.motor.state.carried);
    fade(state.ledge, holds || state.reaches, holds ? GRAB_SECONDS : state.reaches ? REACH_SECONDS : LET_GO_SECONDS);

    along.crossVectors(UP, state.normal);
    const shimmied = travel.animation === 'hang' && travel.lastAnimation === 'hang' ? travel.moved.dot(along) : 0;
    state.phase += shimmied / (SHIMMY_CYCLE * this.anatomy.scale);
    state.phase -= Math.floor(state.phase);
    follow(state.shimmy, Math.abs(shimmied) > TICK * STILL ? Math.sign(shimmied) : 0, SHIMMY_SECONDS);
    if (state.shimmy.value === 0) return;
    const sway = SHIMMY_SWAY * Math.sin(2 * Math.PI * state.phase) * Math.abs(state.shimmy.value);
    skeleton.swingFromNeck(state.normal, sway - SHIMMY_TRAIL * state.shimmy.value);
  }

  /** After the clip's arms are posed. The gun, as far as it is `raised`, looks after the hands that hold it. */
  placeHands(raised: number): void {
    for (let side = 0; side < 2; side++) {
      if (raised < 1) this.avoidWall(side);
      if (this.ladder.state.weight.value > 0) this.holdRung(side);
      if (this.state.ledge.value > 0) this.holdLedge(side);
    }
  }

  /** After a crushing landing, the right hand takes some of the weight. */
  touchGround(weight: number): void {
    if (weight === 0) return;
    const { skeleton, legs, actor, scale } = this.anatomy;
    const { normal } = actor.motor.state.ground;
    gap
      .set(GROUND_ASIDE, 0, -GROUND_AHEAD)
      .applyQuaternion(skeleton.heading)
      .multiplyScalar(legs[1].length * skeleton.size);
    gap.y = PRESS_UP * scale - gap.dot(normal) / Math.max(normal.y, WALL_NORMAL);
    reach.wrist.addVectors(skeleton.origin, gap);
    reach.rotation.multiplyQuaternions(skeleton.heading, PRESSING[1]);
    reach.elbow.set(1, 0, 1).applyQuaternion(skeleton.heading);
    reach.weight = weight;
    placeHand(this.anatomy, 1, reach);
  }

  private foreseeLedge(): boolean {
    const { actor } = this.anatomy;
    const { tuning, move } = actor;
    const { position, velocity } = actor.motor.state;
    if (!tuning.ledges || move.regripTicks > 0) return false;
    searchAhead(actor, coming);
    const ahead = Math.max(0, velocity.dot(coming.direction)) * FORESIGHT;
    const rise = Math.max(0, velocity.y) ** 2 / (2 * tuning.gravity);
    coming.lowest = position.y + LOWEST_REACH * tuning.height + Math.min(0, velocity.y) * FORESIGHT;
    coming.highest = position.y + (HANG_DEPTH + HIGHEST_REACH) * tuning.height + rise;
    gap.copy(coming.direction).multiplyScalar(ahead + 2 * tuning.radius);
    along.copy(position).y += LOWEST_REACH * tuning.height;
    if (!actor.world.raycast(along, gap, wall) || Math.abs(wall.normal.y) > WALL_NORMAL) return false;
    coming.from.addScaledVector(coming.direction, Math.max(0, along.distanceTo(wall.point) - tuning.radius));
    if (!findLedge(actor, coming)) return false;
    this.state.point.copy(coming.point);
    this.state.normal.copy(coming.normal);
    return true;
  }

  private holdLedge(side: number): void {
    const { state, anatomy } = this;
    const { skeleton, rig } = anatomy;
    along.crossVectors(UP, state.normal);
    const arm = anatomy.arms[side];
    const length = arm.length * skeleton.size;
    const outwards = 2 * side - 1;
    const shoulder = skeleton.positions[arm.root];
    const pressing = ease(clamp((shoulder.y - state.point.y) / length + 0.5, 0, 1));

    // While it holds, a hand falls behind exactly as fast as the body moves on; then it catches up.
    const phase = (state.phase + side / 2 + (1 + SHIMMY_SWING) / 2) % 1;
    const swing = Math.min(1, phase / SHIMMY_SWING);
    const ahead = (ease(swing) - phase - (1 - SHIMMY_SWING) / 2) * SHIMMY_CYCLE * anatomy.scale;
    const apart = Math.abs(rig.rest[arm.root].x) * skeleton.size + SPREAD * anatomy.scale;
    reach.wrist.copy(state.point).addScaledVector(along, outwards * apart + ahead);
    reach.wrist.addScaledVector(state.normal, mix(HANG_OUT, -PRESS_IN, pressing) * anatomy.scale);
    reach.wrist.y +=
      (PRESS_UP * pressing + SHIMMY_LIFT * Math.sin(Math.PI * swing) * Math.abs(state.shimmy.value)) * anatomy.scale;

    setAxisAngle(facing, UP, Math.atan2(state.normal.x, state.normal.z));
    nlerp(reach.rotation.copy(HANGING[side]), PRESSING[side], pressing).premultiply(facing);
    reach.elbow.copy(state.normal).addScaledVector(along, outwards * mix(1.6, 0.6, pressing)).y = mix(
      -0.8,
      0.2,
      pressing,
    );
    const beyond = (gap.subVectors(reach.wrist, shoulder).length() / length - 1) / SLIPS_OFF;
    // Dropping over an edge, the hands go for the ledge from however far above it.
    const slips = this.travel.animation === 'hang' ? 0 : ease(clamp(beyond, 0, 1)) * pressing;
    reach.weight = state.ledge.value * (1 - slips);
    placeHand(anatomy, side, reach);
  }

  private holdRung(side: number): void {
    const { anatomy, ladder } = this;
    const { out, weight } = ladder.state;
    const outwards = 2 * side - 1;
    const apart = Math.abs(anatomy.rig.rest[anatomy.arms[side].root].x) * anatomy.skeleton.size;
    gap.crossVectors(UP, out);
    ladder.placeHand(side, reach.wrist).addScaledVector(gap, outwards * apart);
    reach.wrist.addScaledVector(out, RUNG_OUT * anatomy.scale).y -= RUNG_BELOW * anatomy.scale;
    reach.rotation.multiplyQuaternions(setAxisAngle(facing, UP, Math.atan2(out.x, out.z)), ON_RUNG[side]);
    reach.elbow.copy(out).addScaledVector(gap, outwards).y = -1;
    reach.weight = weight.value;
    placeHand(anatomy, side, reach);
  }

  private avoidWall(side: number): void {
    const { anatomy } = this;
    const avoidance = this.state.walls[side];
    if (!pushFromWall(avoidance, anatomy.skeleton.positions[anatomy.arms[side].end], anatomy)) return;
    reachFromPose(anatomy, side, reach);
    reach.weight = Math.min(1, (2 * avoidance.push.length()) / (HAND_ROOM * anatomy.scale));
    reach.wrist.add(avoidance.push);
    placeHand(anatomy, side, reach);
  }
}
