import { Vector3 } from 'three';
import type { Tuning } from '../tuning/tuning.ts';
import type { Solid } from '../world/collision/solid.ts';
import type { World } from '../world/collision/world.ts';
import { type ActionFlags, noActions } from './command.ts';
import type { EventLog } from './events.ts';
import type { Motor } from './motor/motor.ts';

/** A command as the camera reads it for the moves and the body. */
export interface Intent {
  /** The stick in the world: level, and at most 1 long. */
  readonly direction: Vector3;
  /** The camera decides where the body faces, as in first person and while targeting. Else the stick does. */
  holdsFacing: boolean;
  facing: number;
  firstPerson: boolean;
  targeting: boolean;
  /** The view's angles, in radians. */
  viewYaw: number;
  viewPitch: number;
  /** The line under the crosshair in third person, or to the locked target. In first person the eye's own counts. */
  readonly aimFrom: Vector3;
  readonly aimDirection: Vector3;
  readonly down: ActionFlags;
  /** Down now, and up in the tick before. */
  readonly pressed: ActionFlags;
}

/** A lip that is held or climbed, or a place on a ladder. It rides its solid. */
export interface Grip {
  solid: Solid | null;
  /** On the lip's edge, midway between the hands. On a ladder: on its face, level with the feet. */
  readonly point: Vector3;
  /** Level, out of the wall towards the character. */
  readonly normal: Vector3;
}

export interface MoveState {
  /** `stand`, `air`, `crouch`, `slide`, `roll`, `hop`, `backflip`, `hang`, `climb`, `ladder`, `swim`, or a maker's. */
  name: string;
  previous: string;
  /** Ticks since the move began; 1 after its first. */
  ticks: number;
  /** The move keeps control: only a move that names it may follow, until it clears this. */
  holds: boolean;
  /** From 0 to 1 through a `roll`, `hop`, `backflip` or `climb`. */
  progress: number;
  /** Where the body faces, in radians. */
  yaw: number;
  readonly grip: Grip;
  /** Where the feet were when the move began, and where a `hang` or a `climb` takes them. */
  readonly from: Vector3;
  readonly to: Vector3;
  /** Height of the water's surface while swimming. */
  waterLevel: number;
  /** Ticks for which a jump still counts after an edge, and for which a press of it is remembered. */
  graceTicks: number;
  bufferTicks: number;
  /** Letting go of `jump` still shortens this jump. */
  canCutJump: boolean;
  /** Ticks spent pushing at a wall, or at the top of a ladder. */
  pushTicks: number;
  /** Ticks since a slide last touched its slope. */
  looseTicks: number;
  /** Ticks for which the stick still crawls on a slide piece, after walls brought the slide to a halt. */
  crawlTicks: number;
  /** Ticks until a ledge or ladder that was let go can be caught again. */
  regripTicks: number;
}

/** What the moves, the body and the props know of a character. */
export interface Actor {
  readonly world: World;
  readonly tuning: Tuning;
  readonly motor: Motor;
  readonly intent: Intent;
  /** Moves write the velocity that they ask for into `wanted`; a prop in the way is pushed towards it. */
  readonly wanted: Vector3;
  readonly move: MoveState;
  readonly events: EventLog;
}

export function createIntent(): Intent {
  return {
    direction: new Vector3(),
    holdsFacing: false,
    facing: 0,
    firstPerson: false,
    targeting: false,
    viewYaw: 0,
    viewPitch: 0,
    aimFrom: new Vector3(),
    aimDirection: new Vector3(0, 0, -1),
    down: noActions(),
    pressed: noActions(),
  };
}

export function createMoveState(): MoveState {
  return {
    name: 'air',
    previous: 'air',
    ticks: 0,
    holds: false,
    progress: 0,
    yaw: 0,
    grip: { solid: null, point: new Vector3(), normal: new Vector3() },
    from: new Vector3(),
    to: new Vector3(),
    waterLevel: 0,
    graceTicks: 0,
    bufferTicks: 0,
    canCutJump: false,
    pushTicks: 0,
    looseTicks: 0,
    crawlTicks: 0,
    regripTicks: 0,
  };
}
