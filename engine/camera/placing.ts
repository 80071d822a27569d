import { MathUtils, Vector3 } from 'three';
import type { Body } from '../body/body.ts';
import { cos, sin } from '../maths/portable.ts';
import { lookDirection } from '../maths/rotation.ts';
import { smoothing, TICK, wrapAngle } from '../maths/units.ts';
import { type CameraRig, UNLIMITED } from './mode.ts';
import { avoidWalls, moveBall } from './walls.ts';

/** Height of the focus, in heights of the capsule: just above the head, so that a low wall does not move the camera. */
const FOCUS = 1.02;
/** Height of the eye of a character without a body. */
const BARE_EYE = 0.93;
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
const eye = new Vector3();
const head = new Vector3();

/** Takes the focus from inside the capsule, where it is surely clear, to above the character and to its side. */
function placeFocus(camera: CameraRig, body: Body | null): void {
  const { actor, state } = camera;
  const { position, carried, height } = actor.motor.state;
  const { boom } = state;
  const feet = position.y + (body ? body.lag : 0);
  const trail = actor.tuning.height * MOST_TRAIL;
  // What a lift carries is taken at once. Only the character's own rise and fall is smoothed.
  state.floor = feet + MathUtils.clamp((state.floor + carried.y - feet) * (1 - RISE), -trail, trail);
  state.stature += (height - state.stature) * STOOP;
  if (state.glide === 1) return;
  head.copy(position);
  head.y += height - Math.min(actor.tuning.radius, height / 2);
  travel.x = 0;
  travel.y = state.floor + state.stature * FOCUS - head.y;
  travel.z = 0;
  moveBall(camera, boom.focus.copy(head), travel);
  if (boom.shoulder === 0) return;
  travel.x = cos(boom.yaw) * boom.shoulder;
  travel.y = 0;
  travel.z = -sin(boom.yaw) * boom.shoulder;
  moveBall(camera, boom.focus, travel);
}

function glide({ state }: CameraRig): void {
  const seconds = MathUtils.clamp(state.boom.distance * GLIDE_PACE, SHORTEST_GLIDE, LONGEST_GLIDE);
  state.glide = MathUtils.clamp(state.glide + (state.mode === 'first-person' ? TICK : -TICK) / seconds, 0, 1);
  state.firstPerson = state.glide * state.glide * (3 - 2 * state.glide);
}

/** Puts the view on the boom, at the eye, or on the way between. */
export function placeView(camera: CameraRig, body: Body | null): void {
  const { actor, state } = camera;
  const { boom, position } = state;
  glide(camera);
  placeFocus(camera, body);
  const share = state.firstPerson;
  state.yaw = wrapAngle(boom.yaw + (body ? body.eye.yaw * share : 0));
  state.pitch = boom.pitch + (body ? body.eye.pitch * share : 0);
  state.roll = body ? body.eye.roll * share : 0;
  eye.copy(body ? body.eye.position : actor.motor.state.position);
  if (!body) eye.y += actor.motor.state.height * BARE_EYE;
  if (share === 1) {
    position.copy(eye);
    boom.focus.copy(eye);
    boom.reach = 0;
    state.clearance.limit = UNLIMITED;
    state.opacity = 1;
    return;
  }
  avoidWalls(camera);
  boom.reach *= 1 - share;
  position.copy(boom.focus).addScaledVector(lookDirection(boom, travel), -boom.reach);
  if (share > 0) {
    travel.subVectors(eye, boom.focus).multiplyScalar(share);
    moveBall(camera, position, travel);
  }
  const nearness = position.distanceTo(share > 0 ? eye : head) / actor.tuning.height;
  state.opacity = MathUtils.smoothstep(nearness, FADED, WHOLE);
}
