import { Vector3 } from 'three';
import { lookDirection } from '../maths/rotation.ts';
import { smoothing, TICK } from '../maths/units.ts';
import { createHit } from '../world/collision/hit.ts';
import { type CameraRig, UNLIMITED } from './mode.ts';
import { boomLength } from './shoulder.ts';

/** The camera is a ball of this radius, in metres, which covers its near plane and cannot slip past a pole. */
const RADIUS = 0.16;
/** At most this share of the capsule's radius, so that the ball starts clear within it. */
const WITHIN_CAPSULE = 0.6;
/** The ball stops this far short of what it meets, in metres, so that its next sweep starts clear. */
const GAP = 0.005;
/** After coming in, the camera stays for this many ticks. A row of pillars then moves it once, and not at each. */
const WAIT_TICKS = 30;
/** Something that cuts the room by this much, in metres, and passes this near behind the camera, renews the wait. */
const PASSING = 0.3;
/** Going back out: acceleration in m/s², top speed in m/s, and the most of the way that one tick may cover. */
const ACCELERATION = 14;
const TOP_SPEED = 7;
const ARRIVAL = smoothing(0.2);
/** After a ground slide, a sprint takes the whole boom past the bar within this many ticks. */
const LEAVING_TICKS = 60;
/** This near its wanted distance, in metres, the camera is back. */
const BACK = 0.002;

const position = new Vector3();
const motion = new Vector3();
const hit = createHit();

export function cameraRadius({ actor }: CameraRig): number {
  return Math.min(RADIUS, actor.tuning.radius * WITHIN_CAPSULE, (actor.motor.state.height / 2) * WITHIN_CAPSULE);
}

/** Moves the camera's ball from `point` by `travel`, as far as is free. Returns whether all of it was. */
export function moveBall(camera: CameraRig, point: Vector3, travel: Vector3): boolean {
  const isBlocked = camera.actor.world.sweepSphere(point, travel, cameraRadius(camera), hit);
  const share = isBlocked ? Math.max(0, hit.fraction - GAP / travel.length()) : 1;
  point.x += travel.x * share;
  point.y += travel.y * share;
  point.z += travel.z * share;
  return !isBlocked;
}

/** What brings the camera in during a ground slide is a bar that the character leaves behind at a run. */
function leavesBarBehind({ actor }: CameraRig): boolean {
  return actor.is('groundSliding') || (actor.was('groundSliding') && actor.move.ticks < LEAVING_TICKS);
}

/** Sets the boom's reach: in at once when something is in the way, and out again late and gently. */
export function avoidWalls(camera: CameraRig): void {
  const { boom, clearance } = camera.state;
  const length = boomLength(camera);
  lookDirection(boom, motion).multiplyScalar(-length);
  const isClear = moveBall(camera, position.copy(boom.focus), motion);
  const room = isClear ? length : position.distanceTo(boom.focus);
  const passesNear = room < clearance.room - PASSING && room < clearance.limit + PASSING;
  if (!isClear && (passesNear || room < clearance.limit - BACK)) clearance.waitTicks = WAIT_TICKS;
  clearance.room = room;
  if (!isClear && room < clearance.limit) {
    clearance.limit = room;
    clearance.speed = 0;
  } else if (leavesBarBehind(camera) && clearance.limit < room - BACK) {
    clearance.waitTicks = 0;
    clearance.speed = TOP_SPEED;
    clearance.limit += Math.min(TOP_SPEED * TICK, (length - clearance.limit) * ARRIVAL, room - clearance.limit);
  } else if (clearance.waitTicks > 0) {
    clearance.waitTicks--;
    clearance.speed = 0;
  } else if (isClear && clearance.limit > room - BACK) {
    clearance.limit = UNLIMITED;
  } else {
    clearance.speed = Math.min(TOP_SPEED, clearance.speed + ACCELERATION * TICK);
    clearance.limit += Math.min(clearance.speed * TICK, (room - clearance.limit) * ARRIVAL);
  }
  boom.reach = Math.min(length, clearance.limit);
}
