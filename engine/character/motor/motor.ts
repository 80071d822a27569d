import { Vector3 } from 'three';
import type { Contact } from '../../world/collision/hit.ts';
import type { Knockable } from '../../world/props/character-proxy.ts';
import type { Solid } from '../../world/solid.ts';

export interface Ground extends Contact {
  /** `steep` is ground past the slope limit, or a `slide` piece. */
  kind: 'walkable' | 'steep' | 'none';
  /** The character stands on an edge, as if its base were flat. */
  ledge: boolean;
}

export interface MotorState {
  /** The point between the soles. */
  readonly position: Vector3;
  /** Steered velocity in m/s, relative to the ground. Moves set it; the motor takes away what is blocked. */
  readonly velocity: Vector3;
  /** Velocity of the ground at the feet. In the air, what it was on leaving. */
  readonly inherited: Vector3;
  /** Present height of the capsule. */
  height: number;
  /** The tuning's radius, or an earlier one for as long as there is no room to grow. */
  radius: number;
  readonly ground: Ground;
  /** The wall that blocked the last move most directly. */
  readonly wall: Contact;
  touchesSides: boolean;
  touchesCeiling: boolean;
  /** The part of this tick's change of height that was a step, and not a slope. The body smooths it away. */
  stepped: number;
  /** How far the ground carried the character in this tick, and its yaw in radians. */
  readonly carried: Vector3;
  turned: number;
  /** Solids have closed in and left no room. */
  crushed: boolean;
}

/** Moves a capsule through the world. In a tick: at most one of `walk` and `fly`, the world moves, then `follow`. */
export interface Motor {
  readonly state: MotorState;
  /** @internal Null for a motor that props cannot knock about. */
  readonly knockable: Knockable | null;
  /** One tick along the ground, at the length and heading of `velocity`'s level part. May end off the ground. */
  walk(): void;
  /** One tick through the air or water at `velocity`, which `gravity` (m/s²) changes. May end on the ground. */
  fly(gravity: number): void;
  /** Puts the feet at a point that the caller knows to be free, off the ground. `velocity` is left alone. */
  place(position: Vector3): void;
  /** Changes the capsule's height, unless there is no room to grow. Returns whether it did. */
  resize(height: number): boolean;
  /** @internal Moves it by a level or an upright `motion`, which it may use up, as far as there is room. Keeps `velocity`. */
  shift(motion: Vector3): void;
  /** @internal After pieces and props have moved: rides `support` (the ground, or a held ledge) and gets clear of the rest. */
  follow(support: Solid | null): void;
}

export function createMotorState({ height, radius }: { height: number; radius: number }): MotorState {
  return {
    position: new Vector3(),
    velocity: new Vector3(),
    inherited: new Vector3(),
    height,
    radius,
    ground: { kind: 'none', ledge: false, point: new Vector3(), normal: new Vector3(0, 1, 0), solid: null },
    wall: { point: new Vector3(), normal: new Vector3(), solid: null },
    touchesSides: false,
    touchesCeiling: false,
    stepped: 0,
    carried: new Vector3(),
    turned: 0,
    crushed: false,
  };
}
