import { Vector3 } from 'three';
import { rotateY } from '../../../maths/rotation.ts';
import { DEGREE } from '../../../maths/units.ts';
import { createHit } from '../../../world/collision/hit.ts';
import { createCapsule } from '../../../world/collision/sweep.ts';
import type { Measures } from './measures.ts';

const ANGLES = [0, 45 * DEGREE, -45 * DEGREE];
/** Height of the lower ray, in radii. The floor rays see to anything lower. */
const LOWER = 1 / 6;
/** The upper ray must be clear for this many metres past the riser, or the step is no tread but part of a wall. */
const LEAST_TREAD = 0.1;
/** A riser is walked into, and not along, if the heading has this much of its normal against it. */
const TOWARDS = 0.1;

const hit = createHit();
const origin = new Vector3();
const way = new Vector3();
const ray = new Vector3();
const head = createCapsule();
/** Metres by which the head may graze a surface. */
const GRAZE = 0.002;

/** Whether a character could stand up at a point on the ground. */
export function hasHeadroom({ nearby, state, lift }: Measures, point: Vector3): boolean {
  origin.copy(point).y += lift;
  return !nearby.raycast(origin, ray.set(0, state.height - lift, 0), hit);
}

/** Whether the head would be in something, with the feet at a point. A roof that slopes meets its side before its top. */
export function bumpsHead({ nearby, state, radius }: Measures, feet: Vector3): boolean {
  head.base.copy(feet).y += state.height - radius;
  head.length = 0;
  head.radius = radius - GRAZE;
  return nearby.overlaps(head);
}

/** The step ahead: something that a lower ray meets and an upper ray, at `stepUp`, passes over. */
export class StepAhead {
  /** Height of its tread, or -Infinity when there is none. */
  top = -Infinity;
  /** There is a step, and no room to stand on it. */
  isCramped = false;

  find(measures: Measures, heading: Vector3): void {
    const { feet, nearby, radius, stride, step, scale, floorY } = measures;
    this.top = -Infinity;
    this.isCramped = false;
    if (heading.lengthSq() === 0) return;
    for (let i = 0; i < ANGLES.length && this.top === -Infinity; i++) {
      rotateY(way.copy(heading).normalize(), ANGLES[i]);
      origin.copy(feet).y += LOWER * radius;
      if (!nearby.raycast(origin, ray.copy(way).multiplyScalar(radius + stride), hit)) continue;
      if (hit.normal.y >= floorY || hit.normal.dot(heading) > -TOWARDS * heading.length()) continue;
      ray.copy(way).multiplyScalar(hit.fraction * (radius + stride) + LEAST_TREAD * scale);
      origin.y = feet.y + step;
      if (nearby.raycast(origin, ray, hit)) continue;
      origin.add(ray).addScaledVector(way, (-LEAST_TREAD * scale) / 2);
      if (!nearby.raycast(origin, ray.set(0, LOWER * radius - step, 0), hit) || hit.normal.y < floorY) continue;
      if (hasHeadroom(measures, way.copy(hit.point))) this.top = way.y;
      else this.isCramped = true;
    }
  }
}
