import { maths } from '../../../engine/node.ts';
import { gem, sign } from '../kit/fittings.ts';
import { BRICK, LEDGE, PLASTER, SAND } from '../kit/looks.ts';
import { inlay } from '../kit/masonry.ts';
import { BLOSSOM, pot } from '../kit/nature.ts';
import { around, block, FRONT, HEADING, type Parts, placed, ramp, type Span } from '../kit/pieces.ts';
import { TERRACE } from './grounds.ts';

/** In degrees. The last two are steeper than the default `slopeLimit`. */
const SLOPES = [15, 25, 35, 45, 55, 65];

const TINTS = ['#efdcb6', '#edc99c', '#eab587', '#e5a274', '#b5573a', '#96432f'];

const ramps: Parts = [
  SLOPES.map((slope, index) =>
    placed(
      [-30, 0, -5 + 3 * index],
      HEADING.west,
      ramp([-1.3, 1.3], [0, TERRACE], [0, TERRACE / Math.tan(slope * maths.DEGREE)], {
        ...PLASTER,
        color: TINTS[index],
        name: `ramp ${slope}`,
        text: `${slope}°`,
      }),
    ),
  ),
  sign([-26.6, 0, 12.8], FRONT.east + 10, 'Ramps\nUp to 50° is a walk.\nAny steeper and you slide.'),
];

const blocks: Parts = [
  inlay([-29.4, -17.6], 0, [-17.4, -9.6], SAND),
  ['single', 'double', 'triple'].map((name, index) =>
    block(around(-20 - 3.5 * index, 2.4), [0, index + 1], [-16, -13.6], {
      ...LEDGE,
      name: `${name} block`,
      text: `${index + 1} m`,
    }),
  ),
  sign([-28.4, 0, -11.4], 55, 'Blocks\nPush at a low one to mantle.\n{jump} at a high one to catch it.'),
];

/** A pier of the broken aqueduct. It is low enough to climb again after a miss. */
function pier(x: Span, z: Span, name: string): Parts {
  return block(x, [0, TERRACE], z, { ...LEDGE, name });
}

function distance(x: number, z: number, heading: number, metres: number): Parts {
  return placed(
    [x, TERRACE, z],
    heading,
    block([-0.8, 0.8], [-0.05, 0.04], [-0.45, 0.45], { ...BRICK, text: `${metres} m` }),
  );
}

const gaps: Parts = [
  sign(
    [-34.2, TERRACE, 7.4],
    FRONT.north - 25,
    'Gaps\n{sprint} and {jump} at the edge.\nFall short and your hands catch.',
    2,
  ),
  distance(-32.6, 11, HEADING.south, 2),
  pier([-34.4, -30.8], [14, 19], 'pier 1'),
  distance(-32.6, 18, HEADING.south, 3),
  pier([-34.4, -30.8], [22, 32.4], 'pier 2'),
  pier([-30.8, -28], [28.8, 32.4], 'pier 2 east'),
  distance(-29, 30.6, HEADING.east, 4),
  pier([-24, -18.5], [28.8, 32.4], 'pier 3'),
  distance(-19.5, 30.6, HEADING.east, 6),
  pier([-12.5, -8.5], [28.8, 32.4], 'pier 4'),
  gem([-15.5, TERRACE + 1.1, 30.6]),
  pot([-9.2, TERRACE, 31.7], BLOSSOM),
];

export const slopes: Parts = [ramps, blocks, gaps];
