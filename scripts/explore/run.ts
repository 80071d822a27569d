import { Vector3 } from 'three';
import { createTraveller, type Navigation } from '../../engine/navigation.ts';
import {
  type Character,
  type Level,
  Player,
  type Playthrough,
  type Simulation,
  type Tuning,
} from '../../engine/node.ts';

export type Step = Playthrough['steps'][number] & { comment?: string };

/** One without steps. */
export function playthroughOf(level: Level, tuning: Partial<Tuning>): Playthrough {
  return {
    path: '',
    level,
    character: null,
    start: { ...level.spawn, velocity: [0, 0, 0] },
    camera: 'first-person',
    tuning,
    buttons: [],
    steps: [],
    warnings: [],
    locate: () => [],
    createTraveller,
  };
}

/** A playthrough that is being written. A step is kept only once it has been played, and has done what it was for. */
export class Run {
  readonly steps: Step[] = [];
  readonly simulation: Simulation;
  readonly character: Character;
  readonly navigation: Navigation;
  readonly start: Vector3;
  private readonly player: Player;

  constructor(level: Level, tuning: Partial<Tuning>) {
    this.player = new Player(playthroughOf(level, tuning));
    this.simulation = this.player.simulation;
    this.character = this.player.character;
    this.navigation = createTraveller(this.character).navigation;
    this.start = new Vector3().copy(this.character.position);
  }

  /** Plays a step and notes it. Returns whether it ended as it should. */
  play(step: Step): boolean {
    const commands = this.player.perform(step, this.steps.length);
    const began = this.simulation.ticks;
    let next = commands.next();
    for (; !next.done; next = commands.next()) this.simulation.step([next.value]);
    // Twice what it took leaves room for small changes to the level.
    const allowed = 10 * Math.ceil((this.simulation.ticks - began) / 300 + 0.5);
    this.steps.push(step.travelTo ? { ...step, seconds: allowed } : step);
    return next.value;
  }

  /** Undoes all that was played in an attempt that fails. */
  attempt(play: () => boolean): boolean {
    const [before, count] = [this.simulation.snapshot(), this.steps.length];
    if (play()) return true;
    this.simulation.restore(before);
    this.steps.length = count;
    return false;
  }
}
