import { Vector3 } from 'three';
import type { Actor, Solid, System } from '../character/toolkit.ts';

interface ZoneState {
  /** The zones that are on, the latest last. */
  on: Solid[];
}

const centre = new Vector3();

/** A `set` zone ends an earlier one whose every value it sets too. */
function replaces({ piece: { zone } }: Solid, { piece: { zone: earlier } }: Solid): boolean {
  if (zone?.mode !== 'set' || earlier?.mode !== 'set') return false;
  return Object.keys(earlier.tuning).every((name) => name in zone.tuning);
}

function switchZone(actor: Actor, state: ZoneState, zone: Solid, isOn: boolean): void {
  for (const { id } of state.on) actor.taken.delete(id);
  state.on = state.on.filter((other) => other !== zone && !replaces(zone, other));
  if (isOn) state.on.push(zone);
  for (const { id } of state.on) actor.taken.add(id);
  actor.events.add('zone', zone.centre(centre), zone);
  actor.overrideTuning(Object.assign({}, ...state.on.map(({ piece }) => piece.zone?.tuning)));
}

/** Volumes that change the tuning of the character that enters them. */
export const zones: System<ZoneState> = {
  name: 'zones',
  createState: () => ({ on: [] }),
  step(actor, state) {
    const { entered, left } = actor.volumes;
    if (entered.length + left.length === 0) return;
    for (const volume of left) if (volume.piece.zone?.mode === 'inside') switchZone(actor, state, volume, false);
    for (const volume of entered) {
      const { zone } = volume.piece;
      if (zone) switchZone(actor, state, volume, zone.mode !== 'toggle' || !state.on.includes(volume));
    }
  },
};
