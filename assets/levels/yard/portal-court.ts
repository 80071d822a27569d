import { sign } from '../kit/fittings.ts';
import { BRICK, PAVING, PLASTER, ROSE, TILE } from '../kit/looks.ts';
import { arcade, inlay, parapets } from '../kit/masonry.ts';
import { BLOSSOM, bed, bush, palm, plantedCypress } from '../kit/nature.ts';
import {
  around,
  block,
  drum,
  FRONT,
  type MarkerEntry,
  type Parts,
  placed,
  type Triple,
  turned,
} from '../kit/pieces.ts';
import { terrace } from '../kit/town.ts';

const BAY = 3.4;
const HEIGHT = 4.1;
const MIDDLE = { x: 20, z: 47 };

interface Gallery {
  at: Triple;
  front: number;
  /** Names of the courses' files, from left to right. */
  courses: string[];
}

/** One for each chapter, clockwise from the one that faces the way in. */
const GALLERIES: Gallery[] = [
  { at: [32.2, 0, MIDDLE.z], front: FRONT.west, courses: ['market-day', 'aqueduct', 'long-wall', 'belfry'] },
  { at: [MIDDLE.x, 0, 57.6], front: FRONT.north, courses: ['pilgrim-steps', 'icefall', 'prayer-wheels', 'great-bell'] },
  { at: [7.6, 0, MIDDLE.z + 1], front: FRONT.east, courses: ['night-shift', 'pour', 'smokestacks', 'last-whistle'] },
  { at: [MIDDLE.x, 0, 36.2], front: FRONT.south, courses: ['climb', 'crossing', 'range'] },
];

/** An alcove for each portal, so that it is entered only on purpose, and from the front. */
function gallery({ at, front, courses }: Gallery): Parts {
  const width = courses.length * BAY;
  return placed(
    at,
    front,
    arcade({ bays: courses.length, bay: BAY, opening: 2.3, height: HEIGHT, clearance: 3.45, depth: 1.2 }, PLASTER),
    block(around(0, width), [0, HEIGHT], [-1, -0.6], ROSE),
    block(around(0, width + 0.4), [HEIGHT, HEIGHT + 0.3], [-1.2, 0.8], BRICK),
    inlay(around(0, width - 0.2), 0, [-0.5, 2], TILE),
  );
}

export const portals: MarkerEntry[] = GALLERIES.flatMap(({ at, front, courses }) =>
  courses.map((course, bay) => {
    const [x, , z] = turned([(bay - (courses.length - 1) / 2) * BAY, 0, 0.4], front);
    return { name: course, position: [at[0] + x, 0, at[2] + z], yaw: front + 180, data: { portal: course } };
  }),
);

/** East of the lookout. */
export const portalCourt: Parts = [
  terrace([5, 35], 0, [34, 60], PAVING),
  parapets(0, [34.6, 34.4], [34.6, 59.6], [5.4, 59.6], [5.4, 39.8]),
  GALLERIES.map(gallery),
  drum(MIDDLE.x, [0, 0.02], MIDDLE.z, 13, BRICK),
  drum(MIDDLE.x, [0, 0.04], MIDDLE.z, 11.6, PAVING),
  bed(around(MIDDLE.x, 2.6), 0.04, around(MIDDLE.z, 2.6)),
  [palm([MIDDLE.x, 0.2, MIDDLE.z], 8), bush([MIDDLE.x + 0.5, 0.2, MIDDLE.z + 0.4], 1.2, BLOSSOM)],
  [8, 32].map((x) => plantedCypress([x, 0, 57.2], 6)),
  sign(
    [11.5, 0, 35.4],
    FRONT.west + 50,
    'Time trials\nStep into a portal to begin.\nMedals and gems unlock colours.',
    2.4,
  ),
];
