import { gem, sign } from '../../kit/fittings.ts';
import { foundry } from '../../kit/foundry/foundry.ts';
import { pipe } from '../../kit/foundry/ironwork.ts';
import { trial } from '../layout.ts';
import { alongWall } from '../obstacles.ts';
import { jump, kick, leap, roll, run, slide, wall } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { belt, FOUNDRY, gantry, gatehouse, hurdle, ladle, runnel, shutter } from './scenery.ts';

const { platform, bridge, building } = foundry;

/** A walkway beside a belt. The belt is faster, and has a gap in it. */
const intake: Stretch = {
  heading: 0,
  end: [0, 0, -62],
  parts: [
    [
      platform([-5, 5], 0, [-10, -3.5]),
      sign([0, 0, -9.4], 0, 'Belts\nThey add their speed to yours,\nand a jump keeps it.', 2),
    ],
    [
      bridge([-5, -1.4], 0, [-52, -10]),
      hurdle([-4.9, -1.5], 0, -18),
      shutter([-4.8, -1.6], 0, -30),
      hurdle([-4.9, -1.5], 0, -42),
    ],
    [belt([1.6, 4.6], 0, [-28, -10], 4), belt([1.6, 4.6], 0, [-52, -33.6], 4), gem([3.1, 0.8, -31])],
    [platform([-5, 5], 0, [-58.5, -52]), building([8, 18], -1, [-34, -18]), gantry([-8, 7], 7, -44)],
  ],
  sure: [run(-3.2, 0, -9), run(-3.2, 0, -27.4), slide(-3.2, 0, -31), run(-3.2, 0, -53)],
  fast: [run(3.1, 0, -9), run(3.1, 0, -27.6), jump(3.1, 0, -40), run(3.1, 0, -51)],
};

/** The straight belt runs the wrong way, but there is a wall beside it. */
const returns: Stretch = {
  heading: 90,
  end: [0, 0, -56],
  parts: [
    [platform([-3, 16], 0, [-10, -4]), belt([-1.6, 1.6], 0, [-46, -10], -4), platform([-3, 16], 0, [-52.5, -46])],
    [foundry.wall([-2.4, -1.6], [-1, 4.6], [-21, -7]), foundry.wall([1.6, 2.4], [-1, 5.6], [-34, -21])],
    [foundry.wall([-2.4, -1.6], [-1, 6.6], [-45, -34]), gem([1.2, 1.6, -28])],
    [belt([11.6, 15.6], 0, [-46, -10], 3), shutter([11.6, 15.6], 0, -22), shutter([11.6, 15.6], 0, -36)],
    [runnel([5, 9], -6, [-44, -12]), gantry([-5, 18], 11, -28), ladle([7, 5, -28], 4, 11)],
  ],
  sure: [
    run(1, 0, -5.6),
    run(13.6, 0, -8),
    run(13.6, 0, -18.4),
    slide(13.6, 0, -23),
    run(13.6, 0, -32.4),
    slide(13.6, 0, -37),
    run(13.6, 0, -47),
    run(1, 0, -50.4),
  ],
  fast: [
    ...[run(-1, 0, -9.4), jump(-1.4, 0, -12), wall(-1.22, 0, -19.4), kick(2, 0, -24.4), wall(1.22, 0, -32)],
    ...[kick(-2, 0, -37), wall(-1.22, 0, -43.6), kick(-0.6, 0, -52)],
  ],
};

/** A belt throws its load off the end. The sure way drops to the deck below, and the fast one flies over it. */
const tip: Stretch = {
  heading: 45,
  end: [0, -4, -64],
  parts: [
    [belt([-2, 2], 0, [-24, -4], 4), hurdle([-2, 2], 0, -12), platform([-13, 4], -3, [-35, -22])],
    [
      platform([-13, -8], -3, [-41, -35]),
      foundry.wall([-13.8, -13], [-5, 1.6], [-51, -36]),
      platform([-13, 4], -4, [-60.5, -48]),
    ],
    [belt([-1.6, 1.6], -3, [-42, -35], 4), gem([0, -2.4, -45]), building([7, 16], -4, [-46, -32])],
    pipe(1, [
      [7, 2, -34],
      [-6, 5, -34],
      [-6, 5, -42],
      [-6, -30, -42],
    ]),
  ],
  sure: [
    run(0, 0, -23),
    roll(0, -3, -30),
    run(-10, -3, -33.6),
    ...alongWall(-13, -1, -3, [-41, -48]),
    run(-10, -4, -55),
    run(-1, -4, -58),
  ],
  fast: [run(0, 0, -22.6), roll(0, -3, -38), run(0, -3, -41.8), jump(0, -4, -54), leap(0, -4, -62)],
};

export const nightShift = trial({
  name: 'night-shift',
  title: 'Night Shift',
  description: 'The belts never stop. Find the ones that go your way.',
  medals: { author: 22, gold: 28, silver: 38, bronze: 65 },
  scenery: FOUNDRY,
  stretches: [intake, returns, tip],
  goal: gatehouse(),
});
