import { Vector3 } from 'three';
import { cos, sin } from '../maths/portable.ts';
import type { ActionFlags, Command } from './command.ts';
import { noActions } from './command.ts';

/** What the player asks for in this tick, in the world's terms. A camera turns the stick and sets the view. */
export interface Intent {
  /** The stick in the world: level, and at most 1 long. */
  readonly direction: Vector3;
  /** The camera decides where the body faces, as in first person and while targeting. Else the stick does. */
  holdsFacing: boolean;
  facing: number;
  firstPerson: boolean;
  targeting: boolean;
  /** The view's angles, in radians. */
  viewYaw: number;
  viewPitch: number;
  /** The line under the crosshair in third person, or to the locked target. In first person the eye's own line counts. */
  readonly aimFrom: Vector3;
  readonly aimDirection: Vector3;
  readonly down: ActionFlags;
  /** Down now, and up in the tick before. */
  readonly pressed: ActionFlags;
}

export function createIntent(buttons: readonly string[]): Intent {
  return {
    direction: new Vector3(),
    holdsFacing: false,
    facing: 0,
    firstPerson: false,
    targeting: false,
    viewYaw: 0,
    viewPitch: 0,
    aimFrom: new Vector3(),
    aimDirection: new Vector3(0, 0, -1),
    down: noActions(buttons),
    pressed: noActions(buttons),
  };
}

/** A button that a command leaves out is up. */
export function readButtons({ down, pressed }: Intent, command: Command): void {
  for (const button in down) {
    const isDown = Boolean(command.down[button]);
    // Writing by a name is slow, and in most ticks nothing changes.
    if (isDown === down[button] && !pressed[button]) continue;
    pressed[button] = isDown && !down[button];
    down[button] = isDown;
  }
}

/** The stick, turned by a yaw from the world's axes, in which `right` is +X and `forward` is -Z. */
export function readStick({ direction }: Intent, { right, forward }: Command, yaw: number): void {
  const scale = 1 / Math.max(1, Math.sqrt(right * right + forward * forward));
  const sine = sin(yaw) * scale;
  const cosine = cos(yaw) * scale;
  direction.x = right * cosine - forward * sine;
  direction.z = -right * sine - forward * cosine;
}
