import { type Camera, type Vector2, Vector3 } from 'three';
import { createViewpoint, type Viewpoint } from '../camera/placing.ts';
import { findCover, RANGE, traceShot } from '../gameplay/gun.ts';
import { lookDirection } from '../maths/rotation.ts';
import type { Character } from '../simulation/character.ts';
import { createHit } from '../world/collision/hit.ts';
import { viewpointTrack } from './timeline.ts';

const eye = { ...createViewpoint(), firstPerson: 1 };
const spot = new Vector3();
const hit = createHit();

/** A character's camera between its last two ticks, and the eye that it aims from, which owes nothing to its model. */
export class CameraTrack {
  private readonly drawn = viewpointTrack();
  private readonly aiming = viewpointTrack();

  record({ actor, cameraRig, viewpoint }: Character, cut: boolean): void {
    actor.eyePosition(eye.position);
    eye.yaw = actor.intent.viewYaw;
    eye.pitch = actor.intent.viewPitch;
    this.aiming.push(eye, cut);
    this.drawn.push(cameraRig ? viewpoint : eye, cut);
  }

  /** `look` is in degrees. */
  at({ cameraRig }: Character, fraction: number, look?: { yaw: number; pitch: number }): Viewpoint {
    const drawn = this.drawn.at(fraction);
    const aiming = this.aiming.at(fraction);
    const { yaw, pitch } = drawn;
    if (look) cameraRig?.preview(look.yaw, look.pitch, drawn);
    aiming.yaw += drawn.yaw - yaw;
    aiming.pitch += drawn.pitch - pitch;
    return drawn;
  }

  /** Call after `at`. In third person a shot ends on the camera's own line, unless cover stops it on the way there. */
  crosshair({ actor }: Character, camera: Camera, out: Vector2): Vector2 {
    const { firstPerson } = this.drawn.shown;
    if (!actor.intent.firstPerson) {
      const isCovered = actor.tuning.shoulderAim && findCover(actor, spot);
      return isCovered ? placeInPicture(camera, out).multiplyScalar(1 - firstPerson) : out.set(0, 0);
    }
    const aiming = this.aiming.shown;
    traceShot(actor, aiming.position, lookDirection(aiming, spot).multiplyScalar(RANGE), hit);
    spot.multiplyScalar(hit.fraction).add(aiming.position);
    return placeInPicture(camera, out).multiplyScalar(firstPerson);
  }
}

function placeInPicture(camera: Camera, out: Vector2): Vector2 {
  camera.updateWorldMatrix(true, false);
  if (spot.applyMatrix4(camera.matrixWorldInverse).z >= 0) return out.set(0, 0);
  spot.applyMatrix4(camera.projectionMatrix);
  return out.set(spot.x, spot.y).clampScalar(-1, 1);
}
