import type { Photo } from './photo.ts';

const SPRINT = { forward: 1, down: { sprint: true } };
const LEAP = { forward: 1, down: { sprint: true, jump: true } };
const RUNNING_JUMP: Photo['play'] = [
  [45, SPRINT],
  [17, LEAP],
];

/** The README's pictures: for each built-in level, by file name. */
export const README_PHOTOS: Record<string, Record<string, Photo>> = {
  yard: {
    yard: {
      start: { position: [-0.6, 0.1, 13], yaw: 4 },
      play: [
        [62, SPRINT],
        [14, LEAP],
      ],
      camera: { from: [1.7, 1.5, 8.9], to: [-6.2, 3.6, -10], fieldOfView: 50 },
    },
    mesa: { camera: { from: [34, 17, 50], to: [-2, 0, 0], fieldOfView: 48 } },
    'first-person': {
      start: { position: [0.4, 3.2, -31.2], yaw: 14 },
      firstPerson: true,
      play: [
        [1, { pitch: -10 }],
        [50, { down: { draw: true } }],
      ],
    },
  },
  crossing: { crossing: { camera: { from: [17, 8, 2], to: [-3, -1, -36], fieldOfView: 50 } } },
  icefall: {
    monastery: {
      start: { position: [1.131, 15.06, -60.869], yaw: 45 },
      play: RUNNING_JUMP,
      camera: { from: [0.6, 17.7, -63.6], to: [-20.1, 15.4, -82.1], fieldOfView: 48 },
    },
  },
  'night-shift': {
    foundry: {
      start: { position: [1.6, 0.06, -62], yaw: 90 },
      play: RUNNING_JUMP,
      camera: { from: [-0.2, 2.7, -63.4], to: [-28.4, 1, -65], fieldOfView: 54 },
    },
  },
  range: {
    range: {
      start: { position: [-0.8, 0.1, -18], yaw: 0 },
      play: [
        [40, { down: { draw: true } }],
        [50, { right: -0.1, down: { target: true } }],
      ],
    },
  },
};
