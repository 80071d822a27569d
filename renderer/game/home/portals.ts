import { Vector3 } from 'three';
import { stemOf } from '../../../common/manifest.ts';
import { maths, type Placement } from '../../../engine/index.ts';
import { fileNameOf } from '../../../engine/internal.ts';
import type { CourseCard } from '../state.ts';
import type { PortalPlace } from './markers.ts';

/** In metres. The veil is drawn this size. */
export const PORTAL = { width: 2.3, height: 3.45 };
/** How near the veil's plane counts as in it. At 40 m/s a character still cannot pass between two ticks. */
const DEPTH = 0.35;
/** One who comes back stands where they last were this far from every portal. */
const CLEAR = 3;

export interface Portal extends Placement {
  card: CourseCard;
}

/** A course is named by its file, with or without the ending, in any letter case. */
export function isNamed(path: string, course: string): boolean {
  const plain = (name: string): string => name.normalize().trim().toLowerCase();
  return [stemOf(path), fileNameOf(path)].map(plain).includes(plain(fileNameOf(course)));
}

export function linkPortals(places: PortalPlace[], cards: readonly CourseCard[]): Portal[] {
  return places.flatMap(({ course, ...place }) => {
    const card = cards.find(({ path }) => isNamed(path, course));
    return card ? { ...place, card } : [];
  });
}

/** Tells when a character steps into a portal, and from where it came. */
export class Threshold {
  private readonly approach = new Vector3();
  /** False until the character has stood clear, so that arriving in a portal does not enter it. */
  private isArmed = false;

  /** After each tick. */
  cross(portals: Portal[], feet: Vector3, isGrounded: boolean): { portal: Portal; back: Placement } | null {
    let nearest = Infinity;
    for (const portal of portals) {
      const [x, y, z] = [feet.x - portal.position[0], feet.y - portal.position[1], feet.z - portal.position[2]];
      nearest = Math.min(nearest, Math.hypot(x, y, z));
      const [sin, cos] = [Math.sin(portal.yaw * maths.DEGREE), Math.cos(portal.yaw * maths.DEGREE)];
      const isInPlane = Math.abs(x * sin + z * cos) < DEPTH && Math.abs(x * cos - z * sin) < PORTAL.width / 2;
      if (!this.isArmed || !isInPlane || y < -1 || y > PORTAL.height - 1) continue;
      this.isArmed = false;
      const yaw = maths.yawOf(portal.position[0] - this.approach.x, portal.position[2] - this.approach.z);
      return { portal, back: { position: this.approach.toArray(), yaw: yaw / maths.DEGREE } };
    }
    if (isGrounded && nearest > (this.isArmed ? CLEAR : PORTAL.width / 2)) {
      this.approach.copy(feet);
      this.isArmed = true;
    }
    return null;
  }
}
