import type { Object3D } from 'three';
import type { Command } from '../../engine/character/command.ts';
import type { CharacterModel } from '../../engine/formats/character/model.ts';
import type { LoadedLevel } from '../../engine/formats/level/loaded.ts';
import { TICKS_PER_SECOND } from '../../engine/maths/units.ts';
import type { Character } from '../../engine/simulation/character.ts';
import type { Simulation } from '../../engine/simulation/simulation.ts';
import { View } from '../view/view.ts';
import { EMPTY_HUD, type HudState } from './state.ts';
import type { Trial } from './trial/trial.ts';

/** How long a level's name and the basic controls show. */
const INTRODUCTION_TICKS = 8 * TICKS_PER_SECOND;
/** How long the count of pickups shows after one is taken, in a level that is no time trial. */
const TALLY_TICKS = 4 * TICKS_PER_SECOND;

/** One go at a level, from its start or restart. */
export interface Attempt {
  loaded: LoadedLevel;
  simulation: Simulation;
  character: Character;
  /** Null in a level without a finish. */
  trial: Trial | null;
  /** Whether the level's name and the basic controls show at first. */
  introduces: boolean;
}

/** The attempt under way, and its picture and sound. */
export class Stage {
  attempt: Attempt | null = null;
  /** Null until `open`, and for good without WebGL. */
  view: View | null = null;
  showsGhost = true;
  private tallyEnds = 0;

  /** Throws without WebGL. */
  open(canvas: HTMLCanvasElement, events: { onLost(): void; onRestored(): void }): void {
    this.view = new View(canvas, events);
  }

  arm(gun: Object3D): void {
    this.view?.setGun(gun);
  }

  begin(attempt: Attempt, model: CharacterModel): void {
    this.attempt = attempt;
    this.tallyEnds = 0;
    this.view?.setLevel(attempt.loaded, attempt.simulation);
    this.view?.setCharacter(attempt.character, model);
  }

  wear(model: CharacterModel): void {
    if (!this.attempt) return;
    this.attempt.character.wear(model.rig);
    this.view?.setCharacter(this.attempt.character, model);
  }

  tick(command: Command): void {
    if (!this.attempt) return;
    const { simulation, character, trial } = this.attempt;
    if (trial?.call) this.view?.sound.ui(trial.call);
    simulation.step([command]);
    if (character.events.find('pickup')) this.tallyEnds = simulation.ticks + TALLY_TICKS;
    if (character.body) trial?.follow(character.events, character.body.pose);
    this.view?.capture((this.showsGhost && trial?.ghostPose) || null);
  }

  get hud(): HudState {
    if (!this.attempt) return EMPTY_HUD;
    const { simulation, character, trial, introduces } = this.attempt;
    const { state, totals } = simulation.course;
    return {
      ...EMPTY_HUD,
      isFresh: introduces && simulation.ticks < INTRODUCTION_TICKS,
      move: character.move.name,
      cameraMode: character.camera.state.mode,
      weaponOut: this.weaponOut,
      pickups: simulation.ticks < this.tallyEnds ? `${state.pickups} / ${totals.pickups}` : '',
      ...trial?.hud,
    };
  }

  get weaponOut(): boolean {
    return (this.attempt?.character.body?.pose.weapon.out ?? 0) > 0;
  }
}
