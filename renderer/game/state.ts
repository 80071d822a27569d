import { ACTIONS } from '../../common/actions.ts';
import type { DesktopState } from '../../common/bridge.ts';
import type { Course, Manifest } from '../../common/manifest.ts';
import { DEFAULT_SETTINGS } from '../../common/settings/settings.ts';
import type { Language } from '../../common/words/languages.ts';
import { EMPTY_WORKSHOP, type WorkshopMemory } from '../../common/workshop.ts';
import type { Device, Layout } from '../../engine/config.ts';
import type { Level, Placement } from '../../engine/index.ts';
import { fileNameOf } from '../../engine/internal.ts';
import type { LapHud } from './home/lap-race.ts';
import type { Checklist } from './progress.ts';
import type { Challenge } from './replay/runs.ts';
import type { BestRun, Run, Wardrobe } from './trial/records.ts';

export type Screen =
  | 'title'
  | 'courses'
  | 'pause'
  | 'checklist'
  | 'colours'
  | 'results'
  | 'runs'
  | 'offer'
  | 'replay'
  | 'workshop'
  | 'settings'
  | 'controls'
  | 'mapping'
  | 'credits'
  | 'together'
  | 'races'
  | 'fatal';

export interface Notice {
  /** A later notice with the same key takes its place. */
  key: string;
  tone: 'info' | 'warning' | 'error';
  heading: string;
  text: string;
}

export interface CourseCard
  extends Pick<Level, 'title' | 'description' | 'medals'>,
    Pick<Course, 'chapter' | 'picture'> {
  path: string;
  /** What its records are kept under: as a rule, the file's name without its ending. */
  name: string;
  best: BestRun | null;
  /** How many it has. Null where only building the level would tell. */
  gems: number | null;
}

export interface Results {
  run: Run;
  /** The best before this run. */
  before: BestRun | null;
  isRecord: boolean;
  /** The id of the message that says why the run does not count, if it does not. */
  practice: string | null;
  pickups: number;
  medals: Level['medals'];
}

export interface ToolState {
  overlay: boolean;
  tuningPanel: boolean;
  slowMotion: boolean;
  /** Time stands still, but for single steps. */
  stepping: boolean;
  recording: boolean;
}

/** All that the menus show. */
export interface GameState extends DesktopState {
  /** Null until the main process has answered. */
  manifest: Manifest | null;
  /** The one that `t` speaks. It follows the setting as soon as its files are read. */
  language: Language;
  /** Open menus, the front one last. Empty in play. */
  screens: readonly Screen[];
  loading: { name: string; share: number } | null;
  /** The title is up, and the level behind it is still being built. */
  isStarting: boolean;
  notices: readonly Notice[];
  /** Why the game cannot run at all. */
  fatal: string | null;
  graphicsLost: boolean;
  device: Device;
  layout: Layout;
  locked: boolean;
  /** The player asked to go on, and the pointer cannot be locked just yet. */
  resuming: boolean;
  /** A playthrough steers, and the player only watches. */
  watching: boolean;
  level: { path: string; title: string; description: string; isTrial: boolean } | null;
  /** Null for the built-in character. */
  characterPath: string | null;
  workshop: WorkshopMemory;
  courses: readonly CourseCard[];
  results: Results | null;
  /** A friend's run: the one that was opened last, and the one that is being raced. */
  offer: Challenge | null;
  challenge: Challenge | null;
  /** Null outside the game's home level. */
  checklist: Checklist | null;
  /** Of the home level. `possible` is 0 until that has been opened. */
  gems: { earned: number; possible: number };
  wardrobe: Wardrobe;
  /** Where the player left the home level by a portal. Null once they are back. */
  wayHome: Placement | null;
  /** The id of the pad on the mapping screen. */
  padToMap: number | null;
  tools: ToolState;
}

/** A line that shows for a moment under the timer. */
export interface Flash {
  /** The id of a message, and its variable. */
  message: string;
  count: number;
  /** Ticks behind the best run; negative when ahead. */
  gap: number | null;
}

/** What the HUD shows. It changes every tick, so the menus do not listen to it. */
export interface HudState {
  /** The first seconds in a level, when its name and the basic controls show. */
  isFresh: boolean;
  move: string;
  cameraMode: string;
  weaponOut: boolean;
  /** From the picture's middle, rightwards and upwards, in per cent of its size. */
  crosshairX: number;
  crosshairY: number;
  /** The time of the run in ticks, negative during a race's countdown. Null outside a time trial. */
  clock: number | null;
  /** The run has not started yet. */
  isWaiting: boolean;
  /** The latest sounds in words, one a line. */
  captions: string;
  checkpoints: string;
  pickups: string;
  targets: string;
  practice: boolean;
  flash: Flash | null;
  lap: LapHud | null;
}

/** What the loading screen calls a file. A maker knows their own by its name, and a player the game's by its title. */
export function loadingName({ manifest, courses }: GameState, path: string): string {
  const isOwn = [manifest?.home, manifest?.character, ...(manifest?.courses ?? []).map(({ file }) => file)].includes(
    path,
  );
  return isOwn ? (courses.find((card) => card.path === path)?.title ?? '') : fileNameOf(path);
}

/** Until the main process has answered. */
export function createGameState(): GameState {
  return {
    bindings: ACTIONS.defaults,
    settings: DEFAULT_SETTINGS,
    problems: [],
    pads: { backend: 'sdl', detail: '', connected: [], leading: null },
    displays: [],
    focused: true,
    manifest: null,
    language: 'en',
    screens: [],
    loading: { name: '', share: 0 },
    isStarting: false,
    notices: [],
    fatal: null,
    graphicsLost: false,
    device: 'keyboard',
    layout: new Map(),
    locked: false,
    resuming: false,
    watching: false,
    level: null,
    characterPath: null,
    workshop: EMPTY_WORKSHOP,
    courses: [],
    results: null,
    offer: null,
    challenge: null,
    checklist: null,
    gems: { earned: 0, possible: 0 },
    wardrobe: { chosen: 'ivory', unlocked: [] },
    wayHome: null,
    padToMap: null,
    tools: { overlay: false, tuningPanel: false, slowMotion: false, stepping: false, recording: false },
  };
}

export const EMPTY_HUD: HudState = {
  isFresh: false,
  move: 'stand',
  cameraMode: 'first-person',
  weaponOut: false,
  crosshairX: 0,
  crosshairY: 0,
  clock: null,
  isWaiting: false,
  captions: '',
  checkpoints: '',
  pickups: '',
  targets: '',
  practice: false,
  flash: null,
  lap: null,
};
