import { Quaternion, Vector3 } from 'three';
import type { Eye } from '../../camera/placing.ts';
import { keepEyeClear } from '../../character/eye.ts';
import { DEGREE } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { clamp, createFade, FORWARD, fade, levelDistance, setAxisAngle, turnAboutY, UP } from '../maths.ts';
import { Joint } from '../rig.ts';
import type { Travel } from '../travel.ts';
import { createReach, handRotation, placeHand, reachFromPose } from './arms.ts';
import type { Torso } from './torso.ts';

/** Hanging, the eye is this far over the ledge and out from it, in metres, so that both hands are in view. */
const OVER_LEDGE = 0.08;
const FROM_LEDGE = 0.33;
/** Metres: the body leans back from its hands by no more than this, and the eye goes behind the head by at most the second. */
const MOST_LEAN = 0.1;
const MOST_RETREAT = 0.1;
const PULL_UP_SECONDS = 0.3;
/** Going over a ledge, the wrists are this far ahead of the eye, in metres, and no further below the view than the angle. */
const REACH_AHEAD = 0.38;
const REACH_BELOW = 25 * DEGREE;
const REACH_APART = 0.2;
/** They leave the ledge as that sinks this many metres out of view. */
const LIFT_OFF = 0.15;
const REACH_SECONDS = 0.16;
/** The hands go down out of view from this share of the move. */
const REACH_ENDS = 0.5;
/** A running wrist stays this many metres under the eye for each ahead of it, and the second number more. */
const RUN_SLOPE = 0.8;
const RUN_BELOW = 0.07;
/** In m/s: that starts at this speed, and holds fully from twice it. */
const RUNNING = 2;
/** Looking down, the body draws back by at most this, in metres, until the eye sees the feet past the trunk. */
const MOST_DRAW_BACK = 0.22;

const PALMS_DOWN = [0, 1].map((side) =>
  handRotation(side, new Vector3(0.2 - 0.4 * side, 0.15, -1), new Vector3(0, -1, 0)),
);

const reach = createReach();
const shift = new Vector3();
const ahead = new Vector3();
const facing = new Quaternion();

/** Arranges the body for its own eye: hands where they tell something, and nothing in the way. */
export class OwnView {
  readonly state = {
    pulledUp: createFade(),
    /** How far that moves the body, and the eye beyond it. They are kept while it fades. */
    pull: new Vector3(),
    retreat: new Vector3(),
    reaching: createFade(),
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly torso: Torso;

  constructor(anatomy: Anatomy, travel: Travel, torso: Torso) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.torso = torso;
  }

  /** Before the eye is placed. On straight arms it would see nothing but wall, so the body hangs on bent ones. */
  pullUp(): void {
    const { state, travel } = this;
    const { skeleton, actor, rig, scale } = this.anatomy;
    const { grip } = actor.move;
    const hangs = travel.animation === 'hang' && grip.solid !== null && actor.intent.firstPerson;
    if (!hangs && state.pulledUp.value === 0) return;
    fade(state.pulledUp, hangs, hangs ? PULL_UP_SECONDS : 2 * PULL_UP_SECONDS);
    if (hangs) {
      shift.subVectors(grip.point, skeleton.positions[Joint.head]);
      const back = Math.max(0, FROM_LEDGE * scale + shift.dot(grip.normal) - rig.eye.z * skeleton.size);
      const lean = Math.min(back, MOST_LEAN * scale);
      const rise = shift.y + OVER_LEDGE * scale - rig.eye.y * skeleton.size;
      state.pull.copy(grip.normal).multiplyScalar(lean).y = clamp(rise, 0, this.anatomy.arms[0].length * skeleton.size);
      state.retreat
        .copy(grip.normal)
        .multiplyScalar(Math.min(back - lean, MOST_RETREAT * scale - rig.eye.z * skeleton.size));
    }
    skeleton.shiftTorso(shift.copy(state.pull).multiplyScalar(state.pulledUp.value));
  }

  /** After the eye is placed, and before the legs are. */
  clearView(eye: Eye): void {
    const { state, travel } = this;
    const { skeleton, actor, rig, scale } = this.anatomy;
    if (state.pulledUp.value > 0)
      keepEyeClear(actor, eye.position.addScaledVector(state.retreat, state.pulledUp.value), false);
    const { pitch, yaw } = this.torso.look;
    if (pitch >= 0 || !rig.bulk) return;
    turnAboutY(ahead.copy(FORWARD), yaw);
    const eyeAhead = shift.subVectors(eye.position, skeleton.origin).dot(ahead);
    const slant = eyeAhead / Math.max(shift.y, Number.EPSILON);
    // How far the belly or the chest stands out beyond the line from the eye to the ankles.
    let inTheWay = 0;
    for (let joint = Joint.spine; joint <= Joint.chest; joint++) {
      const front = shift.subVectors(skeleton.positions[joint], skeleton.origin).dot(ahead) + rig.bulk * skeleton.size;
      inTheWay = Math.max(inTheWay, front - slant * shift.y);
    }
    const weight = Math.sin(pitch) ** 2 * travel.firstPerson.value * this.torso.state.free.value * (1 - travel.crouch);
    const leg = this.anatomy.legs[0].length * skeleton.size;
    const back = weight * Math.min(inTheWay, MOST_DRAW_BACK * scale, 0.7 * leg);
    // The hips go round the ankles, so that the legs still reach.
    skeleton.shiftTorso(ahead.multiplyScalar(-back).setY(Math.sqrt(leg * leg - back * back) - leg));
  }

  /** After the hands have their grips. `taken` is how far the gun or an action has the arms. */
  placeHands(eye: Eye, taken: number): void {
    const { state, travel } = this;
    const { actor } = this.anatomy;
    if (travel.firstPerson.value === 0) return;
    const goesOver = actor.is('mantling') || actor.is('vaulting');
    fade(state.reaching, goesOver && actor.move.progress < REACH_ENDS, REACH_SECONDS * (goesOver ? 1 : 1.5));
    const weight = travel.firstPerson.value * (1 - taken);
    if (weight === 0) return;
    for (let side = 0; side < 2; side++) {
      if (state.reaching.value > 0) this.reachOver(side, eye, weight * state.reaching.value);
      else if (travel.animation === 'ground') this.keepLow(side, eye, weight);
    }
  }

  private reachOver(side: number, eye: Eye, weight: number): void {
    const { anatomy } = this;
    const { actor, scale } = anatomy;
    const { yaw, grip } = actor.move;
    reachFromPose(anatomy, side, reach);
    const below = Math.tan(clamp(REACH_BELOW - this.torso.look.pitch, 0, 60 * DEGREE)) * REACH_AHEAD;
    turnAboutY(reach.wrist.set((2 * side - 1) * REACH_APART, -below, -REACH_AHEAD), yaw);
    reach.wrist.multiplyScalar(scale).add(eye.position);
    // While the ledge is that high, the hands on it are in view as they are.
    const over = grip.solid ? clamp((reach.wrist.y - grip.point.y) / (LIFT_OFF * scale), 0, 1) : 1;
    reach.rotation.multiplyQuaternions(setAxisAngle(facing, UP, yaw), PALMS_DOWN[side]);
    turnAboutY(reach.elbow.set(2 * side - 1, -1, 0.3), yaw);
    reach.weight = weight * over;
    placeHand(anatomy, side, reach);
  }

  /** A sprinter's hand comes up to the chin, which from behind the eyes is the middle of the picture. */
  private keepLow(side: number, eye: Eye, weight: number): void {
    const { anatomy, travel } = this;
    const wrist = anatomy.skeleton.positions[anatomy.arms[side].end];
    const over = wrist.y - eye.position.y + RUN_BELOW * anatomy.scale + RUN_SLOPE * levelDistance(wrist, eye.position);
    if (over <= 0) return;
    const runs = clamp(travel.smoothVelocity.length() / RUNNING - 1, 0, 1) * (1 - travel.crouch);
    if (runs === 0) return;
    reachFromPose(anatomy, side, reach);
    reach.wrist.y -= over * runs * weight;
    reach.weight = Math.min(1, (over * runs) / (RUN_BELOW * anatomy.scale));
    placeHand(anatomy, side, reach);
  }
}
