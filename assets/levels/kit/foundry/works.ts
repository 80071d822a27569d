import { baysOf, extruded, lathed, type Outline, panel, sheets, sidesOf } from '../meshes.ts';
import { CLIFF_FOOT } from '../nature.ts';
import {
  around,
  block,
  box,
  lengthOf,
  middleOf,
  type Parts,
  type Properties,
  placed,
  type Span,
  strut,
  type Triple,
  times,
  widened,
} from '../pieces.ts';
import { neighbours, type Site } from '../sites.ts';
import { lattice, pendant, pipe, trestle } from './ironwork.ts';
import { BEACON, BRICK, CONCRETE, IRON, MELT, PLATE, RUST, SHEETING, WINDOWS } from './looks.ts';

/** Metres for each storey of a mill. */
const STOREY = 4.5;

function ring([x, y, z]: Triple, radius: number, height: number, look: Properties): Parts {
  return {
    shape: 'cylinder',
    position: [x, y + height / 2, z],
    size: [2 * radius, height, 2 * radius],
    sides: 12,
    ...look,
  };
}

function chimney([x, top, z]: Triple, width: number): Parts {
  const radius = width / 2;
  const taper = (y: number): number => radius * (1 + (top - y) * 0.012);
  return [
    lathed(
      [x, 0, z],
      [
        [taper(CLIFF_FOOT), CLIFF_FOOT],
        [radius, top],
      ],
      12,
      BRICK,
    ),
    ring([x, top - 0.9, z], radius * 1.18, 1, CONCRETE),
    ring([x, top, z], radius * 0.95, 0.3, MELT),
    [5, 11, 17].map((down) => ring([x, top - down, z], taper(top - down) + 0.1, 0.4, IRON)),
    box([x, top - 4.4, z + taper(top - 4) + 0.1], [0.3, 0.3, 0.3], BEACON),
  ];
}

/** A brick hall with tall lit windows, under a saw-toothed roof. */
export function mill(x: Span, floor: number, z: Span, floors = 2): Parts {
  const top = floor + floors * STOREY;
  const sides = sidesOf(x, z);
  const windows = sides.flatMap((side) =>
    baysOf(side, 3).flatMap((along) =>
      times(floors + 2, (row) =>
        panel(side, around(along, 1.5), around(top - 2.5 - row * STOREY, row < floors ? 2.8 : 1), 0.04),
      ),
    ),
  );
  const piers = sides.flatMap(({ length, at }) => {
    const count = Math.max(1, Math.round(length / 3));
    return times(count, (bay) => {
      const along = length * (bay / count - 0.5);
      return strut(at(along, CLIFF_FOOT), at(along, top - 0.3), bay === 0 ? 0.8 : 0.5, BRICK);
    });
  });
  const teeth = Math.max(2, Math.round(lengthOf(x) / 4));
  const pitch = lengthOf(x) / teeth;
  const tooth = (index: number): Parts => {
    const [west, east] = [x[0] + index * pitch, x[0] + (index + 1) * pitch];
    const [near, far] = widened(z, -0.4);
    const glass: Triple[] = [
      [east + 0.03, top + 0.5, far],
      [east + 0.03, top + 0.5, near],
      [east + 0.03, top + pitch * 0.5, near],
      [east + 0.03, top + pitch * 0.5, far],
    ];
    return [
      extruded(
        [
          [west, top],
          [east, top],
          [east, top + pitch * 0.55],
        ],
        z,
        SHEETING,
      ),
      sheets([glass], WINDOWS),
    ];
  };
  return [
    block(x, [CLIFF_FOOT, top - 0.43], z, BRICK),
    piers,
    [top - 0.23, floor - 0.23].map((y) => block(widened(x, 0.47), around(y, 0.46), widened(z, 0.47), CONCRETE)),
    sheets(windows, WINDOWS),
    times(teeth, tooth),
    chimney([x[0] + 1.4, top + 9, middleOf(z)], 1.5),
  ];
}

/** Melt runs along a spout towards +Z, and falls from its end into the smoke. */
function pour([x, y, z]: Triple, reach: number, width: number): Parts {
  const fall: Outline = [
    [0.1, y + 0.05],
    [0.5, y - 0.4],
    [0.9, y - 2],
    [1.2, y - 7],
    [1.3, CLIFF_FOOT],
  ].map(([out, level]) => [z + reach + out, level]);
  const path: Outline = [[z, y + 0.05], ...fall];
  const stream = (aside: number, out: number): Triple[][] =>
    path.slice(1).map(([south, level], index): Triple[] => {
      const [lastSouth, lastLevel] = path[index];
      const sunk = index > 1 ? out : 0;
      const sinking = index > 0 ? out : 0;
      return [
        [x + aside, level, south],
        [x, level, south + sinking],
        [x, lastLevel, lastSouth + sunk],
        [x + aside, lastLevel, lastSouth],
      ];
    });
  return [
    block(around(x, width + 0.4), [y - 0.5, y], [z, z + reach], IRON),
    sheets([...stream(-width / 2, width / 2), ...stream(width / 2, width / 2)], MELT),
  ];
}

/** A blast furnace: a steel bottle with a glowing hearth, flues and a pour. */
function furnace(floor: number, width: number): Parts {
  const radius = width * 0.36;
  const shell: Outline = [
    [1, 0],
    [1, 0.9],
    [1.2, 1.5],
    [0.72, 3.6],
    [0.72, 4],
    [0.3, 4.5],
    [0.3, 5],
  ];
  const up = (share: number): number => floor + share * radius;
  const deck = around(0, radius * 2.7);
  return [
    lathed(
      [0, floor, 0],
      shell.map(([out, y]) => [out * radius, y * radius]),
      12,
      PLATE,
    ),
    ring([0, up(0.3), 0], radius * 1.02, radius * 0.35, MELT),
    times(12, (bar) =>
      placed([0, 0, 0], bar * 30, strut([0, floor, radius * 1.02], [0, up(0.9), radius * 1.02], radius * 0.17, IRON)),
    ),
    [ring([0, up(1.42), 0], radius * 1.36, 0.3, RUST), ring([0, up(3.55), 0], radius * 1.05, 0.25, RUST)],
    ring([0, up(5), 0], radius * 0.24, 0.3, MELT),
    [-1, 1].map((side) =>
      pipe(radius * 0.3, [
        [side * radius * 0.4, up(4.1), 0],
        [side * radius * 1.1, up(4.7), 0],
        [side * radius * 1.6, up(3.8), 0],
        [side * radius * 1.6, floor - 14, 0],
      ]),
    ),
    block(deck, [floor - 0.8, floor], deck, CONCRETE),
    block(widened(deck, -0.6), [CLIFF_FOOT, floor - 0.8], widened(deck, -0.6), BRICK),
    pour([0, floor + 0.4, radius], radius * 0.35 + 1, 0.9),
  ];
}

/** A domed tank on a trestle. */
function tank(floor: number, width: number): Parts {
  const radius = width * 0.42;
  const shell: Outline = [
    [1, 0],
    [1, 1.5],
    [0.8, 1.8],
    [0.4, 1.98],
    [0.05, 2.02],
  ];
  const deck = around(0, radius * 2.2);
  return [
    lathed(
      [0, floor, 0],
      shell.map(([out, y]) => [out * radius, y * radius]),
      12,
      SHEETING,
    ),
    [0.5, 1.42].map((share) => ring([0, floor + share * radius, 0], radius + 0.1, 0.25, RUST)),
    box([0, floor + radius * 2.02 + 0.15, 0], [0.3, 0.4, 0.3], BEACON),
    block(deck, [floor - 0.5, floor], deck, IRON),
    deck.map((east) => pendant([east, floor - 0.5, deck[1]])),
    trestle(widened(deck, -0.6), floor - 0.5, widened(deck, -0.6), 0.5),
    pipe(0.6, [
      [0, floor - 0.6, 0],
      [0, CLIFF_FOOT, 0],
    ]),
  ];
}

/** A tower crane, with a full ladle on its hook. Its jib lies along X, clear of the course. */
function crane(floor: number, width: number): Parts {
  const [top, hook] = [floor + 13, width * 0.75];
  const ladle: Outline = [
    [0.9, 0],
    [1.3, 2],
    [1.45, 2],
    [1.45, 2.25],
  ];
  return [
    trestle([-1.1, 1.1], top, [-1.1, 1.1]),
    [-0.7, 0.7].map((z) => lattice([-width * 0.5, top + 1.3, z], [hook + 1, top + 1.3, z], 1.3)),
    block([-1.5, 1.5], [top - 2.5, top - 0.03], [-1.5, 1.5], SHEETING),
    sheets(
      sidesOf([-1.5, 1.5], [-1.5, 1.5]).map((side) => panel(side, [-1.1, 1.1], [top - 1.5, top - 0.5], 0.04)),
      WINDOWS,
    ),
    box([0, top + 1.7, 0], [0.3, 0.4, 0.3], BEACON),
    [-1.3, 1.3].map((z) => strut([hook, top + 1.2, z / 2], [hook, floor + 2, z], 0.09, IRON)),
    lathed([hook, floor, 0], ladle, 12, PLATE),
    ring([hook, floor + 2.2, 0], 1.25, 0.14, MELT),
  ];
}

function plant({ at, width, gap, random }: Site, index: number): Parts {
  const floor = Math.max(at[1] + Math.round(gap * 0.15 - 5 + 5 * random()), CLIFF_FOOT + 20);
  const kind = index % 7;
  if (kind === 0 || kind === 4) return furnace(floor, width);
  if (kind === 1 || kind === 5)
    return mill(
      around(0, Math.max(6, width * 1.1)),
      floor - 2,
      around(0, Math.max(6, width * 0.7)),
      kind === 1 ? 2 : 3,
    );
  if (kind === 2) return tank(floor, width);
  if (kind === 3) return crane(floor, width);
  return [
    chimney([0, floor + 18 + width, 0], 1.6 + width * 0.12),
    chimney([width * 0.35, floor + 12 + width, -width * 0.2], 1.2 + width * 0.1),
  ];
}

export function works(sites: Site[]): Parts {
  return [
    sites.map((site, index) => placed([site.at[0], 0, site.at[2]], site.front, plant(site, index))),
    neighbours(sites).map(([{ at: from }, { at: to }], index) => {
      const y = Math.min(from[1], to[1]) - 6 - (index % 3) * 2;
      const at = ([x, , z]: Triple, up: number): Triple => [x, y + up, z];
      return [lattice(at(from, 0), at(to, 0), 1.5), pipe(0.9, [at(from, 0.6), at(to, 0.6)])];
    }),
  ];
}
