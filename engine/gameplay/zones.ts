import { Vector3 } from 'three';
import type { Actor, Solid, System, Tuning } from '../character/toolkit.ts';

interface ZoneState {
  /** The zones that are on, the latest last. One that is `set` outlasts its piece. */
  on: { id: number; mode: string; tuning: Partial<Tuning> }[];
}

const centre = new Vector3();

function apply(actor: Actor, state: ZoneState, on: ZoneState['on']): void {
  for (const { id } of state.on) actor.taken.delete(id);
  state.on = on;
  for (const { id } of on) actor.taken.add(id);
  actor.overrideTuning(Object.assign({}, ...on.map(({ tuning }) => tuning)));
}

function enter(actor: Actor, state: ZoneState, volume: Solid): void {
  const { id, piece } = volume;
  if (!piece.zone) return;
  const { mode, tuning } = piece.zone;
  const isOn = mode !== 'toggle' || !state.on.some((zone) => zone.id === id);
  // A `set` zone ends an earlier one whose every value it sets too.
  const replaces = (earlier: ZoneState['on'][number]): boolean =>
    mode === 'set' && earlier.mode === 'set' && Object.keys(earlier.tuning).every((name) => name in tuning);
  const kept = state.on.filter((zone) => zone.id !== id && !replaces(zone));
  // A copy, since restoring writes into the state in place.
  apply(actor, state, isOn ? [...kept, { id, mode, tuning: structuredClone(tuning) }] : kept);
  actor.events.add('zone', volume.centre(centre), volume);
}

/** Volumes that change the tuning of the character that enters them. */
export const zones: System<ZoneState> = {
  name: 'zones',
  createState: () => ({ on: [] }),
  step(actor, state) {
    const { entered, left, touching } = actor.volumes;
    if (entered.length + state.on.length === 0) return;
    const lasting = state.on.filter(({ id, mode }) => mode !== 'inside' || touching.some((volume) => volume.id === id));
    if (lasting.length < state.on.length) apply(actor, state, lasting);
    for (const volume of left)
      if (volume.piece.zone?.mode === 'inside') actor.events.add('zone', volume.centre(centre), volume);
    for (const volume of entered) enter(actor, state, volume);
  },
};
