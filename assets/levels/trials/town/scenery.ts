import { finish, gate } from '../../kit/fittings.ts';
import { BRICK, decor, PAVING, PLASTER, ROSE, SHADOW, STONE } from '../../kit/looks.ts';
import { arcade, dome, kiosk, parapets, roof } from '../../kit/masonry.ts';
import { BLOSSOM, butte, CLOUD_LEVEL, cliff, cypress, pot, spire } from '../../kit/nature.ts';
import { flag } from '../../kit/ornaments.ts';
import {
  around,
  block,
  drum,
  lengthOf,
  middleOf,
  type Parts,
  placed,
  type Span,
  spaced,
  type Triple,
  times,
  widened,
} from '../../kit/pieces.ts';
import { sitesAround } from '../../kit/sites.ts';
import { bastion, terrace } from '../../kit/town.ts';
import type { Scenery } from '../layout.ts';

/** A house whose windows go right through it, which takes few pieces. */
export function cottage(x: Span, y: Span, z: Span, look = PLASTER): Parts {
  const bays = (span: Span): number[] => (lengthOf(span) < 5 ? [middleOf(span)] : spaced(widened(span, -1.5), 2));
  const rows = times(Math.min(2, Math.floor(lengthOf(y) / 2.8)), (row) => around(y[1] - 1.4 - row * 2.7, 1.2));
  return [
    block(x, y, z, look),
    roof(x, y[1], z, Math.min(lengthOf(x), lengthOf(z)) * 0.28),
    rows.map((row) => [
      bays(x).map((east) => block(around(east, 0.7), row, widened(z, 0.03), decor(SHADOW))),
      bays(z).map((south) => block(widened(x, 0.03), row, around(south, 0.7), decor(SHADOW))),
    ]),
  ];
}

/** Houses of several heights side by side along Z, on a cliff. */
export function houses(x: Span, y: number, z: Span, count: number): Parts {
  const edges = spaced(z, count + 1);
  return [
    terrace(widened(x, 0.2), y - 0.1, widened(z, 0.2), STONE),
    times(count, (index) => {
      const turn = index + Math.round(Math.abs(x[0]));
      const height = [4.6, 7, 5.8][turn % 3];
      return cottage(
        widened(x, -0.15 * (turn % 2)),
        [y - 0.1, y + height],
        [edges[index], edges[index + 1]],
        turn % 2 ? ROSE : PLASTER,
      );
    }),
  ];
}

/** A round tower under a dome, on a cliff. */
export function turret([x, y, z]: Triple, width: number, height: number): Parts {
  const top = y + height;
  return [
    drum(x, [y - 5, top], z, width, STONE),
    drum(x, [top, top + 0.4], z, width + 0.6, BRICK),
    dome([x, top + 0.4, z], width - 0.4),
    spire([x, y - 4.7, z], width + 0.5),
  ];
}

/** Arches along Z that carry a floor at `top`. */
export function viaduct(x: Span, top: number, z: Span): Parts {
  const bays = Math.max(1, Math.round(lengthOf(z) / 7));
  const bay = lengthOf(z) / bays;
  const arches = arcade(
    { bays, bay, opening: bay - 1.6, height: 8, clearance: 7, depth: lengthOf(x) - 0.2 },
    decor(STONE),
  );
  return [
    placed([middleOf(x), top - 8.3, middleOf(z)], 90, arches),
    spaced(widened(z, -0.4), bays + 1).map((south) => cliff(widened(x, 0.2), top - 8, around(south, 2.2))),
  ];
}

/** A level bridge on such arches. */
export function bridge(x: Span, top: number, z: Span, look = PAVING): Parts {
  return [block(x, [top - 0.4, top], z, look), viaduct(x, top, z)];
}

/** A walled garden behind a finish, with a kiosk or whatever else is given. */
export function garden(centre: Parts = kiosk([0, 0, -9], 5)): Parts {
  return [
    terrace([-7, 7], 0, [-14, -2]),
    parapets(0, [-6.6, -2.4], [-6.6, -13.6], [6.6, -13.6], [6.6, -2.4]),
    centre,
    [-1, 1].map((side) => [pot([side * 5, 0, -4], BLOSSOM), flag([side * 6.6, 1.4, -13.6])]),
  ];
}

function hamlet([x, y, z]: Triple): Parts {
  return [
    terrace(around(x, 15), y, around(z, 13), STONE),
    cottage([x - 7, x - 1], [y, y + 6], [z - 5, z + 1], ROSE),
    cottage([x - 1, x + 6], [y, y + 3.8], [z, z + 6]),
    turret([x + 3.5, y, z - 3.5], 4.4, 10),
    cypress([x - 4.5, y, z + 4], 7),
  ];
}

export const TOWN: Scenery = {
  sky: { cloudLevel: CLOUD_LEVEL },
  isSquare: false,
  landing: (at) => bastion(at, 8),
  gate,
  finish,
  backdrop: (course) =>
    sitesAround(course)
      .filter(({ gap }) => gap > 14)
      .slice(0, 9)
      .map(({ at: [x, y, z], width }, index) =>
        index % 3 ? butte([x, y - 4 + index, z], width) : hamlet([x, y - 3, z]),
      ),
};
