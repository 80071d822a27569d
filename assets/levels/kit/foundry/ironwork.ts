import { lathed, type Outline, sheets, sidesOf } from '../meshes.ts';
import { CLIFF_FOOT } from '../nature.ts';
import { around, block, box, drum, type Parts, type Span, spaced, strut, type Triple, times } from '../pieces.ts';
import { COPPER, IRON, LAMP, RUST } from './looks.ts';

/** A round pipe from each point to the next, with a collar at every joint. */
export function pipe(width: number, points: Triple[], look = COPPER): Parts {
  const round = (from: Triple, to: Triple, across: number, finish: typeof look): Parts =>
    ({
      ...strut(from, to, across, finish),
      shape: 'cylinder',
      sides: 8,
    }) as Parts;
  return points.slice(1).map((to, leg) => {
    const from = points[leg];
    const length = Math.hypot(...to.map((end, axis) => end - from[axis]));
    const at = (distance: number): Triple =>
      from.map((start, axis) => start + ((to[axis] - start) * distance) / length) as Triple;
    const collars = spaced([width, length - width], 2 + Math.floor(length / 9));
    return [
      round(at(-width * 0.3), at(length + width * 0.3), width, look),
      collars.map((distance) => round(at(distance - width * 0.15), at(distance + width * 0.15), width * 1.3, IRON)),
    ];
  });
}

/** A flat bar in an upright plane, from one point to another. */
function flatBar([x, y, z]: Triple, [toX, toY, toZ]: Triple, width: number): Triple[] {
  const half = (width / 2) * Math.hypot(1, (toY - y) / Math.hypot(toX - x, toZ - z));
  return [
    [x, y - half, z],
    [toX, toY - half, toZ],
    [toX, toY + half, toZ],
    [x, y + half, z],
  ];
}

/** Four legs down to the smoke, braced across. */
export function trestle(x: Span, top: number, z: Span, leg = 0.34): Parts {
  if (top < CLIFF_FOOT + 2) return [];
  const sides = sidesOf(x, z).filter(({ length }) => length > 1);
  const storey = Math.max(4, ...sides.map(({ length }) => length * 0.8));
  const braces = sides.flatMap(({ length, at }) =>
    times(Math.min(6, Math.floor((top - CLIFF_FOOT) / storey)), (row) => {
      const [high, low] = [top - 0.3 - row * storey, top - 0.3 - (row + 1) * storey];
      return [
        flatBar(at(-length / 2, high), at(length / 2, low), leg * 0.5),
        flatBar(at(-length / 2, low), at(length / 2, high), leg * 0.5),
        flatBar(at(-length / 2, low), at(length / 2, low), leg * 0.7),
      ];
    }).flat(),
  );
  return [
    x.map((east) => z.map((south) => block(around(east, leg), [CLIFF_FOOT, top], around(south, leg), RUST))),
    sheets(braces, RUST),
  ];
}

/** A lattice girder whose top runs from one point to another. */
export function lattice(from: Triple, to: Triple, depth: number, look = RUST): Parts {
  const count = 2 * Math.max(1, Math.round(Math.hypot(to[0] - from[0], to[2] - from[2]) / depth / 2));
  const at = (place: number, drop: number): Triple => {
    const [x, y, z] = from.map((start, axis) => start + ((to[axis] - start) * place) / count);
    return [x, y - drop * depth, z];
  };
  const web = times(count, (place) => flatBar(at(place, place % 2), at(place + 1, 1 - (place % 2)), depth * 0.1));
  return [
    sheets(web, look),
    strut(at(0, 0), at(count, 0), depth * 0.16, look),
    count > 2 ? strut(at(1, 1), at(count - 1, 1), depth * 0.16, look) : [],
  ];
}

/** A shaded lamp that hangs from a point. */
export function pendant([x, y, z]: Triple): Parts {
  const shade: Outline = [
    [0.34, -0.3],
    [0.12, -0.12],
    [0.03, 0],
  ];
  return [lathed([x, y, z], shade, 8, IRON), box([x, y - 0.35, z], [0.26, 0.14, 0.26], LAMP)];
}

/** A mast whose lamp hangs over a point beside it. */
export function lampPost([x, y, z]: Triple, [overX, , overZ]: Triple, height = 4.2): Parts {
  const head: Triple = [overX, y + height + 0.25, overZ];
  return [
    strut([x, y - 0.03, z], [x, y + height, z], 0.1, IRON),
    strut([x, y + height - 0.04, z], head, 0.07, IRON),
    pendant(head),
  ];
}

export function bollard([x, y, z]: Triple): Parts {
  return [strut([x, y - 0.03, z], [x, y + 0.72, z], 0.13, IRON), box([x, y + 0.56, z], [0.16, 0.17, 0.16], LAMP)];
}

export function barrel([x, y, z]: Triple): Parts {
  const round = (level: Span, width: number, look = RUST): Parts =>
    ({ ...drum(x, level, z, width, look), sides: 10 }) as Parts;
  return [round([y, y + 0.85], 0.56), [0.26, 0.58].map((up) => round(around(y + up, 0.05), 0.6, IRON))];
}
