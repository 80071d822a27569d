import { MathUtils } from 'three';
import { wave } from '../curve.ts';
import { planted } from './footfall.ts';
import { SPRINT } from './forward-gaits.ts';
import { gaitMotion } from './gait.ts';
import { keyed, type Limbs, type Motion, posture } from './posture.ts';
import { ROLL } from './tumbling.ts';

const sprint = gaitMotion(SPRINT);

/** Over the edge: the body lies on the left arm, and the legs pass on the right. */
const ACROSS = posture({
  hips: [-0.22, 0.34, -0.1],
  pelvis: [-4, 14, -52],
  back: [40, -8, 8],
  gaze: [12, 0, -8],
  left: {
    ankle: [-0.42, 0.13, 0.52],
    foot: [8, 4, 40],
    knee: 38,
    shoulder: [-6, 4],
    arm: [10, 50, 20, 20],
    wrist: [-50, 40],
  },
  right: { ankle: [0.74, 0.32, 0.14], foot: [34, 12, -36], knee: -30, shoulder: [8, 0], arm: [8, 66, 0, 44] },
});

/** A speed vault. The feet point is over the edge half-way through, and the body puts the hand on the real one. */
export const VAULT: Motion = {
  duration: 0.62,
  at: keyed(
    [
      0,
      posture({
        hips: [0, 0.9, -0.04],
        pelvis: [18, 0, 0],
        back: [8, 0, 0],
        gaze: [10, 0, 0],
        left: { ...planted(0.08, -0.12, 24, 3), arm: [62, 10, 10, 62] },
        right: { ankle: [0.1, 0.36, 0.1], foot: [30, 4, 0], arm: [-30, 18, 10, 76] },
      }),
    ],
    [
      0.24,
      posture({
        hips: [-0.08, 0.6, -0.24],
        pelvis: [24, 4, -18],
        back: [22, -14, 2],
        gaze: [16, 0, -2],
        left: {
          ankle: [-0.08, 0.1, -0.62],
          foot: [80, 0, 12],
          knee: 8,
          shoulder: [6, 16],
          arm: [140, 6, 10, 16],
          wrist: [-30, 70],
        },
        right: { ankle: [0.4, 0.24, -0.2], foot: [46, 8, -14], arm: [-24, 46, 0, 62] },
      }),
    ],
    [
      0.4,
      posture(
        {
          hips: [-0.2, 0.38, -0.24],
          pelvis: [14, 10, -44],
          back: [36, -12, 6],
          left: { ankle: [-0.46, 0.14, -0.12], foot: [40, 0, 36], arm: [70, 34, 20, 16] },
          right: { ankle: [0.72, 0.32, -0.22], foot: [50, 10, -32], arm: [-10, 62, 0, 50] },
        },
        ACROSS,
      ),
    ],
    [0.53, ACROSS],
    [
      0.68,
      posture({
        hips: [-0.1, 0.52, -0.04],
        pelvis: [8, 6, -22],
        back: [26, 8, 6],
        gaze: [10, 0, -3],
        left: { ankle: [-0.1, 0.13, 0.5], foot: [-4, 4, 10], knee: 12, arm: [-34, 34, 10, 30] },
        right: { ankle: [0.36, 0.24, -0.06], foot: [48, 8, -12], arm: [44, 40, 10, 62] },
      }),
    ],
    [
      0.84,
      posture({
        hips: [-0.02, 0.78, 0],
        pelvis: [16, -4, -5],
        back: [12, 12, 2],
        gaze: [8, 0, 0],
        left: { ankle: [0.05, 0.12, 0.34], foot: [0, 3, 0], arm: [-36, 22, 10, 66] },
        right: { ankle: [0.14, 0.36, -0.36], foot: [76, 4, 0], arm: [46, 20, 14, 84] },
      }),
    ],
    [1, sprint.at(0.04)],
  ),
};

/** On the left hip with that leg folded under, the right leg ahead, and the left hand trailing on the ground. */
export const GROUND_SLIDE: Motion = {
  duration: 0.8,
  at: (phase) => {
    const [wobble, judder] = [wave(phase), wave(4 * phase)];
    return posture({
      hips: [0, 0.2 + 0.003 * judder, -0.06],
      pelvis: [-46, 14, -12 + wobble],
      back: [32, 4, 2 - 2 * wobble],
      gaze: [4, 0, -3],
      left: {
        ankle: [-0.06, 0.085, 0.28],
        foot: [24, 50, -62],
        knee: 18,
        reach: 1,
        hand: [0.46, 0.13 + 0.006 * judder, -0.32],
        palm: [14, 70, 0],
        elbow: [0.4, 0.2, -1],
      },
      right: {
        ankle: [0.12, 0.105, 0.77],
        foot: [-48 + 2 * judder, 4, 0],
        arm: [48 + 4 * wobble, 34 + 5 * wave(phase, 0.2), 16, 48],
        wrist: [-10, 30],
      },
    });
  },
};

/** With the wall on the left: a sprint whose feet strike the wall, leaning away from it. */
export const WALL_RUN: Motion = {
  duration: SPRINT.duration,
  at: (phase) => {
    const run = sprint.at(phase);
    // `inwards` is 1 for the leg by the wall, which treads higher than the other.
    const onWall = ({ ankle: [, height, ahead], foot }: Limbs, inwards: number): Partial<Limbs> => {
      const lift = height - 0.09;
      return {
        ankle: [inwards * (0.28 + 0.02 * inwards - 0.5 * lift), 0.3 + 0.08 * inwards + 0.62 * lift, 0.9 * ahead],
        foot: [0.8 * foot[0], 0, inwards * (58 - 60 * lift)],
        knee: inwards * 6,
      };
    };
    return posture(
      {
        hips: [-0.1, run.hips[1] + 0.06, run.hips[2]],
        pelvis: [run.pelvis[0] - 4, run.pelvis[1], 27 + run.pelvis[2]],
        back: [run.back[0], run.back[1], -22 + run.back[2]],
        gaze: [3, 0, 2],
        left: { ...onWall(run.left, 1), arm: [run.left.arm[0] * 0.6 + 12, 16, 0, run.left.arm[3]] },
        right: { ...onWall(run.right, -1), arm: [run.right.arm[0] * 0.8, 42, 8, run.right.arm[3] * 0.8] },
      },
      run,
    );
  },
};

/** At the top of a leap, about to fall. */
const OPEN = posture({
  hips: [0, 0.99, -0.02],
  pelvis: [4, 0, 0],
  back: [7, 0, 0],
  gaze: [8, 0, 0],
  left: { ankle: [0.13, 0.36, 0.16], foot: [22, 8, 0], arm: [4, 54, -6, 46] },
  right: { ankle: [0.13, 0.3, -0.16], foot: [50, 8, 0], arm: [26, 52, -6, 46] },
});

/** From a coil, the right leg drives off the wall while the left knee and the right arm swing up. */
export const WALL_KICK: Motion = {
  duration: 0.35,
  at: keyed(
    [
      0,
      posture({
        hips: [0, 0.92, -0.04],
        pelvis: [12, 0, 0],
        back: [16, 0, 0],
        left: { ankle: [0.13, 0.3, -0.06], foot: [40, 8, 0], arm: [36, 26, 10, 92] },
        right: { ankle: [0.13, 0.5, 0.08], foot: [0, 8, 0], arm: [20, 26, 10, 96] },
      }),
    ],
    [
      0.45,
      posture({
        hips: [0, 1, 0],
        pelvis: [10, -10, 4],
        back: [-6, 22, -4],
        gaze: [-8, 0, 0],
        left: { ankle: [0.11, 0.62, 0.22], foot: [28, 6, 0], arm: [-44, 34, 10, 44] },
        right: { ankle: [0.12, 0.26, -0.46], foot: [84, 6, 0], shoulder: [12, 6], arm: [124, 22, 0, 52] },
      }),
    ],
    [1, OPEN],
  ),
};

/** The knees snap up, and the arms beat down as if on the air. */
export const AIR_JUMP: Motion = {
  duration: 0.35,
  at: keyed(
    [0, posture({ both: { ankle: [0.11, 0.18, -0.04], foot: [50, 6, 0], arm: [24, 84, 0, 36] } }, OPEN)],
    [
      0.45,
      posture(
        {
          pelvis: [-6, 0, 0],
          back: [26, 0, 0],
          both: { foot: [34, 8, 0], knee: 8, arm: [-22, 26, 10, 24] },
          left: { ankle: [0.11, 0.68, 0.16] },
          right: { ankle: [0.11, 0.62, 0.08] },
        },
        OPEN,
      ),
    ],
    [1, OPEN],
  ),
};

/** Both feet and the hands take the fall, and the roll then goes over the right shoulder. */
export const LANDING_ROLL: Motion = {
  duration: ROLL.duration,
  onFloor: true,
  at: (share) => {
    const roll = ROLL.at(share);
    const aslant = Math.sin(Math.PI * MathUtils.smoothstep(share, 0, 0.85));
    const rolling = posture(
      {
        back: [roll.back[0], 24 * aslant, 14 * aslant],
        gaze: [roll.gaze[0], 20 * aslant, -16 * aslant],
        left: { ankle: [roll.left.ankle[0] + 0.08 * aslant, roll.left.ankle[1], roll.left.ankle[2] + 0.14 * aslant] },
      },
      roll,
    );
    const squat = posture({
      hips: [0, 0.52, -0.2],
      pelvis: [34, 0, 0],
      back: [30, 0, 0],
      gaze: [44, 0, 0],
      tumble: [0, roll.tumble[1]],
      both: { ...planted(0.15, -0.04, 22, 10), knee: 10, arm: [84, 18, 14, 26], wrist: [-35, 50] },
    });
    return keyed([0, squat], [1, rolling])(MathUtils.smoothstep(share, 0, 0.18));
  },
};
