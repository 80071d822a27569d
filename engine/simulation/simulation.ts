import type { Quaternion } from 'three';
import { Vector3 } from 'three';
import type { Command } from '../character/command.ts';
import { isRecord } from '../formats/text/conform.ts';
import { FileError, quote } from '../formats/text/file-error.ts';
import type { CourseState } from '../gameplay/course.ts';
import { createCourseState } from '../gameplay/course.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { createTuning } from '../tuning/tuning.ts';
import { rememberLevel } from '../world/fingerprint.ts';
import { placeOfId } from '../world/lists.ts';
import type { Layout, Marker } from '../world/piece.ts';
import { Section } from '../world/section.ts';
import { Kind, Solid } from '../world/solid.ts';
import { World } from '../world/world.ts';
import type { Point } from './arguments.ts';
import {
  checkCommand,
  checkLevel,
  checkOptions,
  checkPiece,
  toBytes,
  toCharacterSetup,
  toPlacement,
  toQuaternion,
  toTriple,
  toTuning,
  toVelocity,
} from './arguments.ts';
import type { CharacterOptions } from './character.ts';
import { Character } from './character.ts';
import { liveView } from './live-view.ts';
import type { QueryHit, QueryOptions } from './queries.ts';
import { cast, overlap } from './queries.ts';
import { Roster } from './roster.ts';
import type { Rules } from './rules.ts';
import { completeRules } from './rules.ts';
import { loadGame, readSavedGame, saveGame } from './saved-game.ts';
import { SavedState } from './saved-state.ts';
import { Snapshots } from './snapshot.ts';
import type { EventHandler } from './tick.ts';
import { tellEvents, tick } from './tick.ts';

/** @internal Hears of all that a player does to a simulation, before it takes effect. */
export interface InputListener {
  stepped(commands: readonly (Command | null | undefined)[]): void;
  retuned(changes: Partial<Tuning>): void;
  respawned(character: Character): void;
}

/** A level that was added. */
export interface AddedLevel {
  /** Those of its pieces that are still there. */
  readonly pieces: Solid[];
  /** Its markers, in the world. */
  readonly markers: Marker[];
  /** Takes all of it out again. A second call does nothing. */
  remove(): void;
}

/** A level and its characters, advanced at 60 ticks a second. The same commands always give the same bits. */
export class Simulation {
  readonly level: Layout;
  /** The pieces, and the queries that moves and systems use. */
  readonly world: World;
  /** Live, and not checked: a change applies from the next tick, `motor` excepted. `retune` checks. */
  readonly tuning: Tuning;
  /** The first character's run. */
  readonly course: Readonly<CourseState>;
  /** @internal */
  recorder: InputListener | null = null;
  readonly #tuning: Tuning;
  readonly #roster: Roster;
  readonly #snapshots: Snapshots;
  readonly #handlers = new Map<string, Set<EventHandler>>();
  #phase: 'between ticks' | 'in a tick' | 'telling events' = 'between ticks';

  /** Throws a `FileError` for a tuning value that is unknown or out of its range. */
  constructor(level: Layout, tuning: Partial<Tuning> = {}, rules: Rules = {}) {
    checkLevel(level);
    const complete = completeRules(rules);
    const noRun = createCourseState();
    this.level = level;
    this.#tuning = createTuning(toTuning(tuning));
    this.world = new World(level, this.#tuning);
    this.#roster = new Roster(this, this.#tuning, complete);
    this.#snapshots = new Snapshots(this.world, this.#roster, this.#tuning, complete);
    this.tuning = liveView(
      this.#tuning,
      () => this.#tuning,
      (changes) => this.setTuning(changes, null),
    );
    this.course = liveView(noRun, () => this.characters[0]?.course ?? noRun);
  }

  /** In the order in which they were added. The list is live. */
  get characters(): readonly Character[] {
    return this.#roster.characters;
  }

  get ticks(): number {
    return this.world.props.tick;
  }

  /**
   * One tick, with a command for each character in their order. One without a command does nothing. A `replay`, as after
   * a rollback, poses no body and calls no handler.
   */
  step(commands: readonly (Command | null | undefined)[] = [], options?: { replay?: boolean }): void {
    if (!Array.isArray(commands)) throw new TypeError('step() takes a list of commands, one for each character.');
    if (this.#phase !== 'between ticks') throw new Error('step() cannot be called from within a step.');
    for (let i = 0; i < commands.length; i++) checkCommand(commands[i], i);
    this.recorder?.stepped(commands);
    try {
      this.#phase = 'in a tick';
      tick(this.world, this.characters, commands, !options?.replay);
      this.#roster.tidy();
      this.#phase = 'telling events';
      if (this.#handlers.size > 0 && !options?.replay) tellEvents(this.characters, this.#handlers);
    } finally {
      this.#phase = 'between ticks';
    }
  }

  /** @internal A tick of the characters alone, as on a starting line: the pieces and `ticks` stand still. No recording holds it. */
  stepInPlace(commands: readonly Command[]): void {
    tick(this.world, this.characters, commands, true, true);
  }

  /** Calls `handler` for each event of a name, once its tick is over. It may change the world. Returns the way to stop. */
  on(name: string, handler: EventHandler): () => void {
    if (typeof name !== 'string' || typeof handler !== 'function')
      throw new TypeError("on() takes an event's name and a function.");
    const handlers = this.#handlers.get(name) ?? new Set();
    this.#handlers.set(name, handlers.add(handler));
    return () => void handlers.delete(handler);
  }

  /** Changes the tuning of the props, and of every character that has none of its own. Throws a `FileError`. */
  retune(changes: Partial<Tuning>): void {
    this.setTuning(toTuning(changes), null);
  }

  addCharacter(options: CharacterOptions = {}): Character {
    this.#checkPhase('addCharacter');
    const { start, velocity, respawn, model, tuning, camera, relations, data, ...own } = toCharacterSetup(
      options,
      this.level.spawn,
    );
    const values = tuning && createTuning({ ...this.#tuning, ...tuning });
    const [moves, cameraModes] = [own.moves, own.cameraModes].map((parts) => parts.map(({ name }) => name));
    const { motor } = values ?? this.#tuning;
    const record = { id: this.world.nextId, motor, hasCamera: camera !== false, moves, cameraModes, data };
    const character = this.#roster.createCharacter(record, own, camera || undefined);
    const { actor } = character;
    actor.layers.own = values;
    actor.layers.refresh();
    actor.respawnAt = respawn;
    Object.assign(actor.relations, relations);
    this.#roster.admit(character);
    actor.teleport(start, velocity);
    character.present();
    character.wear(model);
    return character;
  }

  /** Commands keep following the order of `characters`. For one that is not here, it does nothing. */
  removeCharacter(character: Character): void {
    this.#checkPhase('removeCharacter');
    if (!(character instanceof Character)) throw new TypeError('removeCharacter() takes a result of addCharacter().');
    if (character.simulation !== this) throw new Error('This character is of another simulation.');
    if (this.has(character)) this.#roster.removeCharacter(character);
  }

  /** A piece as in a level file, of any shape but `model`. Throws a `FileError` for a mistake in it. */
  addPiece(piece: object): Solid {
    this.#checkPhase('addPiece');
    if (!isRecord(piece)) throw new TypeError('addPiece() takes a piece, written as in a level file.');
    const section = this.#roster.createPiece(this.world.nextId, piece, this.ticks);
    const { name } = section.pieces[0];
    if (name !== null && this.piece(name)) throw new FileError('piece', `another piece is named ${quote(name)}`);
    this.#roster.addSection(section);
    return section.solidAt(0);
  }

  /** What rested on it wakes and falls. For one that is not here, it does nothing. */
  removePiece(solid: Solid): void {
    this.#checkPhase('removePiece');
    checkPiece('removePiece', solid);
    if (this.has(solid)) this.#roster.removePiece(this.world.sectionOf(solid.id) as Section, solid);
  }

  /** Sends a `driven` piece to a place, and to Euler angles in degrees. It arrives in the next tick. */
  movePiece(solid: Solid, position: Point, rotation?: Point | Quaternion): void {
    checkPiece('movePiece', solid);
    if (!solid.piece.driven) throw new Error('Only a piece with "driven": true can be moved.');
    const track = this.world.props.moverOf(solid)?.next;
    if (!track) throw new Error('This piece has been removed, or is of another simulation.');
    const place = toTriple('A position', position);
    if (rotation !== undefined) track.quaternion.copy(toQuaternion(rotation));
    track.position.fromArray(place);
    this.world.lowest = Math.min(this.world.lowest, place[1] + solid.bounds.min.y);
  }

  /** Adds a loaded level, turned by `yaw` in degrees and then moved to `position`. */
  addLevel(level: Layout, placement: { position?: Point; yaw?: number } = {}): AddedLevel {
    this.#checkPhase('addLevel');
    checkLevel(level);
    checkOptions("A level's options", placement, ['position', 'yaw']);
    const { position = [0, 0, 0], yaw } = placement;
    const section = new Section(this.world.nextId, level.pieces, toPlacement({ position, yaw }), this.ticks);
    const isHere = (): boolean => this.world.sections[placeOfId(this.world.sections, section.id)] === section;
    rememberLevel(level.pieces);
    this.#roster.addSection(section);
    return {
      markers: (level.markers ?? []).map((marker) => section.placedMarker(marker)),
      get pieces() {
        return isHere() ? section.solids : [];
      },
      remove: () => {
        this.#checkPhase('remove');
        if (isHere()) this.#roster.removeSection(section);
      },
    };
  }

  /** Adds a velocity, in m/s, to a character or a prop. For one that has been removed, it does nothing. */
  push(target: Character | Solid, velocity: Point): void {
    const change = new Vector3(...toVelocity(velocity));
    const character = target instanceof Solid ? this.characterOf(target) : target;
    if (!(character instanceof Character) && !(target instanceof Solid && target.kind & (Kind.prop | Kind.character)))
      throw new TypeError('push() takes a character, or a piece with a mass.');
    const prop = target instanceof Solid ? this.world.props.propOf(target) : null;
    if (prop) this.world.props.push(prop, change);
    else if (character && this.has(character)) character.actor.push(change);
  }

  /** Whether a character or a piece is in this simulation now. */
  has(item: Character | Solid): boolean {
    return item instanceof Solid ? this.world.solid(item.id) === item : this.#roster.has(item);
  }

  /** The piece with a name. It stays live. */
  piece(name: string): Solid | null {
    return this.world.named(name);
  }

  /** The character that a solid belongs to, as with a locked target. */
  characterOf(solid: Solid | null): Character | null {
    const character = solid?.kind === Kind.character ? this.characters[placeOfId(this.characters, solid.id)] : null;
    return character?.actor.solid === solid ? character : null;
  }

  /** The first solid piece on the line between two points. */
  raycast(from: Point, to: Point, options: QueryOptions = {}): QueryHit | null {
    return cast(this, from, to, null, options);
  }

  /** The same for a ball whose centre travels that line. */
  sweep(from: Point, to: Point, radius: number, options: QueryOptions = {}): QueryHit | null {
    return cast(this, from, to, radius, options);
  }

  /** The solid pieces and the characters that meet a ball. */
  overlap(centre: Point, radius: number, options: QueryOptions = {}): (Solid | Character)[] {
    return overlap(this, centre, radius, options);
  }

  /** The whole state but the poses, for `restore` in any simulation of the same release, level and rules. */
  snapshot(): Uint8Array {
    this.#checkPhase('snapshot');
    return this.#snapshots.take();
  }

  /** Equal when the snapshots are. */
  checksum(): number {
    return this.#snapshots.checksum();
  }

  /** Like a snapshot, with the poses and without the tuning. It is valid only in memory, for this simulation. */
  save(): object {
    return new SavedState(this);
  }

  /** Takes a result of `snapshot` or `save`. It adds and removes to match. What it refuses changes nothing. */
  restore(saved: Uint8Array | ArrayBuffer | object): void {
    this.#checkPhase('restore');
    if (saved instanceof SavedState) saved.restore(this, this.#snapshots, this.#tuning);
    else {
      this.#snapshots.restore(toBytes(saved));
      for (const character of this.characters) character.body?.resume();
    }
    for (const character of this.characters) character.frame();
  }

  /** Plain JSON that every later release opens. */
  saveGame(): object {
    this.#checkPhase('saveGame');
    return saveGame(this.world, this.#roster);
  }

  /** Takes a result of `saveGame`, or its text. It adds and removes to match. What it refuses changes nothing. */
  loadGame(json: object | string): void {
    this.#checkPhase('loadGame');
    const game = readSavedGame(json, this.world);
    this.#snapshots.guard('This saved game is refused', () => loadGame(this.world, this.#roster, game));
    for (const character of this.characters) character.present();
  }

  /** @internal Sets values of one character's own tuning, or with null of the simulation's. */
  setTuning(changes: Partial<Tuning>, owner: Character | null): void {
    this.recorder?.retuned(changes);
    if (owner) {
      const { layers } = owner.actor;
      layers.own = createTuning({ ...(layers.own ?? this.#tuning), ...changes });
      layers.reveal(changes);
      return;
    }
    Object.assign(this.#tuning, changes);
    for (const { actor } of this.characters) if (!actor.layers.own) actor.layers.reveal(changes);
  }

  #checkPhase(method: string): void {
    if (this.#phase === 'in a tick')
      throw new Error(
        `${method}() cannot be called from a move or a system. Add an event there, and hear it with on().`,
      );
  }
}
