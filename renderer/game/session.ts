import { type Character, type Command, type Level, maths, type Simulation } from '../../engine/index.ts';
import { Presenter } from '../view/presenter.ts';
import { Captions } from './captions.ts';
import { EMPTY_HUD, type HudState } from './state.ts';
import type { Trial } from './trial/trial.ts';

/** How long a level's name and the basic controls show. */
const INTRODUCTION_TICKS = 8 * maths.TICKS_PER_SECOND;
/** How long the count of pickups shows after one is taken, in a level that is no time trial. */
const TALLY_TICKS = 4 * maths.TICKS_PER_SECOND;

/** Of the picture's size. Rounded, so that the HUD is not drawn again for less than a pixel. */
const percent = (offset = 0): number => Math.round(offset * 500) / 10;

/** What steps a simulation that a server rules. */
export interface Remote {
  /** The speed at which to tick. */
  readonly pace: number;
  readonly hud: Partial<HudState>;
  step(command: Command): void;
  respawn(): void;
  leave(): void;
}

/** Gems that were found on an earlier visit count too. */
function tally({ simulation, actor }: Character): string {
  const gems = simulation.world.withRole('pickup');
  return `${gems.filter(({ id }) => actor.taken.has(id)).length} / ${gems.length}`;
}

/** One go at a level, from its start or restart. */
export interface Attempt {
  loaded: Level;
  simulation: Simulation;
  character: Character;
  /** Null in a level without a finish. */
  trial: Trial | null;
  /** Whether the level's name and the basic controls show at first. */
  introduces: boolean;
  remote?: Remote;
}

/** The attempt under way, and its picture and sound. */
export class Session {
  attempt: Attempt | null = null;
  /** Null until `open`, and for good without WebGL. */
  presenter: Presenter | null = null;
  showsGhost = true;
  private tallyEnds = 0;
  private captions = new Captions();

  /** Throws without WebGL. */
  open(canvas: HTMLCanvasElement, events: { onLost(): void; onRestored(): void }): void {
    this.presenter = new Presenter(canvas, events);
  }

  begin(attempt: Attempt): void {
    if (!attempt.remote) this.attempt?.remote?.leave();
    this.attempt = attempt;
    this.tallyEnds = 0;
    this.captions = new Captions();
    this.presenter?.begin(attempt.loaded, attempt.character);
  }

  tick(command: Command): void {
    if (!this.attempt) return;
    const { simulation, character, trial } = this.attempt;
    if (trial?.setsOff(command)) this.presenter?.sound.ui('go');
    if (this.attempt.remote) this.attempt.remote.step(command);
    else if (trial?.isWaiting) simulation.stepInPlace([command]);
    else simulation.step([command]);
    this.captions.follow(character.actor.events, character.camera.target);
    if (character.actor.events.find('pickup')) this.tallyEnds = simulation.ticks + TALLY_TICKS;
    if (character.pose) trial?.follow(character.pose);
    this.presenter?.capture((this.showsGhost && trial?.ghostPose) || null);
  }

  get hud(): HudState {
    if (!this.attempt) return EMPTY_HUD;
    const { simulation, character, trial, introduces } = this.attempt;
    return {
      ...EMPTY_HUD,
      isFresh: introduces && simulation.ticks < INTRODUCTION_TICKS,
      move: character.move,
      cameraMode: character.camera.mode,
      weaponOut: this.weaponOut,
      crosshairX: percent(this.presenter?.crosshair.x),
      crosshairY: percent(this.presenter?.crosshair.y),
      pickups: simulation.ticks < this.tallyEnds ? tally(character) : '',
      captions: this.captions.text,
      ...trial?.hud,
      ...this.attempt.remote?.hud,
    };
  }

  get weaponOut(): boolean {
    return (this.attempt?.character.pose?.weapon.out ?? 0) > 0;
  }
}
