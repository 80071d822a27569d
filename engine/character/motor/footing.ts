import { Vector3 } from 'three';
import { createDrop, type Drop } from '../../world/collision/drop.ts';
import type { Solid } from '../../world/solid.ts';
import type { MotorState } from './motor.ts';

/** What lies under the capsule at one place. */
export interface Footing {
  /** `steep` is anything that stops the capsule and cannot be stood on. */
  kind: 'ground' | 'steep' | 'none';
  /** Height of the feet when standing there, or when resting against the steep face. */
  level: number;
  /** The same for the round base alone. At a ledge it is lower. */
  roundLevel: number;
  /** The supporting point, and the slope that is walked along. */
  readonly point: Vector3;
  readonly normal: Vector3;
  solid: Solid | null;
  ledge: boolean;
  /** The capsule's own contact, from which the rest was worked out. */
  readonly drop: Drop;
}

export function createFooting(): Footing {
  const [point, normal] = [new Vector3(), new Vector3()];
  return { kind: 'none', level: 0.5, roundLevel: 0.5, point, normal, solid: null, ledge: false, drop: createDrop() };
}

export function standOn({ ground }: MotorState, footing: Footing): void {
  ground.kind = footing.solid?.piece.role === 'slide' ? 'steep' : 'walkable';
  ground.ledge = footing.ledge;
  ground.solid = footing.solid;
  ground.point.copy(footing.point);
  ground.normal.copy(footing.normal);
}

export function leaveGround({ ground }: MotorState): void {
  ground.kind = 'none';
  ground.ledge = false;
  ground.solid = null;
  ground.normal.set(0, 1, 0);
}
