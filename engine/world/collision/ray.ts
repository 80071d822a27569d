import { Vector3 } from 'three';
import type { Touch } from './sweep.ts';
import { encloses, HIGH, LOW, NORMAL, STRIDE, type TriangleList } from './triangles.ts';

const crossing = new Vector3();

/** Finds the first triangle, from either side, on the line from `origin` to `origin + motion`. */
export function castRay({ data, count }: TriangleList, origin: Vector3, motion: Vector3, touch: Touch): boolean {
  const lowX = origin.x + Math.min(0, motion.x);
  const lowZ = origin.z + Math.min(0, motion.z);
  const highX = origin.x + Math.max(0, motion.x);
  const highZ = origin.z + Math.max(0, motion.z);
  touch.fraction = 1;
  touch.triangle = -1;
  for (let triangle = 0, at = 0; triangle < count; triangle++, at += STRIDE) {
    if (data[at + HIGH] < lowX || data[at + LOW] > highX) continue;
    if (data[at + HIGH + 2] < lowZ || data[at + LOW + 2] > highZ) continue;
    const x = data[at + NORMAL];
    const y = data[at + NORMAL + 1];
    const z = data[at + NORMAL + 2];
    const over = (origin.x - data[at]) * x + (origin.y - data[at + 1]) * y + (origin.z - data[at + 2]) * z;
    const travel = motion.x * x + motion.y * y + motion.z * z;
    const fraction = -over / travel;
    if (!(fraction >= 0 && fraction < touch.fraction)) continue;
    crossing.x = origin.x + motion.x * fraction;
    crossing.y = origin.y + motion.y * fraction;
    crossing.z = origin.z + motion.z * fraction;
    if (!encloses(data, at, crossing)) continue;
    const side = travel > 0 ? -1 : 1;
    touch.fraction = fraction;
    touch.triangle = triangle;
    touch.point.copy(crossing);
    touch.normal.x = x * side;
    touch.normal.y = y * side;
    touch.normal.z = z * side;
  }
  return touch.triangle >= 0;
}
