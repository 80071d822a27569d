import { gem } from '../../kit/fittings.ts';
import { frost } from '../../kit/frost/frost.ts';
import { MADDER } from '../../kit/frost/looks.ts';
import { bell, finial, flagLine, roof } from '../../kit/frost/ornaments.ts';
import { around, block, type Parts } from '../../kit/pieces.ts';
import { trial } from '../layout.ts';
import { alongWall, upChimney } from '../obstacles.ts';
import { jump, kick, leap, roll, run, slide, wall } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { copse, hurdle, MONASTERY, sanctuary, screen, shaft, shrine } from './scenery.ts';

const { platform, ledge, bridge, stairs, building } = frost;

/** Three steps to vault up, and a shaft. */
const foot: Stretch = {
  heading: 0,
  end: [0, 6.45, -42],
  parts: [
    platform([-4, 4], 0, [-8, -3.5]),
    [ledge([-4.5, 4.5], 1, [-14, -8]), ledge([-5, 5], 2, [-20, -14]), ledge([-5.5, 5.5], 3, [-31, -20])],
    [platform([-4, 4], [1, 6.45], [-38.5, -31]), shaft([-2.2, 2.2], [3, 6.45], -31), gem([0, 6.45, -35])],
    [building([7, 15], 1, [-30, -18]), copse([-9, 0, -14], 6), shrine([-4, 3, -24], 2.4)],
  ],
  sure: [run(0, 0, -6), ...upChimney(0, [3, 6.45], -31)],
  fast: [run(0, 0, -6), ...upChimney(0, [3, 6.45], -31)],
};

/** A wall run, and stairs round a tower. The fast way goes up the tower. */
const gallery: Stretch = {
  heading: -90,
  end: [0, 5.4, -42],
  parts: [
    [
      platform([-2.5, 2.5], 0, [-9, -3.5]),
      frost.wall([-3.3, -2.5], [-2, 4.6], [-19, -5]),
      platform([-2.5, 14], 0, [-21, -16]),
    ],
    [
      platform([-2.5, 4], 0, [-31, -21]),
      platform([-4, 14], [-2, 5.4], [-38.5, -31]),
      shaft([-1.7, 2.2], [0, 5.4], -31),
    ],
    [stairs([9.6, 13.6], [0, 5.4], [-31, -21]), gem([0, 3, -30]), copse([-8, 0, -28], 5)],
  ],
  sure: [
    ...alongWall(-2.5, -1, 0, [-9, -15]).slice(0, -1),
    run(-1, 0, -18.4),
    run(11.6, 0, -19),
    run(11.6, 0, -21),
    run(11.6, 5.4, -32),
    run(1, 5.4, -36.4),
  ],
  fast: [run(-1.9, 0, -7.6), leap(-2.3, 0, -11), wall(-2.12, 0, -17), kick(0, 0, -25), ...upChimney(0, [0, 5.4], -31)],
};

/** A swaying line of bridges. The fast way takes the wall and the pinnacle. */
const ridge: Stretch = {
  heading: -135,
  end: [0, 0, -40],
  parts: [
    [
      bridge([-12, 2], 0, [-8, -4]),
      bridge([-12, -8], 0, [-19, -8]),
      screen([-11.8, -8.2], 0, -13.4),
      bridge([-12, -8], 0, [-32, -21]),
    ],
    [hurdle([-11.9, -8.1], 0, -27), platform([-12, 2], 0, [-36.5, -32]), frost.wall([2, 2.8], [-2, 4.6], [-19, -5])],
    [platform([-2, 1.6], 0, [-28.4, -21]), gem([0, 0, -25]), flagLine([2.4, 4.6, -12], [-8.2, 4, -13.4])],
  ],
  sure: [
    run(-1, 0, -5.6),
    run(-10, 0, -6.6),
    run(-10, 0, -11),
    slide(-10, 0, -14.4),
    run(-10, 0, -18.4),
    jump(-10, 0, -23),
    run(-10, 0, -33),
    run(-1, 0, -34.6),
  ],
  fast: [run(1.4, 0, -7.6), jump(1.8, 0, -11), wall(1.62, 0, -17), kick(0, 0, -25), run(0, 0, -28.4), jump(0, 0, -35)],
};

/** A last shaft, and a leap down to the bell. */
const summit: Stretch = {
  heading: -90,
  end: [0, -1, -40],
  parts: [
    [
      platform([-3, 3], 0, [-11, -3.5]),
      platform([-3.5, 3.5], [-2, 3.45], [-20, -11]),
      shaft([-2.2, 2.2], [0, 3.45], -11),
    ],
    [platform([-6, 6], -1, [-36.5, -20]), gem([0, 3.9, -22.6])],
  ],
  sure: [...upChimney(0, [0, 3.45], -11), run(0, 3.45, -19), roll(0, -1, -32)],
  fast: [...upChimney(0, [0, 3.45], -11), run(0, 3.45, -19.8), jump(0, -1, -30), roll(0, -1, -36)],
};

const pavilion: Parts = [
  [-3.6, 3.6].map((x) =>
    [-7.4, -14.6].map((z) => block(around(x, 0.6), [0, 8.6], around(z, 0.6), { ...MADDER, solid: true })),
  ),
  [block([-4.2, 4.2], [8.6, 9.3], [-15.2, -6.8], MADDER), bell([0, 8.7, -11], 6.4)],
  [roof([-6, 6], 9.3, [-17, -5], 3), finial([0, 12.3, -11], 2.6)],
];

export const greatBell = trial({
  name: 'great-bell',
  title: 'The Great Bell',
  description: 'Round and up the mountain, with every move that you know.',
  sky: { sunYaw: 120, sunHeight: 18 },
  medals: { author: 27.7, gold: 31, silver: 38, bronze: 65 },
  scenery: MONASTERY,
  stretches: [foot, gallery, ridge, summit],
  goal: sanctuary(pavilion),
});
