// The shapes that the flow moves are made for, in any setting's looks. The part to use has that move's material.

import { extruded, loft, type Outline } from '../kit/meshes.ts';
import {
  around,
  block,
  hull,
  lengthOf,
  middleOf,
  type Parts,
  type Properties,
  type Span,
  spaced,
  type Triple,
  turned,
  widened,
} from '../kit/pieces.ts';
import { fall, jump, kick, run, type Stroke, wall } from './route.ts';

const PAINT: Properties = { material: 'glow', color: '#35cfe6', solid: false };
const BAND: Properties = { material: 'wallrun', solid: false };
export const LOW_BAR: Properties = { material: 'lowbar' };
/** Metres: the room under a lintel, and between the two walls of a chimney. */
export const CRAWL = 1.4;
const FLUE = 2.2;

/** A low wall across the way, to vault. */
export function hurdle(x: Span, y: number, z: number, look: Properties, depth = 0.5): Parts {
  return [
    block(x, [y, y + 0.45], around(z, depth), look),
    block(widened(x, 0.04), [y + 0.45, y + 0.9], around(z, depth + 0.12), { material: 'hurdle' }),
  ];
}

/** A wall across the way with room to slide under it, between two posts. */
export function lintel(x: Span, y: number, z: number, look: Properties, posts = look, height = 3.8): Parts {
  return [
    block(x, [y + CRAWL + 0.5, y + height], around(z, 0.4), look),
    block(x, [y + CRAWL, y + CRAWL + 0.5], around(z, 0.48), LOW_BAR),
    widened(x, 0.3).map((east) => block(around(east, 0.6), [y - 0.5, y + height + 0.4], around(z, 0.8), posts)),
  ];
}

/** A slab whose top runs from one height at `z[0]` to another at `z[1]`. */
export function slope(x: Span, y: Span, z: Span, look: Properties, thickness = 1): Parts {
  const corners = x.flatMap((east) =>
    z.flatMap((south, end) => [0, thickness].map((under): Triple => [east, y[end] - under, south])),
  );
  return hull(corners, look);
}

/** A slope between two kerbs. */
export function flume(x: Span, y: Span, z: Span, look: Properties, kerbs: Properties, thickness = 1): Parts {
  const raised: Span = [y[0] + 0.5, y[1] + 0.5];
  return [
    slope(x, y, z, look, thickness),
    widened(x, 0.2).map((east) => slope(around(east, 0.4), raised, z, kerbs, thickness + 0.6)),
  ];
}

/** It points up a wall that faces +Z. */
function chevron(at: Triple): Parts {
  const outline: Outline = [
    [0, 0],
    [0.4, -0.4],
    [0.4, 0],
    [0, 0.4],
    [-0.4, 0],
    [-0.4, -0.4],
  ];
  return extruded(outline, [0, 0.06], { ...PAINT, position: at });
}

/** The band that marks a wall to run on, from a floor at `y`. `side` is 1 for a wall on the right. */
export function runBand(x: number, side: number, y: number, z: Span): Parts {
  return block([x - side * 0.03, x + side * 0.05], [y + 0.7, y + 2.9], z, BAND);
}

/** The sure way over a gap, along a wall whose face is at `x`. */
export function alongWall(x: number, side: number, y: number, [edge, far]: Span): Stroke[] {
  const off = (metres: number): number => x - side * metres;
  return [
    ...[run(off(0.6), y, edge + 4.4), run(off(0.5), y, edge + 0.8), jump(off(0.2), y, edge - 3)],
    ...[wall(off(0.38), y, far - 0.6), fall(off(1), y, far - 5)],
  ];
}

/** The same band round a tower, between two bearings from its middle: 0 is +Z, and 90 is +X. */
export function roundBand([x, y, z]: Triple, radius: number, bearings: Span): Parts {
  const sections = spaced(bearings, Math.ceil(lengthOf(bearings) / 7.5) + 1).map((bearing) => [
    turned([0, 0.7, radius + 0.04], bearing),
    turned([0, 2.9, radius + 0.04], bearing),
    turned([0, 1.6, radius - 0.3], bearing),
  ]);
  return loft(sections, { ...BAND, position: [x, y, z] });
}

/** A wall that hangs before a cliff's face at `z`, on two piers. Kicks between the two climb from `y[0]` to `y[1]`. */
export function chimney(x: Span, y: Span, z: number, look: Properties, piers = look): Parts {
  const [foot, top] = y;
  const back: Span = [z + FLUE, z + FLUE + 0.5];
  const rungs = spaced([foot + 1.5, top - 0.8], Math.round((top - foot) / 1.5));
  return [
    block(x, [foot + 2.2, top + 1], back, look),
    block(widened(x, -0.3), [foot + 2.4, top + 0.6], [back[0] - 0.03, back[0] + 0.1], BAND),
    widened(x, 0.3).map((east) => block(around(east, 0.6), [foot - 0.5, top + 1.4], widened(back, 0.15), piers)),
    block(widened(x, -0.3), [foot + 0.6, top - 0.3], [z - 0.1, z + 0.04], BAND),
    rungs.map((height) => chevron([middleOf(x), height, z])),
  ];
}

/** The way up such a chimney. */
export function upChimney(x: number, [foot, top]: Span, z: number): Stroke[] {
  const [face, back] = [z + 0.1, z + FLUE - 0.1];
  const bounces = top - foot > 4 ? [back, face, back] : [back];
  return [
    run(x, foot, z + 1.2),
    jump(x, foot, face),
    ...bounces.map((south) => kick(x, foot, south)),
    kick(x, top, z - 2),
  ];
}
