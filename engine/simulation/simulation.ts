import { type Command, createCommand } from '../character/command.ts';
import { Course } from '../gameplay/course.ts';
import { createTuning, type Tuning } from '../tuning/tuning.ts';
import { World } from '../world/collision/world.ts';
import type { Level } from '../world/level.ts';
import { Props, type SavedProps } from '../world/props/props.ts';
import { copyState, restoreState } from '../world/state.ts';
import { Character, type CharacterOptions } from './character.ts';

/** A moment of one simulation, for its own `restore`. It points at that simulation's solids, so it is no file. */
export interface SavedSimulation {
  readonly ticks: number;
  readonly characters: readonly object[];
  readonly props: SavedProps;
  readonly course: Course['state'];
}

const IDLE = createCommand();

function isSound({ right, forward, yaw, pitch, zoom }: Command): boolean {
  return Number.isFinite(right * right + forward * forward + yaw + pitch + zoom);
}

/** A level and its characters, advanced at 60 ticks a second. The same commands always give the same bits. */
export class Simulation {
  readonly world: World;
  readonly props: Props;
  readonly course: Course;
  readonly tuning: Tuning;
  readonly characters: Character[] = [];
  ticks = 0;
  private readonly level: Level;

  constructor(level: Level, tuning: Tuning = createTuning()) {
    this.level = level;
    this.tuning = tuning;
    this.world = new World(level);
    this.props = new Props(this.world, tuning);
    this.course = new Course(this.world);
  }

  addCharacter(options: CharacterOptions = {}): Character {
    const character = new Character(this.world, this.props, this.level.spawn, options.tuning ?? this.tuning, options);
    this.characters.push(character);
    return character;
  }

  /** One tick, with a command for each character in their order. One without a command does nothing. */
  step(commands: readonly Command[]): void {
    const { characters } = this;
    for (let i = 0; i < commands.length; i++) {
      if (!isSound(commands[i])) throw new RangeError(`Command ${i} holds something that is no finite number.`);
    }
    for (let i = 0; i < characters.length; i++) characters[i].act(commands[i] ?? IDLE);
    this.props.step();
    for (let i = 0; i < characters.length; i++) characters[i].react();
    for (let i = 0; i < characters.length; i++) this.course.step(characters[i]);
    this.ticks++;
  }

  save(): SavedSimulation {
    return {
      ticks: this.ticks,
      characters: this.characters.map((character) => copyState(character.state)),
      props: this.props.save(),
      course: copyState(this.course.state),
    };
  }

  restore(saved: SavedSimulation): void {
    if (saved.characters.length !== this.characters.length) {
      throw new Error('Characters have been added since this state was saved.');
    }
    this.ticks = saved.ticks;
    this.props.restore(saved.props);
    restoreState(this.course.state, saved.course);
    this.course.restored();
    for (const [index, character] of this.characters.entries()) character.restore(saved.characters[index]);
  }
}
