import { ACTIONS } from '../../common/actions.ts';
import type { Bridge, DesktopState, Launch } from '../../common/bridge.ts';
import type { Settings } from '../../common/settings/settings.ts';
import { t } from '../../common/words/words.ts';
import { messageOf, readLayout } from '../../engine/config.ts';
import { createInput, type Input } from '../../engine/index.ts';
import { appSource } from './app-source.ts';
import { Colours } from './colours.ts';
import { Content } from './content.ts';
import { Director } from './director.ts';
import { Home } from './home/home.ts';
import { LanguageSwitch } from './language.ts';
import { Loop } from './loop.ts';
import { Menus } from './menus.ts';
import { Music } from './music.ts';
import { Notices } from './notices.ts';
import type { Parts } from './parts.ts';
import { applyPreferences } from './preferences.ts';
import { Progress } from './progress.ts';
import { actionOf } from './replay/controls.ts';
import { Runs } from './replay/runs.ts';
import { Theatre } from './replay/theatre.ts';
import { Session } from './session.ts';
import { startUp } from './startup.ts';
import { createGameState, EMPTY_HUD, type GameState } from './state.ts';
import { Store } from './store.ts';
import { Together } from './together.ts';
import { Tools } from './tools.ts';
import { Records } from './trial/records.ts';
import { Trials } from './trial/trials.ts';
import { Tunings } from './tunings.ts';
import { Workshop } from './workshop.ts';

/** The exit status of `--play` when the game itself cannot go on. */
const BROKEN = 3;
/** Milliseconds between two moves of the progress bar. Without a GPU, each takes time from the loading. */
const PROGRESS_EVERY = 200;

/** Makes the parts of the application, and passes events between them. */
export class Game implements Parts {
  readonly store = new Store(createGameState());
  readonly language = new LanguageSwitch(this);
  readonly hud = new Store(EMPTY_HUD);
  readonly session = new Session();
  readonly tunings = new Tunings();
  readonly director: Director = new Director(this);
  readonly tools: Tools = new Tools(this, this.director);
  readonly together: Together = new Together(this, this.director);
  readonly home: Home = new Home(this, this.director);
  readonly theatre: Theatre = new Theatre(this, this.director);
  readonly runs: Runs = new Runs(this, this.director, this.theatre);
  readonly loop: Loop = new Loop(this, this.tools, this.theatre);
  readonly notices: Notices;
  readonly input: Input;
  readonly menus: Menus;
  readonly trials: Trials;
  readonly progress: Progress;
  readonly colours: Colours;
  readonly content: Content;
  readonly music: Music;
  readonly workshop: Workshop;
  launch: Launch | null = null;
  /** Gets each press while a menu is open. */
  onMenuPress: (input: string) => void = () => {};
  private progressShown = -Infinity;

  constructor(
    readonly desktop: Bridge,
    private readonly canvas: HTMLCanvasElement,
  ) {
    const { store } = this;
    this.notices = new Notices(store, desktop);
    this.input = createInput(canvas, {
      touch: false,
      actions: ACTIONS,
      claimsAllKeys: true,
      nativePads: {
        list: () => (store.state.pads.backend === 'sdl' ? store.state.pads : null),
        listen: (receive) => desktop.on('pad', (events) => receive(events.filter((event) => event.type !== 'raw'))),
        rumble: (low, high, milliseconds) => void desktop.rumble(low, high, milliseconds),
      },
      beforeLock: () => desktop.grantGesture(),
      isPlaying: () => this.menus.isPlaying && !store.state.watching,
      onPress: (input, actions) => this.press(input, actions),
      onDevice: (device) => store.set({ device }),
      onBrowserPads: (pads) => store.set({ pads: { ...store.state.pads, ...pads } }),
      onLock: (locked) => store.set({ locked }),
      onInterrupted: (cause) => {
        if (cause === 'pad') this.notices.tell('pad', 'info', t('notice-pad-unplugged'));
        this.menus.pause();
      },
    });
    this.music = new Music(this.notices);
    this.menus = new Menus(store, this.input.lock);
    const records = new Records(desktop);
    this.trials = new Trials(store, appSource, records, this.notices);
    this.progress = new Progress(store, records);
    this.colours = new Colours(store, records, this.notices);
    this.workshop = new Workshop(store, desktop);
    this.content = new Content(desktop, this.notices, this.trials, this.workshop, {
      onProgress: (share) => this.showProgress(share),
      onReloaded: (kind, isSame) => this.director.adopt(kind, isSame),
    });
  }

  /** Never rejects: what goes wrong is shown. */
  async start(): Promise<void> {
    try {
      this.listen();
      const { launch, state } = await this.desktop.start();
      this.launch = launch;
      this.tunings.rules = launch.manifest.tuning;
      this.store.set({ workshop: launch.workshop, watching: launch.play.length > 0 });
      await this.language.follow(state.settings);
      this.store.set({ manifest: launch.manifest });
      this.mirror(state);
      this.followPreferences();
      if (launch.play.length === 0) {
        await startUp(this, this.director, launch, () => this.openPicture());
        if (launch.run) await this.runs.open(launch.run);
        return;
      }
      this.openPicture();
      const [{ autoplay }] = await Promise.all([import('./autoplay.ts'), this.director.loadAndroid()]);
      await this.desktop.quit(await autoplay(this, this.loop, launch));
    } catch (error) {
      this.fail(error);
    }
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store.set({ settings: { ...this.store.state.settings, ...changes } });
    void this.desktop.setSettings(changes);
  }

  sound(name: 'move' | 'select' | 'back'): void {
    this.session.presenter?.sound.ui(name);
  }

  async quit(): Promise<void> {
    await this.tools.stopRecording();
    await this.desktop.quit(0);
  }

  private listen(): void {
    const { desktop, store, notices, director } = this;
    this.tunings.subscribe((changes) => director.retune(changes));
    desktop.on('state', (changes) => this.mirror(changes));
    desktop.on('notice', (text) => notices.show({ key: text, tone: 'warning', heading: '', text }));
    desktop.on('open', async ({ level, character, run }) => {
      if (character) await director.open('character', character);
      if (level) await director.open('level', level);
      if (run) await this.runs.open(run);
    });
    director.onRun = (path) => this.runs.open(path);
    const learnLayout = async () => store.set({ layout: await readLayout() });
    window.addEventListener('focus', learnLayout);
    void learnLayout();
    window.addEventListener('error', ({ error, message }) => this.complain(error ?? message));
    window.addEventListener('unhandledrejection', ({ reason }) => this.complain(reason));
    window.addEventListener('pagehide', () => this.tools.stopRecording());

    const frame = (milliseconds: number) => {
      requestAnimationFrame(frame);
      try {
        this.loop.frame(milliseconds);
      } catch (error) {
        this.fail(error);
      }
    };
    requestAnimationFrame(frame);
  }

  /** From before there is a picture, so that a pad works the title, or the message that there is no WebGL. */
  private followPreferences(): void {
    const { store } = this;
    let before: GameState | null = null;
    const apply = () => {
      const previous = before;
      before = store.state;
      applyPreferences(this, store.state, previous);
    };
    store.subscribe(apply);
    store.subscribe(() => void this.language.follow(store.state.settings));
    apply();
  }

  /** Throws without WebGL. */
  private openPicture(): void {
    const { store, notices, menus } = this;
    this.session.open(this.canvas, {
      onLost: () => {
        store.set({ graphicsLost: true });
        notices.tell('graphics', 'error', t('notice-graphics-lost'), t('notice-graphics-waiting'));
        menus.pause();
      },
      onRestored: () => {
        store.set({ graphicsLost: false });
        notices.tell('graphics', 'info', t('notice-graphics-back'));
      },
    });
    applyPreferences(this, store.state, null);
  }

  private showProgress(share: number): void {
    const { loading } = this.store.state;
    if (!loading || performance.now() - this.progressShown < PROGRESS_EVERY) return;
    this.progressShown = performance.now();
    this.store.set({ loading: { ...loading, share } });
  }

  private mirror(changes: Partial<DesktopState>): void {
    const losesFocus = this.store.state.focused && changes.focused === false;
    const { connected, leading } = this.store.state.pads;
    this.store.set(changes);
    // Without SDL, only the page knows the pads.
    if (changes.pads?.backend === 'gamepad-api') this.store.set({ pads: { ...changes.pads, connected, leading } });
    if (changes.problems) this.notices.mirror(changes.problems);
    if (!losesFocus) return;
    this.input.releaseAll();
    this.menus.pause();
  }

  private press(input: string, actions: string[]): void {
    const { menus, director, store } = this;
    if (store.state.loading) return;
    if (actions.length === 0 && this.session.attempt && !this.session.attempt.remote) this.tools.press(input);
    if (store.state.watching) return;
    if (menus.front === 'replay') this.theatre.act(actionOf(input));
    else if (menus.front === 'results' && actions.includes('restart')) director.restart();
    else if (menus.root) this.onMenuPress(input);
    else if (actions.includes('menu')) menus.pause();
    else if (actions.includes('restart')) director.restart();
    else if (actions.includes('checkpoint')) director.backToCheckpoint();
  }

  /** For a fault that play can survive. */
  private complain(error: unknown): void {
    if (this.store.state.watching) this.fail(error);
    else if (!this.store.state.fatal) this.notices.tell('fault', 'warning', t('notice-fault'), messageOf(error));
  }

  private fail(error: unknown): void {
    if (this.store.state.fatal) return;
    this.store.set({ fatal: messageOf(error), loading: null });
    this.menus.show('fatal');
    void this.desktop.log('error', (error instanceof Error && error.stack) || messageOf(error));
    if (this.store.state.watching) void this.desktop.quit(BROKEN);
  }
}
