import { maths } from '../../../engine/node.ts';
import { BRICK, CLAY, decor, PLASTER, SHADOW, STONE, TILE } from './looks.ts';
import { extruded, lathed, type Outline } from './meshes.ts';
import {
  around,
  block,
  drum,
  hull,
  lengthOf,
  type Parts,
  type Properties,
  placed,
  type Span,
  spaced,
  type Triple,
  times,
  widened,
} from './pieces.ts';

const SIDES = [-1, 1];

/** A thin floor over another. Each layer stands 2 cm above the last, so that no two share a depth. */
export function inlay(x: Span, floor: number, z: Span, look: Properties, layer = 1): Parts {
  return block(x, [floor - 0.05, floor + 0.02 * layer], z, look);
}

/** A body of masonry under a slab that juts out a little. */
export function capped(x: Span, y: Span, z: Span, body = STONE, cap = BRICK, jut = 0.1): Parts {
  const under = y[1] - 0.25;
  return [block(x, [y[0], under], z, body), block(widened(x, jut), [under, y[1]], widened(z, jut), cap)];
}

/** A flight that starts at the origin and rises towards -Z. */
export function stairs(width: number, height: number, steps: number, tread = 0.32, look = STONE): Parts {
  return times(steps, (step) =>
    block(around(0, width), [0, (height * (step + 1)) / steps], [-step * tread, -(step + 1) * tread], look),
  );
}

/** A sloping wall for each side of such a flight. */
export function cheeks(width: number, height: number, run: number): Parts {
  const profile: Outline = [
    [0, 0.4],
    [0.7, 0.4],
    [0.7, 0],
    [height + 0.7, -run],
    [0, -run],
  ];
  return SIDES.map((side) =>
    hull(
      [0, 0.5].flatMap((out) => profile.map(([y, z]): Triple => [side * (width / 2 + out), y, z])),
      BRICK,
    ),
  );
}

/** The curve of a round arch, from left to right. */
function archCurve(x: number, width: number, height: number): Outline {
  const radius = width / 2;
  return spaced([180, 0], 11).map((angle) => [
    x + radius * Math.cos(angle * maths.DEGREE),
    height - radius + radius * Math.sin(angle * maths.DEGREE),
  ]);
}

interface Arcade {
  bays: number;
  /** Widths of one bay and of its opening, and heights of the wall and of the opening. */
  bay: number;
  opening: number;
  height: number;
  clearance: number;
  depth: number;
}

/** A wall of arches along X, centred on the origin. */
export function arcade({ bays, bay, opening, height, clearance, depth }: Arcade, look = STONE): Parts {
  const half = (bays * bay) / 2;
  const openings = times(bays, (index): Outline => {
    const x = (index + 0.5) * bay - half;
    return [[x - opening / 2, 0], ...archCurve(x, opening, clearance), [x + opening / 2, 0]];
  }).flat();
  return extruded([[-half, 0], ...openings, [half, 0], [half, height], [-half, height]], around(0, depth), look);
}

/** A dark window with a sill, on a wall that faces +Z. */
export function casement(at: Triple, yaw: number, width = 0.8, height = 1.6): Parts {
  const outline: Outline = [[-width / 2, 0], [width / 2, 0], ...archCurve(0, width, height).toReversed()];
  return placed(
    at,
    yaw,
    extruded(outline, [-0.05, 0.03], decor(SHADOW)),
    block(around(0, width + 0.3), [-0.12, 0], [-0.05, 0.08], decor(PLASTER)),
  );
}

export function column([x, y, z]: Triple, height: number, width = 0.44): Parts {
  const plate = (level: Span): Parts => block(around(x, width + 0.2), level, around(z, width + 0.2), BRICK);
  const top = y + height;
  return [plate([y, y + 0.25]), drum(x, [y + 0.25, top - 0.2], z, width, PLASTER), plate([top - 0.2, top])];
}

export function dome([x, y, z]: Triple, width: number, look = TILE): Parts {
  const radius = width / 2;
  const outline = spaced([-12, 78], 7).map((angle): Outline[0] => [
    radius * Math.cos(angle * maths.DEGREE),
    radius * (Math.sin(angle * maths.DEGREE) + 0.21) * 1.05,
  ]);
  const tip = radius * 1.4;
  const finial: Outline = [
    [0.05, 0],
    [0.05, 0.3],
    [0.17, 0.48],
    [0.05, 0.66],
    [0.01, 1.3],
  ];
  return [
    lathed([x, y, z], [...outline, [0.04, tip]], 16, look),
    lathed([x, y + tip - 0.1, z], finial, 6, decor({ material: 'plaster', color: '#e8b84a' })),
  ];
}

/** Four arches under a dome, open on every side. */
export function kiosk(at: Triple, width: number, height = 3.4, roof = TILE): Parts {
  const depth = 0.45;
  const side = { bays: 1, height, clearance: height - 0.5, depth, opening: width - 2 * depth - 0.3 };
  const walls = times(4, (turn) =>
    placed(
      [0, 0, 0],
      turn * 90,
      placed([0, 0, (width - depth) / 2], 0, arcade({ ...side, bay: turn % 2 ? width - 2 * depth : width }, PLASTER)),
    ),
  );
  const eaves = around(0, width + 0.5);
  return placed(
    at,
    0,
    walls,
    block(eaves, [height, height + 0.3], eaves, BRICK),
    dome([0, height + 0.3, 0], width - 0.3, roof),
  );
}

/** A hipped roof of tiles. */
export function roof(x: Span, y: number, z: Span, rise: number): Parts {
  const inset = Math.min(lengthOf(x), lengthOf(z)) / 2 - 0.05;
  const ring = (by: number, level: number): Triple[] =>
    widened(x, by).flatMap((east) => widened(z, by).map((south): Triple => [east, level, south]));
  return hull([...ring(0.4, y), ...ring(0.4, y + 0.12), ...ring(-inset, y + rise)], BRICK);
}

/** A low wall between piers. Its coping is too steep to hold, so that nobody mantles over it by accident. */
export function parapet([x, z]: Span, [toX, toZ]: Span, y: number, piers: 'both' | 'first' | 'none' = 'both'): Parts {
  const length = Math.hypot(toX - x, toZ - z);
  const coping = [0, -length].flatMap((along): Triple[] => [
    [-0.22, 0.7, along],
    [0.22, 0.7, along],
    [0, 1.04, along],
  ]);
  const posts = spaced([0, -length], Math.max(2, Math.round(length / 8) + 1));
  const kept = posts.slice(piers === 'none' ? 1 : 0, piers === 'both' ? undefined : -1);
  return placed(
    [x, y, z],
    Math.atan2(x - toX, z - toZ) / maths.DEGREE,
    block([-0.18, 0.18], [0, 0.7], [0, -length], PLASTER),
    hull(coping, CLAY),
    kept.map((along) => pier([0, 0, along])),
  );
}

function pier([x, y, z]: Triple): Parts {
  const corners = SIDES.flatMap((east) => SIDES.map((south): Triple => [east * 0.36, 0, south * 0.36]));
  return [
    block(around(x, 0.62), [y, y + 1.15], around(z, 0.62), STONE),
    hull([...corners, [0, 0.52, 0]], { ...CLAY, position: [x, y + 1.15, z] }),
  ];
}

/** Parapets from each point to the next. */
export function parapets(y: number, ...points: Span[]): Parts {
  return points.slice(1).map((to, leg) => parapet(points[leg], to, y, leg === points.length - 2 ? 'both' : 'first'));
}
