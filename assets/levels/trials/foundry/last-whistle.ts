import { gem } from '../../kit/fittings.ts';
import { foundry } from '../../kit/foundry/foundry.ts';
import { trial } from '../layout.ts';
import { alongWall, upChimney } from '../obstacles.ts';
import { fall, jump, kick, leap, roll, run, slide, wall } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import {
  belt,
  chute,
  FOUNDRY,
  gantry,
  gatehouse,
  hurdle,
  ladle,
  runnel,
  shaft,
  shutter,
  stack,
  vent,
} from './scenery.ts';

const { platform, bridge, building } = foundry;

/** Vault, slide, wall and shaft, one straight after another. */
const shopFloor: Stretch = {
  heading: 0,
  end: [0, 3.45, -52],
  parts: [
    [
      platform([-2.5, 2.5], 0, [-25, -3.5]),
      hurdle([-2.4, 2.4], 0, -8),
      shutter([-2.3, 2.3], 0, -16.6),
      gem([2.1, 0.8, -29]),
    ],
    [
      foundry.wall([2.5, 3.3], [-2, 4.6], [-35, -20]),
      platform([-3, 2.5], 0, [-43, -32]),
      shaft([-2.2, 1.8], [0, 3.45], -43),
    ],
    [platform([-4, 4], [-2, 3.45], [-48.5, -43]), building([-16, -6], 0, [-30, -12]), runnel([-4, 8], -7, [-34, -22])],
  ],
  sure: [run(0, 0, -14), slide(0, 0, -17.6), ...alongWall(2.5, 1, 0, [-25, -32]), ...upChimney(0, [0, 3.45], -43)],
  fast: [
    run(1, 0, -15),
    slide(1.2, 0, -17.4),
    run(2, 0, -23.6),
    jump(2.3, 0, -27),
    wall(2.12, 0, -32),
    kick(0, 0, -39),
    ...upChimney(0, [0, 3.45], -43),
  ],
};

/** A chute to a crossing. The belt goes round, and the fast way goes on by a wall. */
const crossing: Stretch = {
  heading: -90,
  end: [0, -4, -54],
  parts: [
    [
      chute([-2.2, 2.2], [0, -4], [-4, -19]),
      platform([-14, 2.2], -4, [-26, -19]),
      platform([-14, 3], -4, [-50.5, -44]),
    ],
    [
      belt([-13.6, -9.6], -4, [-44, -26], 3),
      shutter([-13.6, -9.6], -4, -35),
      foundry.wall([2.2, 3], [-6, 0.6], [-39, -22]),
    ],
    [gem([1.8, -3.2, -33]), runnel([-8, 5], -11, [-43, -27]), gantry([-16, 7], 7, -35), ladle([-5, 1, -35], 4, 12)],
  ],
  sure: [
    run(0, 0, -4),
    run(0, -4, -20),
    run(-11.6, -4, -24),
    run(-11.6, -4, -31.4),
    slide(-11.6, -4, -36),
    run(-11.6, -4, -45),
    run(-1, -4, -48.4),
  ],
  fast: [
    run(0, 0, -3.6),
    slide(0, -4, -19),
    run(1.6, -4, -25.8),
    jump(2, -4, -29),
    wall(1.82, -4, -38.4),
    kick(0.6, -4, -48),
  ],
};

/** Up a vent, and round a stack on foot or on its side. */
const roof: Stretch = {
  heading: -45,
  end: [0, 3.5, -48],
  parts: [
    [platform([-3, 3], 0, [-11, -3.5]), vent([0, 0, -9], 4, 4.6), platform([-4, 15], [-2, 3.5], [-20, -11])],
    [stack([4, 3.5, -29], 13, 24), bridge([-4, 0.8], 3.5, [-23.4, -20]), gem([-2.9, 4.3, -29])],
    [bridge([11.4, 15], 3.5, [-28, -20]), bridge([11.4, 15], 3.5, [-38, -30]), platform([-4, 15], 3.5, [-44.5, -38])],
    bridge([-4, -0.6], 3.5, [-38, -35]),
  ],
  sure: [
    run(0, 0, -7),
    fall(0, 3.5, -14),
    run(13.2, 3.5, -18.4),
    run(13.2, 3.5, -27.4),
    jump(13.2, 3.5, -32),
    run(13.2, 3.5, -39),
    run(1, 3.5, -42.4),
  ],
  fast: [
    run(0, 0, -7),
    fall(0, 3.5, -15),
    run(0, 3.5, -19.4),
    run(-1, 3.5, -23),
    jump(-2.2, 3.5, -26),
    wall(-2.85, 3.5, -29),
    wall(-2.3, 3.5, -32),
    kick(-1, 3.5, -40),
  ],
};

/** Off the end of a belt, and home. */
const home: Stretch = {
  heading: 0,
  end: [0, -5, -46],
  parts: [
    belt([-2, 2], 0, [-20, -4], 4),
    platform([-6, 6], -5, [-42.5, -18]),
    gem([0, 0.4, -24]),
    gantry([-9, 9], 8, -22),
  ],
  sure: [run(0, 0, -19), roll(0, -5, -36)],
  fast: [run(0, 0, -6), leap(0, 0, -16), run(0, 0, -19.6), jump(0, -5, -38), roll(0, -5, -44)],
};

export const lastWhistle = trial({
  name: 'last-whistle',
  title: 'Last Whistle',
  description: 'The shift is over. Take everything that you have learnt, and run for the gate.',
  medals: { author: 28.3, gold: 32, silver: 41, bronze: 70 },
  scenery: FOUNDRY,
  stretches: [shopFloor, crossing, roof, home],
  goal: gatehouse(),
});
