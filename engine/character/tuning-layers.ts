import type { Tuning } from '../tuning/tuning.ts';

/** A character's tuning: the simulation's or its own, with whatever a zone has laid over it. */
export class TuningLayers {
  /** What is in effect. It is always the same object. */
  readonly values: Tuning;
  /** Null while the character follows the simulation's. */
  own: Tuning | null;
  overrides: Partial<Tuning> = {};
  private readonly shared: Tuning;

  constructor(shared: Tuning, own: Tuning | null) {
    this.shared = shared;
    this.own = own;
    this.values = { ...(own ?? shared) };
  }

  /** Call after changing a layer. */
  refresh(): void {
    Object.assign(this.values, this.own ?? this.shared, this.overrides);
  }

  /** Call after these values of the lower layer were set. A value that somebody sets on purpose beats a zone's. */
  reveal(changes: Partial<Tuning>): void {
    this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in changes)));
    Object.assign(this.values, changes);
  }
}
