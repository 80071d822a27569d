import { wave } from '../curve.ts';
import { planted } from './footfall.ts';
import { keyed, type Motion, type Posture, posture, STANDING } from './posture.ts';

/** Two breaths to one slow shift of weight. The arms follow the chest a little late. */
function breathing(base: Posture, duration = 6.4): Motion {
  const at = (phase: number): Posture => {
    const [breath, late, shift] = [wave(2 * phase, 0.5), wave(2 * phase, 0.62), wave(phase, 0.25)];
    const { hips, pelvis, back, gaze } = base;
    const [left, right] = [base.left, base.right].map(({ shoulder, arm }) => ({
      shoulder: [shoulder[0] + 1.5 * breath, shoulder[1] - breath] as const,
      arm: [arm[0] - late, arm[1] - 0.5 * late, arm[2], arm[3] + 1.5 * late] as const,
    }));
    return posture(
      {
        hips: [hips[0] + 0.012 * shift, hips[1] + 0.0015 * breath, hips[2]],
        pelvis: [pelvis[0], pelvis[1] + shift, pelvis[2] + 1.2 * shift],
        back: [back[0] - 1.4 * breath, back[1] - 1.5 * shift, back[2] - 1.6 * shift],
        gaze: [gaze[0] - 0.7 * late, gaze[1] + 1.5 * wave(phase, 0.35), gaze[2]],
        left,
        right,
      },
      base,
    );
  };
  return { duration, at };
}

export const IDLE = breathing(
  posture({
    hips: [0, 0.968, 0],
    pelvis: [2, -4, 0],
    back: [-2, 3, 0],
    left: { ...planted(0.135, 0.035, 0, 8), arm: [-3, 12, 8, 22] },
    right: { ...planted(0.135, -0.035, 0, 13), arm: [-4, 13, 8, 26] },
  }),
);

export const CROUCH_IDLE = breathing(
  posture({
    hips: [0, 0.535, -0.21],
    pelvis: [26, -8, 0],
    back: [30, 6, 0],
    gaze: [10, 0, 0],
    both: { arm: [36, 29, 10, 84] },
    left: planted(0.16, 0.08, 0, 14),
    right: planted(0.15, -0.19, 26, 20),
  }),
);

/** The wrists are where they put the palms on the gun's two grips, with its barrel level and straight ahead. */
export const WEAPON_HOLD = breathing(
  posture({
    hips: [0, 0.965, 0],
    pelvis: [2, -8, 0],
    back: [3, -16, 0],
    gaze: [2, 0, 0],
    left: { shoulder: [0, 14], reach: 1, hand: [-0.055, 1.315, 0.43], palm: [-8, -50, -150], elbow: [0.6, -1, 0] },
    right: { reach: 1, hand: [0.145, 1.325, 0.2], palm: [-8, 0, -90], elbow: [0.6, -1, -0.3] },
  }),
);

const ABSORBED = posture({
  hips: [0, 0.74, -0.09],
  pelvis: [20, 0, 0],
  back: [14, 0, 0],
  gaze: [12, 0, 0],
  both: { knee: 8, arm: [30, 24, 16, 52], shoulder: [-4, 5] },
});

export const LAND: Motion = {
  duration: 0.5,
  at: keyed(
    [0, posture({ hips: [0, 0.94, -0.01], pelvis: [6, 0, 0], both: { arm: [24, 28, 0, 56], shoulder: [6, 0] } })],
    [0.22, ABSORBED],
    [
      0.6,
      posture({
        hips: [0, 0.9, -0.035],
        pelvis: [9, 0, 0],
        back: [8, 0, 0],
        gaze: [7, 0, 0],
        both: { arm: [8, 14, 14, 36] },
      }),
    ],
    [0.95, STANDING],
    [1, STANDING],
  ),
};

/** Facing downhill on a wide stance, left foot leading, with the arms out for balance. */
export const SLIDE: Motion = {
  duration: 1,
  at: (phase) => {
    const [wobble, judder] = [wave(phase), wave(3 * phase)];
    return posture({
      hips: [0.012 * wobble, 0.68 + 0.006 * judder, -0.1],
      pelvis: [-6, -26, 2 * wobble],
      back: [18, 10, -3 * wobble],
      gaze: [14, 0, 0],
      left: { ...planted(0.1, 0.4, -12, -12), arm: [40, 52 + 7 * wave(phase, 0.15), 10, 38], wrist: [-14, 30] },
      right: { ...planted(0.19, -0.22, 14, 38), arm: [-30, 54 - 7 * wave(phase, 0.15), 10, 32], wrist: [-14, 20] },
    });
  },
};
