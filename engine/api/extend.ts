import type { Quaternion, Vector3 } from 'three';
import type { Actor as WholeActor } from '../character/actor.ts';
import type { ActionFlags, Command } from '../character/command.ts';
import * as steering from '../character/moves/steering.ts';
import type { Tuning } from '../tuning/tuning.ts';

// These are narrow views of the simulation's own objects. Only what they name is promised to makers, and the compiler
// checks that the real objects fit them.

/** A piece of the level, where it is now. */
export interface Solid {
  readonly piece: {
    readonly name: string | null;
    readonly role: string | null;
    readonly surface: string;
    readonly layer: string;
    readonly mass: number;
  };
  readonly position: Readonly<Vector3>;
  readonly quaternion: Readonly<Quaternion>;
}

export interface Contact {
  readonly point: Readonly<Vector3>;
  readonly normal: Readonly<Vector3>;
  /** Null while nothing is touched. */
  readonly solid: Solid | null;
}

/** A character as moves and camera modes see it. Its angles are in radians. */
export interface Actor {
  readonly tuning: Readonly<Tuning>;
  /** What the player asks for in this tick. */
  readonly intent: {
    /** The stick in the world: level, and at most 1 long. */
    readonly direction: Vector3;
    /** Whether the body keeps `facing`, as in first person, or turns where the stick points. */
    holdsFacing: boolean;
    facing: number;
    readonly down: Readonly<ActionFlags>;
    /** Down now, and up in the tick before. */
    readonly pressed: Readonly<ActionFlags>;
  };
  readonly move: {
    readonly name: string;
    readonly previous: string;
    /** Ticks since the move began; 1 in its first. */
    readonly ticks: number;
    /** While this is set, standing, falling and jumping do not take over. */
    holds: boolean;
    /** Where the body faces. */
    yaw: number;
    /** Where the feet were when the move began. */
    readonly from: Readonly<Vector3>;
    /** A number, which starts at 0, and a vector for the move's own use. Both are saved and restored. */
    progress: number;
    readonly to: Vector3;
  };
  readonly motor: {
    readonly state: {
      /** The point between the soles. */
      readonly position: Readonly<Vector3>;
      /** In m/s, relative to the ground. A move sets it, and the motor takes away what is blocked. */
      readonly velocity: Vector3;
      readonly height: number;
      readonly ground: Contact & { readonly kind: 'walkable' | 'steep' | 'none' };
      readonly wall: Contact;
    };
    /** One tick along the ground, at the level part of `velocity`. */
    walk(): void;
    /** One tick through the air at `velocity`, which `gravity` (m/s²) changes. */
    fly(gravity: number): void;
    /** Changes the capsule's height, unless there is no room. Returns whether it did. */
    resize(height: number): boolean;
  };
  readonly events: { add(name: string, position: Vector3): unknown };
}

/** One way of moving. One object serves every character, so it keeps its state in `actor.move`. */
export interface Move {
  readonly name: string;
  /** Asked each tick, before the built-in moves: whether this should be the move now, or stay it. */
  starts(actor: Actor): boolean;
  enter?(actor: Actor): void;
  /** Sets the velocity and calls one of `motor.walk`, `motor.fly` and `steer.fall`, once. */
  tick(actor: Actor): void;
}

/** The camera sits on a boom from just above the character. Walls shorten the boom by themselves. */
export interface CameraRig {
  readonly actor: Actor;
  readonly state: {
    readonly mode: string;
    /** Radians and metres. The stick is read relative to `yaw`. `shoulder` moves the boom to the right. */
    readonly boom: { yaw: number; pitch: number; distance: number; shoulder: number };
  };
}

export interface CameraMode {
  readonly name: string;
  /** The modes that this one may follow, and those that may follow it. */
  readonly follows?: readonly string[];
  readonly leadsTo?: readonly string[];
  /** Asked each tick, before the built-in modes, while the present mode is one that this may follow. */
  starts(camera: CameraRig, command: Command): boolean;
  enter?(camera: CameraRig): void;
  /** Before the character moves: turns the boom by the command. */
  turn?(camera: CameraRig, command: Command): void;
  /** After that: changes `actor.intent`. */
  direct?(camera: CameraRig, command: Command): void;
  /** After the character has moved. */
  follow?(camera: CameraRig): void;
}

/** The steps that the built-in moves are made of. */
export const steer = {
  /** Brings the velocity towards the stick, at the pace of a walk or a sprint. */
  onGround: (actor: Actor): void => steering.steerOnGround(actor as WholeActor),
  /** The same with air control. */
  inAir: (actor: Actor): void => steering.steerInAir(actor as WholeActor),
  /** Turns the body where the camera or the stick says. */
  face: (actor: Actor): void => steering.face(actor as WholeActor),
  /** Flies one tick under gravity, with a `land` event if it ends on the ground. */
  fall: (actor: Actor): void => steering.fall(actor as WholeActor),
};
