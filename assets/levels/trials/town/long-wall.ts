import { gem, sign } from '../../kit/fittings.ts';
import { BRICK, SAND, STONE } from '../../kit/looks.ts';
import { parapets } from '../../kit/masonry.ts';
import { BLOSSOM, bush, cliff, palm, pot, spire } from '../../kit/nature.ts';
import { flag, lantern } from '../../kit/ornaments.ts';
import { around, block, drum, lengthOf, type Parts, type Span, spaced, widened } from '../../kit/pieces.ts';
import { terrace } from '../../kit/town.ts';
import { trial } from '../layout.ts';
import { alongWall, roundBand, runBand, slope } from '../obstacles.ts';
import { fall, jump, kick, leap, run, wall } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { bridge, garden, TOWN, turret } from './scenery.ts';

/** A stretch of battlements whose face is at `face`. `side` is 1 for one on the right. */
function curtain(face: number, side: number, y: number, z: Span): Parts {
  const x: Span = [face, face + side * 1.6];
  return [
    block(x, [y - 6, y + 5.2], z, STONE),
    block(widened(x, 0.15), [y + 5.2, y + 5.5], widened(z, 0.15), BRICK),
    spaced(widened(z, -0.5), Math.round(lengthOf(z) / 2.2)).map((south) =>
      block(x, [y + 5.5, y + 6.3], around(south, 1), STONE),
    ),
    cliff(widened(x, 0.2), y - 5.7, widened(z, 0.2)),
    runBand(face, side, y, widened(z, -0.5)),
  ];
}

/** The first wall has sand under it, and the second has not. */
const breach: Stretch = {
  heading: 0,
  end: [0, 0, -54],
  parts: [
    terrace([-2.5, 2.5], 0, [-12, -3]),
    sign([-2, 0, -6], 25, 'Wall run\nSprint along the wall,\nand {jump}.', 2.2),
    [curtain(2.5, 1, 0, [-23, -8]), turret([4.9, 0, -6.4], 4.4, 7.5)],
    [terrace([-5, 2.5], -1.4, [-19, -12], SAND), slope([-5, -2.5], [-1.4, 0], [-15, -19], STONE, 1.4)],
    [palm([-4.2, -1.4, -13], 6), terrace([-5, 2.5], 0, [-24, -19]), terrace([-2.5, 2.5], 0, [-33, -24])],
    [curtain(-2.5, -1, 0, [-44, -29]), turret([-4.9, 0, -45.6], 4.4, 8.5), gem([-2.1, 0.6, -37])],
    [bridge([-2.5, 2.5], 0, [-51, -40]), lantern([2.1, 0, -32.4]), lantern([2.1, 0, -40.6])],
  ],
  sure: [...alongWall(2.5, 1, 0, [-12, -19]), ...alongWall(-2.5, -1, 0, [-33, -40])],
  fast: [
    ...[run(1.9, 0, -10.6), leap(2.3, 0, -14), wall(2.12, 0, -21), kick(-1.5, 0, -28)],
    ...[run(-2, 0, -31), jump(-2.3, 0, -34), wall(-2.12, 0, -42), kick(0, 0, -49)],
  ],
};

/** The sure way goes the long way round the keep. The fast one runs on the keep itself. */
const keep: Stretch = {
  heading: 45,
  end: [0, 0, -50],
  parts: [
    terrace([-21, 4], 0, [-12, -3.4]),
    parapets(0, [-4.4, -3.8], [-20.6, -3.8], [-20.6, -11.6]),
    terrace([-2, 4], 0, [-18.6, -12]),
    drum(-7, [-7, 9], -25, 18, { ...STONE, sides: 48 }),
    [drum(-7, [9, 9.5], -25, 19, BRICK), turret([-7, 9, -25], 10, 4.5), spire([-7, -6.7, -25], 18.6)],
    [roundBand([-7, 0, -25], 9, [45, 135]), gem([2.4, 1, -25]), flag([0, 9.5, -21], 4)],
    [terrace([-21, -16.4], 0, [-21, -12]), curtain(-21, -1, 0, [-32, -17]), terrace([-21, -16.4], 0, [-37, -28])],
    [terrace([-21, 4], 0, [-46.8, -37]), terrace([-3, 4], 0, [-37, -30.4])],
    parapets(0, [-20.6, -37.4], [-20.6, -46.4], [-4.4, -46.4]),
    [palm([-12, 0, -45], 7), pot([-8, 0, -11], BLOSSOM), bush([-14, 0, -5], 2)],
  ],
  sure: [run(-1, 0, -5), run(-17, 0, -10), ...alongWall(-21, -1, 0, [-21, -28]), run(-17, 0, -39), run(-1, 0, -45)],
  fast: [
    ...[run(-0.2, 0, -3), leap(-0.6, 0, -10), run(-1, 0, -14), run(0, 0, -18), jump(1.8, 0, -22)],
    ...[wall(2.3, 0, -25), wall(1.7, 0, -28.6), kick(0.6, 0, -36), run(0.4, 0, -39), leap(0, 0, -47)],
  ],
};

/** Walls to the left and right, with a floor after each. The fast way never comes down. */
const gorge: Stretch = {
  heading: -10,
  end: [0, -1, -58],
  parts: [
    terrace([-1.6, 1.6], 0, [-11, -3]),
    sign([2.4, 0, -2.8], -25, 'Wall to wall\n{jump} in a wall run\nkicks you across.', 2),
    [curtain(-1.6, -1, 0, [-21, -7]), terrace([-1.6, 10], -0.5, [-22, -18])],
    [curtain(1.6, 1, 1, [-34, -22.4]), gem([1.2, 2.2, -28]), curtain(-1.6, -1, 2, [-46, -34])],
    [terrace([5.6, 10], -0.5, [-29, -22]), curtain(10, 1, -0.5, [-39, -24]), terrace([5.6, 10], -1, [-42, -36])],
    [terrace([-1.6, 10], -1, [-48, -42]), bridge([-1.6, 1.6], -1, [-55, -48])],
    [turret([12.4, -1, -41], 4.4, 9), turret([-4.2, 0, -23], 4.4, 8), palm([8.6, -1, -46.8], 6)],
  ],
  sure: [
    ...[...alongWall(-1.6, -1, 0, [-11, -16]).slice(0, -1), fall(-0.8, -0.5, -20), run(7, -0.5, -20.4)],
    ...[...alongWall(10, 1, -0.5, [-29, -36]), run(7, -1, -44), run(0.6, -1, -47)],
  ],
  fast: [
    ...[run(-1, 0, -10.4), jump(-1.4, 0, -13), wall(-1.22, 0, -20), kick(2, 0, -25), wall(1.22, 0, -32)],
    ...[kick(-2, 0, -37), wall(-1.22, 0, -44), kick(-0.6, -1, -52)],
  ],
};

export const longWall = trial({
  name: 'long-wall',
  title: 'The Long Wall',
  description: 'The rampart has gaps, but its walls still stand. Run on them.',
  sky: { mood: 'evening', sunYaw: 170, sunHeight: 24 },
  medals: { author: 22.8, gold: 27, silver: 37, bronze: 60 },
  scenery: TOWN,
  stretches: [breach, keep, gorge],
  goal: garden(),
});
