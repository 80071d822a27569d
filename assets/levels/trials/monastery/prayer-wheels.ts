import { gem, sign } from '../../kit/fittings.ts';
import { frost } from '../../kit/frost/frost.ts';
import { BRONZE, MADDER } from '../../kit/frost/looks.ts';
import { crag } from '../../kit/frost/monastery.ts';
import { finial, flagLine, roof } from '../../kit/frost/ornaments.ts';
import { around, drum, type Parts, type Span, type Triple, widened } from '../../kit/pieces.ts';
import { trial } from '../layout.ts';
import { alongWall } from '../obstacles.ts';
import { jump, kick, leap, run, slide, wall } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { copse, hurdle, MONASTERY, sanctuary, screen } from './scenery.ts';

const { platform, bridge, building } = frost;

/** Tall, so that the third-person camera stays under its eaves. */
function roofedWall(x: Span, y: number, z: Span): Parts {
  return [frost.wall(x, [y - 2, y + 6.6], z), roof(widened(x, 0.35), y + 6.6, widened(z, 0.5), 0.5)];
}

/** A drum that turns to the left by `spin` degrees a second. */
function wheel([x, y, z]: Triple, width: number, spin: number): Parts {
  const eaves = width + 1.6;
  return [
    drum(x, [y - 2, y + 4.6], z, width, { material: 'wallrun', sides: 48, motion: { spin: [0, spin, 0] } }),
    [y - 2.3, y + 4.5].map((level) => drum(x, around(level, 0.7), z, width + 0.3, BRONZE)),
    [drum(x, [y + 4.8, y + 6], z, width - 1, MADDER), roof(around(x, eaves), y + 6, around(z, eaves), width * 0.25)],
    [finial([x, y + 6 + width * 0.25, z], 3), crag(around(x, width * 0.6), y - 2.6, around(z, width * 0.6))],
  ];
}

/** Vault, wall, screen, wall. The fast way kicks out of each. */
const cloister: Stretch = {
  heading: 0,
  end: [0, 0, -58],
  parts: [
    [platform([-2.5, 2.5], 0, [-17, -3.5]), hurdle([-2.4, 2.4], 0, -8), roofedWall([2.5, 3.3], 0, [-27, -12])],
    [platform([-2.5, 2.5], 0, [-41, -24]), screen([-2.3, 2.3], 0, -33), roofedWall([-3.3, -2.5], 0, [-51, -36])],
    [platform([-2.5, 2.5], 0, [-54.5, -48]), gem([-2.1, 0.8, -45]), building([-14, -6], -1, [-28, -16])],
    [copse([8, -2, -42], 6), flagLine([2.9, 5, -20], [-6.4, 5.6, -21])],
  ],
  sure: [
    run(0, 0, -10),
    ...alongWall(2.5, 1, 0, [-17, -24]),
    run(0.4, 0, -30.6),
    slide(0, 0, -34),
    ...alongWall(-2.5, -1, 0, [-41, -48]),
  ],
  fast: [
    ...[
      run(1.4, 0, -10),
      run(2, 0, -15),
      jump(2.3, 0, -18),
      wall(2.12, 0, -23),
      kick(0, 0, -30),
      run(-0.4, 0, -31.4),
      slide(-1, 0, -34),
    ],
    ...[run(-2, 0, -39), jump(-2.3, 0, -42), wall(-2.12, 0, -48), kick(0, 0, -56)],
  ],
};

/** The gallery goes round the great wheel. The fast way runs on it. */
const greatWheel: Stretch = {
  heading: 90,
  end: [0, 0, -48],
  parts: [
    [
      platform([-4, 17], 0, [-12, -4]),
      platform([-4, 1.6], 0, [-17.6, -12]),
      wheel([7, 0, -24], 18, -4),
      gem([-2.4, 0.8, -24]),
    ],
    sign([2.6, 0, -11], -10, 'The great wheel\nA round wall can be run on too.', 2.2),
    [bridge([17, 20.6], 0, [-21, -6]), bridge([17, 20.6], 0, [-43, -23]), hurdle([17.1, 20.5], 0, -31)],
    [platform([-4, 17], 0, [-44.5, -37]), platform([-4, 2], 0, [-37, -30])],
  ],
  sure: [
    run(1, 0, -5),
    run(18.6, 0, -10),
    run(18.8, 0, -20.4),
    jump(18.8, 0, -25),
    run(18.8, 0, -38),
    run(1, 0, -42.6),
  ],
  fast: [
    run(0.2, 0, -3),
    leap(0.6, 0, -10),
    run(1, 0, -13),
    run(0, 0, -17),
    jump(-1.8, 0, -21),
    wall(-2.3, 0, -24),
    wall(-1.9, 0, -27),
    kick(-0.6, 0, -35),
    run(-0.4, 0, -38),
    leap(0, 0, -46),
  ],
};

/** Stepping stones wind past a lane of walls. The fast way takes the lane. */
const lane: Stretch = {
  heading: 30,
  end: [0, 0, -56],
  parts: [
    [platform([-12, 1.6], 0, [-11, -4]), roofedWall([1.6, 2.4], 0, [-21, -7]), roofedWall([-2.4, -1.6], 1, [-34, -21])],
    [roofedWall([1.6, 2.4], 2, [-46, -34]), gem([-1.2, 2.2, -28]), platform([-12, 1.6], 0, [-52.5, -45])],
    [platform([-14, -9], 0, [-19, -13]), platform([-16, -11], 0, [-29, -21]), roofedWall([-16.8, -16], 0, [-39, -24])],
    [platform([-16, -9], 0, [-45, -36]), wheel([-6.4, 0, -27], 4, 60), copse([8, -3, -28], 6)],
  ],
  sure: [
    ...[
      run(-1, 0, -5),
      run(-10.6, 0, -8),
      run(-10.8, 0, -10.4),
      jump(-11, 0, -15),
      run(-12.4, 0, -18.4),
      jump(-13.4, 0, -23),
    ],
    ...[...alongWall(-16, -1, 0, [-29, -36]), run(-11, 0, -44), run(-10, 0, -47), run(-1, 0, -50)],
  ],
  fast: [
    ...[run(1, 0, -10.4), jump(1.4, 0, -13), wall(1.22, 0, -20), kick(-2, 0, -25), wall(-1.22, 0, -32)],
    ...[kick(2, 0, -37), wall(1.22, 0, -44), kick(0.6, 0, -52)],
  ],
};

export const prayerWheels = trial({
  name: 'prayer-wheels',
  title: 'Prayer Wheels',
  description: 'Walls, screens and one very large wheel. The fewer steps on the ground, the better.',
  sky: { sunYaw: -160, sunHeight: 22 },
  medals: { author: 22.9, gold: 28, silver: 38, bronze: 65 },
  scenery: MONASTERY,
  stretches: [cloister, greatWheel, lane],
  goal: sanctuary(wheel([0, 2.6, -12], 5, 40)),
});
