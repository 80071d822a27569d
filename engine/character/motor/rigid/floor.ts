import { Vector3 } from 'three';
import { createHit, type Hit } from '../../../world/collision/hit.ts';
import type { Measures } from './measures.ts';

/** How far the four outer rays are from the centre, in radii: 0.25 m at the default radius. */
const SPREAD = 5 / 6;
const RAYS = [new Vector3(), new Vector3(1, 0, 0), new Vector3(-1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 0, -1)];
/** In radii. An outer ray must find the floor this much higher than the centre does, or rough ground would jolt the feet. */
const PREFER_CENTRE = 0.25;

const hits = RAYS.map(createHit);
const origin = new Vector3();
const down = new Vector3();

/** The floor under the feet, as five rays find it. */
export class Floor {
  /** How far above and below the feet to look. */
  above = 0.5;
  below = 0.5;
  /** Height of the feet when standing on it. */
  level = 0.5;
  hit: Hit = hits[0];

  /** Returns whether any ray finds walkable ground. */
  find({ feet, nearby, radius, floorY }: Measures): boolean {
    let hasCentre = false;
    this.level = -Infinity;
    down.set(0, -this.above - this.below, 0);
    for (let i = 0; i < RAYS.length; i++) {
      const hit = hits[i];
      origin.copy(feet).addScaledVector(RAYS[i], SPREAD * radius).y += this.above;
      if (!nearby.raycast(origin, down, hit) || hit.normal.y < floorY) continue;
      if (i === 0) hasCentre = true;
      // On a slope the uphill ray is higher, and stands for the height that its slope leads to at the centre.
      origin.subVectors(hit.point, feet).y = 0;
      const ownSlope = origin.dot(hit.normal) / hit.normal.y;
      const centreSlope = hasCentre ? origin.dot(hits[0].normal) / hits[0].normal.y : ownSlope;
      const level = hit.point.y + Math.min(ownSlope, centreSlope);
      const margin = this.hit === hits[0] ? PREFER_CENTRE * radius : 0;
      if (level <= this.level + margin || level > feet.y + this.above) continue;
      this.level = level;
      this.hit = hit;
    }
    return this.level > -Infinity;
  }

  /** Puts the feet on the floor that was found. */
  stand({ feet, state }: Measures): void {
    const { ground } = state;
    const { solid, point, normal } = this.hit;
    feet.y = this.level;
    ground.kind = solid?.piece.role === 'slide' ? 'steep' : 'walkable';
    ground.ledge = this.hit !== hits[0];
    ground.solid = solid;
    ground.point.copy(point);
    ground.normal.copy(normal);
    state.wedged = false;
  }
}
