// navcat takes points as lists of three numbers, and those also go into a cache as they are.
import type { Triple } from '../maths/units.ts';

export function levelDistance(a: Readonly<Triple>, b: Readonly<Triple>): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[2] - b[2]) ** 2);
}

export function distance(a: Readonly<Triple>, b: Readonly<Triple>): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function between(a: Readonly<Triple>, b: Readonly<Triple>, share: number): Triple {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share];
}

export function moved(point: Readonly<Triple>, direction: Readonly<Triple>, metres: number): Triple {
  return [point[0] + direction[0] * metres, point[1] + direction[1] * metres, point[2] + direction[2] * metres];
}

export function raised([x, y, z]: Readonly<Triple>, metres: number): Triple {
  return [x, y + metres, z];
}

/** Level and 1 long, or zero where one point is over the other. */
export function heading(from: Readonly<Triple>, to: Readonly<Triple>): Triple {
  const length = levelDistance(from, to) || 1;
  return [(to[0] - from[0]) / length, 0, (to[2] - from[2]) / length];
}

/** How far along a segment, from 0 to 1, it comes nearest to a point, as seen from above. */
export function shareAlong(a: Readonly<Triple>, b: Readonly<Triple>, x: number, z: number): number {
  const [east, south] = [b[0] - a[0], b[2] - a[2]];
  const share = ((x - a[0]) * east + (z - a[2]) * south) / (east * east + south * south || 1);
  return Math.min(1, Math.max(0, share));
}
