import { gem, sign } from '../../kit/fittings.ts';
import { BRICK, PAVING, PLASTER, ROSE, STONE, WOOD } from '../../kit/looks.ts';
import { arcade, cheeks, kiosk, parapets, stairs } from '../../kit/masonry.ts';
import { lathed } from '../../kit/meshes.ts';
import { BLOSSOM, palm, plantedCypress, pot } from '../../kit/nature.ts';
import { awning, bunting, flag, lantern } from '../../kit/ornaments.ts';
import { block, HEADING, type Parts, placed } from '../../kit/pieces.ts';
import { rooftop, terrace } from '../../kit/town.ts';
import { trial } from '../layout.ts';
import { chimney, hurdle, upChimney } from '../obstacles.ts';
import { jump, leap, run } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { cottage, garden, houses, TOWN } from './scenery.ts';

/** Two alleys that end in a wall. */
const alleys: Stretch = {
  heading: 0,
  end: [0, 6.9, -42],
  parts: [
    terrace([-3, 3], 0, [-16, -2.5]),
    sign([-2, 0, -6], 25, 'Wall kick\n{jump} at the wall, then {jump}\nat each wall that you touch.', 2.4),
    [houses([-8, -3], 0, [-15.7, -8.4], 1), houses([3, 8], 0, [-15.7, -6], 2)],
    [terrace([-7, 7], [0, 3.45], [-32, -16]), chimney([-2.2, 2.2], [0, 3.45], -16, ROSE, STONE)],
    [
      cottage([-6.9, -3], [3.45, 9], [-31.9, -25]),
      awning([3.6, 6.2], 3.45, [-24, -20]),
      pot([-5, 3.45, -23.6], BLOSSOM),
    ],
    [hurdle([-3, 3], 3.45, -23, WOOD), cottage([3, 6.9], [3.45, 10.4], [-31.9, -26], ROSE)],
    [terrace([-5, 5], [3.45, 6.9], [-39.5, -32]), chimney([-2.2, 2.2], [3.45, 6.9], -32, PLASTER, STONE)],
    [gem([0, 6.9, -35]), bunting([-3, 8.6, -25], [3, 9, -26]), lantern([4.2, 6.9, -38])],
  ],
  sure: [...upChimney(0, [0, 3.45], -16), ...upChimney(0, [3.45, 6.9], -32)],
  fast: [
    run(0, 0, -2),
    leap(0, 0, -9),
    leap(0, 0, -14),
    ...upChimney(0, [0, 3.45], -16),
    ...upChimney(0, [3.45, 6.9], -32),
  ],
};

/** A grand stair goes round by the left. The fast way is the tall chimney straight ahead. */
const steps: Stretch = {
  heading: -60,
  end: [0, 5.4, -40],
  parts: [
    terrace([-15, 6], 0, [-24, -3]),
    parapets(0, [-4.4, -3.4], [-14.6, -3.4], [-14.6, -14]),
    placed([-12, 0, -14.4], HEADING.north, stairs(4, 5.4, 24, 0.4), cheeks(4, 5.4, 9.6)),
    [terrace([-15, 6], [0, 5.4], [-37.5, -24]), chimney([-2, 2], [0, 5.4], -24, ROSE, STONE), gem([0, 3, -23])],
    parapets(5.4, [-14.6, -24.4], [-14.6, -37.1], [-4.4, -37.1]),
    [cottage([-9.2, -3.4], [0, 7.6], [-23.9, -17]), palm([4.4, 0, -14], 8), plantedCypress([4.4, 0, -22.4], 7)],
    placed(
      [-7, 5.4, -35],
      0,
      arcade({ bays: 3, bay: 2.6, opening: 1.8, height: 3.6, clearance: 3, depth: 0.5 }, PLASTER),
    ),
    [flag([5.2, 5.4, -25], 5), awning([-13.4, -9.4], 0, [-7.6, -4.6]), pot([-8.2, 0, -4.8], BLOSSOM)],
    [plantedCypress([-13.2, 5.4, -35.6], 6), plantedCypress([4.6, 5.4, -31], 5), pot([-8, 5.4, -24.8])],
  ],
  sure: [run(-1, 0, -5), run(-12, 0, -12), run(-12, 0, -14), run(-12, 5.4, -26), run(-1, 5.4, -33)],
  fast: [run(0, 0, -3), leap(0, 0, -10), leap(0, 0, -16), leap(0, 0, -21), ...upChimney(0, [0, 5.4], -24)],
};

/** Across the roofs to the foot of the belfry. The fast way leaps from chimney pot to chimney pot. */
const roofs: Stretch = {
  heading: -10,
  end: [0, 3.45, -44],
  parts: [
    [rooftop([-2.5, 11], 0, [-11, -3], ROSE), rooftop([6, 11], 0, [-21, -13]), rooftop([-3, 11], 0, [-35, -23], ROSE)],
    [rooftop([-1.2, 1.2], 0, [-19, -15]), gem([0, 0, -17]), cottage([7, 10.9], [0, 3.6], [-34.9, -30])],
    [terrace([-5, 5], [0, 3.45], [-41.5, -35], PAVING), chimney([-2.2, 2.2], [0, 3.45], -35, PLASTER, STONE)],
    houses([-13, -7], -6, [-32, -10], 3),
  ],
  sure: [
    ...[run(1, 0, -4.6), run(8.5, 0, -7), run(8.5, 0, -10.4), jump(8.5, 0, -15), run(8.5, 0, -20.4), jump(8.5, 0, -25)],
    ...[run(0, 0, -29), ...upChimney(0, [0, 3.45], -35)],
  ],
  fast: [
    run(0, 0, -10.3),
    leap(0, 0, -18),
    run(0, 0, -18.8),
    jump(0, 0, -25),
    leap(0, 0, -31),
    ...upChimney(0, [0, 3.45], -35),
  ],
};

const bell = lathed(
  [0, 10.2, -9],
  [
    [1.2, 0],
    [0.8, 0.6],
    [0.65, 1.6],
    [0.1, 2.1],
    [0.1, 3.2],
  ],
  12,
  { material: 'plaster', color: '#e8b84a' },
);

const tower: Parts = [
  block([-2.9, 2.9], [0, 8.7], [-11.9, -6.1], ROSE),
  block([-3.2, 3.2], [8.7, 9], [-12.2, -5.8], BRICK),
  [kiosk([0, 9, -9], 5.6, 4.4), bell],
];

export const belfry = trial({
  name: 'belfry',
  title: 'The Belfry',
  description: 'Every alley ends in a wall. Kick your way up to the bell.',
  sky: { mood: 'morning', sunYaw: -165, sunHeight: 35 },
  medals: { author: 23, gold: 25.5, silver: 32, bronze: 55 },
  scenery: TOWN,
  stretches: [alleys, steps, roofs],
  goal: garden(tower),
});
