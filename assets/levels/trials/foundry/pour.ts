import { gem } from '../../kit/fittings.ts';
import { foundry } from '../../kit/foundry/foundry.ts';
import { IRON } from '../../kit/foundry/looks.ts';
import { CLIFF_FOOT } from '../../kit/nature.ts';
import { drum, type Parts, type Triple } from '../../kit/pieces.ts';
import { trial } from '../layout.ts';
import { alongWall, upChimney } from '../obstacles.ts';
import { jump, kick, leap, roll, run, slide, wall } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { chute, FOUNDRY, gantry, gatehouse, hurdle, ladle, runnel, shaft, shutter } from './scenery.ts';

const { platform, bridge, building } = foundry;

/** A casting wheel, which turns to the left by `spin` degrees a second. */
function carousel([x, y, z]: Triple, width: number, spin: number): Parts {
  return [
    drum(x, [y - 0.5, y], z, width, { motion: { spin: [0, spin, 0] } }),
    drum(x, [y, y + 4], z, 2.4, { ...IRON, solid: true }),
    [drum(x, [CLIFF_FOOT, y - 0.5], z, 3, IRON), ladle([x, y + 4, z], 3.4, 0.1)],
  ];
}

/** Down the tapping chute, and along the wall over the melt. */
const tap: Stretch = {
  heading: 0,
  end: [0, -4, -60],
  parts: [
    [chute([-2.4, 2.4], [0, -4], [-4, -20]), shutter([-2.4, 2.4], -1.8, -12), platform([-2.5, 2.5], -4, [-27, -20])],
    [foundry.wall([2.5, 3.3], [-6, 0.6], [-37, -22]), platform([-2.5, 2.5], -4, [-43, -34]), gem([2.1, -3.2, -31])],
    [foundry.wall([-3.3, -2.5], [-6, 0.6], [-53, -38]), platform([-2.5, 2.5], -4, [-56.5, -50])],
    [
      runnel([-9, 9], -11, [-56, -22]),
      gantry([-11, 11], 7, -30),
      ladle([-6, 1, -30], 4, 12),
      building([12, 22], -5, [-54, -40]),
    ],
  ],
  sure: [
    run(0, 0, -4),
    run(0, -1.4, -9.4),
    slide(0, -4, -19),
    ...alongWall(2.5, 1, -4, [-27, -34]).slice(0, -1),
    ...alongWall(-2.5, -1, -4, [-43, -50]),
  ],
  fast: [
    run(0, 0, -3.6),
    slide(0, -4, -20),
    run(1.9, -4, -26),
    jump(2.3, -4, -29),
    wall(2.12, -4, -33),
    kick(-1.9, -4, -40),
    run(-2, -4, -42.4),
    jump(-2.3, -4, -45),
    wall(-2.12, -4, -51),
    kick(0, -4, -59),
  ],
};

/** Two casting wheels. On each, one side goes the runner's way. */
const wheels: Stretch = {
  heading: -60,
  end: [0, 3.45, -62],
  parts: [
    [
      bridge([-5, 5], 0, [-10, -3.5]),
      carousel([0, 0.04, -16], 16, 20),
      bridge([-5, 5], 0, [-28, -22]),
      gem([5, 0, -16]),
    ],
    [carousel([0, 0.04, -34], 16, -20), platform([-5, 5], 0, [-51, -40]), runnel([-11, 11], -8, [-42, -8])],
    [platform([-4, 4], [-2, 3.45], [-58.5, -51]), shaft([-2.2, 2.2], [0, 3.45], -51)],
  ],
  sure: [run(2.6, 0, -8), run(2.6, 0, -22), run(-2.6, 0, -28), run(-2.6, 0, -42), ...upChimney(0, [0, 3.45], -51)],
  fast: [
    run(3.4, 0, -9),
    run(5, 0, -16),
    run(1, 0, -24),
    run(-4, 0, -30),
    run(-4.4, 0, -37),
    run(0, 0, -44),
    ...upChimney(0, [0, 3.45], -51),
  ],
};

/** The walkway skirts the moulds. The fast way drops on to them, and keeps its speed from one to the next. */
const moulds: Stretch = {
  heading: -15,
  end: [0, -4, -58],
  parts: [
    [
      platform([-2.5, 16], 0, [-10, -4]),
      chute([11.6, 15.6], [0, -4], [-10, -28]),
      bridge([11.6, 15.6], -4, [-48, -28]),
    ],
    [shutter([11.8, 15.4], -4, -33), hurdle([11.7, 15.5], -4, -42), platform([-3, 16], -4, [-54.5, -48])],
    [
      platform([-2, 2], -4, [-25, -14]),
      platform([-2, 2], -4, [-43, -30]),
      hurdle([-1.9, 1.9], -4, -36.4),
      gem([0, -4, -22]),
    ],
    [runnel([-7, 9], -10, [-47, -12]), gantry([-9, 18], 9, -27), ladle([6, 3, -27], 4, 13)],
  ],
  sure: [
    run(1, 0, -5.6),
    run(13.6, 0, -8),
    run(13.6, 0, -10),
    run(13.6, -4, -28),
    run(13.6, -4, -30.4),
    slide(13.6, -4, -34),
    run(13.6, -4, -49),
    run(1, -4, -52),
  ],
  fast: [
    run(0, 0, -9.6),
    jump(0, -4, -20),
    roll(0, -4, -23),
    run(0, -4, -25),
    jump(0, -4, -34),
    run(0, -4, -43),
    jump(0, -4, -52),
    leap(0, -4, -59),
  ],
};

export const pour = trial({
  name: 'pour',
  title: 'The Pour',
  description: 'Follow the melt from the furnace to the moulds, without falling in.',
  medals: { author: 25.9, gold: 29, silver: 37, bronze: 65 },
  scenery: FOUNDRY,
  altitude: 4,
  stretches: [tap, wheels, moulds],
  goal: gatehouse(),
});
