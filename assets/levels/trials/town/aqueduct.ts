import { gem, sign } from '../../kit/fittings.ts';
import { BRICK, decor, GRASS, LEDGE, PLASTER, ROSE, STONE, TILE, WOOD } from '../../kit/looks.ts';
import { casement, dome, kiosk, parapets } from '../../kit/masonry.ts';
import { BLOSSOM, bush, cliff, palm, plantedCypress, pot } from '../../kit/nature.ts';
import { flag, pergola } from '../../kit/ornaments.ts';
import { around, block, box, drum, FRONT, type Parts, spaced } from '../../kit/pieces.ts';
import { terrace } from '../../kit/town.ts';
import { trial } from '../layout.ts';
import { CRAWL, flume, LOW_BAR, lintel, slope } from '../obstacles.ts';
import { jump, leap, run, slide } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { bridge, cottage, garden, TOWN, turret, viaduct } from './scenery.ts';

/** Dark, so that the arrows show on it. */
const GLAZE = { ...TILE, color: '#46699e' };

/** On a rib, on each wall of the culvert. */
function lamps(y: number, z: number): Parts {
  return [
    [-1.3, 1.3].map((x) => block(around(x, 0.1), [y - 1.2, y + 3], around(z, 0.6), decor(BRICK))),
    [-1.24, 1.24].map((x) => box([x, y, z], [0.12, 0.3, 0.2], { material: 'glow', solid: false })),
  ];
}

/** Two sluices, and the first slope. */
const sluices: Stretch = {
  heading: 0,
  end: [0, -4, -54],
  parts: [
    [flume([-2.6, 2.6], [0, 0], [-3, -30], GLAZE, BRICK, 0.4), viaduct([-3, 3], 0, [-30, -3])],
    block([-4.8, -3], [-0.5, 0.5], [-7.6, -6.2], STONE),
    sign([-3.8, 0.5, -6.9], 20, 'Slide\nPress {crouch} at a sprint.\nHold it downhill.', 2.2),
    [-13, -24].map((z) => lintel([-2.6, 2.6], 0, z, WOOD, STONE)),
    [flume([-2.6, 2.6], [0, -4], [-30, -46], GLAZE, BRICK, 4.4), viaduct([-3, 3], -4, [-51, -30])],
    flume([-2.6, 2.6], [-4, -4], [-46, -51], GLAZE, BRICK, 0.4),
    [gem([0, -2.6, -38]), turret([-7, -2, -25], 5, 9), turret([6.6, -6, -41], 4, 8), flag([2.9, 4.2, -13], 2.4)],
  ],
  sure: [run(0, 0, -10.5), slide(0, 0, -14), run(0, 0, -21.5), slide(0, 0, -25), run(0, 0, -30), run(0, -4, -47)],
  fast: [
    run(0, 0, -3),
    leap(0, 0, -10),
    run(0, 0, -11.4),
    slide(0, 0, -14),
    run(0, 0, -22),
    slide(0, 0, -25),
    run(0, 0, -29.4),
    slide(0, -4, -46),
  ],
};

/** A span has fallen. The sure way goes through the baths, and the fast one jumps out of a slide. */
const baths: Stretch = {
  heading: -40,
  end: [0, -4, -50],
  parts: [
    [flume([-2.6, 2.6], [0, -3], [-3.6, -17], GLAZE, BRICK, 3.4), viaduct([-3, 3], -3, [-17, -3])],
    terrace([-16, 3], -3, [-23, -17]),
    block([-2, 2], [-3.3, -2.98], [-23.04, -22.2], LEDGE),
    sign([2.2, -3, -20], -35, 'Long jump\nLet go at the foot of a slope,\nand the speed lasts.', 1.8),
    terrace([-16, -9], -3, [-35, -23], GLAZE),
    lintel([-15.4, -9.6], -3, -29, ROSE, PLASTER, 4.4),
    [block([-16.3, -8.7], [1.8, 2.1], [-32.4, -25.6], BRICK), dome([-12.5, 2.1, -29], 6.2)],
    [-15.7, -9.3].map((x) => [-26, -32].map((z) => drum(x, [-3, 1.8], z, 0.45, PLASTER))),
    parapets(-3, [-3.4, -17.4], [-15.6, -17.4], [-15.6, -25]),
    [slope([-16, -9], [-3, -4], [-35, -38], STONE), terrace([-16, -3], -4, [-43, -35])],
    parapets(-4, [2.6, -37], [2.6, -45]),
    parapets(-4, [-15.6, -38.4], [-15.6, -42.6], [-3.6, -42.6]),
    [
      bridge([-3, 3], -4, [-47, -29], GLAZE),
      gem([0, -4, -33]),
      palm([-5.4, -4, -36.2], 7),
      pot([-14.4, -3, -18.6], BLOSSOM),
    ],
  ],
  sure: [
    ...[run(0, 0, -3.5), run(0, -3, -18.6), run(-12.5, -3, -21), run(-12.5, -3, -26.5), slide(-12.5, -3, -30)],
    ...[run(-12.5, -4, -39), run(-1, -4, -40.6)],
  ],
  fast: [run(0, 0, -3), slide(0, -3, -17), run(0, -3, -23), jump(0, -4, -33), leap(0, -4, -41), leap(0, -4, -47)],
};

/** Round the reservoir by its spillway. The fast way is the culvert under it. */
const reservoir: Stretch = {
  heading: 10,
  end: [0, -5, -52],
  parts: [
    terrace([-8, 15], 0, [-12, -2.5]),
    parapets(0, [4.4, -2.9], [14.6, -2.9], [14.6, -11.6]),
    [
      slope([-1.3, 1.3], [0, -5], [-12, -32], GLAZE, 5),
      slope([-1.3, 1.3], [3.6, 3.6], [-12, -32], ROSE, 3.6 - CRAWL - 0.2),
    ],
    block([-1.3, 1.3], [CRAWL, CRAWL + 0.5], [-12.5, -11.96], LOW_BAR),
    block([-1.3, 1.3], [-5 + CRAWL + 0.3, CRAWL + 0.2], [-32, -31.6], ROSE),
    [block([-8, -1.3], [-9, 3.6], [-32, -12], ROSE), block([1.3, 9], [-9, 3.6], [-32, -12], ROSE)],
    [block([-8.3, 9.3], [3.6, 3.9], [-32.3, -11.7], BRICK), cliff([-8.2, 15], -8.7, [-32, -12])],
    [block([-7.4, 8.4], [3.9, 3.95], [-31.4, -12.6], decor(TILE)), kiosk([0, 3.9, -16], 5), gem([0, -3.1, -22])],
    [-3.2, 2.8, 7].map((x) => casement([x, 1, -12], FRONT.south, 1, 1.9)),
    [-16, -20, -24, -28].map((z) => casement([9, 0.6, z], FRONT.east, 1, 1.9)),
    spaced([0.1, 0.9], 6).map((share) => lamps(0.9 - 5 * share, -12 - 20 * share)),
    [plantedCypress([-5.4, 0, -10.4], 6), plantedCypress([4.6, 0, -10.6], 6)],
    flume([9.4, 14.4], [0, -5], [-12, -32], GLAZE, BRICK, 5),
    terrace([-8, 15], -5, [-49.5, -32]),
    lintel([9.4, 14.4], -5, -35, WOOD, STONE),
    parapets(-5, [14.6, -36.4], [14.6, -49.1], [4.2, -49.1]),
    [
      pergola([-6.6, -3], -5, [-44, -36], 1),
      block([-7.6, -2.4], [-5, -4.9], [-48.6, -45], GRASS),
      bush([-5, -5, -47], 2.2, BLOSSOM),
    ],
    cottage([9.6, 14.1], [-5, -0.6], [-48.6, -44.4]),
  ],
  sure: [
    run(1, 0, -5),
    run(11.9, 0, -9),
    run(11.9, 0, -12),
    run(11.9, -5, -31),
    slide(11.9, -5, -36.4),
    run(11, -5, -39.6),
    run(1, -5, -46),
  ],
  fast: [run(0, 0, -3), leap(0, 0, -11), run(0, 0, -10.6), slide(0, -5, -33), jump(0, -5, -43), leap(0, -5, -49)],
};

export const aqueduct = trial({
  name: 'aqueduct',
  title: 'The Aqueduct',
  description: 'The water is off and it is all downhill. Slide under the sluices, and jump out at speed.',
  sky: { mood: 'day', sunYaw: -140, sunHeight: 48 },
  medals: { author: 19.9, gold: 25, silver: 36, bronze: 60 },
  scenery: TOWN,
  altitude: 12,
  stretches: [sluices, baths, reservoir],
  goal: garden(),
});
