import { Box3, Vector3 } from 'three';
import { hypot } from '../maths/portable.ts';
import { solidsAround } from '../world/collision/contains.ts';
import type { Contact } from '../world/collision/hit.ts';
import { createHit } from '../world/collision/hit.ts';
import { createNearest, findNearest } from '../world/collision/nearest.ts';
import { Region } from '../world/collision/region.ts';
import { createCapsule } from '../world/collision/sweep.ts';
import { STRIDE, TriangleList } from '../world/collision/triangles.ts';
import { byId } from '../world/lists.ts';
import { EVERYTHING, SCENERY, type Solid } from '../world/solid.ts';
import type { Filter } from '../world/world.ts';
import type { Point } from './arguments.ts';
import { checkOptions, toTriple } from './arguments.ts';
import type { Character } from './character.ts';
import type { Simulation } from './simulation.ts';
export interface QueryOptions {
  /** Whether characters count. By default they do for `overlap`, and do not for a ray or a sweep. */
  characters?: boolean;
  ignore?: Character | Solid | readonly (Character | Solid)[];
  /** Sees only the pieces, and characters' solids, for which this is true. */
  filter?(solid: Solid): boolean;
}

/** Where a ray or a sweep first touched something. */
export interface QueryHit extends Contact {
  /** The share of the way that was free, from 0 to 1. */
  fraction: number;
  /** The character that was hit, if it was one. */
  character: Character | null;
}

/** In metres. A ray may be aimed far past the level. */
const LARGEST_RADIUS = 10_000;
const FARTHEST_QUERY = 1e100;

function filterOf(options: QueryOptions): Filter | undefined {
  checkOptions("A query's options", options, ['characters', 'ignore', 'filter']);
  const { ignore = [], filter } = options;
  if (filter !== undefined && typeof filter !== 'function') throw new TypeError('"filter" must be a function.');
  const ignored = [ignore ?? []].flat().map((each) => each?.id);
  if (ignored.includes(undefined as never)) throw new TypeError('"ignore" takes characters and pieces.');
  if (ignored.length === 0 && !filter) return undefined;
  return (solid) => !ignored.includes(solid.id) && (filter?.(solid) ?? true);
}

function checkRadius(radius: number): void {
  if (!(radius > 0 && radius <= LARGEST_RADIUS))
    throw new RangeError(`A radius is a number above 0, up to ${LARGEST_RADIUS}.`);
}

/** A ray, or with a radius a ball. */
export function cast(
  simulation: Simulation,
  from: Point,
  to: Point,
  radius: number | null,
  options: QueryOptions,
): QueryHit | null {
  const { world } = simulation;
  const start = new Vector3(...toTriple('The start', from, FARTHEST_QUERY));
  const motion = new Vector3(...toTriple('The end', to, FARTHEST_QUERY)).sub(start);
  const filter = filterOf(options);
  const kinds = options.characters ? EVERYTHING : SCENERY;
  const hit = createHit();
  if (radius === null) world.raycast(start, motion, hit, kinds, filter);
  else {
    checkRadius(radius);
    world.sweepSphere(start, motion, radius, hit, kinds, filter);
  }
  return hit.solid && { ...hit, character: simulation.characterOf(hit.solid) };
}

export function overlap(
  simulation: Simulation,
  at: Point,
  radius: number,
  options: QueryOptions,
): (Solid | Character)[] {
  const { world } = simulation;
  const ball = createCapsule();
  checkRadius(radius);
  ball.base.fromArray(toTriple('A centre', at));
  ball.length = 0;
  ball.radius = radius;
  const filter = filterOf(options);
  const box = new Box3().set(ball.base, ball.base).expandByScalar(radius);
  const met = new Set(solidsAround(world, ball.base));
  const [triangles, nearest] = [new TriangleList(), createNearest()];
  world.gather(box, triangles);
  for (let i = 0; i < triangles.count; i++) {
    findNearest(triangles.data, i * STRIDE, ball, nearest);
    if (nearest.distance <= radius) met.add(world.solid(triangles.owners[i]) as Solid);
  }
  const others: Solid[] = [];
  others.length = options.characters === false ? 0 : world.characters.find(new Region().setBox(box), others);
  for (const other of others) if (distanceToCharacter(other, ball.base) <= radius) met.add(other);
  const found = [...met].sort(byId).filter((solid) => filter?.(solid) ?? true);
  return found.map((solid) => simulation.characterOf(solid) ?? solid);
}

/** To the upright cylinder that its bounds hold. */
function distanceToCharacter({ position, bounds }: Solid, point: Vector3): number {
  const out = hypot(point.x - position.x, point.z - position.z) - bounds.max.x;
  const up = Math.max(position.y - point.y, point.y - position.y - bounds.max.y);
  return hypot(Math.max(0, out), Math.max(0, up));
}
