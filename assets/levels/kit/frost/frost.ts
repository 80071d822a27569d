import { baysOf, border, panel, sheets, sidesOf } from '../meshes.ts';
import { CLOUD_LEVEL, randomAt } from '../nature.ts';
import {
  around,
  block,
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
import { BOARDS, GRANITE, LIME, MADDER, MASONRY, TIMBER } from './looks.ts';
import { crag, hall, monastery } from './monastery.ts';
import { banner, bell, drift, fir, icicles, lantern, roof } from './ornaments.ts';

function supports(...[x, [foot], z]: Extents): Parts {
  const inset = -Math.min(0.45, lengthOf(x) / 6, lengthOf(z) / 6);
  const [pierX, pierZ] = [widened(x, inset), widened(z, inset)];
  return [
    block(widened(x, 0.07), [foot - 0.27, foot - 0.013], widened(z, 0.07), TIMBER),
    icicles(widened(x, 0.05), foot - 0.26, widened(z, 0.05)),
    block(pierX, [foot - 2.63, foot - 0.27], pierZ, MASONRY),
    crag(widened(pierX, 0.17), foot - 2.1, widened(pierZ, 0.17)),
  ];
}

/** Dark against the snow and the clouds, so that an edge is seen from far off. */
function rim(...[x, [, top], z]: Extents): Parts {
  const width = Math.min(0.22, lengthOf(x) / 8, lengthOf(z) / 8);
  const band = sidesOf(x, z).map((side) => panel(side, around(0, side.length + 0.03), [top - 0.2, top + 0.008], 0.015));
  return sheets([...border(x, top + 0.008, z, [-0.015, width]), ...band], TIMBER);
}

function facing(...[x, y, z]: Extents): Parts {
  if (lengthOf(y) < 1) return [];
  const sides = sidesOf(x, z);
  const studs = sides.flatMap((side) =>
    baysOf(side, Math.max(0.7, side.length / 24)).map((along) =>
      panel(side, around(along, 0.16), around(y[1] - 0.47, 0.16), 0.022),
    ),
  );
  const frieze = sides.map((side) => panel(side, around(0, side.length + 0.02), [y[1] - 0.74, y[1] - 0.2], 0.01));
  return [sheets(frieze, MADDER), sheets(studs, LIME)];
}

/** Two beams, each on a truss that hangs below it. */
function bridge(...[x, y, z]: Extents): Parts {
  const long = sidesOf(x, z).filter((_, turn) => turn % 2 === (lengthOf(x) > lengthOf(z) ? 0 : 1));
  const trusses = long.map(({ length, at }) => {
    const low = y[0] - Math.min(1.1, length * 0.12);
    return [
      strut(at(-length / 2, y[0] - 0.1, -0.16), at(length / 2, y[0] - 0.1, -0.16), 0.24, TIMBER),
      strut(at(-length / 5, low, -0.16), at(length / 5, low, -0.16), 0.14, TIMBER),
      [-1, 1].map((end) => [
        strut(at((end * length) / 2, y[0] - 0.1, -0.16), at((end * length) / 5, low, -0.16), 0.13, TIMBER),
        strut(at((end * length) / 5, y[0], -0.16), at((end * length) / 5, low, -0.16), 0.12, TIMBER),
      ]),
    ];
  });
  return [rim(x, y, z), trusses, icicles(widened(x, -0.02), y[0], widened(z, -0.02), 0.6)];
}

function wall(...[x, y, z]: Extents): Parts {
  const sides = sidesOf(x, z);
  const frame = sides.flatMap((side) => [
    panel(side, around(0, side.length + 0.03), [y[1] - 0.24, y[1]], 0.015),
    ...[-1, 1].map((end) => panel(side, around(end * (side.length / 2 - 0.095), 0.22), [y[0], y[1] - 0.24], 0.015)),
  ]);
  return [sheets(frame, TIMBER), supports(x, y, z)];
}

function post(x: number, y: Span, z: number): Parts {
  return [block(around(x, 0.19), y, around(z, 0.19), TIMBER), drift([x, y[1] + 0.02, z], 0.3)];
}

function archway(at: Triple, heading: number, width: number, height: number): Parts {
  const half = width / 2 + 0.36;
  return placed(
    at,
    heading,
    [-1, 1].map((side) => [
      block(around(side * half, 0.3), [-1.13, height], around(0, 0.3), MADDER),
      block(around(side * half, 0.42), [-1.17, 0.43], around(0, 0.42), MASONRY),
      strut([side * half, height - 0.9, 0], [side * (half - 0.8), height, 0], 0.13, TIMBER),
      bell([side * (half + 0.55), height, 0], 0.55),
    ]),
    block(around(0, 2 * half + 1.4), [height, height + 0.27], around(0, 0.37), TIMBER),
    roof(around(0, 2 * half + 2.2), height + 0.27, around(0, 2.1), 0.6),
    icicles(around(0, 2 * half + 1.6), height + 0.3, around(0, 1.8), 0.5),
  );
}

function scatter(x: Span, top: number, z: Span): Parts {
  const random = randomAt([middleOf(x), top, middleOf(z)]);
  const isRoomy = Math.min(lengthOf(x), lengthOf(z)) >= 6;
  return sidesOf(x, z).map(({ length, at }, turn) => {
    const corner = (inset: number): Triple => at(length / 2 - inset, top, -inset);
    const choice = random();
    if (!isRoomy) return turn % 2 ? [] : lantern(corner(0.12), 0.9);
    if (choice < 0.3) return [drift(corner(0.85), 1.5), fir(corner(0.75), 2.4 + random())];
    return [drift(corner(0.7), 1.1), choice < 0.6 ? banner(corner(0.3)) : lantern(corner(0.3))];
  });
}

/**
 * A monastery on snowy crags, under a low winter sun. `TrialKit` describes each function.
 *
 *     sky                               for the level's `sky`
 *     platform(x, top, z)               ledge(x, top, z)        bridge(x, top, z)
 *     ramp(x, y, z)                     stairs(x, y, z)         block(x, y, z)
 *     wall(x, y, z)                     hurdle(x, y, z)         lowBar(x, y, z, floor)
 *     gate(at, heading, width)          finish(at, heading, width)
 *     scatter(x, top, z)                building(x, floor, z)   backdrop(course)
 *
 * `x`, `y` and `z` are spans. A level's parts are `[course, frost.backdrop(course)]`.
 */
export const frost = trialKit({
  sky: { mood: 'winter', horizon: 'peaks', cloudLevel: CLOUD_LEVEL },
  looks: { floor: GRANITE, ledge: { surface: 'granite' }, bridge: BOARDS, block: GRANITE },
  ...{ supports, rim, facing, bridge, wall, post, archway, scatter },
  building: hall,
  backdrop: monastery,
});
