import { isRunFile } from '../../common/run-file.ts';
import { t } from '../../common/words/words.ts';
import { kindOfFile } from '../../engine/config.ts';
import { loadCharacter, type Model, type Placement, Simulation, type Tuning } from '../../engine/index.ts';
import { appSource } from './app-source.ts';
import type { Kind } from './content.ts';
import type { Parts } from './parts.ts';
import { loadingName } from './state.ts';
import { leadIn, Trial } from './trial/trial.ts';

type Camera = 'first-person' | 'orbit';

/** How an attempt follows on the one before: in a new level, from the spawn again, or where the character stands. */
type Outset = 'arrive' | 'again' | 'in place';

/** Decides what is played: opens files, and starts and restarts levels. */
export class Director {
  android: Model | null = null;
  /** Called before anything that a recording could not replay. */
  onBreak: () => void = () => {};
  /** Gets a run that was dropped on the window. */
  onRun: (path: string) => Promise<void> = async () => {};
  /** Counts the loads that put up the loading screen, so that only the latest takes it down. */
  private loads = 0;
  /** Settles once the level behind the title is built. */
  private started: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  /** The view to restart in: the one in use. */
  get camera(): Camera {
    return this.parts.session.attempt?.character.camera.mode === 'first-person' ? 'first-person' : 'orbit';
  }

  async loadAndroid(): Promise<void> {
    this.android = await loadCharacter();
  }

  /** Shows the title while `build` makes the level behind it. Whatever needs a level meanwhile waits behind the loading screen. */
  async startAtTitle(build: () => Promise<void>): Promise<void> {
    const { store, menus } = this.parts;
    menus.show('title');
    store.set({ loading: null, isStarting: true });
    const building = build().finally(() => store.set({ isStarting: false }));
    this.started = Promise.allSettled([building]);
    await building;
  }

  async playFromTitle(): Promise<void> {
    if (!this.parts.store.state.isStarting) this.restart();
    else await this.onceStarted(() => this.parts.session.attempt && this.proceed());
  }

  async showCourses(): Promise<void> {
    const { store, menus } = this.parts;
    if (!store.state.isStarting) menus.open('courses');
    else await this.onceStarted(() => store.state.courses.length > 0 && menus.open('courses'));
  }

  private onceStarted(act: () => unknown): Promise<boolean> {
    const { store, menus } = this.parts;
    return this.loading(store.state.manifest?.home ?? '', async () => {
      // A start that failed has put its message in the title's place.
      if (menus.front === 'title') await act();
      return true;
    });
  }

  /** Starts the level that was opened first, and leaves the menus as they are. */
  adoptFirst(): void {
    this.adopt('tuning', false);
    this.adopt('character', false);
    this.begin('arrive');
  }

  /** Opens a level behind the loading screen, and leaves the menus as they are. */
  private enter(path: string, start?: Placement): Promise<boolean> {
    return this.loading(path, async () => {
      if (!(await this.parts.content.open('level', path))) return false;
      this.begin('arrive');
      if (start) this.parts.session.attempt?.character.teleport(start.position, start.yaw);
      await this.parts.session.presenter?.prepare();
      return true;
    });
  }

  async play(path: string, start?: Placement): Promise<boolean> {
    const opened = await this.enter(path, start);
    if (opened) await this.proceed();
    return opened;
  }

  async open(kind: Kind, path: string): Promise<boolean> {
    if (kind === 'level') return this.play(path);
    const opened = await this.loading(path, () => this.parts.content.open(kind, path));
    if (opened) this.adopt(kind, true);
    if (opened && kind === 'character') this.parts.workshop.choose(path);
    return opened;
  }

  /** Opens the level in use again at another scale, and leaves the menus as they are. */
  async rescale(scale: number): Promise<void> {
    const { content, workshop } = this.parts;
    const path = content.level.current?.path;
    if (!path) return;
    const before = workshop.scaleOf(path);
    workshop.remember('level', path, scale);
    if (!(await this.enter(path))) workshop.remember('level', path, before);
  }

  async choose(kind: 'level' | 'character'): Promise<void> {
    const path = await this.parts.desktop.chooseFile(kind);
    if (path) await this.open(kind, path);
  }

  async drop(files: File[]): Promise<void> {
    const { desktop, notices, store } = this.parts;
    if (store.state.watching || store.state.fatal) return;
    for (const file of files) {
      const path = await desktop.acceptDrop(file);
      if (!path) continue;
      if (isRunFile(path)) {
        await this.onRun(path);
        continue;
      }
      // The level loader will say what is wrong with a file that does not tell.
      const kind = await kindOfFile(appSource, path).catch(() => 'level' as const);
      if (kind !== 'playthrough') await this.open(kind, path);
      else
        notices.tell('drop', 'warning', t('notice-playthrough', { file: file.name }), t('notice-playthrough-advice'));
    }
  }

  /** Puts to use what `Content` has just read. A level that was only saved again keeps the player where they are. */
  adopt(kind: Kind, isSame: boolean): void {
    const { content, session, tunings, menus } = this.parts;
    if (kind === 'tuning') {
      tunings.customise(content.tuning.current?.value ?? {});
    } else if (kind === 'character') {
      this.onBreak();
      session.attempt?.character.wear(this.model);
      this.parts.store.set({ characterPath: content.character.current?.path ?? null });
    } else {
      this.begin(isSame ? 'in place' : 'arrive');
      if (!isSame || menus.root === 'results') menus.close();
    }
  }

  /** Goes back to the game's own character. */
  async wearDefault(): Promise<void> {
    const { content, store, workshop } = this.parts;
    workshop.choose(null);
    const own = store.state.manifest?.character;
    if (!own || !(await this.loading(own, () => content.open('character', own)))) content.character.clear();
    this.adopt('character', false);
  }

  /** `record` gets the simulation before its first tick. A playthrough can neither wait nor know of saved gems, so then neither happens. */
  restart(record?: (simulation: Simulation) => void): void {
    const { menus, session } = this.parts;
    if (!session.attempt) return;
    // In a race there is only one start.
    if (session.attempt.remote) return;
    // Behind the title screen the level only idles, so from there it is an arrival.
    this.begin(menus.root === 'title' ? 'arrive' : 'again', record);
    if (menus.root) void menus.resume();
  }

  backToCheckpoint(): void {
    const { session, menus } = this.parts;
    if (!session.attempt) return;
    (session.attempt.remote ?? session.attempt.character).respawn();
    if (menus.root) void menus.resume();
  }

  /** To the portal that the player left by. */
  async goHome(): Promise<void> {
    const { manifest, wayHome } = this.parts.store.state;
    if (manifest && wayHome) await this.play(manifest.home, wayHome);
  }

  async toTitle(): Promise<void> {
    const { store, content, menus } = this.parts;
    const home = store.state.manifest?.home;
    if (home && home !== content.level.current?.path) await this.enter(home);
    else this.begin('arrive');
    menus.show('title');
  }

  /** Applies changes of the tuning to the attempt under way. */
  retune(changes: Partial<Tuning>): void {
    const { session, tunings, store } = this.parts;
    if (!session.attempt || session.attempt.remote || store.state.watching) return;
    if (changes.motor) this.begin('in place');
    else session.attempt.simulation.retune(changes);
    if (tunings.changesTheRules) this.markPractice('practice-tuned');
  }

  /** `reason` is the id of a message. */
  markPractice(reason: string): void {
    const trial = this.parts.session.attempt?.trial;
    if (trial && !trial.finish) trial.practice ??= reason;
  }

  get model(): Model | null {
    return this.parts.content.character.current?.value ?? this.android;
  }

  private begin(outset: Outset, record?: (simulation: Simulation) => void): void {
    const { content, session, store, tunings, input, trials } = this.parts;
    const { model } = this;
    if (!content.level.current || !model) return;
    this.onBreak();
    const { path, value } = content.level.current;
    const { loaded, standing } = value;
    const camera = outset === 'arrive' ? store.state.settings.startingCamera : this.camera;
    const start = outset === 'in place' ? this.placement() : undefined;
    const simulation = new Simulation(loaded, tunings.create());
    const character = simulation.addCharacter({ model, camera, start });
    record?.(simulation);
    if (standing && !start) leadIn(character);
    if (outset === 'arrive') trials.arrive(path);
    const trial = standing && new Trial(character, trials.rivalFor(standing), !start && !record);
    const isHome = path === store.state.manifest?.home;
    if (isHome) store.set({ wayHome: null });
    this.parts.progress.begin(isHome && !trial && !record ? character : null);
    session.begin({ loaded, simulation, character, trial, introduces: outset === 'arrive' });
    input.reset();
    if (start) this.markPractice('practice-moved');
    if (tunings.changesTheRules) this.markPractice('practice-tuned');
    const { title, description } = loaded;
    store.set({ level: { path, title, description, isTrial: trial !== null } });
  }

  private placement(): Placement | undefined {
    const character = this.parts.session.attempt?.character;
    return character && { position: character.position.toArray(), yaw: character.yaw };
  }

  /** Goes on to play, unless it is a time trial and the player is in another window. */
  private async proceed(): Promise<void> {
    const { menus, store } = this.parts;
    const { focused, level } = store.state;
    if (level?.isTrial && !focused) {
      menus.show('pause');
    } else {
      menus.close();
      await menus.resume();
    }
  }

  async loading(path: string, work: () => Promise<boolean>): Promise<boolean> {
    const { store } = this.parts;
    const load = ++this.loads;
    store.set({ loading: { name: loadingName(store.state, path), share: 0 } });
    try {
      if (store.state.isStarting) await this.started;
      return await work();
    } finally {
      if (load === this.loads) store.set({ loading: null });
    }
  }
}
