import { baysOf, lathed, loft, type Outline, sheets, sidesOf } from '../meshes.ts';
import { randomAt } from '../nature.ts';
import { around, ball, block, box, lengthOf, type Parts, type Span, strut, type Triple, times } from '../pieces.ts';
import { BRONZE, CANDLE, FIR, FLAGS, ICE, LIME, MADDER, MASONRY, SHINGLES, SNOW, TIMBER } from './looks.ts';

export function fir([x, y, z]: Triple, height: number): Parts {
  const width = height * 0.5;
  return { shape: 'cone', position: [x, y + height / 2 - 0.1, z], size: [width, height, width], sides: 7, ...FIR };
}

export function drift(at: Triple, width: number, depth = width): Parts {
  return ball(at, [width, Math.min(width, depth) * 0.4, depth], SNOW);
}

/** Hanging from each side of a rectangle. */
export function icicles(x: Span, y: number, z: Span, longest = 0.8): Parts {
  const random = randomAt([x[0], y, z[0]]);
  const faces = sidesOf(x, z).flatMap((side) =>
    baysOf(side, Math.max(longest * 0.5, side.length / 24)).flatMap((along) => {
      const length = longest * (0.25 + 0.75 * random() ** 2);
      const half = 0.04 + length * 0.07;
      return random() < 0.4 ? [] : [[side.at(along + half, y), side.at(along - half, y), side.at(along, y - length)]];
    }),
  );
  return sheets(faces, ICE);
}

/** A hipped roof under snow, whose eaves sweep up at the corners. `y` is its underside. */
export function roof(x: Span, y: number, z: Span, rise: number): Parts {
  const half = Math.min(lengthOf(x), lengthOf(z)) / 2;
  const [thick, sweep] = [0.05 + half * 0.05, half * 0.16];
  const ring = (inset: number, level: number, lift: number): Triple[] =>
    sidesOf(x, z).flatMap(({ length, at }) => {
      const end = length / 2 - inset * half;
      return [
        at(-end, level + lift, -inset * half),
        ...[-0.55, 0.55].map((share) => at(share * end, level, -inset * half)),
      ];
    });
  const eave = y + thick;
  return [
    loft([ring(0.98, y, 0), ring(0.06, y, sweep), ring(0, eave, sweep), ring(0.5, eave, 0)], SHINGLES),
    loft(
      [
        ring(0.02, eave, sweep),
        ring(0.05, eave + thick, sweep),
        ring(0.5, eave + thick + rise * 0.36, sweep * 0.3),
        ring(0.995, eave + thick + rise, 0),
      ],
      SNOW,
    ),
  ];
}

function scaled(outline: Outline, by: number): Outline {
  return outline.map(([radius, y]) => [radius * by, y * by]);
}

export function finial(at: Triple, height: number): Parts {
  const outline: Outline = [
    [0.13, 0],
    [0.05, 0.2],
    [0.16, 0.38],
    [0.04, 0.56],
    [0.005, 1],
  ];
  return lathed(at, scaled(outline, height), 6, BRONZE);
}

/** It hangs from a point. */
export function bell(at: Triple, height: number): Parts {
  const outline: Outline = [
    [0.42, -1],
    [0.32, -0.8],
    [0.27, -0.38],
    [0.16, -0.22],
    [0.03, -0.18],
    [0.03, 0],
  ];
  return lathed(at, scaled(outline, height), height > 3 ? 20 : 10, BRONZE);
}

/** A white shrine with a bronze spire. */
export function stupa([x, y, z]: Triple, width: number): Parts {
  const step = (share: number, [low, high]: Span, look = LIME): Parts =>
    block(around(x, width * share), [y + low * width, y + high * width], around(z, width * share), look);
  const dome: Outline = [
    [0.26, 0.42],
    [0.34, 0.62],
    [0.36, 0.75],
    [0.32, 0.86],
    [0.23, 0.94],
    [0.1, 0.98],
  ];
  const spire: Outline = [
    [0.12, 0.96],
    [0.04, 1.5],
    [0.14, 1.53],
    [0.03, 1.6],
    [0.005, 1.8],
  ];
  return [
    [step(1, [-0.1, 0.14], MASONRY), step(0.8, [0.14, 0.34]), step(0.88, [0.34, 0.42], MADDER)],
    lathed([x, y, z], scaled(dome, width), 14, LIME),
    lathed([x, y, z], scaled(spire, width), 6, BRONZE),
  ];
}

export function lantern([x, y, z]: Triple, height = 1.1): Parts {
  const top = y + height;
  return [
    block(around(x, 0.16), [y - 0.03, top], around(z, 0.16), TIMBER),
    box([x, top + 0.14, z], [0.24, 0.28, 0.24], CANDLE),
    {
      shape: 'cone',
      position: [x, top + 0.33, z],
      size: [0.62, 0.12, 0.62],
      sides: 4,
      rotation: [180, 45, 0],
      ...TIMBER,
    },
    { shape: 'cone', position: [x, top + 0.5, z], size: [0.62, 0.22, 0.62], sides: 4, rotation: [0, 45, 0], ...SNOW },
  ];
}

/** A pole with a tall banner of five colours. */
export function banner([x, y, z]: Triple, height = 4.4): Parts {
  const strip = height * 0.11;
  return [
    strut([x, y - 0.03, z], [x, y + height, z], 0.07, TIMBER),
    finial([x, y + height, z], 0.4),
    FLAGS.map((look, index) => {
      const at = (out: number, down: number): Triple => [
        x - out,
        y + height - 0.1 - strip * (index + down),
        z + out * 0.5,
      ];
      return sheets([[at(0, 0), at(0.36, 0.1), at(0.36, 1.1), at(0, 1)]], look);
    }),
  ];
}

/** Flags of five colours on a slack line. */
export function flagLine(from: Triple, to: Triple, size = 0.5): Parts {
  const length = Math.hypot(to[0] - from[0], to[2] - from[2]);
  const count = Math.round(length / size);
  const at = (place: number, drop = 0): Triple => {
    const share = place / count;
    const [x, y, z] = from.map((start, axis) => start + (to[axis] - start) * share);
    return [x, y - length * 0.3 * share * (1 - share) - drop, z];
  };
  return FLAGS.map((look, first) => {
    const places = times(Math.ceil((count - first) / FLAGS.length), (index) => FLAGS.length * index + first);
    return sheets(
      places.map((place) => [at(place), at(place + 1), at(place + 0.85, size), at(place + 0.15, size)]),
      look,
    );
  });
}
