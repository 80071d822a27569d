import { Vector3 } from 'three';
import type { Solid } from '../world/solid.ts';
import type { Actor } from './actor.ts';

/** One way of moving. One object serves every character, so what it must remember goes in `createState`. */
export interface Move<State extends object = object> {
  /** As in `character.move` and in traces. */
  readonly name: string;
  /** What other code may ask with `actor.is`. The built-in tags are listed with `Tag`. */
  readonly tags?: readonly Tag[];
  /** How the body is animated. Left out, it walks or falls, by whether it is on the ground. */
  readonly animation?: MoveAnimation;
  /** One of the model's actions, played in place of that. It follows `move.progress`, or loops while that is 0. */
  readonly action?: string;
  /** The name of the move that this one is asked just before. Left out, it is asked before all built-in moves. */
  readonly before?: string;
  /** Also ask `starts` after the motor has run, so that the move changes in the very tick of a landing or a fall. */
  readonly followsMotor?: boolean;
  /** Each character's own state for this move: plain data, which is saved and restored. A teleport renews it. */
  createState?(): State;
  /** Whether this should be the move now. The first that says so is. While none does, the move stays as it is. */
  starts(actor: Actor, state: State): boolean;
  enter?(actor: Actor, state: State): void;
  /** Sets the velocity and calls the motor, once. */
  tick(actor: Actor, state: State): void;
}

export type Tag =
  /** Walking, upright or crouched. It can roll, take a ladder, and catch the edge that it walks off. */
  | 'onFoot'
  /** On foot and upright. It can mantle and dodge. */
  | 'standing'
  | 'crouched'
  /** Steering through the air. It catches ledges and ladders, and mantles. */
  | 'airborne'
  /** The gun is put away. */
  | 'handsBusy'
  /** The gun is lowered, and first person hides the body. */
  | 'tumbling'
  | 'rolling'
  | 'sliding'
  | 'hanging'
  | 'mantling'
  | 'onLadder'
  | 'swimming'
  | 'vaulting'
  | 'groundSliding'
  | 'wallRunning'
  | (string & {});

export type MoveAnimation =
  'slide' | 'roll' | 'hop' | 'backflip' | 'hang' | 'climb' | 'ladder' | 'swim' | 'vault' | 'ground-slide' | 'wall-run';

/** A ledge that is held or climbed, or a place on a ladder. It rides its solid. */
export interface Grip {
  solid: Solid | null;
  /** On the ledge's edge, midway between the hands. On a ladder: on its face, level with the feet. */
  readonly point: Vector3;
  /** Level, out of the wall towards the character. */
  readonly normal: Vector3;
}

/** What a run carries from one move to the next. */
export interface Flow {
  /** Earned speed in m/s, which a sprint keeps in place of `sprintSpeed` until it has faded. 0 while there is none. */
  speed: number;
  /** The level normal of the wall that was last run on or kicked since the ground, or zero. */
  readonly wall: Vector3;
  /** @internal Ticks run on that wall, whether it was kicked, and ticks for which that kick is not steered. */
  wallTicks: number;
  /** @internal */
  hasKicked: boolean;
  /** @internal */
  kickTicks: number;
  /** @internal Since the ground: whether it has risen, and how many air jumps it has made. */
  hasLeapt: boolean;
  /** @internal */
  airJumps: number;
  /** @internal Speed of the fall in m/s, and in the tick after it ends, that of the landing. */
  falling: number;
  /** @internal */
  impact: number;
  /** @internal Ticks for which a press of `roll` is remembered, and until a ground slide earns speed again. */
  rollTicks: number;
  /** @internal */
  slideTicks: number;
  /** @internal In a vault, how far the head is under its standing height over the feet, in metres. */
  stoop: number;
}

/** What all of a character's moves share. */
export interface MoveState {
  name: string;
  previous: string;
  /** Ticks since the move began; 1 in its first. */
  ticks: number;
  /** While this is set, standing, falling and jumping do not take over. */
  holds: boolean;
  /** From 0 to 1 through a move of fixed length. Its animation follows this. It starts at 0. */
  progress: number;
  /** Where the body faces, in radians. */
  yaw: number;
  readonly grip: Grip;
  /** Where the feet were when the move began, and where it takes them. Both ride with the grip. */
  readonly from: Vector3;
  readonly to: Vector3;
  /** Ticks for which a jump still counts after an edge, and for which a press of it is remembered. */
  graceTicks: number;
  bufferTicks: number;
  /** Letting go of `jump` still shortens this jump. */
  canCutJump: boolean;
  /** Ticks for which this move has pushed at what is in its way: a wall, or the top of a ladder. */
  pushTicks: number;
  /** Ticks until a ledge or ladder that was let go can be caught again. */
  regripTicks: number;
  readonly flow: Flow;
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
    graceTicks: 0,
    bufferTicks: 0,
    canCutJump: false,
    pushTicks: 0,
    regripTicks: 0,
    flow: {
      speed: 0,
      wall: new Vector3(),
      wallTicks: 0,
      hasKicked: false,
      kickTicks: 0,
      hasLeapt: false,
      airJumps: 0,
      falling: 0,
      impact: 0,
      rollTicks: 0,
      slideTicks: 0,
      stoop: 0,
    },
  };
}
