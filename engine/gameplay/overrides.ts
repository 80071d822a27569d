import type { Tuning } from '../tuning/tuning.ts';

type Values = Record<string, unknown>;

/** Lays zones' values over a tuning, and takes them off again. */
export class Overrides {
  private original: Values = {};
  private laid: Values = {};

  /** Takes off the last layers and lays these, later ones on top. */
  set(tuning: Tuning, layers: readonly Partial<Tuning>[]): void {
    const values: Values = tuning;
    // A value that the player has changed meanwhile stays as they set it.
    for (const name in this.laid) if (values[name] === this.laid[name]) values[name] = this.original[name];
    this.laid = Object.assign({}, ...layers);
    this.original = { ...values };
    Object.assign(values, this.laid);
  }
}
