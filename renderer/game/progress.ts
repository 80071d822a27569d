import type { Character, Solid } from '../../engine/index.ts';
import { isSign } from '../view/scenery/dress.ts';
import type { GameState } from './state.ts';
import type { Store } from './store.ts';
import { courseName } from './trial/courses.ts';
import type { Found, Records } from './trial/records.ts';

/** Metres from a sign to the feet, within which its station counts as visited. */
const VISITING_RANGE = 4;

export interface Goal {
  /** The heading of a sign, as the level's file has it. Empty for a gem in a level without signs. */
  label: string;
  isDone: boolean;
}

export type Checklist = Record<keyof Found, Goal[]>;

/** Unlike a piece's id, this outlasts changes elsewhere in the level. */
const placeOf = ({ piece }: Solid): string => piece.position.map((metres) => Math.round(metres * 100)).join();
const headingOf = ({ piece }: Solid): string => piece.look.text?.split('\n')[0] ?? '';

/** The gems found and the stations visited in the game's home level. They outlast restarts, and are saved at once. */
export class Progress {
  private name = '';
  private found: Found = { gems: [], stations: [] };
  private character: Character | null = null;
  private gems: readonly Solid[] = [];
  private signs: Solid[] = [];

  constructor(
    private readonly store: Store<GameState>,
    private readonly records: Records,
  ) {}

  async load(home: string): Promise<void> {
    this.name = courseName(home);
    const { gems, stations } = (await this.records.found(this.name)) ?? this.found;
    this.found = { gems, stations };
    this.store.set({ gems: { earned: gems.length, possible: 0 } });
  }

  /** Takes the gems that were found out of a fresh character's way. Null where nothing is to be kept. */
  begin(character: Character | null): void {
    const world = character?.simulation.world;
    this.character = character;
    this.gems = world?.withRole('pickup') ?? [];
    this.signs = world?.solids.filter((solid) => isSign(solid, solid.piece.look) && headingOf(solid)) ?? [];
    for (const gem of this.gems) if (this.found.gems.includes(placeOf(gem))) character?.actor.taken.add(gem.id);
    this.list();
  }

  /** After each tick of play. */
  follow(): void {
    if (!this.character) return;
    const { actor, position } = this.character;
    if (actor.events.find('pickup')) this.add('gems', this.gems.filter(({ id }) => actor.taken.has(id)).map(placeOf));
    for (const sign of this.signs) {
      if (sign.position.distanceTo(position) < VISITING_RANGE) this.add('stations', [headingOf(sign)]);
    }
  }

  /** The gems are back at the next restart. */
  forget(): void {
    this.keep({ gems: [], stations: [] });
  }

  private add(kind: keyof Found, names: string[]): void {
    const fresh = names.filter((name) => !this.found[kind].includes(name));
    if (fresh.length > 0) this.keep({ ...this.found, [kind]: [...this.found[kind], ...fresh] });
  }

  private keep(found: Found): void {
    this.found = found;
    void this.records.saveFound(this.name, found);
    this.list();
  }

  private list(): void {
    const { signs, found } = this;
    const gems = this.gems.map((gem) => {
      const rangeOf = ({ position }: Solid): number => position.distanceTo(gem.position);
      const [nearest] = signs.toSorted((first, second) => rangeOf(first) - rangeOf(second));
      return { label: nearest ? headingOf(nearest) : '', isDone: found.gems.includes(placeOf(gem)) };
    });
    const stations = [...new Set(signs.map(headingOf))].map((label) => ({
      label,
      isDone: found.stations.includes(label),
    }));
    if (this.character)
      this.store.set({ gems: { earned: gems.filter(({ isDone }) => isDone).length, possible: gems.length } });
    this.store.set({ checklist: gems.length + stations.length > 0 ? { gems, stations } : null });
  }
}
