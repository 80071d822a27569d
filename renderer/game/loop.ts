import { type Command, createCommand, maths } from '../../engine/index.ts';
import { rumbleFor } from '../input/rumble.ts';
import { FrameCap } from './frame-cap.ts';
import type { Parts } from './parts.ts';
import type { Theatre } from './replay/theatre.ts';
import type { Tools } from './tools.ts';

/** Frames a second behind the pause menu: enough to show a changed setting, and easy on a laptop. */
const PAUSED_FRAME_CAP = 10;
/** A moment to see the finish, before the results cover it. */
const RESULTS_AFTER_TICKS = maths.TICKS_PER_SECOND;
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
  private readonly cap = new FrameCap();
  private readonly command = createCommand();
  /** Null after time that went on loading. */
  private lastFrame: number | null = null;

  constructor(
    private readonly parts: Parts,
    private readonly tools: Pick<Tools, 'speed' | 'takeSteps' | 'follow'>,
    private readonly theatre: Pick<Theatre, 'isOpen' | 'frame'>,
  ) {}

  /** For each frame of the display. */
  frame(milliseconds: number): void {
    const { store, input, menus, session } = this.parts;
    const { focused, loading, isStarting, fatal, settings, graphicsLost } = store.state;
    const view = session.presenter?.view;
    if (focused) input.pollPads();
    if (loading || isStarting || fatal || this.frozen || !view) {
      this.lastFrame = null;
      return;
    }
    const remote = session.attempt?.remote;
    const isPaused = menus.root === 'pause' && !remote && !this.theatre.isOpen;
    if (!this.cap.admits(milliseconds, isPaused ? PAUSED_FRAME_CAP : settings.frameCap)) return;
    const elapsed = milliseconds - (this.lastFrame ?? milliseconds);
    this.lastFrame = milliseconds;
    if (elapsed > 0) this.time('frame', elapsed);
    if (this.theatre.isOpen) {
      this.parts.home.draw();
      this.theatre.frame(elapsed / 1000);
      this.frames++;
      return;
    }
    view.speed = isPaused ? 0 : (remote?.pace ?? this.tools.speed);
    for (let steps = this.tools.takeSteps(); steps > 0; steps--) this.tickNext();
    if (this.hurries && view.speed === 1) this.hurry();
    view.advance(elapsed / 1000, () => this.tickNext());
    if (!graphicsLost) this.draw(milliseconds);
  }

  tick(command: Command): void {
    const { session, input, content, trials, menus } = this.parts;
    const { attempt } = session;
    if (!attempt) return;
    const { trial, character, loaded } = attempt;
    const wasFinished = Boolean(trial?.finish);
    this.tools.follow();
    const began = performance.now();
    session.tick(command);
    this.time('tick', performance.now() - began);
    this.pilot?.afterTick();
    if (this.pilot) return;

    this.parts.progress.follow();
    this.parts.home.follow();
    input.weaponOut = session.weaponOut;
    for (const event of input.device !== 'keyboard' && menus.isPlaying ? character.events : []) {
      const rumble = rumbleFor(event);
      if (rumble) input.rumble(...rumble);
    }
    const standing = content.level.current?.value.standing;
    if (!trial?.finish || !standing) return;
    if (!wasFinished) trials.conclude(standing, loaded, trial.finish, trial.practice);
    if (trial.ticksSinceFinish === RESULTS_AFTER_TICKS) this.showResults();
  }

  draw(milliseconds: number): void {
    const { session, input, menus, hud, music } = this.parts;
    const began = performance.now();
    this.parts.home.draw();
    if (menus.root === 'title') session.presenter?.drawBackdrop(milliseconds / 1000);
    else session.presenter?.draw(input);
    hud.set({ ...session.hud, lap: this.parts.home.lap });
    music.follow(menus.root ? undefined : session.attempt?.character);
    this.frames++;
    this.time('draw', performance.now() - began);
  }

  private hurry(): void {
    for (const end = performance.now() + HURRIED_FRAME; performance.now() < end; ) {
      const command = this.pilot?.next();
      if (!command) return;
      this.tick(command);
    }
  }

  private tickNext(): void {
    const command = this.nextCommand();
    if (command) this.tick(command);
  }

  private nextCommand(): Command | null {
    const { menus, input } = this.parts;
    if (this.pilot) return this.pilot.next();
    // Behind the title and the results the world lives on, and the character stands.
    return menus.isPlaying ? input.command(this.command) : createCommand();
  }

  private showResults(): void {
    const { menus, input, session, store } = this.parts;
    input.reset();
    menus.show('results');
    if (store.state.results?.isRecord) session.presenter?.sound.ui('record');
  }

  private time(what: keyof Loop['timings'], milliseconds: number): void {
    this.timings[what] += (milliseconds - this.timings[what]) * TIMING_WEIGHT;
  }
}
