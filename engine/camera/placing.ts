import { MathUtils, Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import { cos, sin } from '../maths/portable.ts';
import { lookDirection } from '../maths/rotation.ts';
import { smoothing, TICK, wrapAngle } from '../maths/units.ts';
import type { CameraState } from './mode.ts';
import { type CameraRig, UNLIMITED } from './mode.ts';
import { focusDrop, focusOffset } from './shoulder.ts';
import { avoidWalls, moveBall } from './walls.ts';

/** Height of the focus, in heights of the capsule: just above the head, so that a low wall does not move the camera. */
const FOCUS = 1.02;
/** The share of a change of height that the focus follows in a tick, and the most that it trails by, in body heights. */
const RISE = smoothing(0.13);
const MOST_TRAIL = 0.45;
const STOOP = smoothing(0.25);
/** The glide between boom and eye, in seconds for each metre of boom, and its least and most. */
const GLIDE_PACE = 0.14;
const SHORTEST_GLIDE = 0.4;
const LONGEST_GLIDE = 1;
/** The character is gone with the camera this near its head, and whole from this far, in body heights. */
const FADED = 0.22;
const WHOLE = 0.6;

const travel = new Vector3();
const head = new Vector3();

/** A camera as it is drawn, in radians. */
export interface Viewpoint {
  readonly position: Vector3;
  yaw: number;
  pitch: number;
  roll: number;
  /** From 0 on the boom to 1 at the eye. */
  firstPerson: number;
  /** Of the character, which fades when the camera is near. */
  opacity: number;
}

/** Where the first-person camera goes. */
export interface Eye {
  readonly position: Vector3;
  /** Radians that the head adds to the view. All are 0 at full stabilisation. */
  yaw: number;
  pitch: number;
  roll: number;
}

export function createViewpoint(): Viewpoint {
  return { position: new Vector3(), yaw: 0, pitch: 0, roll: 0, firstPerson: 0, opacity: 1 };
}

function headOf({ motor, tuning }: Actor, out: Vector3): Vector3 {
  const { position, height } = motor.state;
  return out.copy(position).setY(position.y + (height - Math.min(tuning.radius, height / 2)));
}

function easedGlide({ glide }: CameraState): number {
  return glide * glide * (3 - 2 * glide);
}

/** Takes the focus from inside the capsule, where it is surely clear, to above the character and to its side. */
function placeFocus(camera: CameraRig): void {
  const { actor, state } = camera;
  const { position, carried, height } = actor.motor.state;
  const { boom } = state;
  const feet = position.y + actor.eye.stairs.lag;
  const trail = actor.tuning.height * MOST_TRAIL;
  // What a lift carries is taken at once. Only the character's own rise and fall is smoothed.
  state.floor = feet + MathUtils.clamp((state.floor + carried.y - feet) * (1 - RISE), -trail, trail);
  state.stature += (height - state.stature) * STOOP;
  if (state.glide === 1) return;
  headOf(actor, head);
  travel.x = 0;
  travel.y = state.floor + state.stature * FOCUS - head.y - focusDrop(camera);
  travel.z = 0;
  moveBall(camera, boom.focus.copy(head), travel);
  const offset = focusOffset(camera);
  state.aim.aside = 0;
  if (offset === 0) return;
  travel.x = cos(boom.yaw) * offset;
  travel.y = 0;
  travel.z = -sin(boom.yaw) * offset;
  head.copy(boom.focus);
  moveBall(camera, boom.focus, travel);
  state.aim.aside = head.distanceTo(boom.focus);
}

function glide({ state }: CameraRig): void {
  const seconds = MathUtils.clamp(state.boom.distance * GLIDE_PACE, SHORTEST_GLIDE, LONGEST_GLIDE);
  state.glide = MathUtils.clamp(state.glide + (state.mode === 'first-person' ? TICK : -TICK) / seconds, 0, 1);
}

/** One tick of the boom: where it starts, and how far walls let it reach. It owes nothing to the pose. */
export function placeBoom(camera: CameraRig): void {
  const { actor, state } = camera;
  const { boom } = state;
  glide(camera);
  placeFocus(camera);
  if (state.glide === 1) {
    actor.eyePosition(boom.focus);
    boom.reach = 0;
    state.clearance.limit = UNLIMITED;
  } else {
    avoidWalls(camera);
    boom.reach *= 1 - easedGlide(state);
  }
  state.lastFeet.copy(actor.motor.state.position);
}

/** Puts a viewpoint on the boom, at the eye, or on the way between. Without a body's eye, the actor's own serves. */
export function placeViewpoint(camera: CameraRig, eye: Eye | null, viewpoint: Viewpoint): Viewpoint {
  const { actor, state } = camera;
  const { boom } = state;
  const { position } = viewpoint;
  const share = easedGlide(state);
  viewpoint.firstPerson = share;
  viewpoint.yaw = wrapAngle(boom.yaw + (eye ? eye.yaw * share : 0));
  viewpoint.pitch = boom.pitch + (eye ? eye.pitch * share : 0);
  viewpoint.roll = eye ? eye.roll * share : 0;
  viewpoint.opacity = 1;
  if (share === 1) {
    position.copy(eye ? eye.position : boom.focus);
    return viewpoint;
  }
  position.copy(boom.focus).addScaledVector(lookDirection(boom, travel), -boom.reach);
  if (share === 0) headOf(actor, head);
  else {
    travel.subVectors(eye ? head.copy(eye.position) : actor.eyePosition(head), boom.focus).multiplyScalar(share);
    moveBall(camera, position, travel);
  }
  viewpoint.opacity = MathUtils.smoothstep(position.distanceTo(head) / actor.tuning.height, FADED, WHOLE);
  return viewpoint;
}
