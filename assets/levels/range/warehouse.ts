import { arrow, crate, gem, plaque, pyramid, target, trail } from '../kit/fittings.ts';
import type { Leg } from '../kit/legs.ts';
import { BRICK, decor, LEDGE, METAL, PLASTER, ROSE, STONE, WOOD } from '../kit/looks.ts';
import { arcade, inlay, parapets, roof } from '../kit/masonry.ts';
import { BLOSSOM, cypress, pot } from '../kit/nature.ts';
import { lantern } from '../kit/ornaments.ts';
import { around, block, FRONT, HEADING, type Parts, placed } from '../kit/pieces.ts';
import { house, terrace } from '../kit/town.ts';
import { corner, mark, REQUIRED } from './props.ts';

/** Out of reach from the floor, and within it from the crate. */
export const LOFT = 4.2;
const WALL = -36;

/** Kerbs keep the crate in its lane. They are low enough to push it from, and the last too low to vault it from. */
const lane: Parts = [
  [-1, 1].map((side) => block(around(-2 + side * 0.85, 0.3), [0, 0.25], [WALL, WALL + 9], STONE)),
  block([-3, -1], [0, 0.12], [WALL + 9, WALL + 9.3], STONE),
  crate([-2, 0, WALL + 7], 1.25, 30, 'step crate'),
  block([-3.4, -0.6], [LOFT - 1, LOFT + 0.02], [WALL - 0.5, WALL + 0.03], LEDGE),
  plaque([-2, 2.5, WALL], FRONT.south, 'Too high?\nPush the crate here, and {jump}.', 2.2),
];

function gantry(z: number, name: string, from: number, speed: number): Parts {
  return [
    block([-5.6, 5], [3.7, 3.8], around(z, 0.1), decor(METAL)),
    [-5.6, 5].map((x) => block(around(x, 0.2), [0, 3.9], around(z, 0.2), WOOD)),
    target([from, 3.2, z], FRONT.south, name, {
      ...REQUIRED,
      motion: {
        path: [
          [0, 0, 0],
          [-2 * from, 0, 0],
        ],
        speed,
      },
    }),
  ];
}

/** Targets on rails and behind crates, then a crate to push to a wall. The shortcut leaps up the bales. */
export const warehouse: Leg = {
  heading: HEADING.east,
  end: [0, LOFT, -52],
  parts: [
    corner,
    terrace([-2.2, 2.2], 0, [-7, -3]),
    terrace([-13, 6], 0, [WALL, -7]),
    terrace([-13, 6], [0, LOFT], [-46, WALL]),
    terrace([-2.2, 2.2], [0, LOFT], [-49, -46]),
    parapets(0, [2.4, -7.4], [5.6, -7.4], [5.6, WALL + 0.4]),
    parapets(LOFT, [5.6, WALL - 0.4], [5.6, -45.6], [2.4, -45.6]),
    trail(0, [0, -9], [0, -16], [-1.6, -23.6], [-2, -28]),

    block([-12.9, -9], [0, 5.4], [WALL + 0.1, -7.2], ROSE),
    placed(
      [-6.6, 0, -21.5],
      FRONT.east,
      arcade({ bays: 7, bay: 4, opening: 3, height: 5.4, clearance: 4, depth: 0.6 }, PLASTER),
    ),
    roof([-12.9, -6.3], 5.4, [WALL + 0.4, -7.3], 1.9),
    [-13.5, -25.5].map((z) => placed([-8, 0, z], FRONT.east, pyramid([0, 0, 0], 2, 0.9, 20))),
    gem([-8, 0, -33.5]),

    gantry(-15, 'warehouse 1', -3.6, 1.6),
    gantry(-22, 'warehouse 2', 3.6, 2.4),
    block([-5.4, -3], [0, 0.8], [-19.4, -18.4], STONE),
    pyramid([-4.2, 0.8, -18.9], 2, 0.6, 3),
    mark([-4.2, 0, -20.2], FRONT.south, 1.7, 'warehouse 3'),
    lane,

    [1, 2, 3].map((height) =>
      block(around(3.8, 1.7), [0, height], around(-21.6 - 3.6 * height, 1.7), { ...LEDGE, color: '#b07f4e' }),
    ),
    block([2.6, 5], [LOFT - 1, LOFT + 0.02], [WALL - 0.5, WALL + 0.03], LEDGE),
    gem([3.8, 3.6, -34.4]),

    inlay([-1.8, 1.8], LOFT, [-48.6, WALL - 1], BRICK),
    house([-12.9, -6], [LOFT, LOFT + 6.4], [-45.8, WALL - 0.2]),
    mark([-4, LOFT, -44], 20, 1.6, 'warehouse 4'),
    arrow([0, LOFT + 0.02, -42], HEADING.north),
    [cypress([4.4, LOFT, -44.4], 5.5), pot([-5, LOFT, -38], BLOSSOM), lantern([2.6, 0, -9]), lantern([-2.6, 0, -9])],
  ],
};
