import type { Body } from '../body/body.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { createTuning } from '../tuning/tuning.ts';
import type { Section } from '../world/section.ts';
import { copyState, restoreState } from '../world/state.ts';
import type { Character } from './character.ts';
import type { Simulation } from './simulation.ts';
import type { Snapshots } from './snapshot.ts';
/** What `save()` gives: a snapshot, with the poses and with the very objects that were in the world. */
export class SavedState {
  readonly #simulation: Simulation;
  readonly #bytes: Uint8Array;
  readonly #contents: (Section | Character)[];
  readonly #bodies = new Map<Body, object>();

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.#bytes = simulation.snapshot();
    this.#contents = [...simulation.world.sections, ...simulation.characters];
    for (const { body } of simulation.characters) if (body) this.#bodies.set(body, copyState(body.state));
  }

  /** The tunings stay as they are now, but for what zones have laid over them. */
  restore(simulation: Simulation, snapshots: Snapshots, shared: Tuning): void {
    if (simulation !== this.#simulation) throw new Error('This was saved by another simulation.');
    const tuning = createTuning(shared);
    const own = simulation.characters.map(
      ({ actor: { layers } }) => [layers, layers.own && createTuning(layers.own)] as const,
    );
    snapshots.restore(this.#bytes, this.#contents);
    restoreState(shared, tuning);
    for (const [layers, values] of own) layers.own = values;
    for (const { actor, body } of simulation.characters) {
      actor.layers.refresh();
      const pose = body && this.#bodies.get(body);
      if (pose) restoreState(body.state, pose);
      else body?.reset();
    }
  }
}
