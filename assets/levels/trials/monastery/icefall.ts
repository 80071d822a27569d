import { gem, sign } from '../../kit/fittings.ts';
import { frost } from '../../kit/frost/frost.ts';
import { banner, flagLine } from '../../kit/frost/ornaments.ts';
import { trial } from '../layout.ts';
import { alongWall } from '../obstacles.ts';
import { jump, kick, leap, roll, run, slide, wall } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { copse, hurdle, icefall, MONASTERY, sanctuary, screen, shrine } from './scenery.ts';

const { platform, bridge, building } = frost;

/** Two frozen slopes, with a waterfall between them. */
const spring: Stretch = {
  heading: 0,
  end: [0, -11, -62],
  parts: [
    platform([-5.2, -2.95], 0, [-7.8, -6.4]),
    sign([-4.05, 0, -7.1], 20, 'Chain them\nSlide, {jump} at the edge, {roll}.\nEach move keeps the speed.', 2),
    [icefall([-2.5, 2.5], [0, -4], [-4, -22]), platform([-4, 4], -7, [-38, -22]), screen([-2.5, 2.5], -1.7, -12.6)],
    [icefall([-2.5, 2.5], [-7, -11], [-38, -55]), bridge([-2.5, 2.5], -11, [-58.5, -55]), gem([0, -9.2, -46])],
    [copse([-7.5, -3, -14], 6), copse([8, -7, -28], 6), copse([-7, -10, -48], 5), building([6, 14], -11, [-54, -44])],
  ],
  sure: [run(0, 0, -4), run(0, -1.3, -10), slide(0, -4, -21), roll(0, -7, -34), run(0, -7, -38), run(0, -11, -55)],
  fast: [run(0, 0, -3.6), slide(0, -4, -21.6), jump(0, -7, -32), roll(0, -7, -37), run(0, -7, -38), slide(0, -11, -55)],
};

/** The stream forks round an island. The fast way clears the crevasse between the two arms. */
const fork: Stretch = {
  heading: 45,
  end: [0, -8, -60],
  parts: [
    [icefall([-2.5, 2.5], [0, -4], [-4, -20]), platform([-3, 17], -4, [-26, -20])],
    [
      icefall([11.4, 16.4], [-4, -8], [-26, -44]),
      screen([11.4, 16.4], -5.7, -34.6),
      platform([-3, 17], -8, [-56.5, -44]),
    ],
    [icefall([-2, 2], [-5, -8], [-32, -44]), gem([0, -6.6, -38]), hurdle([-2.6, 6], -8, -51)],
    [platform([4.2, 9.2], -4, [-38, -32]), shrine([6.7, -4, -35], 4.4), copse([-8, -5, -28], 6)],
    [banner([-2.8, -4, -23], 6), flagLine([-2.8, 1.8, -23], [6.7, 3, -35])],
  ],
  sure: [
    run(0, 0, -4),
    run(0, -4, -21),
    run(13.9, -4, -24),
    run(13.9, -4, -26),
    run(13.9, -5.3, -32),
    slide(13.9, -8, -44),
    run(12, -8, -46),
    run(1, -8, -47.6),
  ],
  fast: [run(0, 0, -3.6), slide(0, -4, -20), run(0, -4, -26), jump(0, -5, -36), slide(0, -8, -44)],
};

/** The stream goes over a cliff. A path leads round it, and a wall straight on. */
const brink: Stretch = {
  heading: -15,
  end: [0, -8, -62],
  parts: [
    [icefall([-2.5, 2.5], [0, -3], [-4, -17]), platform([-16, 2.5], -3, [-24, -17])],
    [frost.wall([2.5, 3.3], [-6, 2], [-36, -20]), gem([2.1, -2.4, -30])],
    [
      platform([-15, -10], -3, [-30, -24]),
      frost.wall([-15.8, -15], [-5, 2], [-40, -25]),
      platform([-15, -8], [-7, -3.5], [-44, -37]),
    ],
    [
      platform([-17, 5], -8, [-58.5, -44]),
      platform([-3, 2.5], -8, [-44, -40]),
      copse([-5, -7, -32], 5),
      building([7, 15], -8, [-52, -42]),
    ],
  ],
  sure: [
    run(0, 0, -4),
    run(0, -3, -18),
    run(-12, -3, -22),
    ...alongWall(-15, -1, -3, [-30, -37]),
    run(-13, -3.5, -43),
    roll(-11, -8, -51),
    run(-1, -8, -56),
  ],
  fast: [
    run(0, 0, -3.6),
    slide(0, -3, -17),
    run(1.9, -3, -23.4),
    jump(2.3, -3, -27),
    wall(2.12, -3, -35),
    kick(0, -8, -48),
    roll(0, -8, -54),
    leap(0, -8, -61),
  ],
};

export const icefallTrial = trial({
  name: 'icefall',
  title: 'The Icefall',
  description: 'A frozen stream, all the way down. Slide it, jump its falls and roll on.',
  sky: { sunYaw: -120, sunHeight: 30 },
  medals: { author: 22, gold: 28, silver: 39, bronze: 65 },
  scenery: MONASTERY,
  altitude: 26,
  stretches: [spring, fork, brink],
  goal: sanctuary(),
});
