import type { Patch } from '../../world/collision/patch.ts';
import type { Solid } from '../../world/collision/solid.ts';
import type { Actor } from '../actor.ts';

/** A character as its moves see it. */
export interface Performer extends Actor {
  /** For rays and sweeps near the character. It sees everything but the character itself. */
  readonly patch: Patch;
  /** Whether the character can push a solid out of its way. */
  canPush(solid: Solid): boolean;
}

/** One way of moving. It keeps no state of its own, so one object serves every character. */
export interface Move {
  /** As in the trace. */
  readonly name: string;
  /** Whether this should be the move now. The first in the list that says so is; while none does, nothing changes. */
  starts(actor: Performer): boolean;
  /** Also ask `starts` after the motor has run, so that the move changes in the very tick of a landing or a fall. */
  readonly followsMotor?: boolean;
  enter?(actor: Performer): void;
  /** Sets the velocity and calls the motor, once. */
  tick(actor: Performer): void;
}

export function isGrounded({ motor }: Actor): boolean {
  return motor.state.ground.kind === 'walkable';
}

export function isOnFoot({ move }: Actor): boolean {
  return move.name === 'stand' || move.name === 'crouch';
}

/** The character was on foot, and this tick's walk took it off the ground. */
export function hasWalkedOff(actor: Actor): boolean {
  return isOnFoot(actor) && actor.motor.state.ground.kind === 'none';
}
