import { baysOf, border, panel, sheets, sidesOf } from '../meshes.ts';
import { CLIFF_FOOT, CLOUD_LEVEL, randomAt } from '../nature.ts';
import {
  around,
  block,
  box,
  lengthOf,
  middleOf,
  type Parts,
  placed,
  type Span,
  strut,
  type Triple,
  widened,
} from '../pieces.ts';
import { type Extents, trialKit } from '../trial-kit.ts';
import { barrel, bollard, lampPost, lattice, pendant, pipe, trestle } from './ironwork.ts';
import { BRICK, BRICKWORK, DECK, GRATING, IRON, LAMP, MELT, RUST } from './looks.ts';
import { mill, works } from './works.ts';

/** A floor at least this many metres each way stands on a kiln, and a smaller one on trestles. */
const KILN = 7;
/** The longest span of one trestle, in metres. */
const TRESTLE = 6;

function kiln(x: Span, top: number, z: Span): Parts {
  const mouths = sidesOf(x, z).flatMap((side) =>
    baysOf(side, 3).map((along) =>
      [
        [-0.6, -3],
        [0.6, -3],
        [0.6, -1.9],
        [0.35, -1.55],
        [-0.35, -1.55],
        [-0.6, -1.9],
      ].map(([aside, down]) => side.at(along + aside, top + down, 0.03)),
    ),
  );
  return [
    block(x, [CLIFF_FOOT, top], z, BRICK),
    sheets(mouths, MELT),
    block(widened(x, 0.13), [top - 3.33, top - 3], widened(z, 0.13), IRON),
  ];
}

/** One at each end of a long floor. */
function trestleSpans(span: Span): Span[] {
  return lengthOf(span) > 2 * TRESTLE
    ? [
        [span[0], span[0] + 3],
        [span[1] - 3, span[1]],
      ]
    : [span];
}

function supports(...[x, [foot], z]: Extents): Parts {
  const least = Math.min(lengthOf(x), lengthOf(z));
  const [legsX, legsZ] = [x, z].map((span) => widened(span, -Math.min(0.43, least / 3)));
  const top = foot - 0.31;
  return [
    block(widened(x, 0.07), [top, foot - 0.013], widened(z, 0.07), RUST),
    least >= KILN
      ? kiln(legsX, top, legsZ)
      : trestleSpans(legsX).map((east) => trestleSpans(legsZ).map((south) => trestle(east, top, south))),
  ];
}

/** A line of light, so that an edge is seen from far off. */
function rim(...[x, [, top], z]: Extents): Parts {
  const band = sidesOf(x, z).map((side) =>
    panel(side, around(0, side.length + 0.03), [top - 0.05, top + 0.008], 0.015),
  );
  return [
    sheets([...border(x, top + 0.008, z, [-0.015, 0.06]), ...band], LAMP),
    sheets(border(x, top + 0.008, z, [0.06, Math.min(0.24, lengthOf(x) / 6, lengthOf(z) / 6)]), IRON),
  ];
}

/** The flange and ribs of a plate girder. */
function facing(...[x, y, z]: Extents): Parts {
  if (lengthOf(y) < 0.4) return [];
  const ribs = sidesOf(x, z).flatMap((side) => [
    panel(side, around(0, side.length + 0.024), [y[1] - 0.36, y[1] - 0.2], 0.012),
    ...(lengthOf(y) > 1 ? baysOf(side, 2) : []).map((along) =>
      panel(side, around(along, 0.16), [y[0], y[1] - 0.36], 0.012),
    ),
  ]);
  return sheets(ribs, IRON);
}

function bridge(...[x, y, z]: Extents): Parts {
  const long = sidesOf(x, z).filter((_, turn) => turn % 2 === (lengthOf(x) > lengthOf(z) ? 0 : 1));
  const girders = long.map(({ length, at }) =>
    lattice(at(-length / 2, y[0] - 0.05, -0.12), at(length / 2, y[0] - 0.05, -0.12), 0.9),
  );
  return [rim(x, y, z), girders];
}

function wall(...[x, y, z]: Extents): Parts {
  const sides = sidesOf(x, z);
  const frame = sides.flatMap((side) => [
    panel(side, around(0, side.length + 0.03), [y[1] - 0.3, y[1]], 0.015),
    ...[-1, 1].map((end) => panel(side, around(end * (side.length / 2 - 0.095), 0.22), [y[0], y[1] - 0.3], 0.015)),
  ]);
  const lamps = sides
    .filter(({ length }) => length > 2.5)
    .flatMap((side) =>
      baysOf(side, 4).map((along) => box(side.at(along, y[1] - 0.15, -0.03), [0.15, 0.13, 0.15], LAMP)),
    );
  return [sheets(frame, IRON), lamps, supports(x, y, z)];
}

function post(x: number, y: Span, z: number): Parts {
  return [block(around(x, 0.19), y, around(z, 0.19), IRON), box([x, y[1] + 0.07, z], [0.13, 0.14, 0.13], LAMP)];
}

function archway(at: Triple, heading: number, width: number, height: number): Parts {
  const half = width / 2 + 0.36;
  return placed(
    at,
    heading,
    [-1, 1].map((side) => [
      block(around(side * half, 0.28), [-1.13, height + 0.9], around(0, 0.34), RUST),
      block(around(side * half, 0.42), [-1.17, 0.33], around(0, 0.5), IRON),
      strut([side * half, height + 0.4, 0], [side * half, height + 0.4, 0.9], 0.08, IRON),
      pendant([side * half, height + 0.4, 0.9]),
    ]),
    lattice([-half, height + 0.7, 0], [half, height + 0.7, 0], 0.7),
    pipe(0.3, [
      [-half - 0.4, -3, 0],
      [-half - 0.4, height + 1.1, 0],
      [half + 0.4, height + 1.1, 0],
      [half + 0.4, -3, 0],
    ]),
  );
}

function scatter(x: Span, top: number, z: Span): Parts {
  const random = randomAt([middleOf(x), top, middleOf(z)]);
  const isRoomy = Math.min(lengthOf(x), lengthOf(z)) >= 6;
  return sidesOf(x, z).map(({ length, at }, turn) => {
    const corner = (inset: number, along = 0): Triple => at(length / 2 - inset - along, top, -inset);
    if (!isRoomy) return turn % 2 ? [] : bollard(corner(0.16));
    if (turn % 2 === 0) return lampPost(corner(0.16), corner(0.9));
    return random() < 0.6 ? [barrel(corner(0.55)), barrel(corner(0.58, 0.62))] : bollard(corner(0.16));
  });
}

/**
 * A foundry at night, over smoke that glows from below. `TrialKit` describes each function.
 *
 *     sky                               for the level's `sky`
 *     platform(x, top, z)               ledge(x, top, z)        bridge(x, top, z)
 *     ramp(x, y, z)                     stairs(x, y, z)         block(x, y, z)
 *     wall(x, y, z)                     hurdle(x, y, z)         lowBar(x, y, z, floor)
 *     gate(at, heading, width)          finish(at, heading, width)
 *     scatter(x, top, z)                building(x, floor, z)   backdrop(course)
 *
 * `x`, `y` and `z` are spans. A level's parts are `[course, foundry.backdrop(course)]`.
 */
export const foundry = trialKit({
  sky: { mood: 'furnace', horizon: 'stacks', cloudLevel: CLOUD_LEVEL },
  looks: { floor: DECK, ledge: { ...DECK, surface: 'metal' }, bridge: GRATING, block: BRICKWORK },
  ...{ supports, rim, facing, bridge, wall, post, archway, scatter },
  building: mill,
  backdrop: works,
});
