import type { Vector3 } from 'three';
import { Camera } from '../camera/camera.ts';
import { Actor } from '../character/actor.ts';
import type { Command } from '../character/command.ts';
import { createCommand } from '../character/command.ts';
import { orderMoves } from '../character/move-machine.ts';
import { MOVES } from '../character/moves/moves.ts';
import { TuningLayers } from '../character/tuning-layers.ts';
import type { CourseState } from '../gameplay/course.ts';
import { createCourseState } from '../gameplay/course.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { createTuning } from '../tuning/tuning.ts';
import type { Contact } from '../world/collision/hit.ts';
import { createHit } from '../world/collision/hit.ts';
import type { Layout } from '../world/piece.ts';
import type { SavedProps } from '../world/props/props.ts';
import type { Solid } from '../world/solid.ts';
import { copyState, restoreState } from '../world/state.ts';
import { World } from '../world/world.ts';
import {
  checkCommand,
  checkLevel,
  checkModel,
  checkOptions,
  checkParts,
  toNumber,
  toTriple,
  toTuning,
} from './arguments.ts';
import type { CharacterOptions } from './character.ts';
import { Character } from './character.ts';
import { liveView } from './live-view.ts';
import type { Rules } from './rules.ts';
import { completeRules } from './rules.ts';

/** @internal Hears of all that a player does to a simulation, before it takes effect. */
export interface InputListener {
  stepped(commands: readonly (Command | null | undefined)[]): void;
  retuned(changes: Partial<Tuning>): void;
  respawned(character: Character): void;
}

const IDLE = createCommand();
/** In m/s. Far above any throw, and low enough that one tick's sweep stays within a level. */
const FASTEST = 10_000;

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
  readonly #rules: ReturnType<typeof completeRules>;
  readonly #characters: Character[] = [];

  /** Throws a `FileError` for a tuning value that is unknown or out of its range. */
  constructor(level: Layout, tuning: Partial<Tuning> = {}, rules: Rules = {}) {
    checkLevel(level);
    this.level = level;
    this.#tuning = createTuning(toTuning(tuning));
    this.#rules = completeRules(rules);
    this.world = new World(level, this.#tuning);
    this.tuning = liveView(
      this.#tuning,
      () => this.#tuning,
      (changes) => this.setTuning(changes, null),
    );
    const noRun = createCourseState();
    this.course = liveView(noRun, () => this.#characters[0]?.course ?? noRun);
  }

  get characters(): readonly Character[] {
    return this.#characters;
  }

  get ticks(): number {
    return this.world.props.tick;
  }

  addCharacter(options: CharacterOptions = {}): Character {
    checkOptions("A character's options", options, ['model', 'start', 'camera', 'tuning', 'moves', 'cameraModes']);
    const { model = null, start = {}, camera = 'first-person', tuning, moves = [], cameraModes = [] } = options;
    const { spawn } = this.level;
    checkOptions('The options of "start"', start, ['position', 'yaw', 'velocity']);
    checkParts('moves', moves, ['starts', 'tick']);
    checkParts('cameraModes', cameraModes, ['starts']);
    checkModel(model);
    const position = toTriple('A position', start.position ?? spawn.position);
    const yaw = toNumber('A yaw', start.yaw ?? spawn.yaw);
    const velocity = toTriple('A velocity', start.velocity ?? [0, 0, 0], FASTEST);
    const layers = new TuningLayers(
      this.#tuning,
      tuning ? createTuning({ ...this.#tuning, ...toTuning(tuning) }) : null,
    );
    const rules = this.#rules;
    const actor = new Actor(this.world, {
      ...rules,
      id: this.world.nextId,
      motor: layers.values.motor,
      tuning: layers,
      moves: orderMoves([...moves, ...rules.moves], MOVES),
      respawnAt: spawn,
    });
    const rig = camera === false ? null : new Camera(actor, camera, [...cameraModes, ...rules.cameraModes]);
    const character = new Character(this, actor, rig);
    actor.enter();
    actor.teleport({ position, yaw }, velocity);
    character.present();
    character.wear(model);
    this.#characters.push(character);
    return character;
  }

  /** One tick, with a command for each character in their order. One without a command does nothing. */
  step(commands: readonly (Command | null | undefined)[] = []): void {
    if (!Array.isArray(commands)) throw new TypeError('step() takes a list of commands, one for each character.');
    const characters = this.#characters;
    for (let i = 0; i < commands.length; i++) checkCommand(commands[i] ?? IDLE, i);
    this.recorder?.stepped(commands);
    for (let i = 0; i < characters.length; i++) {
      characters[i].obey(commands[i] ?? IDLE);
      characters[i].actor.act();
    }
    this.world.props.step();
    for (let i = 0; i < characters.length; i++) characters[i].actor.react();
    for (let i = 0; i < characters.length; i++) {
      characters[i].follow();
      characters[i].actor.runSystems();
      characters[i].present();
    }
  }

  /** Changes the tuning of the props, and of every character that has none of its own. Throws a `FileError`. */
  retune(changes: Partial<Tuning>): void {
    this.setTuning(toTuning(changes), null);
  }

  /** The piece with a name. It stays live. */
  piece(name: string): Solid | null {
    return this.world.named(name);
  }

  /** The first solid piece on the line between two points. Characters are not hit. */
  raycast(from: Vector3, to: Vector3): Contact | null {
    const hit = createHit();
    if (!this.world.raycast(from, to.clone().sub(from), hit)) return null;
    return { point: hit.point, normal: hit.normal, solid: hit.solid };
  }

  /** The present state, for `restore`. It is valid only in memory, for the simulation that made it. */
  save(): object {
    const characters = this.#characters.map((character) => copyState(stateOf(character)));
    return { simulation: this, props: this.world.props.save(), characters };
  }

  restore(saved: object): void {
    const { simulation, props, characters } = saved as {
      simulation: Simulation;
      props: SavedProps;
      characters: object[];
    };
    if (simulation !== this) throw new Error('This was saved by another simulation.');
    if (characters.length !== this.#characters.length)
      throw new Error('Characters have been added since this was saved.');
    this.world.props.restore(props);
    for (const [index, character] of this.#characters.entries()) {
      const live = { ...stateOf(character), overrides: {} };
      restoreState<object>(live, characters[index]);
      character.actor.overrideTuning(live.overrides);
      character.actor.restored();
      character.frame();
    }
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
    for (const { actor } of this.#characters) if (!actor.layers.own) actor.layers.reveal(changes);
  }
}

function stateOf({ actor, cameraRig, body }: Character): object {
  return { actor: actor.state, overrides: actor.layers.overrides, camera: cameraRig?.state, body: body?.state };
}
