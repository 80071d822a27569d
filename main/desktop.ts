import { existsSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { app, dialog, ipcMain, protocol, screen, session } from 'electron';
import { ACTIONS } from '../common/actions.ts';
import type { DesktopState, Launch } from '../common/bridge.ts';
import { eventChannel } from '../common/channels.ts';
import { PAGE_URL } from '../common/file-url.ts';
import { levelsOf, type Manifest, pathsOf, stemOf } from '../common/manifest.ts';
import { chooseLanguage, type Language } from '../common/words/languages.ts';
import { speak, t } from '../common/words/words.ts';
import { answerRequests, type Handlers } from './bridge/answer.ts';
import { fileRequests, offer, tuningPath } from './bridge/file-requests.ts';
import { Page } from './bridge/page.ts';
import { EXIT, type Options } from './command-line.ts';
import { ConfigFile, type ConfigHost } from './config/config-file.ts';
import { keybindsFile, SETTINGS_FILE } from './config/formats.ts';
import { removeLeftovers } from './files/disk.ts';
import { Grants } from './files/grants.ts';
import { Queue } from './files/queue.ts';
import { serve } from './files/serve.ts';
import { WorkshopFile } from './files/workshop-file.ts';
import { withForwardSlashes } from './folders.ts';
import { log } from './log.ts';
import { Gamepads } from './pads/gamepads.ts';
import { raceRequests } from './race/requests.ts';
import { hardenSession } from './security.ts';
import { GameWindow, listDisplays } from './window/game-window.ts';
import { watchForCrashes } from './window/recovery.ts';

/** How long quitting waits to tell the other racers. */
const FAREWELL_MS = 1000;

type NamedFiles = Pick<Launch, 'level' | 'character' | 'run'>;

/** The running app: joins the window, the user's files and the gamepads to the page. */
export class Desktop {
  private readonly grants = new Grants();
  private readonly page = new Page((notice) => this.report('warn', notice));
  private readonly isPlayback: boolean;
  private readonly host: ConfigHost;
  private readonly keybinds;
  private readonly settings;
  private readonly race;
  private readonly workshop: WorkshopFile;
  private readonly gameWindow: GameWindow;
  private readonly gamepads: Gamepads;
  /** Assumed at first: without a window manager no focus event ever comes. */
  private focused = true;
  private isQuitting = false;
  private language: Language = 'en';
  private loggedProblems: string[] = [];

  constructor(
    private readonly options: Options,
    private readonly manifest: Manifest,
    configFolder: string,
  ) {
    this.isPlayback = options.play.length > 0;
    this.host = { configFolder, stateFolder: app.getPath('userData'), queue: new Queue(), notify: this.page.notify };
    this.keybinds = new ConfigFile(keybindsFile(manifest.bindings), this.host);
    this.settings = new ConfigFile(SETTINGS_FILE, this.host);
    this.workshop = new WorkshopFile(this.host, this.grants);

    this.race = raceRequests(this.page, manifest);

    hardenSession(session.defaultSession);
    for (const path of pathsOf(manifest)) this.grants.addFile(path);
    const bundle = join(import.meta.dirname, '../renderer');
    protocol.handle('app', (request) => serve(request, bundle, this.grants, app.isPackaged));
    this.gameWindow = new GameWindow(this.settings.values, this.host, this.isPlayback, manifest);
    answerRequests(ipcMain, this.gameWindow.window.webContents, this.handlers());
    this.load();

    this.gamepads = new Gamepads(this.host, {
      onEvents: (events) => this.page.send('pad', events),
      onChange: () => this.publish({ pads: this.gamepads.describe(), problems: this.problems() }),
    });
    this.keybinds.onChange = () => this.publish({ bindings: this.keybinds.values, problems: this.problems() });
    this.settings.onChange = () => {
      this.gameWindow.setMode(this.settings.values);
      void this.followLanguage();
      this.publish({ settings: this.settings.values, problems: this.problems() });
    };
    void this.followLanguage();
    this.listenToWindow();
    for (const folder of [configFolder, this.host.stateFolder, join(configFolder, 'records')])
      void removeLeftovers(folder);
  }

  /** A second start of the app hands its files to this one. */
  takeOver(files: NamedFiles): void {
    this.gameWindow.bringForward();
    if (files.level || files.character || files.run) this.page.send('open', this.offerFiles(files));
  }

  async quit(status: number): Promise<void> {
    if (this.isQuitting) return;
    this.isQuitting = true;
    this.gameWindow.remember();
    this.gamepads.close();
    this.keybinds.close();
    this.settings.close();
    await Promise.race([this.race.leaveRace(), setTimeout(FAREWELL_MS)]);
    await this.host.queue.drain();
    log.info(`Quit with status ${status}`);
    app.exit(status);
  }

  private async followLanguage(): Promise<void> {
    const language = chooseLanguage(this.settings.values.language, app.getPreferredSystemLanguages());
    if (language === this.language) return;
    this.language = language;
    if (await speak(language)) this.publish({ displays: listDisplays() });
  }

  private load(): void {
    this.gameWindow.window.loadURL(PAGE_URL).catch((error: Error) => log.error(error.message));
  }

  private listenToWindow(): void {
    const { window } = this.gameWindow;
    window.on('focus', () => this.setFocused(true)).on('blur', () => this.setFocused(false));
    const onDisplays = (): void => this.publish({ displays: listDisplays() });
    screen.on('display-added', onDisplays).on('display-removed', onDisplays).on('display-metrics-changed', onDisplays);

    const stop = (): void => void this.quit(this.isPlayback ? EXIT.interrupted : EXIT.done);
    window.on('closed', stop);
    app.on('before-quit', (event) => {
      event.preventDefault();
      stop();
    });
    window.webContents.on('before-input-event', (event, { type, code, isAutoRepeat }) => {
      if (type !== 'keyDown' || code !== 'F11' || isAutoRepeat) return;
      if (Object.values(this.keybinds.values).some((inputs) => inputs.includes(code))) return;
      event.preventDefault();
      void this.settings.change({ windowMode: window.isFullScreen() ? 'windowed' : 'borderless' });
    });
    window.webContents.on('console-message', ({ level, message }) => {
      if (level === 'error') log.error(`Page: ${message.slice(0, 2000)}`);
    });
    watchForCrashes(window.webContents, (reason, canRetry) => this.recover(reason, canRetry));
  }

  private recover(reason: string, canRetry: boolean): void {
    if (this.isQuitting) return;
    this.page.disconnect();
    this.gamepads.listenTo(null);
    if (canRetry && !this.isPlayback) {
      this.page.notify(t('crash-restarted', { reason }));
      // A file that opens by itself may be what ran it out of memory.
      if (reason !== 'killed') {
        Object.assign(this.options, { level: null, character: null, run: null });
        this.workshop.forgetCharacter();
      }
      // Chromium is still tearing the old page down during this event.
      setImmediate(() => this.load());
      return;
    }
    const message = t('crash-final', { reason, folder: join(this.host.configFolder, 'logs') });
    this.report('error', message);
    const told = this.isPlayback ? Promise.resolve() : dialog.showMessageBox({ type: 'error', message });
    void told.then(() => this.quit(EXIT.interrupted));
  }

  private setFocused(focused: boolean): void {
    this.focused = focused;
    this.gamepads.setFocused(focused);
    this.publish({ focused });
  }

  private publish(changes: Partial<DesktopState>): void {
    this.page.send('state', changes);
  }

  private problems(): string[] {
    const problems = [...this.keybinds.problems, ...this.settings.problems, ...this.gamepads.problems];
    for (const problem of problems) if (!this.loggedProblems.includes(problem)) log.warn(problem);
    this.loggedProblems = problems;
    return problems;
  }

  private report(level: 'info' | 'warn' | 'error', message: string): void {
    log[level](message);
    if (this.isPlayback) (level === 'info' ? process.stdout : process.stderr).write(`${message}\n`);
  }

  private offerFiles({ level, character, run }: NamedFiles): NamedFiles {
    const isName = level && !extname(level) && !existsSync(level);
    const builtIn = isName && levelsOf(this.manifest).find((path) => stemOf(path) === basename(level));
    return {
      level: level && offer(this.grants, builtIn || level),
      character: character && offer(this.grants, character),
      run: run && offer(this.grants, run),
    };
  }

  private launch(): Launch {
    const { options, grants } = this;
    const tuning = tuningPath(options, this.host.configFolder);
    return {
      manifest: this.manifest,
      ...this.offerFiles(options),
      tuning: options.tuning || (!this.isPlayback && existsSync(tuning)) ? offer(grants, tuning) : null,
      play: options.play.map((path) => offer(grants, path)),
      workshop: this.workshop.recall(),
      traces: options.traces !== null,
      fast: options.fast,
      configFolder: withForwardSlashes(this.host.configFolder),
      systemLanguages: app.getPreferredSystemLanguages(),
    };
  }

  private state(): DesktopState {
    return {
      bindings: this.keybinds.values,
      settings: this.settings.values,
      problems: this.problems(),
      pads: this.gamepads.describe(),
      displays: listDisplays(),
      focused: this.focused,
    };
  }

  private handlers(): Handlers {
    const { window } = this.gameWindow;
    return {
      ...fileRequests(window, this.page, this.grants, this.host, this.options),
      ...this.race,
      start: () => {
        // A page that has been loaded again is in no room.
        void this.race.leaveRace();
        this.page.connect((name, value) => window.isDestroyed() || window.webContents.send(eventChannel(name), value));
        return { launch: this.launch(), state: this.state() };
      },
      setBindings: (changes) => {
        const settled = Object.entries(changes).map(([name, inputs]) => [name, ACTIONS.settle(name, inputs ?? [])]);
        return this.keybinds.change(Object.fromEntries(settled));
      },
      setSettings: (changes) => this.settings.change(changes),
      keepWorkshop: (memory) => this.workshop.keep(memory),
      grantGesture: () => window.webContents.executeJavaScript('undefined', true),
      rumble: (low, high, milliseconds) => {
        const strength = this.settings.values.rumble / 100;
        this.gamepads.rumble(low * strength, high * strength, milliseconds);
      },
      listenToPad: (id) => this.gamepads.listenTo(id),
      savePadMapping: (id, answers) => this.gamepads.saveMapping(id, answers),
      log: (level, message) => this.report(level, message),
      quit: (status) => this.quit(status),
    };
  }
}
