import { Box3, Vector3 } from 'three';
import { SKIN } from '../character/motor/surroundings.ts';
import { createNearest, findNearest } from '../world/collision/nearest.ts';
import { STRIDE, TriangleList } from '../world/collision/triangles.ts';
import { Kind } from '../world/solid.ts';
import type { Stage } from './stage.ts';

/** A corner takes two pushes to get out of, and one more is spare. */
const MOST_PUSHES = 3;
/** An overlap under this, in metres, is none. */
const GRAZE = 1e-3;
/** A surface whose normal has more Y than this is a floor or a ceiling. */
const LYING = 0.8;

const triangles = new TriangleList();
const box = new Box3();
const axis = { base: new Vector3(), length: 0 };
const nearest = createNearest();
const way = new Vector3();

/** Whether a body that is pushed off one wall only meets another. Voxels are too coarse to tell. */
export function isPinched({ world, tuning }: Stage, feet: Vector3, height: number): boolean {
  const radius = Math.min(tuning.radius, height / 2) + SKIN;
  const lowest = feet.y + Math.min(tuning.stepUp, height / 2);
  const reach = 1.5 * radius;
  box.min.set(feet.x - reach, lowest, feet.z - reach);
  box.max.set(feet.x + reach, feet.y + height, feet.z + reach);
  world.gather(box, triangles, Kind.fixed);
  axis.base.copy(feet).y += Math.max(radius, lowest - feet.y);
  axis.length = Math.max(0, feet.y + height - radius - axis.base.y);
  for (let pushes = 0; pushes <= MOST_PUSHES; pushes++) {
    let deepest = GRAZE;
    for (let at = 0; at < triangles.count * STRIDE; at += STRIDE) {
      findNearest(triangles.data, at, axis, nearest);
      const { distance, normal, point } = nearest;
      if (radius - distance <= deepest || Math.abs(normal.y) > LYING || point.y < lowest) continue;
      deepest = radius - distance;
      way.set(normal.x, 0, normal.z).multiplyScalar(deepest / (1 - normal.y * normal.y));
    }
    if (deepest === GRAZE) return false;
    axis.base.add(way);
  }
  return true;
}
