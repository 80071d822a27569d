import { gem, sign } from '../../kit/fittings.ts';
import { BRICK, GRASS, LEDGE, PAVING, PLASTER, ROSE, STONE, WOOD } from '../../kit/looks.ts';
import { arcade, capped, casement, dome, parapet, parapets } from '../../kit/masonry.ts';
import { BLOSSOM, bush, cypress, palm, pot } from '../../kit/nature.ts';
import { awning, bunting, flag } from '../../kit/ornaments.ts';
import { around, block, FRONT, placed } from '../../kit/pieces.ts';
import { rooftop, terrace } from '../../kit/town.ts';
import { trial } from '../layout.ts';
import { hurdle } from '../obstacles.ts';
import { jump, run } from '../route.ts';
import type { Stretch } from '../stretch.ts';
import { cottage, garden, houses, TOWN } from './scenery.ts';

/** Three counters, and a square. The fast way goes over the garden in its middle. */
const street: Stretch = {
  heading: 0,
  end: [0, 0, -52],
  parts: [
    terrace([-4.5, 4.5], 0, [-30, -2]),
    [houses([-10, -4.5], 0, [-29.7, -7], 3), houses([4.5, 10], 0, [-29.7, -10], 3)],
    sign([-2.9, 0, -5.4], 20, 'Vault\nHold {sprint} and run at it.\nEach vault adds speed.', 2.4),
    [-11, -18, -25].map((z) => hurdle([-4.4, 4.4], 0, z, WOOD, 0.7)),
    [awning([-4.1, -1.9], 0, [-19.4, -16.6], 3.3), awning([1.9, 4.1], 0, [-26.4, -23.6], 3.3)],
    [-12, -21, -28].map((z) => bunting([-4.6, 4.4, z], [4.6, 4.6, z - 1])),
    terrace([-13, 13], 0, [-49.5, -30]),
    parapets(0, [-10.4, -30.4], [-12.6, -30.4], [-12.6, -49.1], [-4.2, -49.1]),
    parapets(0, [10.4, -30.4], [12.6, -30.4], [12.6, -49.1], [4.2, -49.1]),
    capped([-7, 7], [0, 0.95], [-44, -35], STONE, LEDGE, 0.05),
    block([-6.6, 6.6], [0.9, 0.98], [-43.6, -35.4], GRASS),
    [-4.4, 4.4].map((x) => [palm([x, 0.95, -41], 7), bush([x, 0.95, -37.4], 2, BLOSSOM)]),
    [hurdle([-2, 2], 0.95, -41.6, STONE), gem([0, 1, -38])],
    [cottage([8.8, 12.2], [0, 4], [-52, -48.4], ROSE), terrace([8.6, 12.4], 0, [-52.2, -49.5]), pot([11.6, 0, -36])],
    awning([-11.8, -8.8], 0, [-42, -37]),
  ],
  sure: [run(0, 0, -30.5), run(9.4, 0, -34), run(9.4, 0, -45), run(1, 0, -48.4)],
  fast: [run(0, 0, -30.5), run(0, 1, -44)],
};

/** Up three beds of an orchard, and round the granary. The fast way goes through its windows. */
const orchard: Stretch = {
  heading: 55,
  end: [0, 3, -52],
  parts: [
    terrace([-6, 6], 0, [-9, -2.5]),
    [1, 2].map((y) => terrace([-6 - y, 6 + y], [0, y], [-9 - 6.5 * y, -2.5 - 6.5 * y], GRASS)),
    terrace([-13, 9], [0, 3], [-49.5, -22]),
    [1, 2, 3].map((y) => [
      block([-3, 3], [y - 0.25, y + 0.02], [-3 - 6.5 * y, -2.44 - 6.5 * y], LEDGE),
      [-1, 1].map((side) => cypress([side * (4.4 + y), y, -5.6 - 6.5 * y], 4 + y * 0.5)),
    ]),
    sign([3.2, 0, -6.6], -20, 'In a hurry?\nArrows show the sure way.\nGems lie on a faster one.', 2.4),
    [-31, -41].map((z) => [
      placed([0, 3, z], 0, arcade({ bays: 3, bay: 4.6, opening: 2.8, height: 5.4, clearance: 4.2, depth: 0.6 }, ROSE)),
      hurdle([-6.4, 6.4], 3, z, STONE, 0.4),
    ]),
    [-6.6, 6.6].map((x) => block(around(x, 0.6), [3, 8.4], [-40.7, -31.3], ROSE)),
    block([-7.2, 7.2], [8.4, 8.8], [-41.6, -30.4], BRICK),
    [dome([0, 8.8, -36], 8), gem([0, 3, -36]), pot([-8, 3, -29.6]), flag([8.2, 3, -48.6], 5)],
    [-33.4, -36, -38.6].map((z) => casement([-6.9, 5, z], FRONT.west, 1, 2)),
    hurdle([-12.2, -7], 3, -36, WOOD),
    parapets(3, [-8.6, -22.4], [-12.6, -22.4], [-12.6, -49.1], [-4.2, -49.1]),
  ],
  sure: [run(0, 0, -8), run(0, 3, -24), run(-9.8, 3, -30), run(-9.8, 3, -42.6), run(-1, 3, -48.4)],
  fast: [run(0, 3, -44)],
};

/** Over the roofs in a bow. The fast way leaps straight on, with the speed of a vault. */
const roofs: Stretch = {
  heading: -5,
  end: [0, -1, -52],
  parts: [
    rooftop([-3, 12], 0, [-16, -3]),
    hurdle([-2.9, 2.9], 0, -10, PLASTER),
    rooftop([7, 14], -0.4, [-31, -18], ROSE),
    hurdle([7.1, 13.9], -0.4, -23.5, PLASTER),
    terrace([-3, 13], -1, [-49, -33], PAVING),
    hurdle([-2.9, 9], -1, -43, STONE),
    [rooftop([-1.6, 1.6], -0.4, [-28.6, -20.6], ROSE), gem([0, -0.4, -25])],
    [cottage([9.4, 12.9], [-1, 3.4], [-48.9, -42]), cottage([7.6, 11.9], [0, 3.2], [-7, -3.1], ROSE)],
    [parapet([12.6, -33.4], [12.6, -41.6], -1), houses([-14, -8], -5, [-40, -14], 3)],
    bunting([7.6, 3, -7], [-8, 1.6, -18]),
  ],
  sure: [
    ...[run(1, 0, -5), run(10, 0, -11), run(10, 0, -15.4), jump(10, -0.4, -20), run(10, -0.4, -30.4)],
    ...[jump(10, -1, -35), run(1, -1, -38.6)],
  ],
  fast: [run(0, 0, -15.8), jump(0, -0.4, -23), run(0, -0.4, -28.4), jump(0, -1, -36)],
};

export const marketDay = trial({
  name: 'market-day',
  title: 'Market Day',
  description: 'Vault the stalls, the orchard and the roofs. Every vault makes you faster.',
  sky: { mood: 'morning', sunYaw: 160, sunHeight: 42 },
  medals: { author: 21.9, gold: 26, silver: 35, bronze: 60 },
  scenery: TOWN,
  stretches: [street, orchard, roofs],
  goal: garden(),
});
