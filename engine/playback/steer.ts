import type { Command } from '../character/command.ts';
import { atan2, cos, hypot, sin } from '../maths/portable.ts';
import { DEGREE, type Triple, wrapAngle, yawOf } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';

/** A `goTo` ends this near its point, in metres, whatever the height. */
const ARRIVED = 0.2;

export function hasArrived({ motor }: Character, [x, , z]: Triple): boolean {
  return hypot(x - motor.state.position.x, z - motor.state.position.z) <= ARRIVED;
}

/** Turns the view so that the crosshair comes onto a point. */
export function lookAt({ camera, intent }: Character, [x, y, z]: Triple, command: Command): void {
  const { position } = camera.state;
  const [east, south] = [x - position.x, z - position.z];
  command.yaw = wrapAngle(yawOf(east, south) - intent.viewYaw) / DEGREE;
  command.pitch = (atan2(y - position.y, hypot(east, south)) - intent.viewPitch) / DEGREE;
}

/** Pushes the stick fully towards a point. In first person the view turns to it, unless it has somewhere to look. */
export function steer(
  { motor, camera, intent }: Character,
  [x, , z]: Triple,
  isLooking: boolean,
  command: Command,
): void {
  const heading = yawOf(x - motor.state.position.x, z - motor.state.position.z);
  if (camera.state.mode === 'first-person' && !isLooking) {
    command.yaw = wrapAngle(heading - intent.viewYaw) / DEGREE;
    command.forward = 1;
    return;
  }
  const bearing = heading - intent.viewYaw - command.yaw * DEGREE;
  command.right = -sin(bearing);
  command.forward = cos(bearing);
}
