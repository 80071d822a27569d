import { Vector3 } from 'three';
import { type Drop, dropSphere } from '../../world/collision/drop.ts';
import { castRay } from '../../world/collision/ray.ts';
import { createTouch } from '../../world/collision/sweep.ts';
import { encloses, STRIDE } from '../../world/collision/triangles.ts';
import type { Footing } from './footing.ts';
import { findLedge, findTopOfFace, ROUGHNESS, SAMPLE_SPACING } from './ledge.ts';
import { SKIN, type Surroundings } from './surroundings.ts';

/** An edge this near the capsule's axis, in metres, is under it: the round base sags by a few micrometres. */
const OVER_EDGE = 0.002;
/** As a share of the whole depth. */
const SHORT_DROP = 0.02;

const sample = new Vector3();
const down = new Vector3();
const below = createTouch();

/** Whether walkable ground runs unbroken from under the capsule's axis to where the capsule touches. */
function isContinuous(near: Surroundings, drop: Drop): boolean {
  const { point, normal, from } = drop;
  const x = point.x - from.x;
  const z = point.z - from.z;
  const distance = Math.sqrt(x * x + z * z);
  if (distance < (drop.onFace ? SAMPLE_SPACING * near.scale : OVER_EDGE)) return true;
  sample.x = from.x;
  sample.y = point.y + (normal.x * x + normal.z * z) / normal.y;
  sample.z = from.z;
  if (drop.onFace && encloses(near.list.data, drop.triangle * STRIDE, sample)) return true;

  sample.y = point.y + SKIN;
  down.y = -distance * near.steepness - ROUGHNESS * near.scale;
  if (!castRay(near.list, sample, down, below) || below.normal.y < near.floorY) return false;
  const leadsTo = below.point.y - (below.normal.x * x + below.normal.z * z) / below.normal.y;
  if (leadsTo > point.y - ROUGHNESS * near.scale) return true;

  // The foot of a ramp and a stair look alike from their two ends. Only a stair has a leap between them.
  const samples = Math.ceil(distance / (SAMPLE_SPACING * near.scale));
  const steepestRise = (distance / samples) * near.steepness + SKIN;
  for (let i = 1; i < samples; i++) {
    const last = below.point.y;
    sample.x = from.x + (x * i) / samples;
    sample.z = from.z + (z * i) / samples;
    if (!castRay(near.list, sample, down, below) || Math.abs(below.point.y - last) > steepestRise) return false;
  }
  return point.y - below.point.y <= steepestRise;
}

/**
 * Looks for ground from a step above `feet` to a step below. On continuous ground the character rests as a capsule
 * does. At a ledge its base is flat, or it would sag over every edge and slow down on every stair.
 */
export function findFooting(near: Surroundings, feet: Vector3, footing: Footing): void {
  const { drop } = footing;
  drop.from.x = feet.x;
  drop.from.y = feet.y + near.lift + near.radius;
  drop.from.z = feet.z;
  drop.radius = near.radius - SKIN;
  footing.kind = 'none';
  // The ground is nearly always about where the feet are, and a short drop rules out most triangles at a glance.
  drop.rest = feet.y + near.radius - SHORT_DROP * near.depth;
  if (!dropSphere(near.list, drop)) {
    drop.rest = feet.y - near.depth;
    if (!dropSphere(near.list, drop)) return;
  }

  const isWalkable = drop.normal.y >= near.floorY;
  footing.kind = 'ground';
  footing.level = drop.rest - near.radius + (isWalkable ? SKIN / drop.normal.y : 0);
  footing.roundLevel = footing.level;
  footing.solid = near.solidOf(drop.triangle);
  footing.point.copy(drop.point);
  footing.normal.copy(drop.normal);
  footing.ledge = !(isWalkable && isContinuous(near, drop));
  if (footing.ledge && !findLedge(near, footing) && !findTopOfFace(near, feet, footing)) footing.kind = 'steep';
}
