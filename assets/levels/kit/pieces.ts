import type { PieceEntry, Properties, Setting, Triple } from '../../../engine/internal.ts';
import { maths } from '../../../engine/node.ts';

export type { Properties, Triple };
/** From one coordinate to another, in either order. */
export type Span = [number, number];
/** Pieces, grouped as deeply as is convenient. */
export type Parts = PieceEntry | Parts[];
/** A level before it is flattened into its file. */
export type Plan = Setting & { parts: Parts; markers?: MarkerEntry[] };
export type MarkerEntry = { name: string; position: Triple; yaw?: number; data?: Record<string, unknown> };

export const lengthOf = ([from, to]: Span): number => Math.abs(to - from);
export const middleOf = ([from, to]: Span): number => (from + to) / 2;
export const sorted = ([from, to]: Span): Span => (from <= to ? [from, to] : [to, from]);
export const around = (middle: number, length: number): Span => [middle - length / 2, middle + length / 2];
export const widened = (span: Span, by: number): Span => around(middleOf(span), lengthOf(span) + 2 * by);
export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
/** `count` values from one end of a span to the other. */
export const spaced = ([from, to]: Span, count: number): number[] =>
  times(count, (index) => from + ((to - from) * index) / (count - 1));

export function flatten(parts: Parts): PieceEntry[] {
  return Array.isArray(parts) ? parts.flatMap(flatten) : [parts];
}

export function box(position: Triple, size: Triple, properties: Properties = {}): PieceEntry {
  return { shape: 'box', position, size, ...properties };
}

/** A box by its extents. */
export function block(x: Span, y: Span, z: Span, properties: Properties = {}): PieceEntry {
  return box([middleOf(x), middleOf(y), middleOf(z)], [lengthOf(x), lengthOf(y), lengthOf(z)], properties);
}

/** It rises towards -Z. */
export function ramp(x: Span, y: Span, z: Span, properties: Properties = {}): PieceEntry {
  return { ...block(x, y, z, properties), shape: 'ramp' } as PieceEntry;
}

/** An upright cylinder. */
export function drum(
  x: number,
  y: Span,
  z: number,
  width: number,
  properties: Properties & { sides?: number } = {},
): PieceEntry {
  return { shape: 'cylinder', position: [x, middleOf(y), z], size: [width, lengthOf(y), width], ...properties };
}

export function ball(position: Triple, size: number | Triple, properties: Properties = {}): PieceEntry {
  return { shape: 'sphere', position, size: typeof size === 'number' ? [size, size, size] : size, ...properties };
}

export function hull(corners: Triple[], properties: Properties = {}): PieceEntry {
  return { shape: 'hull', vertices: corners.flat(), ...properties };
}

/** A square bar from one point to another. */
export function strut(from: Triple, to: Triple, width: number, properties: Properties = {}): PieceEntry {
  const [x, y, z] = to.map((end, axis) => end - from[axis]);
  const rotation: Triple = [Math.atan2(Math.hypot(x, z), y) / maths.DEGREE, Math.atan2(x, z) / maths.DEGREE, 0];
  const middle: Triple = [from[0] + x / 2, from[1] + y / 2, from[2] + z / 2];
  return box(middle, [width, Math.hypot(x, y, z), width], { ...properties, rotation });
}

/** Turns a point about the Y axis, to the left by `yaw` degrees. */
export function turned([x, y, z]: Triple, yaw: number): Triple {
  const [sin, cos] = [Math.sin(yaw * maths.DEGREE), Math.cos(yaw * maths.DEGREE)];
  return [x * cos + z * sin, y, z * cos - x * sin];
}

/** Turns parts that were laid out around the origin, and moves them to a place. */
export function placed(at: Triple, yaw: number, ...parts: Parts[]): PieceEntry[] {
  const moved = (point: Triple): Triple => turned(point, yaw).map((value, axis) => value + at[axis]) as Triple;
  return flatten(parts).map((piece) => {
    const { position = [0, 0, 0], rotation = [0, 0, 0], motion, respawn, launch, surfaceVelocity } = piece;
    return {
      ...piece,
      position: moved(position),
      rotation: [rotation[0], (rotation[1] + yaw) % 360, rotation[2]],
      motion: motion && { ...motion, path: motion.path?.map((offset) => turned(offset, yaw)) },
      launch: launch && turned(launch, yaw),
      surfaceVelocity: surfaceVelocity && turned(surfaceVelocity, yaw),
      respawn: respawn && { position: moved(respawn.position), yaw: (respawn.yaw ?? 0) + yaw },
    };
  });
}

/** The yaw at which a part's front, its +Z side, looks that way. North is -Z. */
export const FRONT = { south: 0, east: 90, north: 180, west: -90 } as const;
/** The yaw at which a part leads that way, or a character faces it. */
export const HEADING = { north: 0, west: 90, south: 180, east: -90 } as const;
