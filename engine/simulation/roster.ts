import { Box3 } from 'three';
import { Camera } from '../camera/camera.ts';
import type { CameraMode } from '../camera/mode.ts';
import { Actor } from '../character/actor.ts';
import type { Move } from '../character/move.ts';
import { orderMoves } from '../character/move-machine.ts';
import { MOVES } from '../character/moves/moves.ts';
import { TuningLayers } from '../character/tuning-layers.ts';
import { readPiece } from '../formats/level/shape-piece.ts';
import { documentOf } from '../formats/read/document.ts';
import { quote } from '../formats/text/file-error.ts';
import type { Triple } from '../maths/units.ts';
import { TICKS_PER_SECOND } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { Region } from '../world/collision/region.ts';
import { findLevel } from '../world/fingerprint.ts';
import { byId, insertById, placeOfId, removeById } from '../world/lists.ts';
import type { Piece } from '../world/piece.ts';
import { Section } from '../world/section.ts';
import type { Solid } from '../world/solid.ts';
import type { World } from '../world/world.ts';
import { Character } from './character.ts';
import type { CompleteRules, Rules } from './rules.ts';
import type { Simulation } from './simulation.ts';

/** What has been removed is kept for this many ticks, so that a rollback brings back the very same object. */
const KEPT_TICKS = 10 * TICKS_PER_SECOND;
/** Metres around a piece that comes or goes, in which props are woken. */
const NEAR = 0.05;

/** All that a character is made from. It never changes. */
export interface CharacterRecord {
  id: number;
  motor: Tuning['motor'];
  hasCamera: boolean;
  /** Names of those that it has beyond the rules'. */
  moves: string[];
  cameraModes: string[];
  data: Record<string, unknown>;
}

/** A piece as it was given, or a level by its fingerprint and its number of pieces. */
export type SectionRecord = { id: number; since: number } & (
  | { piece: object }
  | { level: number; count: number; position: Triple; yaw: number }
);

/** Who and what is in a simulation, beyond its level. */
export interface Contents {
  sections: SectionRecord[];
  /** Ids of pieces that have been taken out of a level. */
  removed: number[];
  characters: CharacterRecord[];
}

type Fingerprint = (pieces: Piece[]) => number;

/** Keeps the list of a simulation's pieces and characters, changes it, and makes it match another's. */
export class Roster {
  readonly characters: Character[] = [];
  /** Counts changes of the contents. */
  version = 0;
  private readonly simulation: Simulation;
  private readonly world: World;
  private readonly tuning: Tuning;
  private readonly rules: CompleteRules;
  private readonly moves = new Map<string, Move>();
  private readonly cameraModes = new Map<string, CameraMode>();
  private readonly records = new WeakMap<Character, CharacterRecord>();
  /** For a section of one added piece: that piece as it was given. */
  private readonly entries = new WeakMap<Section, object>();
  /** What was removed lately, by its id, oldest first. */
  private readonly departed = new Map<number, { what: Section | Character; tick: number }>();

  constructor(simulation: Simulation, tuning: Tuning, rules: CompleteRules) {
    this.simulation = simulation;
    this.world = simulation.world;
    this.tuning = tuning;
    this.rules = rules;
  }

  has(character: Character): boolean {
    return this.characters[placeOfId(this.characters, character?.id)] === character;
  }

  /** It is in the world only after `admit`. */
  createCharacter(record: CharacterRecord, own: Pick<Rules, 'moves' | 'cameraModes'> = {}, mode = 'orbit'): Character {
    const { rules, world, simulation } = this;
    const { id, motor, hasCamera, data } = record;
    const { moves = lookUp(this.moves, record.moves), cameraModes = lookUp(this.cameraModes, record.cameraModes) } =
      own;
    const actor = new Actor(world, {
      ...rules,
      id,
      motor,
      tuning: new TuningLayers(this.tuning, null),
      moves: orderMoves([...moves, ...rules.moves], MOVES),
      respawnAt: simulation.level.spawn,
    });
    const camera = hasCamera ? new Camera(actor, mode, [...cameraModes, ...rules.cameraModes]) : null;
    const character = new Character(simulation, actor, camera, data, rules.actions);
    for (const move of moves) this.moves.set(move.name, move);
    for (const each of cameraModes) this.cameraModes.set(each.name, each);
    this.records.set(character, record);
    return character;
  }

  admit(character: Character): void {
    insertById(this.characters, character);
    character.actor.enter();
    this.version++;
  }

  removeCharacter(character: Character): void {
    const { solid } = character.actor;
    this.dismiss(character);
    this.cleanUp(solid.sweptBounds(new Box3()), (id) => id === solid.id);
  }

  /** Throws a FileError. */
  createPiece(id: number, entry: object, since: number): Section {
    const given = documentOf('piece', entry);
    const section = new Section(id, [readPiece(given)], null, since);
    this.entries.set(section, given.value as object);
    return section;
  }

  addSection(section: Section): void {
    const { world } = this;
    world.add(section);
    this.version++;
    const bounds = section.bounds().expandByScalar(NEAR);
    world.props.disturb(bounds);
    const found: Solid[] = [];
    found.length = world.characters.find(new Region().setBox(bounds), found);
    for (const solid of found) this.simulation.characterOf(solid)?.actor.makeRoom();
  }

  removeSection(section: Section): void {
    const { id, pieces } = section;
    const bounds = section.bounds();
    this.drop(section);
    this.cleanUp(bounds, (each) => each >= id && each < id + pieces.length);
  }

  removePiece(section: Section, solid: Solid): void {
    // An added level goes with its last piece, or each prefab that was ever spawned would stay in every save.
    if (section !== this.world.sections[0] && section.removed.size === section.pieces.length - 1) {
      this.removeSection(section);
      return;
    }
    this.world.setPresent(section, solid.id - section.id, false);
    this.version++;
    this.cleanUp(solid.sweptBounds(new Box3()), (id) => id === solid.id);
  }

  /** Lets go of what was removed long ago. */
  tidy(): void {
    if (this.departed.size === 0) return;
    for (const [id, { tick }] of this.departed) {
      if (Math.abs(this.simulation.ticks - tick) < KEPT_TICKS) return;
      this.departed.delete(id);
    }
  }

  contents(fingerprint: Fingerprint): Contents {
    const { sections } = this.world;
    return {
      sections: sections.slice(1).map((section) => this.recordOf(section, fingerprint)),
      removed: sections.flatMap(({ id, removed }) => [...removed].map((index) => id + index).sort((a, b) => a - b)),
      characters: this.characters.map((character) => this.records.get(character) as CharacterRecord),
    };
  }

  /**
   * Adds and removes until the contents are these. It reuses what is here, was here lately, or is among `known`. The
   * state of all of it is the caller's to set. If something cannot be made it throws, before any change.
   */
  match(wanted: Contents, fingerprint: Fingerprint, known: readonly (Section | Character)[] = []): void {
    const { world } = this;
    const present = [...world.sections, ...this.characters];
    const candidates = new Map<number, (Section | Character)[]>();
    for (const each of [...known, ...present, ...[...this.departed.values()].map(({ what }) => what)])
      candidates.set(each.id, [...(candidates.get(each.id) ?? []), each]);
    const reuse = (record: SectionRecord | CharacterRecord): Section | Character | undefined =>
      candidates.get(record.id)?.find((each) => {
        const own = each instanceof Section ? this.recordOf(each, fingerprint) : this.records.get(each);
        return JSON.stringify(own) === JSON.stringify(record);
      });
    const added = wanted.sections.map(
      (record) => (reuse(record) as Section) ?? this.createSection(record, fingerprint),
    );
    const sections = [world.sections[0], ...added];
    const characters = wanted.characters.map((record) => (reuse(record) as Character) ?? this.createCharacter(record));
    checkIds(sections, characters);
    const removed = new Map(sections.map((section) => [section, new Set<number>()]));
    for (const id of wanted.removed) {
      const section = sections[placeOfId(sections, id + 1) - 1];
      if (!section || id >= section.id + section.pieces.length)
        throw new RangeError(`there is no piece ${id} to remove`);
      removed.get(section)?.add(id - section.id);
    }

    const staying = new Set<object>([...sections, ...characters]);
    for (const each of present) {
      if (staying.delete(each)) continue;
      if (each instanceof Section) this.drop(each);
      else this.dismiss(each);
    }
    for (const [section, indices] of removed) {
      if (staying.has(section)) world.add(section);
      for (const index of [...section.removed]) if (!indices.has(index)) world.setPresent(section, index, true);
      for (const index of indices) if (!section.removed.has(index)) world.setPresent(section, index, false);
    }
    for (const character of characters) if (staying.has(character)) this.admit(character);
    this.version++;
  }

  private recordOf(section: Section, fingerprint: Fingerprint): SectionRecord {
    const { id, since, pieces, placement } = section;
    const piece = this.entries.get(section);
    if (piece) return { id, since, piece };
    const { position, yaw } = placement ?? { position: [0, 0, 0], yaw: 0 };
    return { id, since, level: fingerprint(pieces), count: pieces.length, position, yaw };
  }

  private createSection(record: SectionRecord, fingerprint: Fingerprint): Section {
    const { id, since } = record;
    if ('piece' in record) return this.createPiece(id, record.piece, since);
    const pieces = findLevel(record.count, (each) => fingerprint(each) === record.level);
    if (!pieces) throw new Error('it holds an added level that is not loaded; load that first, and keep hold of it');
    return new Section(id, pieces, { position: record.position, yaw: record.yaw }, since);
  }

  private drop(section: Section): void {
    this.world.remove(section);
    this.keep(section);
  }

  private dismiss(character: Character): void {
    removeById(this.characters, character.id);
    character.actor.leave();
    this.keep(character);
  }

  private keep(what: Section | Character): void {
    this.departed.delete(what.id);
    this.departed.set(what.id, { what, tick: this.simulation.ticks });
    this.version++;
  }

  /** What rested on something that has gone wakes and falls. */
  private cleanUp(bounds: Box3, isGone: (id: number) => boolean): void {
    this.world.props.disturb(bounds.expandByScalar(NEAR));
    for (const { actor, cameraRig } of this.characters) {
      actor.forget(isGone);
      if (cameraRig?.state.target && isGone(cameraRig.state.target.id)) cameraRig.state.target = null;
    }
  }
}

function lookUp<Part>(known: Map<string, Part>, names: string[]): Part[] {
  return names.map((name) => {
    const part = known.get(name);
    if (!part)
      throw new Error(
        `a character has its own ${quote(name)}; add a character with that first, or put it in the rules`,
      );
    return part;
  });
}

/** Each list must ascend, and nothing may share an id. */
function checkIds(sections: Section[], characters: Character[]): void {
  const endOf = (each: Section | Character): number =>
    each.id + (each instanceof Section ? Math.max(1, each.pieces.length) : 1);
  const ascends = (list: (Section | Character)[]): boolean =>
    list.every((each, i) => i === 0 || each.id >= endOf(list[i - 1]));
  if (![sections, characters, [...sections, ...characters].sort(byId)].every(ascends))
    throw new RangeError('its ids are out of order, or used twice');
}
