import { MathUtils, Vector3 } from 'three';
import { type Actor, createHit, type Solid, type World } from '../../../engine/index.ts';

/** Metres from a cliff at which the mist is whole, and at which it begins. Rock is drawn rougher than its shape. */
const [WHOLE_WITHIN, CLEAR_BEYOND] = [0.15, 0.6];
/** m/s downwards. Only a real fall brings the mist on, not a climb beside the rock. */
const FALLING = 6;

const ABYSS = new Vector3(0, -100, 0);

const hit = createHit();
const local = new Vector3();

/** Rock that is only drawn, and so can be fallen into. */
export function cliffsOf({ solids }: World): Solid[] {
  return solids.filter(
    ({ piece: { solid, role, look } }) =>
      !solid &&
      !role &&
      look.visible &&
      (look.material === 'rock' || look.material === 'crag') &&
      (look.form === 'box' || look.form === 'cylinder'),
  );
}

function gapTo(cliff: Solid, point: Vector3): number {
  cliff.toLocal(local.copy(point));
  const { bounds, piece } = cliff;
  const gap = bounds.distanceToPoint(local);
  if (piece.look.form === 'box') return gap;
  const radii = Math.hypot(local.x / bounds.max.x, local.z / bounds.max.z);
  return Math.max(gap, (radii - 1) * Math.min(bounds.max.x, bounds.max.z));
}

/** How much mist, from 0 to 1, hides the inside of the cliffs. A pool may be sunk in one, so only a fall into nothing counts. */
export function cliffMist(cliffs: readonly Solid[], eye: Vector3, { motor, world }: Actor): number {
  const { position, velocity } = motor.state;
  if (-velocity.y < FALLING) return 0;
  let gap = Infinity;
  for (const cliff of cliffs) gap = Math.min(gap, gapTo(cliff, eye));
  if (gap >= CLEAR_BEYOND || world.raycast(local.copy(position).setY(position.y + 1), ABYSS, hit)) return 0;
  return 1 - MathUtils.smoothstep(gap, WHOLE_WITHIN, CLEAR_BEYOND);
}
