import { gem, sign } from '../../kit/fittings.ts';
import { foundry } from '../../kit/foundry/foundry.ts';
import { BRICK } from '../../kit/foundry/looks.ts';
import { trial } from '../layout.ts';
import { alongWall } from '../obstacles.ts';
import { fall, jump, kick, leap, roll, run, slide, wall } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { FOUNDRY, gantry, gatehouse, hurdle, shutter, stack, vent } from './scenery.ts';

const { platform, bridge, building } = foundry;

/** Two vents, each up to the next roof. */
const vents: Stretch = {
  heading: 0,
  end: [0, 7, -50],
  parts: [
    [
      platform([-3.3, 3.3], 0, [-15, -4]),
      sign([-2.4, 0, -7], 20, 'Steam vents\nRun on to one.\nYour speed goes up with you.', 2.2),
    ],
    [
      vent([0, 0, -13], 4, 4.6),
      platform([-5, 5], [-2, 3.5], [-33, -15]),
      hurdle([-4.9, 4.9], 3.5, -23),
      vent([0, 3.5, -31], 4, 4.6),
    ],
    [
      platform([-4, 4], [1.5, 7], [-46.5, -33]),
      gem([0, 7.6, -34]),
      stack([-11, 0, -26], 7, 22, BRICK),
      building([8, 17], 0, [-34, -20]),
    ],
  ],
  sure: [run(0, 0, -11), fall(0, 3.5, -19), run(0, 3.5, -29), fall(0, 7, -38)],
  fast: [
    run(0, 0, -2),
    leap(0, 0, -9),
    run(0, 0, -11),
    fall(0, 3.5, -19),
    run(0, 3.5, -29),
    fall(0, 7, -39),
    leap(0, 7, -46),
  ],
};

/** A catwalk goes round two stacks. The fast way runs on one, and kicks across to the other. */
const twins: Stretch = {
  heading: 60,
  end: [0, 0, -52],
  parts: [
    [
      platform([-21, 3], 0, [-10, -4]),
      bridge([-1.6, 2.6], 0, [-14.6, -10]),
      stack([-7, 0, -20], 17, 26),
      stack([10.2, 0, -31], 17, 30),
    ],
    [
      bridge([-21, -17], 0, [-24, -10]),
      shutter([-20.8, -17.2], 0, -17),
      bridge([-21, -17], 0, [-42, -26]),
      hurdle([-20.9, -17.1], 0, -34),
    ],
    [platform([-21, 3], 0, [-48.5, -42]), platform([-1, 3], 0, [-42, -38.6]), gem([1.9, 0.8, -20])],
  ],
  sure: [
    run(-1, 0, -5.6),
    run(-19, 0, -8),
    run(-19, 0, -14.4),
    slide(-19, 0, -18),
    run(-19, 0, -23.4),
    jump(-19, 0, -28),
    run(-19, 0, -43),
    run(-1, 0, -46.4),
  ],
  fast: [
    run(-0.8, 0, -10),
    run(0.2, 0, -14),
    jump(1.4, 0, -17),
    wall(1.85, 0, -20),
    wall(1.4, 0, -23.2),
    kick(2.6, 0, -28),
    wall(1.35, 0, -31),
    wall(1.9, 0, -34.4),
    kick(0, 0, -44),
  ],
};

/** Down by two decks, or up by a vent and over both. */
const flight: Stretch = {
  heading: 0,
  end: [0, -7, -58],
  parts: [
    [
      platform([-3, 15], 0, [-16, -4]),
      vent([0, 0, -14.6], 3, 6),
      platform([-2.4, 2.4], -3.5, [-36, -24]),
      gem([0, -3.5, -32]),
    ],
    [
      platform([8, 15], -3.5, [-32, -16]),
      foundry.wall([15, 15.8], [-5.5, 1.1], [-42, -27]),
      platform([8, 15], [-8, -4], [-46, -39]),
    ],
    [
      platform([-4, 16], -7, [-56, -46.05]),
      platform([-3, 3], -7, [-46.05, -42]),
      gantry([-7, 19], 10, -22),
      stack([-11, -6, -38], 7, 24, BRICK),
    ],
  ],
  sure: [
    run(1, 0, -5.6),
    run(11.5, 0, -9),
    run(11.5, 0, -15),
    roll(12, -3.5, -24),
    ...alongWall(15, 1, -3.5, [-32, -39]),
    run(11, -4, -45),
    roll(8, -7, -50),
    run(1, -7, -54),
  ],
  fast: [
    run(0, 0, -6),
    leap(0, 0, -12),
    run(0, 0, -12.6),
    fall(0, -3.5, -30),
    roll(0, -3.5, -34),
    run(0, -3.5, -36),
    jump(0, -7, -48),
    roll(0, -7, -54),
  ],
};

export const smokestacks = trial({
  name: 'smokestacks',
  title: 'Smokestacks',
  description: 'Steam throws you up among the chimneys. Come down running.',
  medals: { author: 22.6, gold: 28, silver: 40, bronze: 65 },
  scenery: FOUNDRY,
  stretches: [vents, twins, flight],
  goal: gatehouse(),
});
