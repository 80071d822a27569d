import { foundry } from '../../kit/foundry/foundry.ts';
import { lattice, pendant, pipe, trestle } from '../../kit/foundry/ironwork.ts';
import { BRICK, BRICKWORK, CONCRETE, DECK, IRON, MELT, PLATE, SHEETING } from '../../kit/foundry/looks.ts';
import { lathed, type Outline } from '../../kit/meshes.ts';
import { CLIFF_FOOT } from '../../kit/nature.ts';
import {
  around,
  block,
  drum,
  middleOf,
  type Parts,
  type Properties,
  type Span,
  type Triple,
  widened,
} from '../../kit/pieces.ts';
import { sceneryOf } from '../layout.ts';
import { CRAWL, chimney, flume } from '../obstacles.ts';

export const FOUNDRY = sceneryOf(foundry);

/** It carries towards -Z at `speed` m/s. */
export function belt(x: Span, y: number, z: Span, speed: number): Parts {
  return foundry.platform(x, [y - 0.6, y], z, { surfaceVelocity: [0, 0, -speed] });
}

export function hurdle(x: Span, y: number, z: number): Parts {
  return foundry.hurdle(x, [y, y + 0.9], around(z, 0.6));
}

/** A shutter that has stuck, with room to slide under it. */
export function shutter(x: Span, y: number, z: number): Parts {
  return [
    foundry.lowBar(x, [y + CRAWL, y + CRAWL + 0.5], around(z, 0.4), y),
    block(x, [y + CRAWL + 0.5, y + 3.5], around(z, 0.2), { ...SHEETING, solid: true }),
    [block(widened(x, 0.2), [y + 3.5, y + 3.9], around(z, 0.7), IRON), pendant([middleOf(x), y + 3.6, z + 0.5])],
  ];
}

export function shaft(x: Span, y: Span, z: number): Parts {
  return [chimney(x, y, z, { ...SHEETING, solid: true }, BRICKWORK), pendant([middleOf(x), y[0] + 2.9, z + 3])];
}

/** A steel slope, on a trestle at each end. */
export function chute(x: Span, y: Span, z: Span): Parts {
  return [
    flume(x, y, z, DECK, { ...IRON, solid: true }, 0.4),
    widened(z, -1.2).map((south) =>
      trestle(x, (Math.abs(south - z[0]) < 2 ? y[0] - 0.5 : y[1]) - 0.5, around(south, 1.6)),
    ),
  ];
}

/** A pad that throws whoever steps on it straight up, by `height` metres. */
export function vent([x, y, z]: Triple, width: number, height: number): Parts {
  return block(around(x, width), [y - 0.05, y + 0.05], around(z, 2.4), { launch: [0, Math.sqrt(40 * height), 0] });
}

/** A trough of melt, far enough down not to be taken for a floor. */
export function runnel(x: Span, y: number, z: Span): Parts {
  return [block(x, [y - 0.3, y], z, MELT), block(widened(x, 0.5), [CLIFF_FOOT, y - 0.1], widened(z, 0.5), BRICK)];
}

/** A ladle that hangs at a point, and pours. */
export function ladle([x, y, z]: Triple, width: number, fall: number): Parts {
  const pot: Outline = [
    [0.3, 0],
    [0.45, 0.7],
    [0.5, 0.7],
    [0.5, 0.8],
  ];
  return [
    lathed(
      [x, y, z],
      pot.map(([radius, up]) => [radius * width, up * width]),
      12,
      PLATE,
    ),
    [drum(x, [y - fall, y], z, width * 0.12, MELT), drum(x, around(y + width * 0.8, 0.1), z, width * 0.86, MELT)],
    [-1, 1].map((side) =>
      block(around(x + side * width * 0.52, 0.14), [y + width * 0.5, y + width + 2], around(z, 0.3), IRON),
    ),
  ];
}

/** A girder across the way, on two trestles. */
export function gantry(x: Span, y: number, z: number): Parts {
  return [x.map((east) => trestle(around(east, 1.4), y, around(z, 1.4))), lattice([x[0], y, z], [x[1], y, z], 1.2)];
}

/** A chimney with a band to run on, at the height of a floor at `y`. */
export function stack(
  [x, y, z]: Triple,
  width: number,
  height: number,
  look: Properties = { material: 'wallrun' },
): Parts {
  const top = y + height;
  return [
    drum(x, [y - 2, y + 4.4], z, width, { ...look, sides: 48 }),
    [drum(x, [CLIFF_FOOT, y - 2], z, width, BRICK), drum(x, [y + 4.4, top], z, width * 0.8, BRICK)],
    [y - 2.2, y + 4.5].map((level) => drum(x, around(level, 0.5), z, width + 0.3, IRON)),
    [drum(x, [top - 1, top + 0.2], z, width * 0.88, CONCRETE), drum(x, [top, top + 0.5], z, width * 0.7, MELT)],
  ];
}

/** A yard behind a finish, before the works' gate. */
export function gatehouse(): Parts {
  return [
    foundry.platform([-7, 7], 0, [-14, -3.5]),
    [foundry.building([-7, 7], -0.4, [-24, -14]), block([-7, 7], [0, 6], [-14.4, -13.9], { visible: false })],
    [-6, 6].map((x) =>
      pipe(0.6, [
        [x, -1, -9],
        [x, 6, -9],
        [x, 6, -14.4],
      ]),
    ),
  ];
}
