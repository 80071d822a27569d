// What the mesh does not know of: other characters and loose props, as circles seen from above.
import { Box3, Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import type { Triple } from '../maths/units.ts';
import { Region } from '../world/collision/region.ts';
import { Kind, type Solid } from '../world/solid.ts';
import { shareAlong } from './points.ts';

export interface Circle {
  centre: Triple;
  /** How near the middle of the character may come. */
  berth: number;
}

/** The room that is left, in metres. */
const ROOM = 0.04;
/** A long prop is a row of at most this many circles. */
const LONGEST_ROW = 8;
const AXES = ['x', 'y', 'z'] as const;

const region = new Region();
const box = new Box3();
const point = new Vector3();
const size = new Vector3();
const found: Solid[] = [];

export function obstaclesNear({ world, motor, tuning, solid }: Actor, reach: number): Solid[] {
  const { position } = motor.state;
  box.min.set(position.x - reach, position.y + tuning.stepUp, position.z - reach);
  box.max.set(position.x + reach, position.y + tuning.height, position.z + reach);
  region.setBox(box);
  const near: Solid[] = [];
  for (let i = 0, count = world.characters.find(region, found); i < count; i++)
    if (solid.meets(found[i])) near.push(found[i]);
  for (let i = 0, count = world.movers.find(region, found); i < count; i++) {
    const other = found[i];
    const isLoose = other.kind === Kind.prop && !other.piece.hinge && world.props.givesWay(other, tuning);
    if (isLoose && other.sweptBounds(box).max.y > position.y + tuning.stepUp) near.push(other);
  }
  return near;
}

export function circlesOf(solid: Solid, { tuning }: Actor): Circle[] {
  const { bounds, position, kind } = solid;
  if (kind === Kind.character) return [{ centre: position.toArray(), berth: bounds.max.x + tuning.radius + ROOM }];
  bounds.getSize(size);
  const [long, middle] = AXES.toSorted((a, b) => size[b] - size[a]);
  const count = Math.min(LONGEST_ROW, Math.round(size[long] / Math.max(size[middle], tuning.radius)) || 1);
  const step = size[long] / count;
  const berth = Math.sqrt(step * step + size[middle] * size[middle]) / 2 + tuning.radius + ROOM;
  return Array.from({ length: count }, (_, i) => {
    bounds.getCenter(point)[long] = bounds.min[long] + (i + 0.5) * step;
    return { centre: solid.toWorld(point).toArray(), berth };
  });
}

export function covers({ centre, berth }: Circle, [x, , z]: Triple): boolean {
  return (centre[0] - x) ** 2 + (centre[2] - z) ** 2 < berth * berth;
}

/** A line that starts within a circle is free if it leads away. */
export function isFree(circles: Circle[], from: Triple, to: Triple): boolean {
  for (const { centre, berth } of circles) {
    const share = shareAlong(from, to, centre[0], centre[2]);
    const east = from[0] + (to[0] - from[0]) * share - centre[0];
    const south = from[2] + (to[2] - from[2]) * share - centre[2];
    if (share > 0 && east * east + south * south < berth * berth) return false;
  }
  return true;
}
