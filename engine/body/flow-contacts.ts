import { Vector3 } from 'three';
import { DEGREE } from '../maths/units.ts';
import { createHit } from '../world/collision/hit.ts';
import type { Anatomy } from './anatomy.ts';
import type { FlowClips } from './animation/flow-clips.ts';
import { createSampler } from './animation/sample.ts';
import { clamp, createFade, createSpring, ease, fade, follow, RIGHT, setAxisAngle, UP } from './maths.ts';
import { Joint, perRig } from './rig.ts';
import { keepsToTravel, type Travel } from './travel.ts';
import { createReach, handRotation, placeHand } from './upper/arms.ts';

/** Shares of a vault: the hand sets out for the obstacle, is on it, begins to leave, and has left. */
const HAND = { reaches: 0.22, lands: 0.38, leaves: 0.54, gone: 0.64 };
/** In metres: the wrist to the left of the way over and above the top, and the most that the body sinks to reach. */
const HAND_ASIDE = 0.2;
const HAND_UP = 0.035;
const MOST_SINK = 0.3;
/** The shoulder is at most this many arm lengths over the hand that bears it. */
const PROP = 0.75;
/** Seen from outside, the head leaves out this share of the stoop, which is deep so that the eye sees the hand. */
const UNSEEN_STOOP = 0.22;
/** In metres: an ankle from the wall that it treads, and the furthest that it is moved to get there. */
const ANKLE_OFF_WALL = 0.08;
const MOST_STRETCH = 0.3;
/** The share of that stretch that the whole body makes. */
const LEANS_IN = 0.7;
/** The kicking foot is this high on the wall, in leg lengths, and stays there for so many ticks. */
const KICK_HEIGHT = 0.6;
const KICK_TICKS = 9;
const BLEND_SECONDS = 0.12;
const TILT_SECONDS = 0.2;

const PALM_DOWN = handRotation(0, new Vector3(-0.25, 0, -1), new Vector3(0, -1, 0));

/** How far to the left of the hips each foot of the `wallRun` clip treads, for a body 1 m tall. */
const treadsOf = perRig((rig) => {
  const sample = createSampler(rig);
  return [Joint.leftFoot, Joint.rightFoot].map((foot) => {
    const treads = Array.from({ length: 16 }, (_, i) => {
      const { positions } = sample(rig.clips.wallRun, i / 16);
      return positions[Joint.hips].x - positions[foot].x;
    });
    return Math.max(...treads);
  });
});

const reach = createReach();
const hit = createHit();
const shift = new Vector3();
const ankle = new Vector3();
const axis = new Vector3();

/** Fits the flow moves' clips to the real obstacle, wall and ground, whatever the rig. */
export class FlowContacts {
  readonly state = {
    /** How far the body hangs from the steady eye: in any of these moves, and in a vault. */
    carried: createFade(),
    vaulting: createFade(),
    onWall: createFade(),
    /** Where the vaulting wrist goes, and how far it is there. */
    wrist: new Vector3(),
    hand: 0,
    /** Where the kicking ankle pushes, and for how many more ticks. */
    kick: new Vector3(),
    kickTicks: 0,
    /** The view's roll, in radians. */
    tilt: createSpring(),
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly clips: FlowClips['state'];
  private readonly treads: number[];

  constructor(anatomy: Anatomy, travel: Travel, clips: FlowClips['state']) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.clips = clips;
    this.treads = treadsOf(anatomy.rig);
  }

  /** Before the torso is placed. */
  update(): void {
    const { state, travel } = this;
    const { move, tuning, intent } = this.anatomy.actor;
    const runs = travel.animation === 'wall-run';
    fade(state.carried, keepsToTravel(travel.animation), BLEND_SECONDS);
    fade(state.vaulting, travel.animation === 'vault', BLEND_SECONDS);
    fade(state.onWall, runs, BLEND_SECONDS);
    const { x, z } = move.flow.wall;
    const wallToRight = runs ? z * Math.sin(intent.viewYaw) - x * Math.cos(intent.viewYaw) : 0;
    follow(state.tilt, wallToRight * tuning.wallRunTilt * DEGREE, TILT_SECONDS);
    if (travel.animation === 'vault') this.followObstacle();
    else state.hand = 0;
    if (travel.animation === 'wall-kick') this.followKick();
    else state.kickTicks = 0;
    if (runs && this.clips.strikes) this.announceStep();
  }

  /** These clips take the head far from the steady eye, so the whole body moves to it. A vault's height comes from it too. */
  hangFrom(steadyHead: Vector3): void {
    const { state, travel } = this;
    const { skeleton, actor } = this.anatomy;
    if (state.carried.value === 0) return;
    const inside = travel.firstPerson.value * state.carried.value;
    // Short legs take the body most of the way to the wall with them.
    const nearer = LEANS_IN * Math.max(0, this.shortOfWall(0), this.shortOfWall(1)) * (1 - inside);
    skeleton.shiftTorso(shift.copy(actor.move.flow.wall).multiplyScalar(-nearer));
    shift.subVectors(steadyHead, skeleton.positions[Joint.head]);
    shift.y += UNSEEN_STOOP * actor.move.flow.stoop * state.vaulting.value * (1 - travel.firstPerson.value);
    skeleton.shiftTorso(shift.multiply(axis.set(inside, Math.max(inside, state.vaulting.value), inside)));
  }

  /** Lowers the body as far as the vaulting arm is too short. */
  sinkToHand(): void {
    const { state } = this;
    const { skeleton, arms, scale } = this.anatomy;
    if (state.hand === 0) return;
    skeleton.poseJoints(Joint.leftShoulder, Joint.leftUpperArm);
    const length = PROP * arms[0].length * skeleton.size;
    const above = skeleton.positions[Joint.leftUpperArm].y - state.wrist.y;
    const sink = clamp(above - length, 0, MOST_SINK * scale);
    skeleton.shiftTorso(shift.set(0, -sink * state.hand, 0));
  }

  /** After the legs are posed. */
  placeFeet(): void {
    const { state, travel } = this;
    const { skeleton, legs, rig, actor } = this.anatomy;
    if (travel.animation === 'ground' || (state.carried.value === 0 && state.kickTicks === 0)) return;
    for (let side = 0; side < 2; side++) {
      const leg = legs[side];
      // This wall is for treading on, so the legs' shying from it is undone.
      if (travel.animation === 'wall-run') skeleton.poseJoints(leg.root, leg.end + 1);
      ankle.copy(skeleton.positions[leg.end]);
      if (travel.animation === 'wall-run') ankle.addScaledVector(actor.move.flow.wall, -this.shortOfWall(side));
      else if (travel.animation === 'wall-kick' && side === 1) {
        ankle.lerp(state.kick, ease(Math.min(1, (2 * state.kickTicks) / KICK_TICKS)));
      } else if (keepsToTravel(travel.animation)) {
        ankle.y = Math.max(ankle.y, this.floorAt(ankle) + rig.rest[leg.end].y * skeleton.size);
      }
      axis.copy(RIGHT).applyQuaternion(skeleton.rotations[leg.root]);
      leg.reach(ankle, axis.cross(shift.subVectors(ankle, skeleton.positions[leg.root])));
      skeleton.placeJoint(leg.end + 1);
    }
  }

  /** After the arms are posed. */
  placeHand(): void {
    const { state, travel } = this;
    if (state.hand === 0) return;
    reach.wrist.copy(state.wrist);
    setAxisAngle(reach.rotation, UP, travel.heading);
    reach.elbow.set(-0.6, 0, 1).applyQuaternion(reach.rotation);
    reach.rotation.multiply(PALM_DOWN);
    reach.weight = state.hand;
    placeHand(this.anatomy, 0, reach);
  }

  /** In a vault the feet point stays over the obstacle, so feet that are no lower clear it. */
  private floorAt(point: Vector3): number {
    const { origin } = this.anatomy.skeleton;
    const { ground } = this.anatomy.actor.motor.state;
    if (this.travel.animation === 'vault' || ground.kind !== 'walkable') return origin.y;
    return origin.y - shift.subVectors(point, origin).setY(0).dot(ground.normal) / ground.normal.y;
  }

  private followObstacle(): void {
    const { state, anatomy } = this;
    const { move, motor, nearby } = anatomy.actor;
    const { grip, progress } = move;
    if (grip.solid) {
      // Beside the way over if the top goes on there, which a post's does not.
      const room = HAND_ASIDE * anatomy.scale;
      state.wrist.copy(grip.point).addScaledVector(axis.crossVectors(grip.normal, UP), room);
      ankle.copy(state.wrist).addScaledVector(grip.normal, -room / 10).y += room;
      if (nearby.raycast(ankle, shift.set(0, -2 * room, 0), hit)) state.wrist.copy(hit.point);
      else state.wrist.copy(grip.point);
      state.wrist.y += HAND_UP * anatomy.scale;
    } else state.wrist.add(motor.state.carried);
    const on = (progress - HAND.reaches) / (HAND.lands - HAND.reaches);
    const off = (HAND.gone - progress) / (HAND.gone - HAND.leaves);
    state.hand = ease(clamp(Math.min(on, off), 0, 1));
  }

  private followKick(): void {
    const { state } = this;
    const { actor, skeleton, legs, scale } = this.anatomy;
    const kick = actor.events.find('wall-kick');
    state.kickTicks = kick ? KICK_TICKS : Math.max(0, state.kickTicks - 1);
    if (!kick) return;
    state.kick.copy(kick.position).addScaledVector(kick.normal, 2 * ANKLE_OFF_WALL * scale);
    state.kick.y = skeleton.origin.y + KICK_HEIGHT * legs[1].length * skeleton.size;
  }

  /** How far a foot of the clip falls short of the wall, in metres. */
  private shortOfWall(side: number): number {
    const tread = this.treads[this.clips.wallOnRight ? 1 - side : side];
    const { actor, skeleton, scale } = this.anatomy;
    const { flow, grip } = actor.move;
    const room = shift.subVectors(skeleton.positions[Joint.hips], grip.point).dot(flow.wall) - ANKLE_OFF_WALL * scale;
    return Math.min(room - tread * skeleton.size, MOST_STRETCH * scale) * this.state.onWall.value;
  }

  private announceStep(): void {
    const { nearby, events, move, tuning } = this.anatomy.actor;
    ankle.copy(move.grip.point).addScaledVector(move.flow.wall, tuning.radius);
    if (!nearby.raycast(ankle, shift.copy(move.flow.wall).multiplyScalar(-2 * tuning.radius), hit)) return;
    events.add('footstep', hit.point, hit.solid).speed = this.travel.speed;
  }
}
