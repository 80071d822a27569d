import type { Photo } from './photo.ts';

const SPRINT = { forward: 1, down: { sprint: true } };

/** The README's pictures: for each built-in level, by file name. */
export const README_PHOTOS: Record<string, Record<string, Photo>> = {
  yard: {
    yard: {
      start: { position: [-0.6, 0.1, 13], yaw: 4 },
      play: [
        [62, SPRINT],
        [14, { forward: 1, down: { sprint: true, jump: true } }],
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
