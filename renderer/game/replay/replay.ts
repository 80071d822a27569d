import { Quaternion, Vector3 } from 'three';
import {
  type Character,
  type Level,
  type Model,
  maths,
  Simulation,
  type Solid,
  type Tuning,
} from '../../../engine/index.ts';
import { lastingFingerprint, restoreState } from '../../../engine/internal.ts';
import { type Chronicle, loosePieces, type Place } from '../trial/chronicle.ts';
import type { Ghost } from '../trial/ghost.ts';
import { LEAD_IN, leadIn } from '../trial/trial.ts';
import { reconstruct } from './reconstruct.ts';

/** A file may claim any number of events in a tick. No run has more than these. */
const MOST_EVENTS_A_TICK = 16;
/** Metres in a tick. Only a respawn goes farther. */
const LEAP = 1;

const point = new Vector3();
const turn = new Quaternion();

/** How many entries of a list in the order of time lie at or before a tick. */
function countUpTo(list: readonly { 0: number }[], tick: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle][0] <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

function place(places: Place[], tick: number, position: Vector3, quaternion: Quaternion): void {
  const count = countUpTo(places, tick);
  const [from, to] = [places[Math.max(0, count - 1)], places[Math.min(count, places.length - 1)]];
  const share = to[0] > from[0] ? (tick - from[0]) / (to[0] - from[0]) : 0;
  position.fromArray(from, 2).lerp(point.fromArray(to, 2), share);
  quaternion.fromArray(from, 5).normalize().slerp(turn.fromArray(to, 5).normalize(), share);
}

function chronicleOf(ghost: Ghost, level: Level, tuning: Partial<Tuning>): Chronicle {
  if (ghost.chronicle?.level === lastingFingerprint(level.pieces)) return ghost.chronicle;
  const empty = new Simulation(level, tuning);
  for (let tick = 0; tick < LEAD_IN; tick++) empty.step();
  return reconstruct(empty, ghost);
}

/** A run, as a simulation that is never stepped: it is put as things were at any tick, for a `View` to draw. */
export class Replay {
  readonly character: Character;
  tick = 0;
  private readonly chronicle: Chronicle;
  private readonly tracks = new Map<Solid, Place[]>();

  constructor(
    readonly level: Level,
    readonly ghost: Ghost,
    model: Model,
    tuning: Partial<Tuning>,
  ) {
    const simulation = new Simulation(level, tuning);
    this.character = simulation.addCharacter({ model, camera: 'orbit' });
    leadIn(this.character);
    this.chronicle = chronicleOf(ghost, level, tuning);
    const loose = new Map(loosePieces(simulation).map((solid) => [solid.id, solid]));
    for (const entry of this.chronicle.places) {
      const solid = loose.get(entry[1]);
      if (solid && !this.tracks.has(solid)) this.tracks.set(solid, []);
      if (solid) this.tracks.get(solid)?.push(entry);
    }
    this.seek(0);
  }

  get isOver(): boolean {
    return this.tick === this.ghost.ticks;
  }

  /** Goes to a tick in silence. */
  seek(wanted: number): void {
    const { ghost, chronicle } = this;
    const { actor, body, simulation } = this.character;
    const { world } = simulation;
    const tick = Math.max(0, Math.min(ghost.ticks, Math.round(wanted)));
    this.tick = tick;
    world.props.seek(LEAD_IN + tick);
    for (const [solid, places] of this.tracks) {
      place(places, tick - 1, solid.lastPosition, solid.lastQuaternion);
      place(places, tick, solid.position, solid.quaternion);
      world.moved(solid);
    }
    actor.events.clear();
    actor.taken.clear();
    for (const [, id] of chronicle.taken.slice(0, countUpTo(chronicle.taken, tick))) actor.taken.add(id);

    // Sound and effects ask the motor where the feet are, and how fast they go.
    const { position, velocity } = actor.motor.state;
    point.fromArray(ghost.poseWithin(tick - 1).positions);
    const pose = ghost.poseWithin(tick);
    velocity.subVectors(position.fromArray(pose.positions), point);
    velocity.multiplyScalar(velocity.length() > LEAP ? 0 : maths.TICKS_PER_SECOND);
    for (let i = 1; i < pose.positions.length; i += 3) position.y = Math.min(position.y, pose.positions[i]);
    if (body) restoreState(body.pose, pose);
  }

  /** Goes on by a tick, with its events. */
  step(): void {
    if (this.isOver) return;
    this.seek(this.tick + 1);
    const { events, world } = this.character.actor;
    const all = this.chronicle.events;
    const first = countUpTo(all, this.tick - 1);
    for (const entry of all.slice(first, Math.min(first + MOST_EVENTS_A_TICK, countUpTo(all, this.tick)))) {
      const [, name, id, speed, x, y, z, ...normal] = entry;
      const event = events.add(name, point.set(x, y, z), id < 0 ? null : world.solid(id));
      event.speed = speed;
      event.normal.fromArray(normal);
    }
  }
}
