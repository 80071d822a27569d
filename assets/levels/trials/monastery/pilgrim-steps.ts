import { gem, sign } from '../../kit/fittings.ts';
import { frost } from '../../kit/frost/frost.ts';
import { banner, flagLine } from '../../kit/frost/ornaments.ts';
import { HEADING, placed } from '../../kit/pieces.ts';
import { trial } from '../layout.ts';
import { jump, leap, roll, run } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { copse, hurdle, MONASTERY, sanctuary, shrine } from './scenery.ts';

const { platform, bridge, stairs, building } = frost;

/** Three terraces, each a drop below the last. */
const terraces: Stretch = {
  heading: 0,
  end: [0, -9, -58],
  parts: [
    platform([-3, 3], [-4, 0], [-10, -3.5]),
    sign([-2.1, 0, -6.4], 20, 'Landing roll\nPress {roll} just before you land.\nThe fall becomes speed.', 2.4),
    [
      platform([-5, 5], [-7, -3], [-26, -10]),
      platform([-6, 6], [-10, -6], [-42, -26]),
      platform([-5, 5], -9, [-55, -42]),
    ],
    [building([7, 15], -4, [-24, -12]), building([-16, -8], -8, [-42, -30]), copse([-9, -5, -16], 5)],
    [banner([-4.6, -3, -18], 6), flagLine([-4.6, 2.8, -18], [7.4, 2, -19]), gem([0, -6, -38])],
  ],
  sure: [run(0, 0, -8), roll(0, -3, -22), run(0, -3, -25), roll(0, -6, -38), run(0, -6, -41), roll(0, -9, -54)],
  fast: [
    run(0, 0, -3),
    leap(0, 0, -9),
    roll(0, -3, -24),
    run(0, -3, -25.6),
    roll(0, -6, -40),
    run(0, -6, -41.6),
    roll(0, -9, -56),
  ],
};

/** The stairs go down by the side of the gorge. The fast way jumps to the pinnacle in its middle. */
const gorge: Stretch = {
  heading: -90,
  end: [0, -6, -48],
  parts: [
    platform([-17, 3], 0, [-11, -4]),
    placed([-14.5, 0, -19], HEADING.south, stairs([-2, 2], [-3, 0], [-8, 0])),
    platform([-18, -11], [-7, -3], [-31, -19]),
    [
      platform([-18, -6], -6, [-44, -31]),
      bridge([-6, -2.5], -6, [-43.6, -40]),
      platform([-2.5, 2.5], -6, [-44.5, -33.4]),
    ],
    [
      platform([-2, 2], -5, [-27.4, -15]),
      gem([0, -5, -24]),
      shrine([-7, -2, -22], 4),
      platform([-9.4, -4.6], -2, [-24.4, -19.6]),
    ],
  ],
  sure: [
    run(0, 0, -5),
    run(-14.5, 0, -8.6),
    run(-14.5, 0, -11),
    run(-14.5, -3, -20),
    run(-14.5, -3, -30),
    roll(-14.5, -6, -38),
    run(-10, -6, -41.8),
    run(-1, -6, -41.8),
  ],
  fast: [run(0, 0, -10.4), jump(0, -5, -20), roll(0, -5, -25), run(0, -5, -27.4), jump(0, -6, -37), leap(0, -6, -44)],
};

/** From roof to roof, with a bridge round each gap. The fast way has the speed for the gaps. */
const roofs: Stretch = {
  heading: -45,
  end: [0, -7, -60],
  parts: [
    platform([-2.5, 2.5], [-4, 0], [-8, -3.5]),
    [
      platform([-4, 11], -3, [-21, -8]),
      bridge([7.4, 10.6], -3, [-26.6, -21]),
      platform([-4, 11], [-8, -3.5], [-38, -26.6]),
    ],
    [
      hurdle([-3.6, 4], -3.5, -33),
      gem([0, -3.5, -30]),
      platform([-4, 11], -7, [-56.5, -38]),
      shrine([8, -7, -53.4], 3.6),
    ],
    [building([-15, -6.5], -6, [-36, -24]), copse([16, -6, -30], 6)],
  ],
  sure: [
    run(0, 0, -7),
    roll(0, -3, -14),
    run(9, -3, -19),
    run(9, -3, -26),
    run(8, -3.5, -37),
    roll(6, -7, -46),
    run(1, -7, -54),
  ],
  fast: [run(0, 0, -7.6), roll(0, -3, -18), run(0, -3, -21), jump(0, -3.5, -30), run(0, -3.5, -37.6), roll(0, -7, -54)],
};

export const pilgrimSteps = trial({
  name: 'pilgrim-steps',
  title: "Pilgrims' Steps",
  description: 'Pilgrims take a day to come up. Jump down, and roll every landing into speed.',
  sky: { sunYaw: 140, sunHeight: 26 },
  medals: { author: 21.8, gold: 26, silver: 35, bronze: 60 },
  scenery: MONASTERY,
  altitude: 22,
  stretches: [terraces, gorge, roofs],
  goal: sanctuary(),
});
