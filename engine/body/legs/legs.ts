import { Quaternion, Vector3 } from 'three';
import { DEGREE, smoothing, wrapAngle } from '../../maths/units.ts';
import { createHit } from '../../world/collision/hit.ts';
import type { Anatomy, Pair } from '../anatomy.ts';
import type { Ladder } from '../ladder.ts';
import {
  approach,
  clamp,
  createFade,
  createSpring,
  type Fade,
  fade,
  follow,
  nlerp,
  normalise,
  RIGHT,
  type Spring,
  setAxisAngle,
  setShortestTurn,
  turnAboutY,
  UP,
} from '../maths.ts';
import type { Travel } from '../travel.ts';
import { createWallAvoidance, pushFromWall, type WallAvoidance } from '../wall-avoidance.ts';
import type { Foot } from './foot.ts';
import { DROP_SECONDS, Hips, STRAIGHTEST } from './hips.ts';

/** The knee points this much the way of the foot, and otherwise the way of the hips. */
const KNEE_WITH_FOOT = 0.7;
/** Further inwards, the knees would knock. */
const MOST_KNEE_IN = 8 * DEGREE;
/** Ankles less than this many metres apart across the hips turn the knees out, by radians for each metre. */
const IN_LINE = 0.1;
const BOW_PER_METRE = 2.5;
const MOST_BOW = 30 * DEGREE;
const LEAVING_SECONDS = 0.24;
const SKID_SMOOTHING = smoothing(0.06);
/** Steeper ground than this, as the height of its normal, is skidded on as if it were this steep. */
const STEEPEST_SKID = 0.55;
/** A sketch takes ground for level below this rise over run. On a slope of 1 in 1 its hips sink so many leg lengths. */
const LEAST_SLOPE = 0.01;
const SLOPE_SINK = 0.25;
/** Room between a wall and the knee joint, or the toes joint, in metres. */
const KNEE_ROOM = 0.07;
const TOES_ROOM = 0.08;
/** A knee that meets a wall turns outwards by this many radians for a leg's length of it, up to the angle. */
const KNEE_SWIVEL = 7;
const MOST_SWIVEL = 65 * DEGREE;
/** How far above the plane underfoot the real ground is looked for, in metres. */
const SLOPE_SEARCH = 0.1;

export interface LegsState {
  /** How far the hips are lowered, in metres. */
  readonly drop: Spring;
  /** While sliding: level and uphill, as long as the ground's rise over run. */
  readonly skid: Vector3;
  /** How far the feet have left the ground for a mantle, and where the ankles stood. */
  readonly leaving: Fade;
  readonly stood: Pair<Vector3>;
  readonly knees: Pair<WallAvoidance>;
  readonly toes: Pair<WallAvoidance>;
}

const ground = new Quaternion();
const turn = new Quaternion();
const ankle = new Vector3();
const axis = new Vector3();
const pole = new Vector3();
const gap = new Vector3();
const hit = createHit();

/** Puts the legs where the feet are: on the ground, along a slide, on rungs, and out of walls. */
export class Legs {
  readonly state: LegsState = {
    drop: createSpring(),
    skid: new Vector3(),
    leaving: createFade(),
    stood: [new Vector3(), new Vector3()],
    knees: [createWallAvoidance(KNEE_ROOM), createWallAvoidance(KNEE_ROOM)],
    toes: [createWallAvoidance(TOES_ROOM), createWallAvoidance(TOES_ROOM)],
  };
  /** Radians, in this tick. */
  private bow = 0;
  private readonly hips: Hips;
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly feet: Pair<Foot>;
  private readonly ladder: Ladder;

  constructor(anatomy: Anatomy, travel: Travel, feet: Pair<Foot>, ladder: Ladder) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.feet = feet;
    this.ladder = ladder;
    this.hips = new Hips(anatomy, travel, feet);
  }

  lowerHips(): void {
    if (this.travel.animation === 'ground') {
      this.hips.lower(this.state.drop);
      this.state.skid.set(0, 0, 0);
    } else this.lowerToSlope();
    gap.set(0, -this.state.drop.value, 0);
    this.anatomy.skeleton.shiftTorso(gap);
  }

  /** After the torso has its final place. */
  solve(): void {
    const { skeleton, legs } = this.anatomy;
    const { skid, leaving, stood } = this.state;
    const { animation } = this.travel;
    if (animation === 'climb') fade(leaving, true, LEAVING_SECONDS);
    else leaving.progress = animation === 'ground' ? 0 : 1;
    if (animation === 'ground') this.measureBow();
    for (let side = 0; side < 2; side++) {
      if (this.travel.animation === 'ground') this.stand(side);
      else {
        skeleton.poseJoints(legs[side].root, legs[side].end + 1);
        if (skid.x !== 0 || skid.z !== 0) this.skid(side, 0);
        if (this.ladder.state.weight.value > 0) this.standOnRung(side);
        if (animation === 'climb' && leaving.value < 1) this.leaveGround(side);
      }
      this.avoidWalls(side);
      if (animation === 'ground' && !this.feet[side].planted) this.clearSlope(side);
      if (animation === 'ground') stood[side].copy(skeleton.positions[legs[side].end]);
    }
  }

  /** For a sketch, before the arms are posed: the clip's legs, with their feet on the plane underfoot. */
  sketch(ticks: number): void {
    const { skeleton, legs, actor } = this.anatomy;
    const { skid, drop } = this.state;
    const walks = this.travel.animation === 'ground' && !actor.motor.state.ground.ledge;
    this.followSlope(walks, walks, ticks);
    const slope = skid.length();
    const sunk = SLOPE_SINK * slope * legs[0].length * skeleton.size;
    skeleton.shiftTorso(gap.set(0, -drop.value - sunk, 0));
    for (let side = 0; side < 2; side++) {
      skeleton.poseJoints(legs[side].root, legs[side].end + 1);
      if (slope > LEAST_SLOPE) this.skid(side, sunk);
    }
  }

  private lowerToSlope(): void {
    const { animation } = this.travel;
    const { kind, ledge } = this.anatomy.actor.motor.state.ground;
    const skids = (animation === 'slide' || animation === 'ground-slide') && kind !== 'none';
    this.followSlope(skids, skids || (animation === 'roll' && kind !== 'none' && !ledge), 1);
  }

  /** A capsule touches a slope with its side, so its lowest point hangs above the ground. A body that `lowers` makes up for that. */
  private followSlope(skids: boolean, lowers: boolean, ticks: number): void {
    const { ground: under, position } = this.anatomy.actor.motor.state;
    const upright = Math.max(under.normal.y, STEEPEST_SKID);
    axis.copy(under.normal).multiplyScalar(skids ? -1 / upright : 0).y = 0;
    approach(this.state.skid, axis, Math.min(1, ticks * SKID_SMOOTHING));
    const above = gap.subVectors(position, under.point).dot(under.normal) / upright;
    follow(this.state.drop, lowers ? Math.max(0, above) : 0, DROP_SECONDS / ticks);
  }

  /** A swinging foot that the slope has caught up with, as after a roll or in a sprint, is lifted on to it. */
  private clearSlope(side: number): void {
    const { skeleton, legs, actor } = this.anatomy;
    const { normal, point, ledge } = actor.motor.state.ground;
    if (ledge || normal.y === 1) return;
    const end = legs[side].end;
    const lowest = gap.subVectors(skeleton.positions[end + 1], skeleton.positions[end]).dot(normal) < 0 ? end + 1 : end;
    const depth = gap.subVectors(point, skeleton.positions[lowest]).dot(normal) / normal.y;
    if (depth <= 0) return;
    // The plane underfoot may have ended before the toes, as at a crest.
    ankle.copy(skeleton.positions[lowest]).y += depth + SLOPE_SEARCH;
    if (!actor.world.raycast(ankle, gap.set(0, -depth - SLOPE_SEARCH, 0), hit)) return;
    const lift = Math.min(depth, hit.point.y - skeleton.positions[lowest].y);
    ankle.copy(skeleton.positions[end]).y += lift;
    this.moveAnkle(side);
    skeleton.placeJoint(end + 1);
  }

  /** When a turn has the ankles in line or crossed, the knees part to clear each other. */
  private measureBow(): void {
    const { soles } = this.hips;
    axis.copy(RIGHT).applyQuaternion(this.anatomy.skeleton.heading);
    const apart = gap.subVectors(soles[1].ankle, soles[0].ankle).dot(axis) / this.anatomy.scale;
    this.bow = clamp((IN_LINE - apart) * BOW_PER_METRE, 0, MOST_BOW);
  }

  private stand(side: number): void {
    const { skeleton, legs } = this.anatomy;
    const foot = this.feet[side];
    const sole = this.hips.soles[side];
    const leg = legs[side];
    const hip = skeleton.positions[leg.root];
    const heading = this.travel.heading;
    skeleton.placeJoint(leg.root);
    const longest = STRAIGHTEST * leg.length * skeleton.size;
    const span = gap.subVectors(sole.ankle, hip).length();
    ankle.copy(hip).addScaledVector(gap, foot.planted || span < longest ? 1 : longest / span);
    const toeOut = wrapAngle(foot.yaw - heading);
    const inwards = Math.min(toeOut * KNEE_WITH_FOOT * (2 * side - 1), MOST_KNEE_IN) - this.bow;
    turnAboutY(axis.copy(RIGHT), heading + inwards * (2 * side - 1));
    leg.reach(ankle, pole.crossVectors(axis, gap));
    skeleton.rotations[leg.end].copy(sole.rotation);
    skeleton.rotations[leg.end + 1].multiplyQuaternions(sole.rotation, setAxisAngle(turn, RIGHT, sole.toeBend));
    skeleton.placeJoint(leg.end + 1);
  }

  /** The clip slides on level ground; this lays its feet on the real slope, `lift` metres higher. */
  private skid(side: number, lift: number): void {
    const { skeleton, legs } = this.anatomy;
    const leg = legs[side];
    ankle.copy(skeleton.positions[leg.end]);
    ankle.y += gap.subVectors(ankle, skeleton.origin).dot(this.state.skid) + lift;
    this.moveAnkle(side);
    setShortestTurn(ground, UP, normalise(axis.copy(UP).sub(this.state.skid), UP));
    skeleton.rotations[leg.end].premultiply(ground);
    skeleton.poseJoints(leg.end + 1, leg.end + 1);
  }

  /** A mantle joins its clip with a foot already at the ledge. The real one pushes off, and is lifted there. */
  private leaveGround(side: number): void {
    const { skeleton, legs, actor } = this.anatomy;
    const { leaving, stood } = this.state;
    ankle.lerpVectors(stood[side].add(actor.motor.state.carried), skeleton.positions[legs[side].end], leaving.value);
    this.moveAnkle(side);
    skeleton.placeJoint(legs[side].end + 1);
  }

  private standOnRung(side: number): void {
    const { skeleton, legs, rig } = this.anatomy;
    const { weight, out } = this.ladder.state;
    const leg = legs[side];
    setAxisAngle(ground, UP, Math.atan2(out.x, out.z));
    gap.copy(rig.rest[leg.end]).z = -skeleton.bones[leg.end + 1].z;
    this.ladder.placeFoot(side, pole).addScaledVector(gap.applyQuaternion(ground), skeleton.size);
    ankle.copy(skeleton.positions[leg.end]).lerp(pole, weight.value);
    this.moveAnkle(side);
    nlerp(skeleton.rotations[leg.end], ground, weight.value);
    skeleton.poseJoints(leg.end + 1, leg.end + 1);
  }

  /** A foot that holds nothing draws back from a wall, and a knee turns aside. */
  private avoidWalls(side: number): void {
    const { anatomy, state } = this;
    const { skeleton } = anatomy;
    const leg = anatomy.legs[side];
    const { planted, progress } = this.feet[side];
    const swings = planted ? 0 : Math.min(1, 2 * Math.sin(Math.PI * progress));
    const free = this.travel.animation === 'ground' ? swings : 1 - this.ladder.state.weight.value;
    const toesMeet = pushFromWall(state.toes[side], free > 0 ? skeleton.positions[leg.end + 1] : null, anatomy);
    const kneeMeets = pushFromWall(state.knees[side], skeleton.positions[leg.root + 1], anatomy);
    if (!kneeMeets && !(toesMeet && free > 0)) return;
    const { push } = state.knees[side];
    const outwards = 2 * side - 1;
    axis.copy(RIGHT).applyQuaternion(skeleton.rotations[leg.root]);
    ankle.copy(state.toes[side].push).addScaledVector(push, 1 / 2);
    // Better to graze the wall than to go through the other leg.
    ankle.addScaledVector(axis, -outwards * Math.min(0, axis.dot(ankle) * outwards));
    ankle.multiplyScalar(free).add(skeleton.positions[leg.end]);
    const aside = axis.dot(push) * outwards;
    const swivel = (KNEE_SWIVEL * (push.length() + 2 * Math.min(0, aside))) / (leg.length * skeleton.size);
    normalise(gap.subVectors(skeleton.positions[leg.end], skeleton.positions[leg.root]), UP);
    setAxisAngle(turn, gap, outwards * Math.max(-MOST_KNEE_IN, Math.min(swivel, MOST_SWIVEL)));
    skeleton.rotations[leg.root].premultiply(turn);
    this.moveAnkle(side);
    skeleton.placeJoint(leg.end + 1);
  }

  /** Takes a posed leg to `ankle`, with its knee pointing as it did. */
  private moveAnkle(side: number): void {
    const { skeleton, legs } = this.anatomy;
    const leg = legs[side];
    axis.copy(RIGHT).applyQuaternion(skeleton.rotations[leg.root]);
    leg.reach(ankle, pole.crossVectors(axis, gap.subVectors(ankle, skeleton.positions[leg.root])));
  }
}
