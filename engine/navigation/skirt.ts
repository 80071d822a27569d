import { cos, sin } from '../maths/portable.ts';
import type { Triple } from '../maths/units.ts';
import { Heap } from './heap.ts';
import type { Mesh, Spot } from './mesh.ts';
import { type Circle, covers, isFree } from './obstacles.ts';
import { heading, levelDistance, moved } from './points.ts';

/** A way round a circle goes by the corners of a polygon with this many, which leaves this much to spare, in metres. */
const CORNERS = 8;
const SPARE = 0.06;
const RING = Array.from({ length: CORNERS }, (_, i): Triple => {
  const [angle, scale] = [(2 * Math.PI * i) / CORNERS, 1 / cos(Math.PI / CORNERS)];
  return [cos(angle) * scale, 0, sin(angle) * scale];
});
/** A line may end this far short of its corner, in metres, where the mesh ends. */
const SHORT = 0.1;

interface Leg {
  corner: Triple;
  from: Spot;
  cost: number;
  rank: number;
  before: Leg | null;
}

/** The corners of the shortest way over the mesh that keeps out of some circles, without its ends. Null if there is none. */
export function skirt(mesh: Mesh, start: Spot, goal: Triple, circles: Circle[], hints: Triple[]): Triple[] | null {
  const rings = circles.flatMap(({ centre, berth }) => RING.map((way) => moved(centre, way, berth + SPARE)));
  const left = new Set([goal, ...[...rings, ...hints].filter((at) => !circles.some((circle) => covers(circle, at)))]);
  const open = new Heap<Leg>();
  const expand = (from: Spot, before: Leg | null): void => {
    for (const corner of left) {
      const cost = (before?.cost ?? 0) + levelDistance(from.point, corner);
      open.push({ corner, from, cost, rank: cost + levelDistance(corner, goal), before });
    }
  };
  expand(start, null);
  for (let leg = open.pop(); leg; leg = open.pop()) {
    const { corner, from } = leg;
    if (!left.has(corner) || !isFree(circles, from.point, corner)) continue;
    const spot = mesh.advance(from, heading(from.point, corner), levelDistance(from.point, corner));
    if (levelDistance(spot.point, corner) > SHORT) continue;
    if (corner === goal) {
      const corners: Triple[] = [];
      for (let at = leg; at.before; at = at.before) corners.unshift(at.from.point);
      return corners;
    }
    left.delete(corner);
    expand(spot, leg);
  }
  return null;
}
