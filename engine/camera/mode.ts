import { Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import type { Command } from '../character/command.ts';
import { DEGREE } from '../maths/units.ts';
import type { Solid } from '../world/solid.ts';

/** The camera sits on a boom from `focus`. A mode sets the boom's angles and its wanted `distance`. */
export interface Boom {
  /** Radians. In first person these are the view's own angles. */
  yaw: number;
  pitch: number;
  /** Metres. Walls may allow less. */
  distance: number;
  /** Metres to the right of the character. */
  shoulder: number;
  readonly focus: Vector3;
  /** What the boom's length came to. */
  reach: number;
}

export interface CameraState {
  /** `first-person`, `orbit`, `targeting`, `free`, or a maker's. */
  mode: string;
  target: Solid | null;
  readonly boom: Boom;
  /** @internal The feet's place in the tick before, their smoothed height, and the smoothed height of the focus over it. */
  readonly lastFeet: Vector3;
  /** @internal */
  floor: number;
  /** @internal */
  stature: number;
  /** @internal The glide between boom and eye, from 0 to 1, before it is eased. */
  glide: number;
  /** @internal The longest boom that walls allow, how fast that is growing, ticks until it may, and the room in the last tick. */
  readonly clearance: { limit: number; speed: number; waitTicks: number; room: number };
  /** @internal A swing to behind the character: the yaw that it heads for, its speed, and the ticks left of it. */
  readonly swing: { yaw: number; speed: number; ticks: number };
  /** @internal While the orbit camera turns to a wall by itself: the stick that was held, and the turn that it ignores. */
  readonly latch: { isSet: boolean; right: number; forward: number; yaw: number };
  /** @internal The way to the shoulder, from 0 to 1 before it is eased, and the metres that walls let the focus go aside. */
  readonly aim: { share: number; aside: number };
  /** @internal Ticks for which the orbit camera has been too far away. */
  slackTicks: number;
  /** @internal The free camera's chosen distance. */
  zoom: number;
  /** @internal While locked on: recent sideways turning, ticks until it may change target again, ticks out of sight, and the radians that the swing may turn in this tick. */
  readonly lock: { flick: number; restTicks: number; hiddenTicks: number; turnLeft: number };
}

export interface CameraRig {
  readonly actor: Actor;
  readonly state: CameraState;
}

export interface CameraMode {
  /** As in the trace. */
  readonly name: string;
  /** Asked each tick, while the present mode may lead to this one. */
  starts(camera: CameraRig, command: Command): boolean;
  enter?(camera: CameraRig): void;
  /** Before the character moves: turns the boom by the command. `intent` is filled in from the boom's yaw after it. */
  turn?(camera: CameraRig, command: Command): void;
  /** After that: changes `actor.intent`. */
  direct?(camera: CameraRig, command: Command): void;
  /** After the character has moved. */
  follow?(camera: CameraRig): void;
  /** The share of a turn of the mouse that the view will take, so that a frame can show it before the tick. */
  turnRate?(camera: CameraRig): number;
  /** For a mode of a maker's: the modes that it may follow, and those that may follow it. */
  readonly follows?: readonly string[];
  readonly leadsTo?: readonly string[];
}

export const RESTING_PITCH = -12 * DEGREE;
/** How far a third-person view looks down and up. */
export const LOWEST_PITCH = -75 * DEGREE;
export const HIGHEST_PITCH = 55 * DEGREE;
/** A clearance that no boom reaches, in metres. */
export const UNLIMITED = 1e6;

export function createCameraState(mode: string): CameraState {
  return {
    mode,
    target: null,
    boom: { yaw: 0, pitch: 0, distance: 0, shoulder: 0, focus: new Vector3(), reach: 0 },
    lastFeet: new Vector3(),
    floor: 0,
    stature: 0,
    glide: 0,
    clearance: { limit: UNLIMITED, speed: 0, waitTicks: 0, room: UNLIMITED },
    swing: { yaw: 0, speed: 0, ticks: 0 },
    latch: { isSet: false, right: 0, forward: 0, yaw: 0 },
    aim: { share: 0, aside: 0 },
    slackTicks: 0,
    zoom: 0,
    lock: { flick: 0, restTicks: 0, hiddenTicks: 0, turnLeft: 0 },
  };
}
