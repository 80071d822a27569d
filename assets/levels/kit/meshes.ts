import { ShapeUtils, Vector2 } from 'three';
import type { PieceEntry } from '../../../engine/internal.ts';
import { lengthOf, middleOf, type Parts, type Properties, type Span, type Triple, times, turned } from './pieces.ts';

export type Outline = [number, number][];

/** A skin over loops of as many points each. */
export function loft(loops: Triple[][], properties: Properties, ends: number[] = []): PieceEntry {
  const count = loops[0].length;
  const indices = times(loops.length - 1, (loop) =>
    times(count, (point) => {
      const [here, next] = [loop * count + point, loop * count + ((point + 1) % count)];
      return [here, next, next + count, here, next + count, here + count];
    }),
  ).flat(2);
  return { shape: 'mesh', vertices: loops.flat(2), indices: [...indices, ...ends], ...properties };
}

/** An outline of [x, y] points, anticlockwise, drawn out along Z. It need not be convex. */
export function extruded(outline: Outline, z: Span, properties: Properties): PieceEntry {
  const face = ShapeUtils.triangulateShape(
    outline.map(([x, y]) => new Vector2(x, y)),
    [],
  ).flat();
  const loops = z.toSorted((a, b) => a - b).map((depth) => outline.map(([x, y]): Triple => [x, y, depth]));
  return loft(loops, properties, [...face.toReversed(), ...face.map((index) => index + outline.length)]);
}

/** An outline of [radius, y] points from the bottom up, turned about the Y axis. */
export function lathed(position: Triple, outline: Outline, sides: number, properties: Properties): PieceEntry {
  const loops = outline.map(([radius, y]) => times(sides, (side) => turned([0, y, radius], (360 * side) / sides)));
  const top = (loops.length - 1) * sides;
  const ends = times(sides - 2, (side) => [0, side + 2, side + 1, top, top + side + 1, top + side + 2]).flat();
  return loft(loops, { position, ...properties }, ends);
}

/** Flat, convex faces, as one piece. */
export function sheets(faces: Triple[][], properties: Properties): Parts {
  let count = 0;
  const indices = faces.flatMap(({ length }) => {
    const first = count;
    count += length;
    return times(length - 2, (corner) => [first, first + corner + 1, first + corner + 2]).flat();
  });
  return count === 0 ? [] : { shape: 'mesh', vertices: faces.flat(2), indices, ...properties };
}

/** A side of a rectangle. `at` gives the point so far along it from its middle, at a height, and so far out from it. */
export interface Side {
  length: number;
  at(along: number, y: number, out?: number): Triple;
}

export function sidesOf(x: Span, z: Span): Side[] {
  return times(4, (turn) => {
    const [length, depth] = (turn % 2 ? [z, x] : [x, z]).map(lengthOf);
    return {
      length,
      at(along, y, out = 0) {
        const [east, , south] = turned([along, 0, depth / 2 + out], turn * 90);
        return [middleOf(x) + east, y, middleOf(z) + south];
      },
    };
  });
}

/** The middles of the equal bays, each about `bay` wide, into which a side divides. */
export function baysOf({ length }: Side, bay: number): number[] {
  const count = Math.max(1, Math.round(length / bay));
  return times(count, (index) => length * ((index + 0.5) / count - 0.5));
}

/** An upright rectangle on a side. */
export function panel({ at }: Side, [left, right]: Span, [low, high]: Span, out: number): Triple[] {
  return [at(left, low, out), at(right, low, out), at(right, high, out), at(left, high, out)];
}

/** A level band just inside each side, mitred at the corners. */
export function border(x: Span, y: number, z: Span, [outer, inner]: Span): Triple[][] {
  return sidesOf(x, z).map(({ length, at }) => [
    at(outer - length / 2, y, -outer),
    at(length / 2 - outer, y, -outer),
    at(length / 2 - inner, y, -inner),
    at(inner - length / 2, y, -inner),
  ]);
}
