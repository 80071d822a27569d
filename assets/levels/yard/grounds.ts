import { gem, plaque, sign } from '../kit/fittings.ts';
import { BRICK, PAVING, PLASTER, ROSE, SAND, STONE, TILE, WOOD } from '../kit/looks.ts';
import { arcade, capped, casement, inlay, parapet, parapets, roof } from '../kit/masonry.ts';
import { BLOSSOM, boulder, bush, butte, cliff, cypress, palm, plantedCypress, pot, stack } from '../kit/nature.ts';
import { flag, lantern } from '../kit/ornaments.ts';
import { around, block, drum, FRONT, type Parts, placed, type Span, spaced } from '../kit/pieces.ts';

/** The height of the terrace in the north, and of the rampart in the west. */
export const TERRACE = 3;
/** The hole that the floor leaves for the pool. */
export const BASIN = { x: [-14.6, 14.6] as Span, z: [-9.6, 4.6] as Span };
const FOOTING: Span = [-4, 0];

const floor: Parts = [
  block([-36, 36], FOOTING, [BASIN.z[1], 34], PAVING),
  block([-36, 36], FOOTING, [-38, BASIN.z[0]], PAVING),
  block([-36, BASIN.x[0]], FOOTING, BASIN.z, PAVING),
  block([BASIN.x[1], 36], FOOTING, BASIN.z, PAVING),
  block([-36, 36], [0, TERRACE], [-38, -18], { ...PAVING, name: 'terrace' }),
  block([-36, -30], [0, TERRACE], [-18, 12], { ...PAVING, name: 'rampart' }),
  cliff([-36.2, 36.2], -3.6, [-38.2, 34.2]),
];

const walls: Parts = [
  parapets(TERRACE, [-35.6, 11.6], [-35.6, -37.6], [35.6, -37.6], [35.6, -18.4]),
  parapet([35.6, -17.6], [35.6, -11], 0),
  parapets(0, [35.6, -7], [35.6, 33.6], [6.3, 33.6]),
  parapets(0, [-6.3, 33.6], [-35.6, 33.6], [-35.6, 12.4]),
];

/** Blind arches along the terrace's front, in a brick wall. */
const facade: Parts = [
  [-9.75, 9.75].map((x) =>
    placed(
      [x, 0, -17.9],
      0,
      arcade({ bays: 5, bay: 2.5, opening: 1.7, height: 2.96, clearance: 2.4, depth: 0.2 }, BRICK),
    ),
  ),
];

/** Brick along the edges, so that the drop shows from above. */
const copings: Parts = [
  inlay([-30.5, -3], TERRACE, [-18.5, -17.98], BRICK),
  inlay([3, 35.4], TERRACE, [-18.5, -17.98], BRICK),
  inlay([-30.5, -29.98], TERRACE, [-17.98, 12.02], BRICK),
  inlay([-35.4, -30.5], TERRACE, [11.6, 12.02], BRICK),
];

const gatehouse: Parts = [
  placed([0, 0, 33], 0, arcade({ bays: 1, bay: 6, opening: 3.6, height: 5.2, clearance: 4.2, depth: 2 }, ROSE)),
  block([-3, 3], [5.2, 5.45], [31.8, 34.2], BRICK),
  [-4.5, 4.5].map((x) => [
    block(around(x, 3), [-4, 6.6], [31.4, 34.6], PLASTER),
    roof(around(x, 3), 6.6, [31.4, 34.6], 1.5),
    casement([x, 3.8, 31.4], FRONT.north),
    casement([x, 3.8, 34.6], FRONT.south),
  ]),
  // A lookout beyond it, between the two outer courts.
  stack([0, -0.1, 37], 13, SAND),
  parapets(-0.1, [-5, 39], [-2, 42], [2, 42], [5, 39]),
  gem([0, 0, 40]),
  plaque(
    [4.5, 2, 31.4],
    FRONT.north,
    'Outer courts\nLeft: portals to the time trials.\nRight: moves that keep you fast.',
  ),
];

const avenue: Parts = [
  inlay([-2.4, 2.4], 0, [BASIN.z[1], 33.9], BRICK),
  drum(0, [0, 0.04], 24, 6.4, PLASTER),
  drum(0, [0, 0.06], 24, 5.6, TILE),
  drum(0, [0, 0.08], 24, 4.6, PAVING),
  [-4.2, 4.2].map((x) => [pot([x * 0.8, 0, 29.6]), pot([x * 0.8, 0, 12], BLOSSOM), lantern([x * 0.72, 0, 7])]),
  sign(
    [-3.7, 0, 18.6],
    22,
    'The Yard\n{forward} {left} {back} {right} to move\n{sprint} to sprint, {jump} to jump',
    2.6,
  ),
  sign([3.7, 0, 18.6], -22, 'Look around\n{view} first or third person\nPortals are behind you', 2.6),
  sign([-5.2, 0, 6.6], 12, 'Twelve gems\nare hidden in the Yard.\nCan you find them all?'),
];

function bench(x: number, z: number): Parts {
  return capped(around(x, 2), [0, 0.48], around(z, 0.4), STONE, WOOD);
}

const planting: Parts = [
  [-16.6, 16.6].map((x) => [palm([x, 0, 6.2], 6.5), palm([x, 0, -10.6], 7.5)]),
  [-10, 10].map((x) => bench(x, 6.6)),
  spaced([-14, 8], 3).map((z) => [pot([-34.6, TERRACE, z]), flag([-35.6, TERRACE + 1.2, z + 3])]),
  [-6.4, 6.4].map((x) => [plantedCypress([x, TERRACE, -31], 6), plantedCypress([x, TERRACE, -35.6], 7)]),
];

/** Rock that the builders left standing outside the walls, and farther spires. */
const outcrops: Parts = [
  stack([-37, -0.04, 30], 17),
  [
    palm([-40.5, -0.1, 31], 7),
    palm([-39, -0.1, 35.5], 5.5),
    boulder([-42, -0.1, 27], 2.6, 1.3),
    bush([-38, -0.1, 25], 2),
  ],
  stack([33, -0.04, 33], 15),
  [cypress([38, -0.1, 32], 6), cypress([37.4, -0.1, 35.4], 4.5), bush([32, 0, 37], 2.2, BLOSSOM)],
  stack([-35, TERRACE - 0.04, -37], 18),
  [cypress([-40, 2.9, -36], 8), cypress([-39, 2.9, -40], 6.5), cypress([-33, 2.9, -42], 7)],
  stack([16, TERRACE - 0.04, -40], 19),
  [palm([13, 2.9, -43], 8), palm([18, 2.9, -45], 6.5), boulder([21, 2.9, -42], 3.4, 2), bush([10.5, 2.9, -41], 2.4)],
  butte([-62, 9, -58], 15),

  butte([44, 14, -78], 17),

  butte([-66, -8, 20], 12),
];

export const grounds: Parts = [floor, walls, facade, copings, gatehouse, avenue, planting, outcrops];
