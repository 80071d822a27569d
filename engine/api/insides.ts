import type { Object3D } from 'three';
import type { CharacterModel } from '../formats/character/model.ts';
import type { LoadedLevel } from '../formats/level/loaded.ts';
import type { Character } from '../simulation/character.ts';
import type { SavedSimulation, Simulation } from '../simulation/simulation.ts';

/** What lies behind the objects that makers hold, out of their reach so that it is free to change. */
class Insides<Inside> extends WeakMap<object, Inside> {
  private readonly origin: string;

  constructor(origin: string) {
    super();
    this.origin = origin;
  }

  hide<Outside extends object>(outside: Outside, inside: Inside): Outside {
    this.set(outside, inside);
    return outside;
  }

  of(outside: object): Inside {
    const inside = this.get(outside);
    if (!inside) throw new TypeError(`Expected the result of ${this.origin}.`);
    return inside;
  }
}

export interface Outfit {
  model: CharacterModel;
  gun: Object3D;
}

export const levels = new Insides<LoadedLevel>('await loadLevel()');
export const outfits = new Insides<Outfit>('await loadCharacter()');
export const simulations = new Insides<{ core: Simulation; level: LoadedLevel }>('new Simulation()');
export const characters = new Insides<{ core: Character; outfit: Outfit | null }>('addCharacter()');
export const moments = new Insides<{ of: Simulation; saved: SavedSimulation }>('save()');
