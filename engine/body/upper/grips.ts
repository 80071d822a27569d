import { Quaternion, Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import { createFender, fendOff } from '../fender.ts';
import type { Figure } from '../figure.ts';
import type { Ladder } from '../ladder.ts';
import {
  about,
  addScaled,
  by,
  clamp,
  createFade,
  createSpring,
  dot,
  ease,
  fade,
  follow,
  lengthOf,
  mix,
  nlerp,
  type Scalar,
  UP,
} from '../maths.ts';
import { STILL, type Travel } from '../travel.ts';
import { createReach, handRotation, placeHand, reachFromPose } from './arms.ts';

const GRAB_SECONDS = 0.12;
/** The wrist from the lip's edge, in metres: out from the wall when hanging, and in and up when pressing on it. */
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
/** The body swings under the hands by this many radians, and trails them by the second figure. */
const SHIMMY_SWAY = 0.055;
const SHIMMY_TRAIL = 0.06;
/** A hand has left the lip when that is this many arm lengths beyond reach. */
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

const reach = createReach();
const along = new Vector3();
const gap = new Vector3();
const facing = new Quaternion();

/** Free hands against the world: on a lip, on a ladder, and out of walls. */
export class Grips {
  readonly state = {
    lip: createFade(),
    walls: [createFender(HAND_ROOM), createFender(HAND_ROOM)],
    /** The last lip, kept while the hands let go of it. Its normal is level and points outwards. */
    point: new Vector3(),
    normal: new Vector3(),
    /** Of the hand-over-hand cycle, and from -1 to 1 how much the hands move to the right. */
    phase: 0,
    shimmy: createSpring(),
  };
  private readonly figure: Figure;
  private readonly travel: Travel;
  private readonly ladder: Ladder;

  constructor(figure: Figure, travel: Travel, ladder: Ladder) {
    this.figure = figure;
    this.travel = travel;
    this.ladder = ladder;
  }

  /** Follows the lip, and swings a shimmying body under it. Before the legs are posed. */
  followLip(): void {
    const { state, travel } = this;
    const { actor, skeleton } = this.figure;
    const { grip } = actor.move;
    const holds = (travel.motion === 'hang' || travel.motion === 'climb') && grip.solid !== null;
    if (!holds && state.lip.value === 0 && state.shimmy.value === 0) return;
    if (holds) {
      state.point.copy(grip.point);
      state.normal.copy(grip.normal);
    } else state.point.add(actor.motor.state.carried);
    fade(state.lip, holds, GRAB_SECONDS);

    along.crossVectors(UP, state.normal);
    const shimmied = travel.motion === 'hang' && travel.lastMotion === 'hang' ? dot(travel.moved, along).value : 0;
    state.phase += shimmied / (SHIMMY_CYCLE * this.figure.scale);
    state.phase -= Math.floor(state.phase);
    follow(state.shimmy, by(Math.abs(shimmied) > TICK * STILL ? Math.sign(shimmied) : 0), SHIMMY_SECONDS);
    if (state.shimmy.value === 0) return;
    const sway = SHIMMY_SWAY * Math.sin(2 * Math.PI * state.phase) * Math.abs(state.shimmy.value);
    skeleton.swingFromNeck(state.normal, by(sway - SHIMMY_TRAIL * state.shimmy.value));
  }

  /** After the clip's arms are posed. The gun, as far as it is `raised`, looks after the hands that hold it. */
  placeHands(raised: Scalar): void {
    for (let side = 0; side < 2; side++) {
      if (raised.value < 1) this.avoidWall(side);
      if (this.ladder.state.weight.value > 0) this.holdRung(side);
      if (this.state.lip.value > 0) this.holdLip(side);
    }
  }

  private holdLip(side: number): void {
    const { state, figure } = this;
    const { skeleton, rig } = figure;
    along.crossVectors(UP, state.normal);
    const arm = figure.arms[side];
    const length = arm.length * skeleton.size.value;
    const outwards = 2 * side - 1;
    const shoulder = skeleton.positions[arm.root];
    const pressing = ease(clamp((shoulder.y - state.point.y) / length + 0.5, 0, 1));

    // While it holds, a hand falls behind exactly as fast as the body moves on; then it catches up.
    const phase = (state.phase + side / 2 + (1 + SHIMMY_SWING) / 2) % 1;
    const swing = Math.min(1, phase / SHIMMY_SWING);
    const ahead = (ease(swing) - phase - (1 - SHIMMY_SWING) / 2) * SHIMMY_CYCLE * figure.scale;
    const apart = Math.abs(rig.rest[arm.root].x) * skeleton.size.value + SPREAD * figure.scale;
    addScaled(reach.wrist.copy(state.point), along, by(outwards * apart + ahead));
    addScaled(reach.wrist, state.normal, by(mix(HANG_OUT, -PRESS_IN, pressing) * figure.scale));
    reach.wrist.y +=
      (PRESS_UP * pressing + SHIMMY_LIFT * Math.sin(Math.PI * swing) * Math.abs(state.shimmy.value)) * figure.scale;

    about(facing, UP, by(Math.atan2(state.normal.x, state.normal.z)));
    nlerp(reach.rotation.copy(HANGING[side]), PRESSING[side], by(pressing)).premultiply(facing);
    addScaled(reach.elbow.copy(state.normal), along, by(outwards * mix(1.6, 0.6, pressing))).y = mix(
      -0.8,
      0.2,
      pressing,
    );
    const beyond = (lengthOf(gap.subVectors(reach.wrist, shoulder)).value / length - 1) / SLIPS_OFF;
    // Dropping over an edge, the hands go for the lip from however far above it.
    const slips = this.travel.motion === 'hang' ? 0 : ease(clamp(beyond, 0, 1)) * pressing;
    reach.weight = state.lip.value * (1 - slips);
    placeHand(figure, side, reach);
  }

  private holdRung(side: number): void {
    const { figure, ladder } = this;
    const { out, weight } = ladder.state;
    const outwards = 2 * side - 1;
    const apart = Math.abs(figure.rig.rest[figure.arms[side].root].x) * figure.skeleton.size.value;
    gap.crossVectors(UP, out);
    addScaled(ladder.placeHand(side, reach.wrist), gap, by(outwards * apart));
    addScaled(reach.wrist, out, by(RUNG_OUT * figure.scale)).y -= RUNG_BELOW * figure.scale;
    reach.rotation.multiplyQuaternions(about(facing, UP, by(Math.atan2(out.x, out.z))), ON_RUNG[side]);
    addScaled(reach.elbow.copy(out), gap, by(outwards)).y = -1;
    reach.weight = weight.value;
    placeHand(figure, side, reach);
  }

  private avoidWall(side: number): void {
    const { figure } = this;
    const fender = this.state.walls[side];
    if (!fendOff(fender, figure.skeleton.positions[figure.arms[side].end], figure)) return;
    reachFromPose(figure, side, reach);
    reach.weight = Math.min(1, (2 * lengthOf(fender.push).value) / (HAND_ROOM * figure.scale));
    reach.wrist.add(fender.push);
    placeHand(figure, side, reach);
  }
}
