import { t } from '../../../common/words/words.ts';
import type { Level } from '../../../engine/index.ts';
import { takePhoto } from '../../view/frame/photo.ts';
import type { Presenter } from '../../view/presenter.ts';
import type { Director } from '../director.ts';
import type { Parts } from '../parts.ts';
import { playMusic } from '../preferences.ts';
import type { Attempt } from '../session.ts';
import { Store } from '../store.ts';
import type { Ghost } from '../trial/ghost.ts';
import { axis, drag, type ReplayAction, steer } from './controls.ts';
import { Replay } from './replay.ts';
import { ReplayCamera } from './replay-camera.ts';
import { Transport } from './transport.ts';

/** Seconds. After a longer stall the camera does not leap. */
const LONGEST_FRAME = 0.25;

/** A run to watch. */
export interface Showing {
  /** Of its level. */
  path: string;
  title: string;
  runner: string;
  splits: readonly number[];
  ghost: Ghost;
}

/** What the replay's screen shows. */
export interface TheatreState {
  showing: Showing | null;
  tick: number;
  isPlaying: boolean;
  speed: number;
  isFree: boolean;
  showsControls: boolean;
}

interface Performance {
  replay: Replay;
  camera: ReplayCamera;
  transport: Transport;
  presenter: Presenter;
  /** What was being played. It waits untouched, so a paused run can go on afterwards. */
  behind: Attempt;
}

const CLOSED: TheatreState = { showing: null, tick: 0, isPlaying: true, speed: 1, isFree: false, showsControls: true };

/** Shows a replay in place of the game, for as long as its screen is open. */
export class Theatre {
  readonly store = new Store(CLOSED);
  private now: Performance | null = null;
  private isTakingPhoto = false;

  constructor(
    private readonly parts: Parts,
    private readonly director: Director,
  ) {}

  get isOpen(): boolean {
    return this.now !== null;
  }

  /** Rejects if the level cannot be read. */
  async open(showing: Showing, level: () => Promise<Level>): Promise<void> {
    const { session, tunings, menus } = this.parts;
    const { presenter, attempt: behind } = session;
    const { model } = this.director;
    if (!presenter || !behind || behind.remote || !model || this.now) return;
    await this.director.loading(showing.path, async () => {
      const replay = new Replay(await level(), showing.ghost, model, tunings.rules);
      if (session.attempt !== behind) return false;
      const camera = new ReplayCamera(showing.ghost, replay.character.simulation);
      this.now = { replay, camera, transport: new Transport(), presenter, behind };
      this.store.set({ ...CLOSED, showing });
      menus.open('replay');
      presenter.begin(replay.level, replay.character);
      playMusic(this.parts, showing.path, replay.level);
      await presenter.prepare();
      return true;
    });
  }

  /** Goes back to the menu that it was opened from. */
  async close(): Promise<void> {
    const { now } = this;
    const { session, store, menus } = this.parts;
    if (!now) return;
    this.now = null;
    if (menus.front === 'replay') menus.back();
    this.store.set(CLOSED);
    const { behind, presenter, replay } = now;
    const path = store.state.level?.path ?? '';
    // Something else may have been opened meanwhile, which is then on show already.
    if (session.attempt !== behind) return;
    playMusic(this.parts, path, behind.loaded);
    if (replay.level === behind.loaded) return presenter.begin(behind.loaded, behind.character);
    await this.director.loading(path, async () => {
      // Lets the loading screen show before the scenery is built.
      await new Promise((resolve) => setTimeout(resolve, 30));
      if (session.attempt === behind) presenter.begin(behind.loaded, behind.character);
      await presenter.prepare();
      return true;
    });
  }

  /** In place of the game's own frame. */
  frame(elapsed: number): void {
    const { input, store, session, menus, music } = this.parts;
    const view = this.now?.presenter.view;
    if (!this.now || !view) return;
    const { replay, camera, transport, presenter, behind } = this.now;
    if (session.attempt !== behind || menus.front !== 'replay') return void this.close();
    const seconds = Math.min(elapsed, LONGEST_FRAME);
    steer(camera, input, store.state.settings, seconds);
    this.seek(replay.tick + transport.scrub(axis(input, 'rewind', 'skip'), seconds));
    view.speed = transport.pace;
    view.advance(seconds, () => {
      if (replay.isOver) return;
      replay.step();
      presenter.capture(null);
    });
    if (replay.isOver && transport.pace > 0) transport.isPlaying = false;
    camera.aim(presenter.stage.camera, replay.tick - 1 + view.fraction, seconds);
    if (!store.state.graphicsLost) presenter.drawFromStage();
    music.follow(view.speed >= 1 ? replay.character : undefined);
    this.publish();
  }

  act(action: ReplayAction | undefined): void {
    if (!this.now) return;
    const { replay, camera, transport } = this.now;
    if (action === 'play') {
      transport.isPlaying = !transport.isPlaying;
      if (transport.isPlaying && replay.isOver) this.seek(0);
    } else if (action === 'rewind' || action === 'skip') {
      this.seek(replay.tick + (action === 'skip' ? 1 : -1) * transport.tap);
    } else if (action === 'slower' || action === 'faster') transport.changeSpeed(action === 'faster' ? 1 : -1);
    else if (action === 'camera') camera.isFree = !camera.isFree;
    else if (action === 'hide') this.store.set({ showsControls: !this.store.state.showsControls });
    else if (action === 'photo') void this.photograph(this.now.presenter);
    else if (action === 'back') void this.close();
    this.publish();
  }

  seek(tick: number): void {
    if (!this.now) return;
    const { replay, presenter } = this.now;
    const before = replay.tick;
    if (tick !== before) replay.seek(tick);
    if (replay.tick !== before) presenter.cut();
    this.publish();
  }

  /** Time stands still while the mouse has hold of the timeline. */
  hold(isHeld: boolean): void {
    if (this.now) this.now.transport.isHeld = isHeld;
  }

  /** In pixels of the mouse: right and down. */
  drag(x: number, y: number): void {
    if (this.now) drag(this.now.camera, this.parts.store.state.settings, x, y);
  }

  zoom(notches: number): void {
    this.now?.camera.zoom(notches);
  }

  private publish(): void {
    if (!this.now) return;
    const { replay, camera, transport } = this.now;
    this.store.set({
      tick: replay.tick,
      isPlaying: transport.isPlaying,
      speed: transport.speed,
      isFree: camera.isFree,
    });
  }

  private async photograph(presenter: Presenter): Promise<void> {
    const { desktop, notices, store } = this.parts;
    if (this.isTakingPhoto || store.state.graphicsLost) return;
    this.isTakingPhoto = true;
    try {
      const path = await desktop.savePhoto(await takePhoto(presenter.stage, () => presenter.drawFromStage()));
      if (path) notices.tell('photo', 'info', t('replay-photo-saved'), path);
    } finally {
      this.isTakingPhoto = false;
    }
  }
}
