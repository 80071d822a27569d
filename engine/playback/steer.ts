import { createViewpoint, placeViewpoint } from '../camera/placing.ts';
import type { Command } from '../character/command.ts';
import { atan2, cos, hypot, sin } from '../maths/portable.ts';
import { DEGREE, type Triple, wrapAngle, yawOf } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';

/** A `goTo` ends this near its point, in metres, whatever the height. */
const ARRIVED = 0.2;

const viewpoint = createViewpoint();

export function hasArrived({ position }: Character, [x, , z]: Triple): boolean {
  return hypot(x - position.x, z - position.z) <= ARRIVED;
}

/** Turns the view so that the crosshair comes onto a point. */
export function lookAt({ cameraRig, actor }: Character, [x, y, z]: Triple, command: Command): void {
  const { intent } = actor;
  // The camera as it would be without a body, so that the model changes no command.
  const position = cameraRig
    ? placeViewpoint(cameraRig, null, viewpoint).position
    : actor.eyePosition(viewpoint.position);
  const [east, south] = [x - position.x, z - position.z];
  command.yaw = wrapAngle(yawOf(east, south) - intent.viewYaw) / DEGREE;
  command.pitch = (atan2(y - position.y, hypot(east, south)) - intent.viewPitch) / DEGREE;
}

/** Pushes the stick fully towards a point. In first person the view turns to it, unless it has somewhere to look. */
export function steer(
  { position, camera, actor: { intent } }: Character,
  [x, , z]: Triple,
  isLooking: boolean,
  command: Command,
): void {
  const heading = yawOf(x - position.x, z - position.z);
  if (camera.mode === 'first-person' && !isLooking) {
    command.yaw = wrapAngle(heading - intent.viewYaw) / DEGREE;
    command.forward = 1;
    return;
  }
  const bearing = heading - intent.viewYaw - command.yaw * DEGREE;
  command.right = -sin(bearing);
  command.forward = cos(bearing);
}
