import { MathUtils } from 'three';
import type { Actor } from '../character/actor.ts';
import type { Command } from '../character/command.ts';
import { readStick } from '../character/intent.ts';
import { lookDirection } from '../maths/rotation.ts';
import { DEGREE, wrapAngle } from '../maths/units.ts';

/** In heights of the capsule: the shoulders. */
const AIM_HEIGHT = 0.83;

/** What a character without a camera makes of a command. The stick is in the world's axes, and it aims where it faces. */
export function steerWithoutCamera(actor: Actor, command: Command): void {
  const { intent, move, tuning } = actor;
  const limit = tuning.pitchLimit * DEGREE;
  readStick(intent, command, 0);
  move.yaw = wrapAngle(move.yaw + command.yaw * DEGREE);
  intent.viewYaw = intent.facing = move.yaw;
  intent.viewPitch = MathUtils.clamp(intent.viewPitch + command.pitch * DEGREE, -limit, limit);
  intent.holdsFacing = intent.targeting = intent.down.target;
  intent.aimFrom.copy(actor.motor.state.position).y += actor.motor.state.height * AIM_HEIGHT;
  lookDirection({ yaw: move.yaw, pitch: intent.viewPitch }, intent.aimDirection);
}
