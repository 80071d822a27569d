// The timing of named actions. It is state like any other and needs no model, so marks and root motion can decide a game.

import { Vector3 } from 'three';
import { TICK } from '../maths/units.ts';
import type { Actor } from './actor.ts';
import type { System } from './system.ts';

/** All that the simulation knows of an action. It is plain JSON. */
export interface ActionData {
  readonly seconds: number;
  /** Events, each with its time in seconds. */
  readonly marks?: Readonly<Record<string, number>>;
  /** Root motion: evenly timed places from the start, as [right, forward] in body heights. */
  readonly travel?: readonly (readonly [right: number, forward: number])[];
}

export type ActionTable = Readonly<Record<string, ActionData>>;

export interface PlayOptions {
  /** `upper` leaves hips and legs to the move. The default is `whole`. */
  part?: 'whole' | 'upper';
  /** Seconds to blend in, and out. The default is 0.15. */
  fade?: number;
  loop?: boolean;
  /** Keeps the last frame until it is stopped. */
  hold?: boolean;
  /** 2 plays it twice as fast. */
  speed?: number;
}

/** It carries its own data, so a snapshot restores where the action is not known. */
export interface Playing extends Required<PlayOptions> {
  name: string;
  seconds: number;
  marks: [name: string, seconds: number][];
  travel: number[][];
  /** Seconds of the clip that have been played, over all loops. */
  time: number;
  /** From 0 to 1. */
  weight: number;
  /** It only fades out, and tells of nothing more. */
  stopped: boolean;
}

export interface ActingState {
  /** Each lies over those before it. */
  playing: Playing[];
  /** The body is a ragdoll, which a blow has given this velocity. */
  limp: boolean;
  readonly blow: Vector3;
  /** From 0, while it is limp, to 1, once it has got up. */
  risen: number;
}

const FADE_SECONDS = 0.15;
const GET_UP_SECONDS = 1.5;
/** Seconds. Ticks add up to a hair under a time that they should reach. */
const ROUNDING = 1e-9;

export function startAction(state: ActingState, name: string, data: ActionData, options: PlayOptions): void {
  const { part = 'whole', fade = FADE_SECONDS, loop = false, hold = false, speed = 1 } = options;
  const marks = Object.entries(data.marks ?? {}).sort((a, b) => a[1] - b[1]);
  const travel = part === 'whole' ? (data.travel ?? []).map((place) => [...place]) : [];
  const { seconds } = data;
  stopActions(state, name);
  state.playing.push({
    name,
    part,
    fade,
    loop,
    hold,
    speed,
    seconds,
    marks,
    travel,
    time: 0,
    weight: 0,
    stopped: false,
  });
}

export function stopActions(state: ActingState, name?: string): void {
  for (const action of state.playing) if (name === undefined || action.name === name) action.stopped = true;
}

function advance(actor: Actor, action: Playing): void {
  const { name, seconds, loop, time: before } = action;
  const tell = (event: string): void => {
    actor.events.add(event, actor.motor.state.position).action = name;
  };
  const next = before + TICK * action.speed;
  const ends = !loop && next >= seconds - ROUNDING;
  action.time = ends ? seconds : next;
  if (before === action.time) return;
  /** How often a mark has been reached by a time. One at 0 is reached in the first tick. */
  const passes = (mark: number, time: number): number =>
    time === 0 ? 0 : Math.min(Math.floor((time + ROUNDING - mark) / seconds) + 1, loop ? Infinity : 1);
  for (const [mark, at] of action.marks) if (passes(at, action.time) > passes(at, before)) tell(mark);
  if (!ends) return;
  tell('actionEnd');
  action.stopped = !action.hold;
}

function recover({ events, motor }: Actor, state: ActingState): void {
  if (events.find('respawn')) Object.assign(state, { limp: false, risen: 1 });
  if (state.limp || state.risen === 1) return;
  state.risen += TICK / GET_UP_SECONDS;
  if (state.risen < 1 - ROUNDING) return;
  state.risen = 1;
  events.add('gotUp', motor.state.position);
}

export const acting: System<ActingState> = {
  name: 'acting',
  createState: () => ({ playing: [], limp: false, blow: new Vector3(), risen: 1 }),
  step(actor, state) {
    const { playing } = state;
    if (state.risen < 1) recover(actor, state);
    for (let i = 0; i < playing.length; i++) {
      const action = playing[i];
      const change = TICK / Math.max(action.fade, TICK);
      action.weight = action.stopped ? action.weight - change : Math.min(1, action.weight + change);
      if (action.stopped) action.time += TICK * action.speed;
      else advance(actor, action);
      if (action.weight < ROUNDING) playing.splice(i--, 1);
    }
  },
};
