import { frost } from '../../kit/frost/frost.ts';
import { BOARDS, GRANITE } from '../../kit/frost/looks.ts';
import { crag } from '../../kit/frost/monastery.ts';
import { drift, fir, roof, stupa } from '../../kit/frost/ornaments.ts';
import { around, block, hull, type Parts, type Properties, type Span, type Triple, widened } from '../../kit/pieces.ts';
import { sceneryOf } from '../layout.ts';
import { CRAWL, chimney, flume } from '../obstacles.ts';

export const MONASTERY = sceneryOf(frost);

const ICE: Properties = { material: 'ice', surface: 'tile' };

/** A frozen stream between two banks, on a crag. */
export function icefall(x: Span, y: Span, z: Span): Parts {
  const wedge = widened(x, 0.3).flatMap((east): Triple[] => [
    [east, y[0] - 1, z[0]],
    [east, y[1] - 1, z[0]],
    [east, y[1] - 1, z[1]],
  ]);
  return [flume(x, y, z, ICE, { material: 'snow' }), hull(wedge, GRANITE), crag(widened(x, 0.2), y[1] - 0.9, z)];
}

export function hurdle(x: Span, y: number, z: number): Parts {
  return frost.hurdle(x, [y, y + 0.9], around(z, 0.5));
}

/** A roofed screen to slide under. */
export function screen(x: Span, y: number, z: number): Parts {
  return [
    frost.lowBar(x, [y + CRAWL, y + CRAWL + 0.5], around(z, 0.4), y),
    block(x, [y + CRAWL + 0.5, y + 3.4], around(z, 0.2), BOARDS),
    roof(widened(x, 0.7), y + 3.4, around(z, 1.8), 0.5),
  ];
}

export function shaft(x: Span, y: Span, z: number): Parts {
  return [chimney(x, y, z, BOARDS, GRANITE), roof(widened(x, 1.2), y[1] + 1.4, around(z + 2.6, 1.7), 0.5)];
}

/** A stupa that cannot be run through. */
export function shrine([x, y, z]: Triple, width: number): Parts {
  const base = width * 0.76;
  return [stupa([x, y, z], width), block(around(x, base), [y, y + width * 0.9], around(z, base), { visible: false })];
}

/** Firs on a crag beside the way. */
export function copse([x, y, z]: Triple, width: number): Parts {
  return [
    crag(around(x, width), y, around(z, width)),
    drift([x, y, z], width * 0.9),
    [fir([x - width * 0.2, y, z], width * 1.3), fir([x + width * 0.2, y, z + width * 0.2], width * 0.9)],
  ];
}

/** A court behind a finish. */
export function sanctuary(centre: Parts = shrine([0, 0, -12], 6)): Parts {
  return [frost.platform([-7, 7], 0, [-17, -3.5]), centre];
}
