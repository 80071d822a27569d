import { DEFAULT_SETTINGS, type Settings } from '../../common/settings/settings.ts';
import type { Device } from '../../engine/config.ts';
import type { Tuning } from '../../engine/index.ts';
import { createTuning, KNOB_GROUPS, tuningChanges } from '../../engine/internal.ts';

type Listener = (changes: Partial<Tuning>) => void;

function fromSettings(settings: Settings, device: Device): Partial<Tuning> {
  const { stabilisation, landingDip, wallRunTilt, shoulderOffset, mergeHeightAndZoom: merge } = settings;
  return {
    stabilisation: stabilisation / 100,
    landingDip,
    wallRunTilt,
    weaponSway: settings.weaponSway ? 1 : 0,
    shoulderOffset,
    shoulderAim: settings.shoulderAim,
    mergeHeightAndZoom: merge === 'always' || (merge === 'gamepad' && device !== 'keyboard'),
  };
}

/** The tuning in play: the defaults, under the game's rules, under the player's settings, under a maker's own values. */
export class Tunings {
  /** From the manifest. */
  rules: Partial<Tuning> = {};
  /** From the tuning file and the panel. */
  custom: Partial<Tuning> = {};
  private preferred: Partial<Tuning> = {};
  private settings: Settings | null = null;
  private readonly listeners = new Set<Listener>();

  /** A listener hears only of values that changed, so it undoes nothing that a zone has set. Gives the way to stop. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  create(): Tuning {
    return createTuning({ ...this.rules, ...this.preferred, ...this.custom });
  }

  /** Whether the character or the props behave otherwise than in a run that counts. */
  get changesTheRules(): boolean {
    const changed = Object.keys(tuningChanges(this.custom, createTuning(this.rules)));
    return changed.some((name) => !(name in KNOB_GROUPS.Body || name in KNOB_GROUPS.Camera));
  }

  prefer(settings: Settings, device: Device): void {
    this.update(() => {
      // A setting that the player has just changed must show, whatever the tuning file says.
      const before = createTuning(fromSettings(this.settings ?? settings, device));
      this.settings = settings;
      const wanted = fromSettings(settings, device);
      // A setting that the player has left alone gives way to the game's rules.
      const untouched = fromSettings(DEFAULT_SETTINGS, device);
      const names = Object.keys(wanted) as (keyof Tuning)[];
      const kept = names.filter((name) => !(name in this.rules) || wanted[name] !== untouched[name]);
      this.preferred = Object.fromEntries(kept.map((name) => [name, wanted[name]]));
      for (const name of Object.keys(tuningChanges(wanted, before))) delete this.custom[name as keyof Tuning];
    });
  }

  /** Replaces all of the maker's values. */
  customise(values: Partial<Tuning>): void {
    this.update(() => {
      this.custom = { ...values };
    });
  }

  private update(change: () => void): void {
    const before = this.create();
    change();
    const changes = tuningChanges(this.create(), before);
    if (Object.keys(changes).length > 0) for (const listener of this.listeners) listener(changes);
  }
}
