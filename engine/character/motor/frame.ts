import { Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import { Region } from '../../world/collision/region.ts';
import type { Solid } from '../../world/solid.ts';
import type { World } from '../../world/world.ts';
import type { MotorState } from './motor.ts';
import { clip, isMotion } from './slide.ts';

/** A surface whose normal has less `y` than this, either way, is upright: it takes nothing from a rise or a fall. */
const UPRIGHT = 1e-3;

const own = new Vector3();
const around = new Region();
const found: Solid[] = [];

/** Whether a solid's velocity is nearer to the one that the character has inherited than to rest. */
export function movesAlong({ position, inherited }: MotorState, solid: Solid | null): boolean {
  if (!solid?.hasMoved()) return false;
  solid.velocityAt(position, own);
  const { x, y, z } = inherited;
  return 2 * (own.x * x + own.y * y + own.z * z) > x * x + y * y + z * z;
}

/**
 * Whether the character flies within reach of something that moves along with it, such as the carriage that it jumped
 * in. Pieces move after characters do, so it then flies by its own velocity alone, and drifts with them afterwards.
 */
export function fliesInMovingFrame({ movers }: World, state: MotorState): boolean {
  const { position, velocity, inherited, height, radius } = state;
  if (movers.size === 0 || !isMotion(inherited)) return false;
  around.centre.copy(position);
  around.centre.y += height / 2;
  around.halfSize.x = 2 * radius + (Math.abs(velocity.x) + Math.abs(inherited.x)) * TICK;
  around.halfSize.y = radius + height / 2 + (Math.abs(velocity.y) + Math.abs(inherited.y)) * TICK;
  around.halfSize.z = 2 * radius + (Math.abs(velocity.z) + Math.abs(inherited.z)) * TICK;
  const count = movers.find(around.update(), found);
  for (let i = 0; i < count; i++) if (movesAlong(state, found[i])) return true;
  return false;
}

/** The character has met a surface that does not move along with it. What it inherited upwards becomes its own. */
export function leaveFrame({ velocity, inherited }: MotorState, normal: Vector3): void {
  if (Math.abs(normal.y) < UPRIGHT) return;
  velocity.y += inherited.y;
  inherited.y = 0;
}

/** The drift with a moving frame has run into a surface. */
export function stopDrift(state: MotorState, normal: Vector3, solid: Solid | null): void {
  if (movesAlong(state, solid)) return;
  leaveFrame(state, normal);
  clip(state.inherited, normal);
  clip(state.velocity, normal);
}
