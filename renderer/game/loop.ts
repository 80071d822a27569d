import { type Command, createCommand } from '../../engine/character/command.ts';
import { TICKS_PER_SECOND } from '../../engine/maths/units.ts';
import { rumbleFor } from '../input/rumble.ts';
import { Pace } from './pace.ts';
import type { Parts } from './parts.ts';
import type { Tools } from './tools.ts';

/** Frames a second behind the pause menu: enough to show a changed setting, and easy on a laptop. */
const PAUSED_FRAME_CAP = 10;
/** A moment to see the finish, before the results cover it. */
const RESULTS_AFTER_TICKS = TICKS_PER_SECOND;
/** The weight of the newest sample in the timings' running means. */
const TIMING_WEIGHT = 0.05;
/** Milliseconds of ticks between two drawings, when the clock does not set the pace. */
const HURRIED_FRAME = 250;

/** Steers in the player's place. */
export interface Pilot {
  /** Null once it has no more to do. */
  next(): Command | null;
  afterTick(): void;
}

/** Runs the ticks that are due, then draws between the last two. */
export class Loop {
  pilot: Pilot | null = null;
  /** Stops ticks and drawing, for a script that does both itself. */
  frozen = false;
  /** Runs a pilot's ticks as fast as they go. */
  hurries = false;
  frames = 0;
  /** Running means, in milliseconds: work for a tick, work for a drawing, and time from one frame to the next. */
  readonly timings = { tick: 0, draw: 0, frame: 0 };
  private readonly pace = new Pace();
  private readonly command = createCommand();
  private readonly look = { yaw: 0, pitch: 0 };
  private lastFrame = 0;

  constructor(
    private readonly parts: Parts,
    private readonly tools: Pick<Tools, 'speed' | 'takeSteps' | 'follow'>,
  ) {}

  /** For each frame of the display. */
  frame(milliseconds: number): void {
    const { store, input, menus, stage } = this.parts;
    const { focused, loading, fatal, settings, graphicsLost } = store.state;
    const { pace } = this;
    if (focused) input.pollPads();
    if (loading || fatal || this.frozen || !stage.attempt) {
      pace.restart();
      return;
    }
    const isPaused = menus.root === 'pause';
    pace.frameCap = isPaused ? PAUSED_FRAME_CAP : settings.frameCap;
    if (!pace.admits(milliseconds)) return;
    pace.speed = isPaused ? 0 : this.tools.speed;
    for (let ticks = pace.advance(milliseconds) + this.tools.takeSteps(); ticks > 0; ticks--) {
      const command = this.nextCommand();
      if (command) this.tick(command);
    }
    if (this.hurries && pace.speed === 1) this.hurry();
    if (!graphicsLost) this.draw(this.tools.speed === 0 ? 1 : pace.fraction, milliseconds);
  }

  tick(command: Command): void {
    const { stage, input, content, trials, menus } = this.parts;
    const { attempt } = stage;
    if (!attempt) return;
    const { trial, character, loaded } = attempt;
    const wasFinished = Boolean(trial?.finish);
    trial?.holdBack(command);
    this.tools.follow();
    const began = performance.now();
    stage.tick(command);
    this.time('tick', performance.now() - began);
    this.pilot?.afterTick();
    if (this.pilot) return;

    input.weaponOut = stage.weaponOut;
    for (let i = 0; i < character.actor.events.count && input.device !== 'keyboard' && menus.isPlaying; i++) {
      const rumble = rumbleFor(character.actor.events.at(i));
      if (rumble) input.rumble(...rumble);
    }
    const standing = content.level.current?.value.standing;
    if (!trial?.finish || !standing) return;
    if (!wasFinished) trials.conclude(standing, loaded, trial.finish, trial.practice);
    if (trial.ticksSinceFinish === RESULTS_AFTER_TICKS) this.showResults();
  }

  draw(fraction: number, milliseconds: number): void {
    const { stage, input, menus, hud } = this.parts;
    const began = performance.now();
    const { yaw, pitch } = input.pendingLook(fraction, this.look);
    if (menus.root === 'title') stage.view?.drawBackdrop(milliseconds / 1000);
    else stage.view?.draw(fraction, yaw, pitch);
    hud.set(stage.hud);
    this.frames++;
    this.time('draw', performance.now() - began);
    if (this.frames > 1) this.time('frame', milliseconds - this.lastFrame);
    this.lastFrame = milliseconds;
  }

  private hurry(): void {
    for (const end = performance.now() + HURRIED_FRAME; performance.now() < end; ) {
      const command = this.pilot?.next();
      if (!command) return;
      this.tick(command);
    }
  }

  private nextCommand(): Command | null {
    const { menus, input } = this.parts;
    if (this.pilot) return this.pilot.next();
    // Behind the title and the results the world lives on, and the character stands.
    return menus.isPlaying ? input.command(this.command) : createCommand();
  }

  private showResults(): void {
    const { menus, input, stage, store } = this.parts;
    input.reset();
    menus.show('results');
    if (store.state.results?.isRecord) stage.view?.sound.ui('record');
  }

  private time(what: keyof Loop['timings'], milliseconds: number): void {
    this.timings[what] += (milliseconds - this.timings[what]) * TIMING_WEIGHT;
  }
}
