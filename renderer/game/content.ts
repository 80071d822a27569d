import type { Bridge } from '../../common/bridge.ts';
import { t } from '../../common/words/words.ts';
import { type Level, loadCharacter, loadLevel, type Model, type Tuning } from '../../engine/index.ts';
import { fileNameOf, loadTuning } from '../../engine/internal.ts';
import { appSource } from './app-source.ts';
import type { Notices } from './notices.ts';
import { type Loaded, type OpenOptions, Slot } from './slot.ts';
import type { Standing, Trials } from './trial/trials.ts';
import { doubtUnits } from './units.ts';
import type { Workshop } from './workshop.ts';

/** The share of the progress bar that reading a level takes. Collision and scenery fill the rest. */
const READING_SHARE = 0.7;

export type Kind = 'level' | 'character' | 'tuning';

interface OpenLevel {
  loaded: Level;
  standing: Standing | null;
}

interface ContentListener {
  onProgress(share: number): void;
  /** A file was saved and is in use. `isSame` is false where it had never opened before. */
  onReloaded(kind: Kind, isSame: boolean): void;
}

/** The level, character and tuning in use, kept up to date with their files. */
export class Content {
  readonly level: Slot<OpenLevel>;
  /** Empty while the built-in character is in use. */
  readonly character: Slot<Model>;
  readonly tuning: Slot<Partial<Tuning>>;

  constructor(
    private readonly desktop: Pick<Bridge, 'on' | 'watchFiles'>,
    private readonly notices: Notices,
    private readonly trials: Trials,
    private readonly workshop: Workshop,
    private readonly listener: ContentListener,
  ) {
    this.level = new Slot('level', (path, signal) => this.readLevel(path, signal), notices);
    this.character = new Slot('character', readCharacter, notices);
    this.tuning = new Slot('tuning', readTuning, notices);
    desktop.on('changed', (paths) => {
      for (const kind of ['level', 'character', 'tuning'] as const) void this.reload(kind, paths);
    });
  }

  /** Resolves to whether it worked. If not, the player has been told why. */
  async open(kind: Kind, path: string, options?: OpenOptions): Promise<boolean> {
    const opened = await this[kind].open(path, options);
    if (opened && kind !== 'tuning') this.workshop.remember(kind, path);
    await this.desktop.watchFiles([...new Set([...this.level.files, ...this.character.files, ...this.tuning.files])]);
    return opened;
  }

  /** Reads a level without putting it to use. Throws a FileError. */
  async peek(path: string): Promise<OpenLevel> {
    const { current } = this.level;
    return (current?.path === path ? current : await this.readLevel(path, new AbortController().signal)).value;
  }

  private async reload(kind: Kind, saved: string[]): Promise<void> {
    const path = this[kind].staleAfter(saved);
    const isSame = path === this[kind].current?.path;
    if (path === null || !(await this.open(kind, path))) return;
    this.notices.tell('reloaded', 'info', t('notice-reloaded', { file: fileNameOf(path) }));
    this.listener.onReloaded(kind, isSame);
  }

  private async readLevel(path: string, signal: AbortSignal): Promise<Loaded<OpenLevel>> {
    const onProgress = (share: number) => this.listener.onProgress(share * READING_SHARE);
    const scale = this.workshop.scaleOf(path);
    const read = await loadLevel(path, { source: appSource, onProgress, signal, scale });
    const course = this.trials.courses.find(({ file }) => file === path);
    const loaded = {
      ...read,
      title: course?.title ?? read.title,
      description: course?.description ?? read.description,
    };
    const value = { loaded, standing: await this.trials.standingOf(path, loaded) };
    const doubt = scale === 1 && this.workshop.isMakers(path) && doubtUnits(loaded);
    // Said each time, or a maker who then scales the file itself would not know why it is scaled twice.
    if (scale === 1) this.notices.dismiss('scale');
    else this.notices.tell('scale', 'info', t('workshop-scaled', { scale }));
    return { value, files: loaded.files, warnings: [...(doubt ? [doubt] : []), ...loaded.warnings] };
  }
}

async function readCharacter(path: string): Promise<Loaded<Model>> {
  const model = await loadCharacter(path, { source: appSource });
  return { value: model, files: model.files, warnings: model.report.warnings };
}

async function readTuning(path: string): Promise<Loaded<Partial<Tuning>>> {
  const { value, warnings } = await loadTuning(appSource, path);
  return { value, files: [path], warnings: warnings.map(({ message }) => message) };
}
