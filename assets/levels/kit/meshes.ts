import { ShapeUtils, Vector2 } from 'three';
import type { PieceEntry } from '../../../engine/internal.ts';
import { type Properties, type Span, type Triple, times, turned } from './pieces.ts';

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
