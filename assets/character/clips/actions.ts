import { planted } from './footfall.ts';
import { keyed, type Motion, posture } from './posture.ts';

const FEET = { left: planted(0.135, 0.035, 0, 8), right: planted(0.135, -0.035, 0, 13) };

const GUARD = posture({
  hips: [0, 0.955, 0],
  pelvis: [3, -6, 0],
  left: { ...FEET.left, arm: [8, 14, 14, 44] },
  right: { ...FEET.right, reach: 1, hand: [0.24, 1.14, 0.32], palm: [8, 0, -85], elbow: [0.7, -1, -0.5] },
});

/** From over the right shoulder, down across the front to the left hip. The blade leaves the fist on the thumb's side. */
export const SWING: Motion = {
  duration: 0.8,
  fist: 'right',
  at: keyed(
    [0, GUARD],
    [
      0.26,
      posture(
        {
          hips: [-0.03, 0.95, -0.03],
          pelvis: [0, -18, 0],
          back: [-6, -24, -4],
          gaze: [0, -6, 0],
          left: { arm: [48, 20, 20, 62] },
          right: { shoulder: [12, -6], hand: [0.42, 1.66, 0.12], palm: [-48, 22, -110], elbow: [1, -0.7, 0.2] },
        },
        GUARD,
      ),
    ],
    [
      0.42,
      posture(
        {
          hips: [0.01, 0.92, 0.04],
          pelvis: [6, 4, 0],
          back: [6, 8, 0],
          gaze: [4, 0, 0],
          left: { arm: [8, 22, 14, 66] },
          right: { shoulder: [2, 14], hand: [0.1, 1.38, 0.6], palm: [30, 8, -128], elbow: [1, -1, -0.1] },
        },
        GUARD,
      ),
    ],
    [
      0.58,
      posture(
        {
          hips: [0.035, 0.89, 0.05],
          pelvis: [10, 16, 0],
          back: [14, 24, 4],
          gaze: [8, 6, 0],
          left: { arm: [-26, 24, 8, 52] },
          right: { shoulder: [-2, 20], hand: [-0.2, 1.03, 0.47], palm: [62, -52, -140], elbow: [0.6, -1, 0.2] },
        },
        GUARD,
      ),
    ],
    [1, posture({}, GUARD)],
  ),
};

const AT_EASE = posture({ hips: [0, 0.965, 0], ...FEET });

/** A blow to the chest. The head snaps back a moment later than the trunk, and the arms fly forwards. */
export const FLINCH: Motion = {
  duration: 0.55,
  at: keyed(
    [0, AT_EASE],
    [
      0.16,
      posture(
        {
          hips: [0, 0.94, -0.06],
          pelvis: [-4, 5, 0],
          back: [-15, 14, 4],
          gaze: [8, 4, 0],
          both: { shoulder: [10, 12] },
          left: { arm: [28, 26, 20, 56] },
          right: { arm: [36, 20, 20, 64] },
        },
        AT_EASE,
      ),
    ],
    [
      0.38,
      posture(
        {
          hips: [0, 0.9, -0.1],
          pelvis: [6, 6, 0],
          back: [-8, 10, 3],
          gaze: [-16, 10, 5],
          both: { shoulder: [8, 10], arm: [26, 20, 34, 84] },
        },
        AT_EASE,
      ),
    ],
    [
      0.68,
      posture({ hips: [0, 0.93, -0.04], back: [9, 2, 0], gaze: [9, 0, 0], both: { arm: [8, 14, 20, 50] } }, AT_EASE),
    ],
    [1, posture({}, AT_EASE)],
  ),
};

const KNEELING = posture({
  hips: [0, 0.56, -0.1],
  pelvis: [24, 0, 0],
  back: [22, 0, 0],
  gaze: [22, 0, 0],
  left: { ...planted(0.135, 0.16, 0, 8), arm: [44, 16, 24, 54] },
  right: { ankle: [0.13, 0.2, -0.42], foot: [68, 6, 0], toes: 55, arm: [22, 20, 10, 30] },
});
const HALF_UP = posture({
  hips: [0, 0.8, -0.1],
  pelvis: [22, 0, 0],
  back: [14, 0, 0],
  gaze: [12, 0, 0],
  left: { ...planted(0.135, 0.08, 0, 8), arm: [14, 14, 14, 40] },
  right: { ...planted(0.135, -0.2, 24, 10), arm: [18, 14, 10, 36] },
});

/** Pushes up from the floor, draws the knees in, and stands through one knee. */
export const GET_UP_FRONT: Motion = {
  duration: 1.5,
  onFloor: true,
  at: keyed(
    [
      0,
      posture({
        hips: [0, 0.13, -0.2],
        pelvis: [88, 0, 0],
        gaze: [72, 0, 0],
        both: { ankle: [0.12, 0.12, -1.06], foot: [110, 0, 0], reach: 1, hand: [0.32, 0.04, 0.25], elbow: [1, 1, -1] },
      }),
    ],
    [
      0.24,
      posture({
        hips: [0, 0.24, -0.24],
        pelvis: [76, 0, 0],
        back: [-10, 0, 0],
        gaze: [52, 0, 0],
        both: {
          ankle: [0.12, 0.15, -1.03],
          foot: [92, 0, 0],
          toes: 40,
          reach: 1,
          hand: [0.3, 0.04, 0.25],
          elbow: [1, 0.4, -1],
        },
      }),
    ],
    [
      0.45,
      posture({
        hips: [0, 0.5, -0.26],
        pelvis: [74, 0, 0],
        back: [14, 0, 0],
        gaze: [56, 0, 0],
        both: { foot: [76, 0, 0], toes: 55, reach: 1, hand: [0.28, 0.05, 0.25], elbow: [1, 0, -1] },
        left: { ankle: [0.14, 0.2, -0.45] },
        right: { ankle: [0.13, 0.19, -0.62] },
      }),
    ],
    [0.66, KNEELING],
    [0.84, HALF_UP],
    [1, AT_EASE],
  ),
};

/** Sits up on its hands, tucks a foot under, and rocks forwards over it. */
export const GET_UP_BACK: Motion = {
  duration: 1.5,
  onFloor: true,
  at: keyed(
    [
      0,
      posture({
        hips: [0, 0.13, -0.3],
        pelvis: [-88, 0, 0],
        gaze: [-80, 0, 0],
        both: { ankle: [0.14, 0.08, 0.56], foot: [-62, 10, 0], arm: [0, 22, 0, 20] },
      }),
    ],
    [
      0.28,
      posture({
        hips: [0, 0.15, -0.3],
        pelvis: [-52, 0, 0],
        back: [34, 0, 0],
        gaze: [4, 0, 0],
        both: { reach: 1, hand: [0.32, 0.06, -0.52], palm: [0, 70, 0], elbow: [0.5, 0, -1] },
        left: planted(0.135, 0.2, 0, 8),
        right: { ankle: [0.14, 0.09, 0.36], foot: [-26, 14, 0] },
      }),
    ],
    [
      0.5,
      posture({
        hips: [0, 0.34, -0.24],
        pelvis: [-8, -10, 0],
        back: [42, -8, 0],
        gaze: [16, 0, 0],
        left: { ...planted(0.135, 0.16, 0, 8), arm: [72, 14, 14, 30] },
        right: {
          ...planted(0.16, -0.08, 14, 20),
          reach: 1,
          hand: [0.36, 0.16, -0.34],
          palm: [30, 60, 0],
          elbow: [0.5, 0, -1],
        },
      }),
    ],
    [0.68, posture({ right: { ...planted(0.135, -0.2, 30, 10) } }, KNEELING)],
    [0.85, HALF_UP],
    [1, AT_EASE],
  ),
};
