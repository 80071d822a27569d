import { Quaternion, Vector3 } from 'three';
import { DEGREE, smoothing } from '../../maths/units.ts';
import { createFender, type Fender, fendOff } from '../fender.ts';
import type { Figure, Pair } from '../figure.ts';
import type { Ladder } from '../ladder.ts';
import {
  about,
  addScaled,
  approach,
  between,
  by,
  createSpring,
  dot,
  follow,
  lengthOf,
  lerp,
  nlerp,
  normalise,
  RIGHT,
  type Spring,
  scale,
  turnAboutY,
  UP,
  wrapped,
} from '../maths.ts';
import type { Travel } from '../travel.ts';
import type { Foot } from './foot.ts';
import { DROP_SECONDS, Hips, STRAIGHTEST } from './hips.ts';

/** The knee points this much the way of the foot, and otherwise the way of the hips. */
const KNEE_WITH_FOOT = 0.7;
/** Further inwards, the knees would knock. */
const MOST_KNEE_IN = 8 * DEGREE;
const SKID_SMOOTHING = smoothing(0.06);
/** Steeper ground than this, as the height of its normal, is skidded on as if it were this steep. */
const STEEPEST_SKID = 0.55;
/** Room between a wall and the knee joint, or the toes joint, in metres. */
const KNEE_ROOM = 0.07;
const TOES_ROOM = 0.08;
/** A knee that meets a wall turns outwards by this many radians for a leg's length of it, up to the angle. */
const KNEE_SWIVEL = 7;
const MOST_SWIVEL = 65 * DEGREE;

export interface LegsState {
  /** How far the hips are lowered, in metres. */
  readonly drop: Spring;
  /** While sliding: level and uphill, as long as the ground's rise over run. */
  readonly skid: Vector3;
  readonly knees: Pair<Fender>;
  readonly toes: Pair<Fender>;
}

const ground = new Quaternion();
const turn = new Quaternion();
const ankle = new Vector3();
const axis = new Vector3();
const pole = new Vector3();
const gap = new Vector3();

/** Puts the legs where the feet are: on the ground, along a slide, on rungs, and out of walls. */
export class Legs {
  readonly state: LegsState = {
    drop: createSpring(),
    skid: new Vector3(),
    knees: [createFender(KNEE_ROOM), createFender(KNEE_ROOM)],
    toes: [createFender(TOES_ROOM), createFender(TOES_ROOM)],
  };
  private readonly hips: Hips;
  private readonly figure: Figure;
  private readonly travel: Travel;
  private readonly feet: Pair<Foot>;
  private readonly ladder: Ladder;

  constructor(figure: Figure, travel: Travel, feet: Pair<Foot>, ladder: Ladder) {
    this.figure = figure;
    this.travel = travel;
    this.feet = feet;
    this.ladder = ladder;
    this.hips = new Hips(figure, travel, feet);
  }

  lowerHips(): void {
    if (this.travel.motion === 'ground') {
      this.hips.lower(this.state.drop);
      this.state.skid.set(0, 0, 0);
    } else this.lowerToSlope();
    gap.set(0, 0, 0).y = -this.state.drop.value;
    this.figure.skeleton.shiftTorso(gap);
  }

  /** After the torso has its final place. */
  solve(): void {
    const { skeleton, legs } = this.figure;
    const { skid } = this.state;
    for (let side = 0; side < 2; side++) {
      if (this.travel.motion === 'ground') this.stand(side);
      else {
        skeleton.poseJoints(legs[side].root, legs[side].end + 1);
        if (skid.x !== 0 || skid.z !== 0) this.skid(side);
        if (this.ladder.state.weight.value > 0) this.standOnRung(side);
      }
      this.avoidWalls(side);
    }
  }

  /** A capsule touches a slope with its side, so its lowest point hangs above the ground. */
  private lowerToSlope(): void {
    const { ground: under, position } = this.figure.actor.motor.state;
    const skids = this.travel.motion === 'slide' && under.kind !== 'none';
    const upright = Math.max(under.normal.y, STEEPEST_SKID);
    scale(axis.copy(under.normal), by(skids ? -1 / upright : 0)).y = 0;
    approach(this.state.skid, axis, SKID_SMOOTHING);
    const above = dot(gap.subVectors(position, under.point), under.normal).value / upright;
    follow(this.state.drop, by(skids ? Math.max(0, above) : 0), DROP_SECONDS);
  }

  private stand(side: number): void {
    const { skeleton, legs } = this.figure;
    const foot = this.feet[side];
    const sole = this.hips.soles[side];
    const leg = legs[side];
    const hip = skeleton.positions[leg.root];
    const heading = this.travel.heading.value;
    skeleton.placeJoint(leg.root);
    const longest = STRAIGHTEST * leg.length * skeleton.size.value;
    const span = lengthOf(gap.subVectors(sole.ankle, hip)).value;
    addScaled(ankle.copy(hip), gap, by(foot.planted || span < longest ? 1 : longest / span));
    const toeOut = wrapped(by(foot.yaw - heading)).value;
    const inwards = Math.min(toeOut * KNEE_WITH_FOOT * (2 * side - 1), MOST_KNEE_IN);
    turnAboutY(axis.copy(RIGHT), by(heading + inwards * (2 * side - 1)));
    leg.reach(ankle, pole.crossVectors(axis, gap));
    skeleton.rotations[leg.end].copy(sole.rotation);
    skeleton.rotations[leg.end + 1].multiplyQuaternions(sole.rotation, about(turn, RIGHT, by(sole.toeBend)));
    skeleton.placeJoint(leg.end + 1);
  }

  /** The clip slides on level ground; this lays its feet on the real slope. */
  private skid(side: number): void {
    const { skeleton, legs } = this.figure;
    const leg = legs[side];
    ankle.copy(skeleton.positions[leg.end]);
    ankle.y += dot(gap.subVectors(ankle, skeleton.origin), this.state.skid).value;
    this.moveAnkle(side);
    between(ground, UP, normalise(addScaled(axis.copy(UP), this.state.skid, by(-1)), UP));
    skeleton.rotations[leg.end].premultiply(ground);
    skeleton.poseJoints(leg.end + 1, leg.end + 1);
  }

  private standOnRung(side: number): void {
    const { skeleton, legs, rig } = this.figure;
    const { weight, out } = this.ladder.state;
    const leg = legs[side];
    about(ground, UP, by(Math.atan2(out.x, out.z)));
    gap.copy(rig.rest[leg.end]).z = -skeleton.bones[leg.end + 1].z;
    addScaled(this.ladder.placeFoot(side, pole), gap.applyQuaternion(ground), skeleton.size);
    lerp(ankle.copy(skeleton.positions[leg.end]), pole, weight);
    this.moveAnkle(side);
    nlerp(skeleton.rotations[leg.end], ground, weight);
    skeleton.poseJoints(leg.end + 1, leg.end + 1);
  }

  /** A foot that holds nothing draws back from a wall, and a knee turns aside. */
  private avoidWalls(side: number): void {
    const { figure, state } = this;
    const { skeleton } = figure;
    const leg = figure.legs[side];
    const { planted, progress } = this.feet[side];
    const swings = planted ? 0 : Math.min(1, 2 * Math.sin(Math.PI * progress));
    const free = this.travel.motion === 'ground' ? swings : 1 - this.ladder.state.weight.value;
    const toesMeet = fendOff(state.toes[side], free > 0 ? skeleton.positions[leg.end + 1] : null, figure);
    const kneeMeets = fendOff(state.knees[side], skeleton.positions[leg.root + 1], figure);
    if (!kneeMeets && !(toesMeet && free > 0)) return;
    const { push } = state.knees[side];
    const outwards = 2 * side - 1;
    axis.copy(RIGHT).applyQuaternion(skeleton.rotations[leg.root]);
    addScaled(ankle.copy(state.toes[side].push), push, by(1 / 2));
    // Better to graze the wall than to go through the other leg.
    addScaled(ankle, axis, by(-outwards * Math.min(0, dot(axis, ankle).value * outwards)));
    scale(ankle, by(free)).add(skeleton.positions[leg.end]);
    const aside = dot(axis, push).value * outwards;
    const swivel = (KNEE_SWIVEL * (lengthOf(push).value + 2 * Math.min(0, aside))) / (leg.length * skeleton.size.value);
    normalise(gap.subVectors(skeleton.positions[leg.end], skeleton.positions[leg.root]), UP);
    about(turn, gap, by(outwards * Math.max(-MOST_KNEE_IN, Math.min(swivel, MOST_SWIVEL))));
    skeleton.rotations[leg.root].premultiply(turn);
    this.moveAnkle(side);
    skeleton.placeJoint(leg.end + 1);
  }

  /** Takes a posed leg to `ankle`, with its knee pointing as it did. */
  private moveAnkle(side: number): void {
    const { skeleton, legs } = this.figure;
    const leg = legs[side];
    axis.copy(RIGHT).applyQuaternion(skeleton.rotations[leg.root]);
    leg.reach(ankle, pole.crossVectors(axis, gap.subVectors(ankle, skeleton.positions[leg.root])));
  }
}
