import { Vector3 } from 'three';
import type { Actor, World } from '../../engine/index.ts';
import type { TickEvent } from '../../engine/internal.ts';

/** Metres. A foot on a pool's floor, or a splash on its surface, lies on the water's very boundary. */
const WET_MARGIN = 0.03;

const probe = new Vector3();

/** Height of the surface of the water that a point is in or touches. */
export function waterLevelAt(world: World, point: Vector3): number | null {
  const water =
    world.volumeAt(probe.copy(point).setY(point.y + WET_MARGIN), 'water') ??
    world.volumeAt(probe.setY(point.y - WET_MARGIN), 'water');
  return water ? water.position.y + water.bounds.max.y : null;
}

/** What a step, jump or landing was on: `water` when wading, or else the piece's `surface`. */
export function surfaceUnder({ world, motor }: Actor, { position, solid }: TickEvent): string {
  if ((waterLevelAt(world, position) ?? -Infinity) > position.y) return 'water';
  return (solid ?? motor.state.ground.solid)?.piece.surface ?? 'stone';
}

/** Puts the nearest point of any water in `out`. Returns its distance, which is infinite in a dry level. */
export function nearestWater(world: World, point: Vector3, out: Vector3): number {
  let least = Infinity;
  for (const water of world.withRole('water')) {
    water.toWorld(water.bounds.clampPoint(water.toLocal(probe.copy(point)), probe));
    if (probe.distanceTo(point) < least) least = out.copy(probe).distanceTo(point);
  }
  return least;
}
