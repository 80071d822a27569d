import { Vector3 } from 'three';
import { readVector } from '../../maths/packed.ts';
import { rotateAbout } from '../../maths/rotation.ts';
import type { Convex } from './contacts/convex.ts';
import { Round } from './contacts/round.ts';
import { tangentsOf } from './contacts/touches.ts';

/** The hub's radius, as a share of the prop's own about its axis. It clears a post 0.3 m wide in a 1 m door. */
const HUB = 0.22;
/** The greatest radius of a feeler, as a share of the hub's. */
const FEELER = 0.15;
/** Where along the axis feelers lie, as shares of the prop's length that way. */
const STATIONS = [0.1, 0.5, 0.9];
/** Places tried around the axis: enough to find a metre of door that is 5 mm thick. */
const BEARINGS = 360;

/** How far a point is inside a shape. Negative outside. */
function depthIn({ planes }: Convex, { x, y, z }: Vector3): number {
  let depth = Infinity;
  for (let at = 0; at < planes.length; at += 4) {
    depth = Math.min(depth, planes[at + 3] - planes[at] * x - planes[at + 1] * y - planes[at + 2] * z);
  }
  return depth;
}

/**
 * The part of a hinged prop around its axis. Makers let a seesaw's post, or a door's frame, reach into it, so nothing
 * collides with it. A wall that has entered there has no side left to stop the rest by: feelers do that.
 */
export class Hub {
  readonly radius: number;
  /** Small balls inside the prop and just outside the hub, in the piece's frame. */
  readonly feelers: Round[] = [];

  /** All in the piece's frame. `shape` is null for a ball, of which `reach` is enough to know. */
  constructor(shape: Convex | null, origin: Vector3, axis: Vector3, reach: number) {
    this.radius = HUB * reach;
    if (!shape) return;
    const arms = Array.from({ length: shape.points.length / 3 }, (_, i) =>
      readVector(new Vector3(), shape.points, 3 * i).sub(origin),
    );
    this.radius = HUB * Math.max(...arms.map((arm) => arm.clone().projectOnPlane(axis).length()));
    const heights = arms.map((arm) => arm.dot(axis));
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    for (const share of STATIONS) {
      this.addRing(shape, origin.clone().addScaledVector(axis, low + share * (high - low)), axis);
    }
  }

  /** Adds a feeler wherever a circle about the axis is deepest in the shape. */
  private addRing(shape: Convex, centre: Vector3, axis: Vector3): void {
    const [spoke, unused] = [new Vector3(), new Vector3()];
    tangentsOf(axis, spoke, unused);
    spoke.multiplyScalar((1 + FEELER) * this.radius);
    const places = Array.from({ length: BEARINGS }, (_, i) =>
      rotateAbout(spoke.clone(), axis, (2 * Math.PI * i) / BEARINGS).add(centre),
    );
    const depths = places.map((place) => depthIn(shape, place));
    depths.forEach((depth, i) => {
      if (depth <= 0 || depth <= depths[(i + BEARINGS - 1) % BEARINGS] || depth < depths[(i + 1) % BEARINGS]) return;
      const feeler = new Round();
      feeler.base.copy(places[i]);
      feeler.length = 0;
      feeler.radius = Math.min(depth, FEELER * this.radius);
      this.feelers.push(feeler);
    });
  }
}
