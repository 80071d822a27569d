import { baysOf, panel, sheets, sidesOf } from '../meshes.ts';
import { CLIFF_FOOT, randomAt } from '../nature.ts';
import {
  around,
  block,
  drum,
  hull,
  lengthOf,
  middleOf,
  type Parts,
  placed,
  type Span,
  type Triple,
  times,
  turned,
  widened,
} from '../pieces.ts';
import { neighbours, type Site } from '../sites.ts';
import { CANDLE, CRAG, LIME, MADDER, MASONRY, SOOT, TIMBER } from './looks.ts';
import { banner, bell, finial, fir, flagLine, icicles, roof, stupa } from './ornaments.ts';

/** Metres for each storey, and by which a wall leans in for each metre of height. */
const STOREY = 2.8;
const BATTER = 0.06;

export function crag(x: Span, top: number, z: Span): Parts {
  return top > CLIFF_FOOT + 1 ? block(x, [CLIFF_FOOT, top], z, CRAG) : [];
}

/** Leaning white walls with rows of windows, under a dark frieze. */
function storeys(x: Span, y: Span, z: Span): Parts {
  const random = randomAt([x[0], y[0], z[0]]);
  const inset = (level: number): number => (y[0] - level) * BATTER;
  const ring = (level: number): Triple[] =>
    widened(x, inset(level)).flatMap((east) => widened(z, inset(level)).map((south): Triple => [east, level, south]));
  const [topX, topZ] = [x, z].map((span) => widened(span, inset(y[1]) + 0.14));
  const windows = times(Math.floor((lengthOf(y) - 0.9) / STOREY), (row) => y[1] - 2.9 - row * STOREY).flatMap((sill) =>
    sidesOf(widened(x, -0.8), widened(z, -0.8)).flatMap((side) =>
      baysOf(side, 2.1).map((along) => {
        const face = (foot: number, head: number, [low, high]: Span, out: number): Triple[] =>
          [
            [-foot, low],
            [foot, low],
            [head, high],
            [-head, high],
          ].map(([aside, up]) => side.at(along + aside, sill + up, 0.8 + inset(sill + up) + out));
        return {
          frame: face(0.52, 0.4, [0, 1.4], 0.03),
          pane: random() < 0.55 ? [face(0.22, 0.22, [0.3, 1.15], 0.06)] : [],
          lintel: face(0.6, 0.6, [1.4, 1.62], 0.09),
        };
      }),
    ),
  );
  const studs = sidesOf(topX, topZ).flatMap((side) =>
    baysOf(side, 0.9).map((along) => panel(side, around(along, 0.22), around(y[1] - 0.75, 0.22), 0.03)),
  );
  return [
    hull([...ring(y[0]), ...ring(y[1] - 0.5)], LIME),
    block(topX, [y[1] - 1, y[1]], topZ, MADDER),
    sheets(studs, LIME),
    sheets(
      windows.map(({ frame }) => frame),
      SOOT,
    ),
    sheets(
      windows.flatMap(({ pane }) => pane),
      CANDLE,
    ),
    sheets(
      windows.map(({ lintel }) => lintel),
      MADDER,
    ),
  ];
}

/** A hall under two roofs, on a plinth and a crag of its own. */
export function hall(x: Span, floor: number, z: Span, floors = 2): Parts {
  const top = floor + floors * STOREY + 1.2;
  const least = Math.min(lengthOf(x), lengthOf(z));
  const [eavesX, eavesZ] = [x, z].map((span) => widened(span, 0.9 - floors * STOREY * BATTER));
  const [loftX, loftZ] = [x, z].map((span) => widened(span, -least * 0.3));
  const loft = top + least * 0.2 + 1.3;
  const lights = sidesOf(loftX, loftZ).flatMap((side) =>
    baysOf(side, 0.9).map((along) => panel(side, around(along, 0.45), [loft - 0.95, loft - 0.3], 0.03)),
  );
  return [
    crag(widened(x, 0.5), floor - 1.63, widened(z, 0.5)),
    block(x, [floor - 2.5, floor], z, MASONRY),
    storeys(widened(x, -0.3), [floor, top], widened(z, -0.3)),
    roof(eavesX, top, eavesZ, least * 0.24),
    icicles(widened(eavesX, -0.4), top + 0.1, widened(eavesZ, -0.4), 1),
    block(loftX, [top + 0.3, loft], loftZ, TIMBER),
    sheets(lights, CANDLE),
    roof(widened(loftX, 1), loft, widened(loftZ, 1), least * 0.2),
    finial([middleOf(x), loft + least * 0.2, middleOf(z)], 1 + least * 0.12),
  ];
}

/** A great bell under a roof on four posts. */
function belfry([x, y, z]: Triple, width: number): Parts {
  const [across, along] = [around(x, width), around(z, width)];
  const top = y + width * 1.25;
  return [
    block(widened(across, 0.5), [y - 0.6, y + 0.3], widened(along, 0.5), MASONRY),
    across.map((east) =>
      along.map((south) => block(around(east, 0.28), [y + 0.3, top - 0.4], around(south, 0.28), TIMBER)),
    ),
    block(widened(across, 0.3), [top - 0.4, top], widened(along, 0.3), MADDER),
    bell([x, top - 0.3, z], width * 0.75),
    roof(widened(across, 1.1), top, widened(along, 1.1), width * 0.5),
    finial([x, top + width * 0.5, z], 1.3),
  ];
}

/** A round crag with a lower shoulder, and firs on both. */
function woodedCrag({ width, random }: Site, top: number, firs: number): Parts {
  const beside = (share: number, y: number, bearing: number): Triple => turned([0, y, width * share], bearing);
  const bearing = 110 + 140 * random();
  const shoulder = beside(0.42, top - 3 - 5 * random(), bearing);
  return [
    drum(0, [CLIFF_FOOT, top], 0, width, CRAG),
    drum(shoulder[0], [CLIFF_FOOT, shoulder[1]], shoulder[2], width * 0.9, CRAG),
    times(firs, (index) =>
      fir(beside(0.14 + 0.2 * random(), top, (360 * index) / firs), 3 + width * 0.45 * (0.3 + random())),
    ),
    [-16, 14].map((aside) => fir(beside(0.68, shoulder[1], bearing + aside), 3 + 3 * random())),
  ];
}

/** What stands on a site, around its origin, and the height to which a line of flags can be tied. */
function landmark(site: Site, index: number): { parts: Parts; mast: number } {
  const { at, width, gap, random } = site;
  const floor = Math.max(at[1] + Math.round(gap * 0.22 - 5 + 6 * random()), CLIFF_FOOT + 20);
  const kind = index % 6;
  if (kind === 0 || kind === 3) {
    const floors = kind === 0 ? 2 : 3 + Math.floor(random() * 2);
    const [x, z] = [around(0, Math.max(5, width * (kind === 0 ? 1.1 : 0.75))), around(0, Math.max(5, width * 0.75))];
    return { parts: hall(x, floor, z, floors), mast: floor + floors * STOREY + 0.5 };
  }
  if (kind === 1) {
    const size = Math.min(width * 0.5, 6);
    return { parts: [woodedCrag(site, floor, 0), stupa([0, floor, 0], size)], mast: floor + size * 1.5 };
  }
  if (kind === 4) {
    const size = Math.min(width * 0.36, 4);
    return { parts: [woodedCrag(site, floor, 0), belfry([0, floor, 0], size)], mast: floor + size * 1.2 };
  }
  return { parts: [woodedCrag(site, floor, 4), banner([0, floor, 0], 7)], mast: floor + 6.8 };
}

export function monastery(sites: Site[]): Parts {
  const built = new Map(sites.map((site, index) => [site, landmark(site, index)]));
  const mastOf = (site: Site): Triple => [site.at[0], built.get(site)?.mast ?? 0, site.at[2]];
  return [
    [...built].map(([{ at, front }, { parts }]) => placed([at[0], 0, at[2]], front, parts)),
    neighbours(sites).map(([from, to]) => flagLine(mastOf(from), mastOf(to), 0.75)),
  ];
}
