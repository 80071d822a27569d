import { Vector3 } from 'three';
import type { Solid } from '../solid.ts';
import type { World } from '../world.ts';
import type { Touch } from './sweep.ts';
import type { TriangleList } from './triangles.ts';

export interface Contact {
  readonly point: Vector3;
  readonly normal: Vector3;
  /** Null while nothing is touched. */
  solid: Solid | null;
}

/** Where a ray or a sweep first touched something. Queries fill one in, so that they allocate nothing. */
export interface Hit {
  /** The share of the motion that was free, from 0 to 1. */
  fraction: number;
  readonly point: Vector3;
  /** Points away from what was touched, towards the ray or the shape. */
  readonly normal: Vector3;
  solid: Solid | null;
}

export function createHit(): Hit {
  return { fraction: 0.5, point: new Vector3(), normal: new Vector3(), solid: null };
}

/** @internal Fills in a hit from a query on a list. After a miss its fraction is 1 and its solid null. */
export function reportHit(touch: Touch, list: TriangleList, world: World, hit: Hit): boolean {
  hit.fraction = touch.fraction;
  hit.solid = touch.triangle < 0 ? null : world.solid(list.owners[touch.triangle]);
  if (!hit.solid) return false;
  hit.point.copy(touch.point);
  hit.normal.copy(touch.normal);
  return true;
}
