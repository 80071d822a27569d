import { Vector3 } from 'three';
import type { Footing } from './footing.ts';
import { slide } from './slide.ts';
import type { Surroundings } from './surroundings.ts';

/** How far the capsule is let slip to see what holds it, in strides. */
const TRIAL = 0.5;
/** The share of the trial that may pass even where nothing but level ground is walkable: the skin's slack. */
const SLACK = 0.1;

const motion = new Vector3();

/** Lets `feet` slip a little way down steep faces. Returns whether they hold it as well as a walkable slope would. */
export function slipsIntoWedge(near: Surroundings, feet: Vector3): boolean {
  const startsAt = feet.y;
  const trial = near.longestStride * TRIAL;
  motion.set(0, 0, 0);
  motion.y = -trial;
  const planes = slide(near, feet, motion);
  return planes.oppose() && startsAt - feet.y < trial * Math.max(SLACK, 1 - near.floorY * near.floorY);
}

/** A wedge counts as level ground, or a character in one could never jump out. */
export function standInWedge(footing: Footing, feet: Vector3): void {
  footing.kind = 'ground';
  footing.level = feet.y;
  footing.ledge = false;
  footing.point.copy(feet);
  footing.normal.set(0, 1, 0);
}
