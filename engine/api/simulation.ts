import type { Vector3 } from 'three';
import type { Command } from '../character/command.ts';
import { checkDocument } from '../formats/text/json.ts';
import { tuningFileSchema } from '../formats/tuning-file.ts';
import { Simulation as Core } from '../simulation/simulation.ts';
import { createTuning, type Tuning } from '../tuning/tuning.ts';
import { createHit } from '../world/collision/hit.ts';
import { Character, type CharacterOptions, checkStart } from './character.ts';
import type { Level } from './content.ts';
import type { Contact, Solid } from './extend.ts';
import { characters, levels, moments, outfits, simulations } from './insides.ts';
import { documentOf } from './read/document.ts';

/** By the rules of a tuning file, so that one that the game saved can be passed as it is. */
function checked(changes: Partial<Tuning>): Partial<Tuning> {
  const { version, ...values } = checkDocument(documentOf('tuning', changes), tuningFileSchema, 'refuse').value;
  return values;
}

/** A level and its characters, advanced at 60 ticks a second. The same commands always give the same result. */
export class Simulation {
  readonly #core: Core;
  readonly #characters: Character[] = [];

  /** Throws a `FileError` for a tuning value that is unknown or out of its range. */
  constructor(level: Level, tuning: Partial<Tuning> = {}) {
    const loaded = levels.of(level);
    this.#core = new Core(loaded.level, createTuning(checked(tuning)));
    simulations.hide(this, { core: this.#core, level: loaded });
  }

  get characters(): readonly Character[] {
    return this.#characters;
  }

  get ticks(): number {
    return this.#core.ticks;
  }

  /** Changes to it apply from the next tick, `motor` excepted. */
  get tuning(): Tuning {
    return this.#core.tuning;
  }

  /** The first character's run. Times are in ticks. */
  get course(): Readonly<{
    ticks: number;
    splits: readonly number[];
    pickups: number;
    targets: number;
    finished: boolean;
  }> {
    return this.#core.course.state;
  }

  addCharacter({ model, tuning, start = {}, camera, moves, cameraModes }: CharacterOptions = {}): Character {
    checkStart(start);
    const outfit = model ? outfits.of(model) : null;
    const own = tuning && { ...this.tuning, ...checked(tuning) };
    const core = this.#core.addCharacter({ rig: outfit?.model.rig, tuning: own, start, camera, moves, cameraModes });
    const character = characters.hide(new Character(), { core, outfit });
    this.#characters.push(character);
    return character;
  }

  /** One tick, with a command for each character in their order. One without a command does nothing. */
  step(commands: readonly Command[] = []): void {
    if (!Array.isArray(commands)) throw new TypeError('step() takes a list of commands, one for each character.');
    this.#core.step(commands);
  }

  /** The piece with a name. It stays live. */
  piece(name: string): Solid | null {
    return this.#core.world.solids.find(({ piece }) => piece.name === name) ?? null;
  }

  /** The first solid piece on the line between two points. Characters are not hit. */
  raycast(from: Vector3, to: Vector3): Contact | null {
    const hit = createHit();
    if (!this.#core.world.raycast(from, to.clone().sub(from), hit)) return null;
    return { point: hit.point, normal: hit.normal, solid: hit.solid };
  }

  /** This moment, for `restore`. It is no file: it only means something to this simulation. */
  save(): object {
    return moments.hide({}, { of: this.#core, saved: this.#core.save() });
  }

  restore(moment: object): void {
    const { of, saved } = moments.of(moment);
    if (of !== this.#core) throw new Error('This moment was saved by another simulation.');
    this.#core.restore(saved);
  }
}
