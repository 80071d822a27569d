import { wave } from '../curve.ts';
import { planted } from './footfall.ts';
import { keyed, type Motion, type Posture, posture } from './posture.ts';

// The motor supplies the height of every flight; these only shape the body.

/** Stretched out from the push, with the toes last to leave and the arms on their way up. */
const SPRUNG = posture({
  hips: [0, 1, 0],
  pelvis: [6, 0, 0],
  back: [-2, 0, 0],
  gaze: [-4, 0, 0],
  both: { ankle: [0.11, 0.125, -0.03], foot: [52, 6, 0], shoulder: [6, 4], arm: [34, 14, 10, 80] },
});

/** From a stand, off both feet. A running jump is made of the sprint. */
export const JUMP: Motion = {
  duration: 0.4,
  at: keyed(
    [0, SPRUNG],
    [
      0.4,
      posture(
        {
          pelvis: [2, 0, 0],
          back: [-5, 0, 0],
          both: { shoulder: [10, 6] },
          left: { ankle: [0.11, 0.18, -0.04], arm: [62, 20, 10, 92] },
          right: { ankle: [0.11, 0.16, -0.08], arm: [44, 24, 10, 96] },
        },
        SPRUNG,
      ),
    ],
    [
      1,
      posture(
        {
          pelvis: [6, -3, 0],
          back: [8, 4, 0],
          gaze: [6, 0, 0],
          left: { ankle: [0.12, 0.42, 0.04], foot: [30, 7, 0], arm: [34, 28, 8, 72] },
          right: { ankle: [0.12, 0.38, -0.08], foot: [44, 7, 0], arm: [12, 30, 8, 70] },
        },
        SPRUNG,
      ),
    ],
  ),
};

/** The legs reach for the ground and the arms circle for balance. */
export const FALL: Motion = {
  duration: 1.2,
  at: (phase) => {
    const side = (turn: number, ahead: number): Partial<Posture['left']> => ({
      ankle: [0.14, 0.2 + 0.03 * wave(turn, 0.75), ahead + 0.05 * wave(turn)],
      foot: [30 - 90 * ahead - 8 * wave(turn), 9, 0],
      shoulder: [9, 0],
      arm: [16 + 14 * wave(turn, 0.5), 32 + 6 * wave(turn, 0.75), -4, 58 + 8 * wave(turn, 0.6)],
      wrist: [8 + 8 * wave(turn, 0.8), 15],
    });
    return posture({
      hips: [0, 0.99, -0.02],
      pelvis: [4, -3 * wave(phase), 0],
      back: [7, 5 * wave(phase), 0],
      gaze: [12, 0, 0],
      left: side(phase, 0.06),
      right: side(phase + 0.5, -0.07),
    });
  },
};

export const HOP_LEFT: Motion = {
  duration: 0.3,
  at: keyed(
    [
      0,
      posture({
        hips: [0.03, 0.87, -0.02],
        pelvis: [10, 0, -9],
        back: [6, 0, -4],
        left: { ankle: [0.2, 0.2, 0.02], foot: [20, 14, 0], arm: [5, 24, 20, 70] },
        right: { ...planted(0.36, -0.04, 30, 8), arm: [14, 24, 20, 70] },
      }),
    ],
    [
      0.45,
      posture({
        hips: [0, 0.99, -0.02],
        pelvis: [10, 0, -15],
        back: [10, 0, 5],
        gaze: [3, 0, -4],
        left: { ankle: [0.16, 0.46, 0.06], foot: [24, 16, 0], knee: 10, arm: [10, 40, 10, 68] },
        right: { ankle: [0.3, 0.38, -0.1], foot: [48, 8, 14], arm: [6, 62, 0, 42] },
      }),
    ],
    [
      1,
      posture({
        hips: [0, 0.87, -0.03],
        pelvis: [12, 0, 7],
        back: [8, 0, -2],
        gaze: [4, 0, 1],
        left: { ...planted(0.36, 0.02, 8, 16), arm: [10, 44, 10, 50] },
        right: { ankle: [0.08, 0.2, -0.08], foot: [28, 8, 0], arm: [16, 24, 20, 66] },
      }),
    ],
  ),
};
