import { Quaternion, Vector3 } from 'three';
import type { Eye } from '../../camera/placing.ts';
import { CRANE, CROWN, keepEyeClear, WITHIN_CAPSULE } from '../../character/eye.ts';
import { gun } from '../../gameplay/gun.ts';
import type { Anatomy, Pair } from '../anatomy.ts';
import type { Sampler } from '../animation/sample.ts';
import type { FlowContacts } from '../flow-contacts.ts';
import type { Foot } from '../legs/foot.ts';
import {
  clamp,
  createFade,
  createSpring,
  ease,
  fade,
  follow,
  mix,
  nlerp,
  normalise,
  RIGHT,
  setAxisAngle,
  turnAbout,
  turnAboutY,
  UP,
} from '../maths.ts';
import type {} from '../pose.ts';
import { Joint } from '../rig.ts';
import { torsoShares } from '../skeleton.ts';
import { movesWholeBody, STILL, type Travel } from '../travel.ts';
import { HeadPath } from './head-path.ts';
import { HEAD_PITCH, type Torso } from './torso.ts';

const SPINE_SHARES = torsoShares({ hips: 0, spine: 0.9, chest: 1.05, upperChest: 1.05, neck: 1.05, head: 0 });
const NECK_SHARES = torsoShares({ hips: 0, spine: 0, chest: 0, upperChest: 0.6, neck: 1.4, head: 0 });
/** Ducking leaves the hips this share of a leg above the ground. */
const LOWEST_HIPS = 0.4;
/** The eye sinks with feet that stand lower than the capsule, as on stairs, once they are this far down, in metres. */
const UNFELT_SINK = 0.05;
const SINK_SECONDS = 0.24;
/** The head hangs at most this far under its place, in metres. */
const MOST_SAG = 0.155;
const UNDER_EYE = 0.35;
/** Downward speed given to the eye by the hardest landing, in m/s. It makes a dip of about 0.12 m. */
const DIP_SPEED = 3.6;
const DIP_SECONDS = 0.18;
/** The eye moves no further than this, in metres, to line up with the gun's sight. */
const MOST_LINE_UP = 0.1;
const RIDE_SECONDS = 0.2;
/** The spine is let go this quickly when such a move begins, before the head has gone far from the steady eye. */
const LET_GO_SECONDS = 0.08;

const offset = new Vector3();
const steadyHead = new Vector3();
const inHead = new Vector3();
const from = new Vector3();
const to = new Vector3();
const axis = new Vector3();
const gaze = new Quaternion();

/** Places the first-person eye, and bends the body to meet it. */
export class Stabiliser {
  readonly state;
  private readonly path: HeadPath;
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly torso: Torso;
  private readonly feet: Pair<Foot>;
  /** The head joint's height, standing and crouching, in body heights. */
  private readonly standingHead: number;
  private readonly crouchingHead: number;

  constructor(anatomy: Anatomy, travel: Travel, torso: Torso, feet: Pair<Foot>, sample: Sampler) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.torso = torso;
    this.feet = feet;
    this.path = new HeadPath(anatomy, travel);
    this.state = {
      /** From 0 to 1: how far a whole-body move has taken the eye with it. */
      ride: createFade(),
      /** From 0 to 1: how far the spine bends to meet the steady eye. */
      meeting: createFade(),
      path: this.path.state,
      sink: createSpring(),
      dip: createSpring(),
    };
    this.standingHead = sample(anatomy.rig.clips.idle, 0).positions[Joint.head].y;
    this.crouchingHead = sample(anatomy.rig.clips.crouchIdle, 0).positions[Joint.head].y;
  }

  /** `impact` runs from 0 to 1. */
  land(impact: number): void {
    if (this.anatomy.actor.tuning.landingDip) this.state.dip.speed -= DIP_SPEED * this.anatomy.scale * impact;
  }

  /** `acting` is how far an action has the whole body. The eye then goes with the head, and the horizon stays level. */
  update(eye: Eye, acting: number, flow: FlowContacts): void {
    const { state, travel, anatomy } = this;
    const { skeleton, actor } = anatomy;
    const { stabilisation } = actor.tuning;
    const rides = movesWholeBody(travel.animation);
    if (travel.fresh) state.meeting.progress = 1;
    fade(state.ride, rides, RIDE_SECONDS);
    if (rides) fade(state.meeting, false, LET_GO_SECONDS);
    else fade(state.meeting, true, RIDE_SECONDS);
    const ride = state.ride.value;
    this.placeSteadyEye(eye);
    flow.hangFrom(steadyHead);
    this.meet(travel.firstPerson.value * stabilisation * state.meeting.value * (1 - acting));
    this.duck();

    const head = skeleton.positions[Joint.head];
    this.eyeInHead(inHead).applyQuaternion(skeleton.rotations[Joint.head]);
    from.addVectors(head, inHead).y += state.dip.value;
    eye.position.lerp(from, 1 - stabilisation * (1 - acting));
    this.path.update(eye.position, inHead, offset);
    flow.sinkToHand();
    const unsteady = (1 - stabilisation) * (1 - acting) * (rides ? (1 - ride) ** 4 : 1 - ride);
    eye.yaw = this.torso.wobble.yaw * unsteady;
    eye.pitch = this.torso.wobble.pitch * unsteady;
    eye.roll = this.torso.wobble.roll * unsteady + flow.state.tilt.value;
    keepEyeClear(actor, eye.position, ride > 0 || acting > 0);
    this.path.remember(eye.position);
  }

  private eyeInHead(out: Vector3): Vector3 {
    const { rig, actor, skeleton } = this.anatomy;
    return out.copy(actor.tuning.eye === 'right' ? rig.rightEye : rig.eye).multiplyScalar(skeleton.size);
  }

  /** Nothing here reads the animation, so no gait can move this eye. Also sets `gaze`, `offset` and `steadyHead`. */
  private placeSteadyEye(eye: Eye): void {
    const { state, travel, anatomy, feet } = this;
    const { skeleton, actor, rig } = anatomy;
    const { pitch, eyeYaw: yaw } = this.torso.look;
    const size = skeleton.size;
    // On the move the lower foot changes with every step, so their mean counts.
    const sunk = travel.speed > STILL ? (feet[0].sunk + feet[1].sunk) / 2 : Math.max(feet[0].sunk, feet[1].sunk);
    const below = travel.animation === 'ground' ? sunk : 0;
    follow(state.sink, Math.max(0, below - UNFELT_SINK * anatomy.scale), SINK_SECONDS);
    follow(state.dip, 0, DIP_SECONDS);

    const ducked = actor.tuning.crouchHeight - CROWN * skeleton.size - rig.eye.y * size;
    const height = mix(this.standingHead * size, Math.min(this.crouchingHead * size, ducked), actor.eye.crouch);
    this.eyeInHead(offset).applyQuaternion(setAxisAngle(gaze, RIGHT, pitch * HEAD_PITCH));
    const ahead = -rig.rest[Joint.head].z * size - offset.z + CRANE * skeleton.size * Math.max(0, -Math.sin(pitch));
    // Crouching, the back is level with the head, so the eye stays well forward even when it looks up.
    const foremost = WITHIN_CAPSULE * actor.tuning.radius;
    eye.position.copy(offset).z = -mix(Math.min(ahead, foremost), foremost, travel.crouch);
    eye.position.y += height + state.dip.value - state.sink.value;
    turnAboutY(eye.position, yaw).add(skeleton.origin);
    this.lineUpWithSight(eye.position);
    steadyHead.subVectors(eye.position, turnAboutY(offset, yaw));
    turnAbout(gaze, UP, this.torso.look.yaw);
  }

  /** Shots go from the actor's own eye, so with the gun up this one joins it and the crosshair is true. */
  private lineUpWithSight(position: Vector3): void {
    const { actor, scale } = this.anatomy;
    const share = ease(actor.stateOf(gun)?.raised ?? 0) * this.travel.firstPerson.value;
    if (share === 0) return;
    actor.eyePosition(to).sub(position).y += this.state.dip.value - this.state.sink.value;
    position.addScaledVector(to.clampLength(0, MOST_LINE_UP * scale), share);
  }

  /** Aims the spine and then the neck at where the head must be for the steady eye. */
  private meet(share: number): void {
    const { skeleton } = this.anatomy;
    if (share === 0) return;
    const head = skeleton.positions[Joint.head];
    // A crouch folds too far forward for the spine to undo, so the hips give way as well.
    to.subVectors(steadyHead, head).y = 0;
    skeleton.shiftTorso(to.multiplyScalar((share * this.travel.crouch) / 2));
    for (let pass = 0; pass < 2; pass++) {
      const root = skeleton.positions[pass === 0 ? Joint.spine : Joint.upperChest];
      axis.crossVectors(from.subVectors(head, root), to.subVectors(steadyHead, root));
      const sin = axis.length();
      const angle = Math.atan2(sin, from.dot(to));
      skeleton.bendTorso(normalise(axis, RIGHT), angle * share, pass === 0 ? SPINE_SHARES : NECK_SHARES);
    }
    nlerp(skeleton.rotations[Joint.head], gaze, share);
    // A head above its place would lift the neck into view.
    this.lower(share * (head.y - steadyHead.y));
    // One far below it would pull the gun out of view. The body is lifted, even if a foot then falls short for a moment.
    const sag = (steadyHead.y - head.y) / (MOST_SAG * this.anatomy.scale);
    // The lower it hangs, the more squarely it keeps under the eye, which would otherwise leave it.
    to.subVectors(steadyHead, head)
      .addScaledVector(offset, UNDER_EYE)
      .multiplyScalar(clamp(2 * sag - 1, 0, 1));
    to.y = Math.max(0, sag - 1) * MOST_SAG * this.anatomy.scale;
    skeleton.shiftTorso(to.multiplyScalar(share));
  }

  /** Whatever the clip, a crouching head stays under `crouchHeight`. */
  private duck(): void {
    const { skeleton, actor, rig, scale } = this.anatomy;
    const top = skeleton.positions[Joint.head].y + rig.eye.y * skeleton.size + CROWN * scale;
    const ceiling = skeleton.origin.y + mix(2 * skeleton.size, actor.tuning.crouchHeight, this.travel.crouch);
    this.lower((top - ceiling) * this.state.meeting.value);
  }

  private lower(distance: number): void {
    const { skeleton, legs } = this.anatomy;
    const room = skeleton.positions[Joint.hips].y - skeleton.origin.y - LOWEST_HIPS * legs[0].length * skeleton.size;
    to.set(0, -Math.max(0, Math.min(distance, room)), 0);
    skeleton.shiftTorso(to);
  }
}
