import { MathUtils } from 'three';
import { pow } from '../maths/portable.ts';
import { DEGREE } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { EASE } from './easing.ts';
import { type CameraMode, type CameraRig, HIGHEST_PITCH, LOWEST_PITCH, RESTING_PITCH } from './mode.ts';

/** Each notch of the wheel scales the distance by this. */
const ZOOM_STEP = 1.15;
/** With height and zoom merged, each notch tilts the boom by this. */
const MERGED_STEP = 6 * DEGREE;
/** With height and zoom merged, the camera is nearest when it looks up this far, and farthest when it looks down. */
const NEAREST_PITCH = 25 * DEGREE;
const FARTHEST_PITCH = -60 * DEGREE;
/** The share of its turning rate that the camera keeps at its nearest. */
const CLOSE_RATE = 0.5;

function mergedDistance(pitch: number, tuning: Tuning): number {
  const rises = pitch < RESTING_PITCH;
  const share = Math.min(1, (pitch - RESTING_PITCH) / ((rises ? FARTHEST_PITCH : NEAREST_PITCH) - RESTING_PITCH));
  return MathUtils.lerp(tuning.cameraDistance, rises ? tuning.cameraFarthest : tuning.cameraNearest, share);
}

function turnRate({ state, actor }: CameraRig): number {
  const { cameraNearest, cameraDistance } = actor.tuning;
  if (state.zoom >= cameraDistance || cameraDistance <= cameraNearest) return 1;
  const share = Math.max(0, state.zoom - cameraNearest) / (cameraDistance - cameraNearest);
  return CLOSE_RATE + (1 - CLOSE_RATE) * share;
}

/** Stays where the player puts it, relative to the character. */
export const free: CameraMode = {
  name: 'free',
  starts: (_, command) => command.yaw !== 0 || command.pitch !== 0 || command.zoom !== 0,
  enter({ state, actor }) {
    state.zoom = actor.tuning.cameraDistance;
    state.swing.ticks = 0;
  },
  turn(camera, command) {
    const { state, actor } = camera;
    const { tuning } = actor;
    const { boom } = state;
    const rate = turnRate(camera) * DEGREE;
    const tilt = command.pitch * rate - (tuning.mergeHeightAndZoom ? command.zoom * MERGED_STEP : 0);
    boom.yaw += command.yaw * rate;
    boom.pitch = MathUtils.clamp(
      boom.pitch + tilt,
      Math.min(boom.pitch, LOWEST_PITCH),
      Math.max(boom.pitch, HIGHEST_PITCH),
    );
    const nearest = Math.min(tuning.cameraNearest, tuning.cameraDistance);
    const farthest = Math.max(tuning.cameraFarthest, tuning.cameraDistance);
    const zoom = tuning.mergeHeightAndZoom
      ? mergedDistance(boom.pitch, tuning)
      : state.zoom * pow(ZOOM_STEP, command.zoom);
    state.zoom = MathUtils.clamp(zoom, nearest, farthest);
  },
  follow({ state, actor }) {
    const { boom } = state;
    boom.distance += (state.zoom - boom.distance) * EASE;
    boom.shoulder += (actor.tuning.shoulderOffset - boom.shoulder) * EASE;
  },
  turnRate,
};
