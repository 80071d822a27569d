import type { Command } from '../character/command.ts';
import { cos, sin } from '../maths/portable.ts';
import { DEGREE, wrapAngle, yawOf } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';

/** What an agent wants in one tick, in the world's axes and whatever its camera. */
export interface Drive {
  /** The stick. */
  x: number;
  z: number;
  /** Where to look in first person. Zero keeps the view. */
  faceX: number;
  faceZ: number;
  jump: boolean;
  sprint: boolean;
  crouch: boolean;
}

export function createDrive(): Drive {
  return { x: 0, z: 0, faceX: 0, faceZ: 0, jump: false, sprint: false, crouch: false };
}

export function release(drive: Drive): void {
  drive.x = drive.z = drive.faceX = drive.faceZ = 0;
  drive.jump = drive.sprint = drive.crouch = false;
}

/** Pushes the stick along a direction of any length, and faces that way. */
export function push(drive: Drive, x: number, z: number, tilt = 1): void {
  const scale = tilt / (Math.sqrt(x * x + z * z) || 1);
  drive.x = x * scale;
  drive.z = z * scale;
  drive.faceX = x;
  drive.faceZ = z;
}

export function toCommand(drive: Drive, { cameraRig, actor }: Character, command: Command): void {
  const { x, z, faceX, faceZ } = drive;
  command.down.jump = drive.jump;
  command.down.sprint = drive.sprint;
  command.down.crouch = drive.crouch;
  if (!cameraRig) {
    command.right = x;
    command.forward = -z;
    return;
  }
  const { viewYaw, viewPitch } = actor.intent;
  const turns = cameraRig.state.mode === 'first-person' && (faceX !== 0 || faceZ !== 0);
  const yaw = turns ? yawOf(faceX, faceZ) : viewYaw;
  command.yaw = wrapAngle(yaw - viewYaw) / DEGREE;
  // A view that is tilted down would dive, and go down ladders.
  command.pitch = turns ? -viewPitch / DEGREE : 0;
  command.right = x * cos(yaw) - z * sin(yaw);
  command.forward = -x * sin(yaw) - z * cos(yaw);
}
