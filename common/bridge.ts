import type { Bindings } from '../engine/config.ts';
import type { Manifest } from './manifest.ts';
import type { MappingAnswers, Pads, SdlEvent } from './pads/pads.ts';
import type { RaceAnswer, RaceOrder } from './race.ts';
import type { Settings } from './settings/settings.ts';
import type { WorkshopMemory } from './workshop.ts';

/** How the app was started. Paths are absolute, with forward slashes, and can be fetched through `fileUrl`. */
export interface Launch {
  manifest: Manifest;
  level: string | null;
  character: string | null;
  /** A friend's run, to race or watch. */
  run: string | null;
  /** The file named by `--tuning`, else the one that `saveTuning` left in the config folder. */
  tuning: string | null;
  /** Playthroughs to play in order, then `quit` with the worst status. Empty in ordinary play. */
  play: string[];
  /** Whether `--traces` asked for `writeTrace`. */
  traces: boolean;
  /** Whether `--fast` frees the playthroughs from the clock. */
  fast: boolean;
  configFolder: string;
  /** The languages that the user's system prefers, such as `de-AT`, the first most. */
  systemLanguages: string[];
  workshop: WorkshopMemory;
}

export interface Display {
  /** The value of the `display` setting that chooses it. */
  number: number;
  label: string;
}

/** What the main process knows and the page mirrors. */
export interface DesktopState {
  bindings: Bindings;
  settings: Settings;
  /** What is wrong with the user's files right now, as `FILE:LINE:COLUMN: cause`. An entry goes when it is mended. */
  problems: string[];
  pads: Pads;
  displays: Display[];
  focused: boolean;
}

export interface DesktopEvents {
  /** The parts of the state that changed, whoever changed them. */
  state: Partial<DesktopState>;
  /** Something to tell the player once, such as a save that failed. */
  notice: string;
  /** In order, so that a tap between two frames is a press and a release. */
  pad: SdlEvent[];
  /** Watched files that were saved, replaced or removed. */
  changed: string[];
  /** A message of the race server's, or why the connection has ended. */
  race: Uint8Array | string;
  /** Files named by a second start of the app. */
  open: Pick<Launch, 'level' | 'character' | 'run'>;
}

/** A write that fails resolves to false or null, after a `notice` that says why. A malformed request rejects. */
export interface DesktopRequests {
  /** Call it once, after subscribing: events start here, beginning with the notices that were waiting. */
  start(): Promise<{ launch: Launch; state: DesktopState }>;

  /** Replaces the inputs of the given actions, and saves. */
  setBindings(changes: Partial<Bindings>): Promise<void>;
  /** Applies at once, window mode and display included, and saves. */
  setSettings(changes: Partial<Settings>): Promise<void>;
  openConfigFolder(): Promise<void>;
  /** Counts as a gesture of the player's, which the pointer lock needs. To Chromium, Esc and a pad's buttons are none. */
  grantGesture(): Promise<void>;

  /** Shakes the leading pad. Strengths run from 0 to 1, and are scaled by the `rumble` setting. */
  rumble(low: number, high: number, milliseconds: number): Promise<void>;
  /** While a pad is named, it gives `raw` events in place of buttons and axes. */
  listenToPad(id: number | null): Promise<void>;
  /** Applies a mapping, and adds its line to the user's gamecontrollerdb.txt. */
  savePadMapping(id: number, answers: MappingAnswers): Promise<boolean>;

  /** Shows the system's file dialog. */
  chooseFile(kind: 'level' | 'character' | 'run'): Promise<string | null>;
  /** Stores what the Workshop remembers, for the next `start`. */
  keepWorkshop(memory: WorkshopMemory): Promise<void>;
  /** Replaces the set of files that `changed` reports on. */
  watchFiles(paths: string[]): Promise<void>;

  /** Records and ghosts. A name is up to 120 letters, digits, `-`, `_` and `.`; one never written reads as null. */
  readRecord(name: string): Promise<string | null>;
  writeRecord(name: string, text: string): Promise<boolean>;
  /** Renames a damaged record out of the way, and tells the player. */
  setRecordAside(name: string, cause: string): Promise<void>;
  /** Writes to the file named by `--tuning`, else to the config folder. Gives the path. */
  saveTuning(text: string): Promise<string | null>;
  /** Writes a new playthrough file in the config folder's recordings/. Gives the path. */
  saveRecording(text: string): Promise<string | null>;
  /** Writes a new file in the config folder's runs/. `course` is a name as for a record. Gives the path. */
  saveRun(course: string, text: string): Promise<string | null>;
  /** Writes a new file in the config folder's photos/. Gives the path. */
  savePhoto(png: Uint8Array): Promise<string | null>;
  /** Adds lines, each with its line end, to the trace of `launch.play[index]`. The first call empties the file. */
  writeTrace(index: number, lines: string): Promise<boolean>;

  /** Where this computer can host a race. Asking uses no network. */
  ownAddresses(): Promise<string[]>;
  /** Hosts or joins. There is one connection at most. */
  enterRace(order: RaceOrder): Promise<RaceAnswer>;
  sendToRace(bytes: Uint8Array): Promise<void>;
  /** Closes the connection, and the server if this game hosts. */
  leaveRace(): Promise<void>;

  /** Writes to the log file; with `--play` also to standard output (`info`) or standard error. */
  log(level: 'info' | 'warn' | 'error', message: string): Promise<void>;
  /** Ends the app with an exit status, once every write is done. */
  quit(status: number): Promise<void>;
}

/** All that the page can ask of the main process, as `window.desktop`. */
export interface Bridge extends DesktopRequests {
  /** Gives a function that unsubscribes. */
  on<Name extends keyof DesktopEvents>(name: Name, listener: (value: DesktopEvents[Name]) => void): () => void;
  /** The path of a file dropped on the window, made fetchable; null, after a notice, for a kind that is never opened. */
  acceptDrop(file: File): Promise<string | null>;
}

declare global {
  interface Window {
    desktop: Bridge;
  }
}
