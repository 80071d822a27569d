import { Vector3 } from 'three';
import { readVector } from '../../maths/packed.ts';
import { createHit } from '../../world/collision/hit.ts';
import { createNearest, findNearest } from '../../world/collision/nearest.ts';
import type { TriangleCache } from '../../world/collision/triangle-cache.ts';
import { HIGH, LOW, NORMAL, STRIDE } from '../../world/collision/triangles.ts';
import type { Footing } from './footing.ts';
import { EXACTLY, MIN_TREAD, SKIN, type Surroundings } from './surroundings.ts';

/** A rise lower than this, in metres, is rough ground and no riser. */
export const ROUGHNESS = 0.03;
/** Between looks along the ground, in metres. */
export const SAMPLE_SPACING = 0.025;
/** A face this near an edge, in metres, is the top behind its bevel. */
const BEVEL = 0.06;
/** A face this near the contact, in metres, shares it. */
const SHARED = 0.002;
/** How far beyond the capsule, in radii, the top of a kerb with a sloping face may lie. */
const KERB_REACH = 0.75;

const spot = { base: new Vector3(), length: 0 };
const nearest = createNearest();
const inwards = new Vector3();
const origin = new Vector3();
const motion = new Vector3();
const top = createHit();
const riser = createHit();
const support = { point: new Vector3(), normal: new Vector3() };

function aimInwards({ drop }: Footing): void {
  const level = Math.sqrt(drop.normal.x * drop.normal.x + drop.normal.z * drop.normal.z) || 1;
  inwards.x = -drop.normal.x / level;
  inwards.z = -drop.normal.z / level;
}

/** Whether there is room for a foot behind an edge, before the next riser. */
function hasTread(near: Surroundings, nearby: TriangleCache, edge: Vector3, normal: Vector3): boolean {
  const rise = -(normal.x * inwards.x + normal.z * inwards.z) / normal.y;
  const spacing = SAMPLE_SPACING * near.scale;
  const length = spacing + MIN_TREAD * near.scale - SKIN;
  origin.x = edge.x - inwards.x * spacing;
  origin.y = edge.y - rise * spacing + ROUGHNESS * near.scale;
  origin.z = edge.z - inwards.z * spacing;
  motion.x = inwards.x * length;
  motion.y = rise * length;
  motion.z = inwards.z * length;
  return !nearby.raycast(origin, motion, riser) || riser.normal.y >= near.floorY;
}

/** If the capsule touches the edge of a tread, raises the footing to the tread's own height. */
export function findLedge(near: Surroundings, footing: Footing): boolean {
  const { data, count } = near.list;
  const { from, point } = footing.drop;
  const bevel = BEVEL * near.scale;
  spot.base.copy(point);
  let level = -Infinity;
  let owner = footing.drop.triangle;
  let sharesWalkable = false;
  let isPeak = true;
  for (let triangle = 0, at = 0; triangle < count; triangle++, at += STRIDE) {
    if (data[at + HIGH + 1] < point.y - bevel || data[at + LOW + 1] > point.y + bevel) continue;
    if (data[at + HIGH] < point.x - bevel || data[at + LOW] > point.x + bevel) continue;
    if (data[at + HIGH + 2] < point.z - bevel || data[at + LOW + 2] > point.z + bevel) continue;
    findNearest(data, at, spot, nearest);
    if (nearest.distance < SHARED && data[at + HIGH + 1] > point.y + ROUGHNESS * near.scale) isPeak = false;
    const y = data[at + NORMAL + 1];
    if (nearest.distance > bevel || Math.abs(y) < near.floorY) continue;
    if (nearest.distance < SHARED) sharesWalkable = true;
    // As the capsule would stand if the face went on, but no higher than the face itself goes.
    const aside = (from.x - data[at]) * data[at + NORMAL] + (from.z - data[at + 2]) * data[at + NORMAL + 2];
    const onPlane = data[at + 1] - aside / y + near.radius * (1 / Math.abs(y) - 1);
    const onFace = Math.min(onPlane, data[at + HIGH + 1]);
    if (onFace <= level) continue;
    level = onFace;
    owner = triangle;
    support.point.copy(nearest.point);
    readVector(support.normal, data, at + NORMAL);
    if (y < 0) support.normal.negate();
    // Past the top of a slope the character goes on level.
    if (onFace < onPlane) support.normal.set(0, 1, 0);
  }
  if (!sharesWalkable) {
    // The top of a sheet or a ridge has no face to stand on, and holds all the same.
    if (!isPeak || footing.drop.onFace) return false;
    level = point.y;
    support.point.copy(point);
    support.normal.set(0, 1, 0);
  }
  aimInwards(footing);
  const solid = near.solidOf(owner);
  if (!hasTread(near, near.nearby, point, support.normal)) return false;
  footing.level = Math.max(footing.level, level);
  footing.solid = solid;
  footing.point.copy(support.point);
  footing.normal.copy(support.normal);
  return true;
}

/** Whether the ground under the capsule's axis is within a step of `top`, so that the face between them is a kerb. */
function standsBelowTop(near: Surroundings, from: Vector3): boolean {
  origin.x = from.x;
  origin.y = top.point.y;
  origin.z = from.z;
  motion.set(0, 0, 0);
  motion.y = -near.tuning.stepUp - EXACTLY;
  return near.wideCache.raycast(origin, motion, riser);
}

/** If the capsule touches a steep face that ends in a tread within a step, moves the footing to that tread. */
export function findTopOfFace(near: Surroundings, feet: Vector3, footing: Footing): boolean {
  const { from, point, normal } = footing.drop;
  const { radius } = near;
  const spacing = SAMPLE_SPACING * near.scale;
  aimInwards(footing);
  const touchesAt = radius * Math.sqrt(normal.x * normal.x + normal.z * normal.z);
  for (let reach = touchesAt + spacing; reach < radius * (1 + KERB_REACH); reach += spacing) {
    origin.x = from.x + inwards.x * reach;
    origin.y = feet.y + near.tuning.stepUp + SKIN;
    origin.z = from.z + inwards.z * reach;
    motion.set(0, 0, 0);
    motion.y = point.y - SKIN - origin.y;
    if (motion.y >= 0 || !near.wideCache.raycast(origin, motion, top)) return false;
    if (top.normal.y < near.floorY || !hasTread(near, near.wideCache, top.point, top.normal)) continue;
    if (reach > radius && !standsBelowTop(near, from)) return false;
    const aside = (top.normal.x * inwards.x + top.normal.z * inwards.z) * reach;
    const onPlane = top.point.y + aside / top.normal.y + radius * (1 / top.normal.y - 1);
    footing.level = Math.max(footing.level + SKIN, Math.min(onPlane, top.point.y));
    footing.solid = top.solid;
    footing.point.copy(top.point);
    footing.normal.copy(top.normal);
    return true;
  }
  return false;
}
