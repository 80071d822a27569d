import type { Vector3 } from 'three';

export const ACTIONS = ['jump', 'sprint', 'crouch', 'roll', 'target', 'view', 'draw', 'fire'] as const;
export type Action = (typeof ACTIONS)[number];
export type ActionFlags = Record<Action, boolean> & Record<string, boolean>;

/** Where a player saw the feet of the character with this id. */
export interface Sighting {
  id: number;
  position: Vector3;
}

/** All that a player does in one tick. */
export interface Command {
  /** The stick after its dead zone, relative to the camera. Its length is clamped to 1. */
  right: number;
  forward: number;
  /** How far the view turns, in degrees: left and up are positive. */
  yaw: number;
  pitch: number;
  /** Notches of the wheel: positive moves the free camera away. */
  zoom: number;
  /** Actions that are down. One that was up in the tick before counts as pressed. */
  down: ActionFlags;
  /** Over a network, a shot meets these characters where they were seen. `surefoot/net` fills it in. */
  sightings?: readonly Sighting[];
}

export function noActions(buttons: readonly string[] = []): ActionFlags {
  const flags: ActionFlags = {
    jump: false,
    sprint: false,
    crouch: false,
    roll: false,
    target: false,
    view: false,
    draw: false,
    fire: false,
  };
  for (const button of buttons) flags[button] = false;
  return flags;
}

/** A command in which the player does nothing. */
export function createCommand(): Command {
  return { right: 0, forward: 0, yaw: 0, pitch: 0, zoom: 0, down: noActions() };
}
