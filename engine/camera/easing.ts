import { Vector3 } from 'three';
import { asin, exp, sin } from '../maths/portable.ts';
import { smoothing, TICK, wrapAngle } from '../maths/units.ts';
import { createHit } from '../world/collision/hit.ts';
import { type CameraRig, RESTING_PITCH } from './mode.ts';
import { cameraRadius } from './walls.ts';

/** Of the spring that swings the camera behind, in 1/s. It brings half a turn within 1° in half a second. */
const SWING_STIFFNESS = 17;
const SWING_DECAY = exp(-SWING_STIFFNESS * TICK);
export const SWING_TICKS = 36;
/** The shares of a gap in pitch, distance or shoulder offset that close in a tick. */
export const EASE = smoothing(0.2);

const up = new Vector3();
const ceiling = createHit();

/** One tick of a critically damped swing of the boom towards `swing.yaw`. It starts and ends softly. */
export function swingBehind({ state }: CameraRig): void {
  const { boom, swing } = state;
  const gap = wrapAngle(boom.yaw - swing.yaw);
  const push = (swing.speed + SWING_STIFFNESS * gap) * TICK;
  swing.speed = (swing.speed - SWING_STIFFNESS * push) * SWING_DECAY;
  boom.yaw = swing.yaw + (gap + push) * SWING_DECAY;
}

/** Eases the boom to its resting pitch, or under a ceiling to a flatter one, where it would otherwise be cut short. */
export function easeToRest(camera: CameraRig): void {
  const { boom } = camera.state;
  up.y = boom.distance * sin(-RESTING_PITCH);
  camera.actor.world.raycast(boom.focus, up.setY(up.y + 2 * cameraRadius(camera)), ceiling);
  const headroom = Math.max(0, up.y * ceiling.fraction - 2 * cameraRadius(camera));
  boom.pitch += (-asin(Math.min(1, headroom / boom.distance)) - boom.pitch) * EASE;
  boom.shoulder -= boom.shoulder * EASE;
}
