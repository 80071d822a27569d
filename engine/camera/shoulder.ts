import { MathUtils } from 'three';
import { TICK } from '../maths/units.ts';
import type { CameraRig, CameraState } from './mode.ts';

/** Seconds to go to the shoulder or back: a little longer than it takes to draw the gun. */
const SECONDS = 0.4;
/** In body heights: how far the line of sight passes beside the body's axis, and how far under the resting focus. */
const ASIDE = 0.34;
const LOWER = 0.08;
/** The boom shrinks to this share of its length, but to no less than so many body heights, where the body would fade. */
const CLOSER = 0.5;
const NEAREST = 1.05;
/** Metres a second at which the focus goes back out once a wall has passed. */
const RETURN_SPEED = 2.4;

function eased({ aim }: CameraState): number {
  return aim.share * aim.share * (3 - 2 * aim.share);
}

/** Aiming over the shoulder lies on top of every third-person mode, so it changes nothing of how a mode steers. */
export function easeToShoulder({ actor, state: { aim } }: CameraRig, isArmed: boolean): void {
  aim.share = MathUtils.clamp(aim.share + (isArmed && actor.tuning.shoulderAim ? TICK : -TICK) / SECONDS, 0, 1);
}

/** Metres by which the focus is lower. */
export function focusDrop({ actor, state }: CameraRig): number {
  return LOWER * actor.motor.state.height * eased(state);
}

/** Metres to the right of the character. A player who keeps the camera on the left aims over that shoulder. */
export function focusOffset({ actor: { tuning }, state }: CameraRig): number {
  const { boom, aim } = state;
  if (aim.share === 0) return boom.shoulder;
  const shoulder = (tuning.shoulderOffset < 0 ? -ASIDE : ASIDE) * tuning.height;
  const limit = aim.aside + RETURN_SPEED * TICK;
  return MathUtils.clamp(MathUtils.lerp(boom.shoulder, shoulder, eased(state)), -limit, limit);
}

/** The boom's length where nothing is in its way. */
export function boomLength({ actor, state }: CameraRig): number {
  const { distance } = state.boom;
  if (state.aim.share === 0) return distance;
  const close = Math.min(distance, Math.max(distance * CLOSER, NEAREST * actor.tuning.height));
  return MathUtils.lerp(distance, close, eased(state));
}
