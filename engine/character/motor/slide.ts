import { Vector3 } from 'three';
import { sweepCapsule, type Touch } from '../../world/collision/sweep.ts';
import { SKIN, type Surroundings } from './surroundings.ts';

/** Surfaces met in one move. More would be a crevice, where stopping is right. */
export const MOST_BUMPS = 5;
/** The square of a move, in m², that is too short to make. */
const NO_MOTION = 1e-18;
/** Motion into a plane that is only rounding. */
const ALONGSIDE = 1e-11;
/** Normals whose cross product's square is below this are one plane, and have no crease. */
const PARALLEL = 1e-10;
/** Level normals with a dot product above this lean the same way, like two nosings of one flight. */
const SAME_SIDE = 0.9;

const crease = new Vector3();

/** Takes from a vector its part into a plane. */
export function clip(vector: Vector3, normal: Vector3): void {
  const into = Math.min(0, vector.x * normal.x + vector.y * normal.y + vector.z * normal.z);
  vector.x -= normal.x * into;
  vector.y -= normal.y * into;
  vector.z -= normal.z * into;
}

export function goesInto(vector: Vector3, normal: Vector3): boolean {
  return vector.x * normal.x + vector.y * normal.y + vector.z * normal.z < -ALONGSIDE;
}

/** The planes touched so far in one move. One plane slides, two follow their crease, three stop. */
export class Planes {
  count = 0;
  private readonly normals = Array.from({ length: MOST_BUMPS }, () => new Vector3());

  add(normal: Vector3): void {
    this.normals[this.count++].copy(normal);
  }

  clip(vector: Vector3): void {
    const newest = this.normals[this.count - 1];
    clip(vector, newest);
    const second = this.firstEntered(vector);
    if (!second) return;
    crease.crossVectors(newest, second);
    const squared = crease.x * crease.x + crease.y * crease.y + crease.z * crease.z;
    if (squared < PARALLEL && newest.x * second.x + newest.y * second.y + newest.z * second.z > 0) return;
    const along = squared < PARALLEL ? 0 : (crease.x * vector.x + crease.y * vector.y + crease.z * vector.z) / squared;
    vector.x = crease.x * along;
    vector.y = crease.y * along;
    vector.z = crease.z * along;
    if (this.firstEntered(vector)) vector.set(0, 0, 0);
  }

  /** Whether two of the planes lean against each other, so that they can hold something between them. */
  oppose(): boolean {
    const first = this.normals[0];
    for (let i = 1; i < this.count; i++) {
      const { x, z } = this.normals[i];
      const lengths = Math.sqrt((x * x + z * z) * (first.x * first.x + first.z * first.z));
      if (x * first.x + z * first.z <= SAME_SIDE * lengths) return true;
    }
    return false;
  }

  private firstEntered(vector: Vector3): Vector3 | null {
    for (let i = 0; i < this.count - 1; i++) if (goesInto(vector, this.normals[i])) return this.normals[i];
    return null;
  }
}

/** Shortens a sweep's fraction, so that the move ends a skin away from what it touched. */
export function keepSkin(touch: Touch, motion: Vector3): void {
  const closing = -(touch.normal.x * motion.x + touch.normal.y * motion.y + touch.normal.z * motion.z);
  touch.fraction = Math.max(0, touch.fraction - SKIN / closing);
}

/** Moves `feet` as far as is free and leaves the rest in `motion`. If it returns true, `near.touch` stopped it. */
export function advance(near: Surroundings, feet: Vector3, motion: Vector3, ignored: number): boolean {
  const { touch } = near;
  near.cover(feet, motion);
  const stopped = sweepCapsule(near.list, near.capsuleAt(feet), motion, touch, ignored);
  if (stopped) keepSkin(touch, motion);
  feet.x += motion.x * touch.fraction;
  feet.y += motion.y * touch.fraction;
  feet.z += motion.z * touch.fraction;
  motion.x *= 1 - touch.fraction;
  motion.y *= 1 - touch.fraction;
  motion.z *= 1 - touch.fraction;
  return stopped;
}

export function isMotion({ x, y, z }: Vector3): boolean {
  return x * x + y * y + z * z > NO_MOTION;
}

const planes = new Planes();

/** Moves `feet` by `motion`, which it uses up, sliding along whatever is in the way. Returns what it touched. */
export function slide(near: Surroundings, feet: Vector3, motion: Vector3, ignored = -1): Planes {
  planes.count = 0;
  while (planes.count < MOST_BUMPS && isMotion(motion) && advance(near, feet, motion, ignored)) {
    planes.add(near.touch.normal);
    planes.clip(motion);
  }
  return planes;
}
