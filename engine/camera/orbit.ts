import { MathUtils } from 'three';
import { STICK_AT_REST } from '../character/moves/steering.ts';
import { cos, sin } from '../maths/portable.ts';
import { rotateY } from '../maths/rotation.ts';
import { DEGREE, smoothing, wrapAngle, yawOf } from '../maths/units.ts';
import { easeToRest, SWING_TICKS, swingBehind } from './easing.ts';
import type { CameraMode, CameraRig } from './mode.ts';

/** When the character walks away, the camera takes this many ticks to get going. */
const WAIT_TICKS = 20;
/** The share of the gap to its resting distance that the camera closes in a tick. */
const PULL = smoothing(0.2);
/** The most that the character gains on the camera, in metres, and the nearest that it comes, in resting distances. */
const MOST_SLACK = 1.9;
const NEAREST = 0.55;
/** A gap of less than this, in metres, is no walking away. */
const AT_REST = 0.02;
/** The share of the way round that the camera goes in a tick, to face a wall that the character hangs on. */
const TO_WALL = smoothing(0.6);
/** Further round than this from behind the character, the camera is on the far side of the wall that it holds. */
const WALL_SIDE = 100 * DEGREE;
/** The cosine of the most that a stick may move and keep the meaning that it had before the camera went round. */
const SAME_STICK = 0.85;

/** The camera stays where it is, and only turns to the character and keeps its distance, as if on a leash. */
function followOnLeash({ actor, state }: CameraRig): void {
  const { boom, lastFeet } = state;
  const { position, carried } = actor.motor.state;
  const level = cos(boom.pitch);
  const x = -sin(boom.yaw) * level * boom.distance + position.x - carried.x - lastFeet.x;
  const z = -cos(boom.yaw) * level * boom.distance + position.z - carried.z - lastFeet.z;
  const resting = actor.tuning.cameraDistance;
  const longest = Math.max(boom.distance, resting + MOST_SLACK);
  const shortest = Math.min(boom.distance, resting * NEAREST);
  const distance = MathUtils.clamp(Math.sqrt(x * x + z * z) / level, shortest, longest);
  state.slackTicks = distance > resting + AT_REST ? Math.min(WAIT_TICKS, state.slackTicks + 1) : 0;
  const eagerness = state.slackTicks > 0 ? (state.slackTicks / WAIT_TICKS) ** 2 : 1;
  // Along a wall that is held, it keeps abreast instead: turning would turn the stick off the wall.
  if (!actor.is('hanging') && !actor.is('onLadder')) boom.yaw = yawOf(x, z);
  boom.distance = distance + (resting - distance) * PULL * eagerness;
}

/** A character that goes over an edge to a ladder or a hang is about to have the wall between it and the camera. */
function leaveWallSide({ actor, state }: CameraRig): void {
  const { solid, normal } = actor.move.grip;
  const { swing } = state;
  if (!solid || actor.is('mantling') || swing.ticks > 0) return;
  const wallYaw = yawOf(-normal.x, -normal.z);
  if (Math.abs(wrapAngle(wallYaw - state.boom.yaw)) < WALL_SIDE) return;
  swing.yaw = wallYaw;
  swing.speed = 0;
  swing.ticks = SWING_TICKS;
  state.latch.isSet = true;
}

export const orbit: CameraMode = {
  name: 'orbit',
  starts({ actor, state }) {
    return state.mode === 'targeting' ? !actor.intent.down.target : actor.intent.pressed.view;
  },
  enter({ state }) {
    state.latch.isSet = false;
  },
  direct({ state: { latch }, actor }, { right, forward }) {
    const lengths = Math.sqrt((right * right + forward * forward) * (latch.right ** 2 + latch.forward ** 2));
    latch.isSet &&= right * latch.right + forward * latch.forward > SAME_STICK * lengths;
    if (latch.isSet) {
      rotateY(actor.intent.direction, latch.yaw);
      return;
    }
    latch.right = right;
    latch.forward = forward;
    latch.yaw = 0;
  },
  follow(camera) {
    const { state, actor } = camera;
    const { boom, swing, latch } = state;
    const { move, intent } = actor;
    followOnLeash(camera);
    easeToRest(camera);
    leaveWallSide(camera);
    const before = boom.yaw;
    if (swing.ticks > 0) {
      swing.ticks--;
      swingBehind(camera);
    } else if (move.grip.solid && intent.direction.length() < STICK_AT_REST) {
      // Never under a held stick, whose meaning would turn with the camera.
      boom.yaw += wrapAngle(move.yaw - boom.yaw) * TO_WALL;
    }
    if (latch.isSet) latch.yaw += before - boom.yaw;
  },
  // Any turn enters the free camera, at its resting distance.
  turnRate: () => 1,
};
