import { type Command, createCommand } from '../character/command.ts';
import type { Model } from '../formats/character/model.ts';
import type { Playthrough } from '../formats/playthrough/load.ts';
import { type Step, ticksOf } from '../formats/playthrough/schema.ts';
import type { FileError } from '../formats/text/file-error.ts';
import type { Character } from '../simulation/character.ts';
import type { Rules } from '../simulation/rules.ts';
import { Simulation } from '../simulation/simulation.ts';
import { disappointments, type Observed, showPoint } from './expect.ts';
import { hasArrived, lookAt, steer } from './steer.ts';
import { Travel } from './travel.ts';

/** More failures than this tell nothing new, and each costs a search for its place. */
const MOST_FAILURES = 100;

/** Plays a playthrough's steps, in the app and without a window alike. The caller steps the simulation. */
export class Player {
  readonly simulation: Simulation;
  readonly character: Character;
  private readonly playthrough: Playthrough;
  private readonly scene: Observed;
  private readonly commands: Generator<Command, void>;
  private readonly faults: { path: PropertyKey[]; cause: string }[] = [];

  /** `rules` are the game's own moves and systems. The playthrough's buttons are added to them. */
  constructor(playthrough: Playthrough, model: Model | null = null, rules: Rules = {}) {
    const { level, start, camera, tuning, buttons } = playthrough;
    this.playthrough = playthrough;
    this.simulation = new Simulation(level, tuning, { ...rules, buttons: [...(rules.buttons ?? []), ...buttons] });
    this.character = this.simulation.addCharacter({ model, start, camera });
    this.scene = { simulation: this.simulation, character: this.character, events: new Set(), respawns: 0 };
    this.commands = this.play();
  }

  /** The command for the next tick, or null when the playthrough is over. */
  next(): Command | null {
    return this.commands.next().value ?? null;
  }

  /** Each expectation, `goTo`, `travelTo` and `until` that has failed, at its place in the file. */
  get failures(): FileError[] {
    return this.playthrough.locate(this.faults);
  }

  private fail(index: number, key: keyof Step, cause: string): void {
    if (this.faults.length >= MOST_FAILURES) return;
    this.faults.push({
      path: ['steps', index, key],
      cause: `${key} failed at tick ${this.simulation.ticks}: ${cause}`,
    });
  }

  private *play(): Generator<Command, void> {
    for (const [index, step] of this.playthrough.steps.entries()) if (!(yield* this.perform(step, index))) return;
  }

  /** @internal One step. Returns whether play can go on. */
  *perform(step: Step, index: number): Generator<Command, boolean> {
    if (step.tuning) this.simulation.retune(step.tuning);
    const ticks = ticksOf(step);
    if (ticks > 0) this.scene.events.clear();
    const travel = step.travelTo && new Travel(this.playthrough, this.character, step.travelTo);
    const isDone = (): boolean => (travel && !step.until ? travel.hasArrived : this.isDone(step));
    for (let tick = 0; tick < ticks && !isDone(); tick++) {
      if (tick === 0 && step.respawn) this.character.respawn();
      const command = this.command(step, tick, ticks);
      if (travel && !travel.steer(command)) break;
      yield command;
      for (const name of this.character.actor.events.names()) {
        this.scene.events.add(name);
        if (name === 'respawn') this.scene.respawns++;
      }
    }
    // Later steps count on this one's goal, and would only fail in its wake.
    if ((step.goTo || step.travelTo || step.until) && !isDone()) {
      if (travel?.fault) this.fail(index, 'travelTo', travel.fault);
      else this.giveUp(step, index);
      return false;
    }
    const found = step.expect ? disappointments(step.expect, this.scene) : [];
    if (found.length > 0) this.fail(index, 'expect', found.join('; '));
    return true;
  }

  /** With both, `until` ends the step and `goTo` only steers. */
  private isDone({ goTo, until }: Step): boolean {
    if (until) return disappointments(until, this.scene).length === 0;
    return goTo !== undefined && hasArrived(this.character, goTo);
  }

  private giveUp({ travelTo, goTo = travelTo ?? [0, 0, 0], until, seconds }: Step, index: number): void {
    const place = showPoint(this.character.position);
    if (until)
      this.fail(index, 'until', `after ${seconds} s, at ${place}, ${disappointments(until, this.scene).join('; ')}`);
    else
      this.fail(
        index,
        travelTo ? 'travelTo' : 'goTo',
        `after ${seconds} s the character is at ${place}, short of [${goTo.join(', ')}]`,
      );
  }

  private command(step: Step, tick: number, ticks: number): Command {
    const { move = [0, 0], turn = [0, 0], zoom = 0, hold = [], press = [] } = step;
    const command = createCommand();
    [command.right, command.forward] = move;
    command.yaw = turn[0] / ticks;
    command.pitch = turn[1] / ticks;
    command.zoom = zoom / ticks;
    for (const action of tick === 0 ? [...hold, ...press] : hold) command.down[action] = true;
    if (step.lookAt) lookAt(this.character, step.lookAt, command);
    if (step.goTo && !hasArrived(this.character, step.goTo))
      steer(this.character, step.goTo, Boolean(step.lookAt), command);
    return command;
  }
}
