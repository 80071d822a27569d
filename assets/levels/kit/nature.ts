import { seededRandom } from '../../../renderer/view/noise.ts';
import { BRICK, CLAY, decor, GRASS, LEAVES, ROCK, WOOD } from './looks.ts';
import { lathed, loft, type Outline } from './meshes.ts';
import {
  around,
  ball,
  block,
  drum,
  flatten,
  hull,
  type Parts,
  type Properties,
  placed,
  type Span,
  spaced,
  type Triple,
  times,
  turned,
  widened,
} from './pieces.ts';

/** Where the cloud sea lies in every level, and how far cliffs reach into it. In metres. */
export const CLOUD_LEVEL = -30;
export const CLIFF_FOOT = CLOUD_LEVEL - 10;

/** Seeded by a place, so that moving one thing changes no other. */
export function randomAt([x, y, z]: Triple): () => number {
  return seededRandom(Math.abs(Math.round(x * 731 + y * 197 + z * 1373)) + 1);
}

/** Cliffs from the clouds up to `top`. They are not solid: a fall ends 15 m under the lowest piece that is. */
export function cliff(x: Span, top: number, z: Span): Parts {
  return block(x, [CLIFF_FOOT, top], z, decor(ROCK));
}

/** A round cliff, only to be looked at. */
export function spire([x, top, z]: Triple, width: number): Parts {
  return drum(x, [CLIFF_FOOT, top], z, width, decor(ROCK));
}

/** A round cliff with ground on top. */
export function stack([x, top, z]: Triple, width: number, ground = GRASS): Parts {
  const random = randomAt([x, top, z]);
  const rim = times(14, (corner) => turned([0, 0, (width / 2) * (1.02 + 0.05 * random())], (360 * corner) / 14));
  const ring = (scale: number, y: number): Triple[] => rim.map(([east, , south]) => [east * scale, y, south * scale]);
  const position: Triple = [x, top, z];
  return [
    hull([...ring(1, 0), ...ring(1, -0.25)], { ...ground, position }),
    hull([...ring(1, -0.25), ...ring(0.93, -3)], { ...ROCK, position }),
    spire([x, top - 0.6, z], width * 0.94),
  ];
}

/** A solid rock with a flat top, half sunk in the ground at a point. */
export function boulder(at: Triple, width: number, height: number): Parts {
  const random = randomAt(at);
  const ring = (count: number, radius: number, y: number, unevenness: number): Triple[] =>
    times(count, (corner) =>
      turned(
        [0, y + unevenness * random(), radius * (0.8 + 0.3 * random())],
        (360 * (corner + 0.6 * random())) / count,
      ),
    );
  const corners = [
    ...ring(6, width / 2, -0.15, 0),
    ...ring(6, width / 2, height * 0.4, height * 0.25),
    ...ring(5, width * 0.3, height * 0.92, height * 0.08),
  ];
  return hull(corners, { ...ROCK, position: at });
}

export function bush([x, y, z]: Triple, width = 1.2, color?: string): Parts {
  return ball([x, y + width * 0.25, z], [width, width * 0.8, width], { ...LEAVES, color });
}

export const BLOSSOM = '#d8688c';

export function cypress([x, y, z]: Triple, height = 5): Parts {
  const width = height * 0.24;
  return [
    drum(x, [y, y + height * 0.5], z, 0.22, WOOD),
    ball([x, y + height * 0.55, z], [width, height * 0.98, width], { ...LEAVES, color: '#5f8a4a' }),
  ];
}

export function palm(at: Triple, height = 6): Parts {
  const random = randomAt(at);
  const lean = height * (0.06 + 0.1 * random());
  const trunk = spaced([0, 1], 5).map((share) =>
    times(6, (side): Triple => {
      const [east, , south] = turned([0, 0, 0.21 - 0.09 * Math.sqrt(share)], side * 60);
      return [east + lean * share ** 2, share * height - 0.1, south];
    }),
  );
  const fronds = times(10, (index) => {
    const [reach, lift] = index % 2 ? [2.6, 0.9] : [2.1, 2.3];
    const sections = spaced([0, 1], 5).map((share): Triple[] => {
      const half = 0.02 + 0.4 * Math.sin(Math.PI * share ** 0.8);
      const [y, z] = [lift * share - 1.7 * share ** 2, reach * share];
      return [
        [-half, y - half * 0.5, z],
        [half, y - half * 0.5, z],
        [0, y, z],
      ];
    });
    const look: Properties = { ...LEAVES, color: index % 2 ? '#648f48' : '#86a84f' };
    return placed([lean, height - 0.15, 0], index * 36 + 20 * random(), loft(sections, look));
  });
  return placed(at, 360 * random(), loft(trunk, WOOD), fronds);
}

/** A jar with a bush in it. */
export function pot([x, y, z]: Triple, color?: string): Parts {
  const outline: Outline = [
    [0.22, 0],
    [0.42, 0.45],
    [0.33, 0.72],
    [0.4, 0.8],
  ];
  return [lathed([x, y, z], outline, 8, CLAY), bush([x, y + 0.8, z], 0.95, color)];
}

/** A bed of grass in a kerb that is low enough to step on. */
export function bed(x: Span, y: number, z: Span, ground = GRASS): Parts {
  return [block(x, [y, y + 0.18], z, BRICK), block(widened(x, -0.2), [y + 0.1, y + 0.21], widened(z, -0.2), ground)];
}

export function plantedCypress([x, y, z]: Triple, height = 5): Parts {
  return [bed(around(x, 1.6), y, around(z, 1.6)), cypress([x, y + 0.2, z], height)];
}

/** A wooded cliff with a shoulder, out of reach: scenery for the middle distance. */
export function butte(at: Triple, width: number): Parts {
  const [x, top, z] = at;
  const random = randomAt(at);
  const beside = (share: number, y: number): Triple => {
    const [east, , south] = turned([0, 0, width * share], 360 * random());
    return [x + east, y, z + south];
  };
  return [
    spire(at, width),
    spire(beside(0.4, top - width * 0.7), width * 0.9),
    spire(beside(0.6, (top + CLOUD_LEVEL) / 2 - 5), width * 1.1),
    ball(at, [width * 0.9, 0.8, width * 0.9], decor(GRASS)),
    times(3, () =>
      flatten(cypress(beside(0.1 + 0.2 * random(), top), 5 + 4 * random())).map((piece) => ({
        ...piece,
        solid: false,
      })),
    ),
    times(2, () => bush(beside(0.3, top), 2.4 + 2 * random())),
  ];
}
