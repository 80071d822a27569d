import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { t } from '../../common/words/words.ts';
import { CONFIG_FILE_LIMIT, decodeText, FileError, messageOf } from '../../engine/config.ts';
import { encodeLike, readSmallFile, saveFailure, writeAtomically } from '../files/disk.ts';
import type { Queue } from '../files/queue.ts';
import { Watcher } from '../files/watcher.ts';
import type { ConfigFormat } from './formats.ts';

export interface ConfigHost {
  configFolder: string;
  stateFolder: string;
  queue: Queue;
  notify(notice: string): void;
}

/** A TOML file that both the user and the game edit, while the game runs. */
export class ConfigFile<Values extends object> {
  /** What is wrong with the file as it stands. */
  problems: string[] = [];
  /** Called when `values` or `problems` changed. */
  onChange: () => void = () => {};

  private readonly path: string;
  /** A copy of the last file that could be read, so that a typo resets nothing even across a restart. */
  private readonly lastGoodPath: string;
  private readonly watcher = new Watcher(() => void this.host.queue.add(() => this.takeEdit()));
  private saved: Values;
  /** Changes made in the game that the file does not hold yet, or cannot. */
  private unsaved: Partial<Values> = {};
  private lastGoodText: string | null = null;

  constructor(
    private readonly format: ConfigFormat<Values>,
    private readonly host: ConfigHost,
  ) {
    this.path = join(host.configFolder, format.fileName);
    this.lastGoodPath = join(host.stateFolder, `last-good-${format.fileName}`);
    this.saved = format.defaults;
    this.watcher.watch([this.path]);
    if (this.reload() === 'missing') void host.queue.add(() => this.save());
    else if (this.lastGoodText === null) this.recallLastGood();
  }

  get values(): Values {
    return { ...this.saved, ...this.unsaved };
  }

  /** Applies at once, and resolves when the file is written or the player was told why not. */
  async change(changes: Partial<Values>): Promise<void> {
    const now = this.values;
    const differing = Object.entries(changes).filter(([key, value]) => !isDeepStrictEqual(now[key as never], value));
    this.unsaved = { ...this.unsaved, ...Object.fromEntries(differing) };
    this.onChange();
    // A slider sends changes faster than a disk takes them. The first save in the queue writes them all.
    await this.host.queue.add(() => (Object.keys(this.unsaved).length > 0 ? this.save() : undefined));
  }

  close(): void {
    this.watcher.watch([]);
  }

  private async takeEdit(): Promise<void> {
    const wasBroken = this.problems.length > 0;
    const file = this.reload();
    // What was changed in the game while the file had a mistake can be saved now.
    if (wasBroken && file !== 'broken' && Object.keys(this.unsaved).length > 0) await this.save();
  }

  /** Takes in the file as it is now. A file that is missing or broken leaves the values as they are. */
  private reload(): Buffer | 'missing' | 'broken' {
    const before = [this.values, this.problems];
    try {
      const bytes = readSmallFile(this.path, CONFIG_FILE_LIMIT);
      if (bytes) this.accept(decodeText(bytes));
      else this.problems = [];
      return bytes ?? 'missing';
    } catch (error) {
      this.problems = [messageOf(error)];
      return 'broken';
    } finally {
      if (!isDeepStrictEqual(before, [this.values, this.problems])) this.onChange();
    }
  }

  private accept(text: string): void {
    const { values, warnings } = this.format.read(text, this.path);
    // Where the file changed, it has the last word.
    this.forgetUnsaved((key) => !isDeepStrictEqual(values[key], this.saved[key]));
    this.saved = values;
    this.problems = warnings.map(messageOf);
    this.keepLastGood(text);
  }

  private forgetUnsaved(isSettled: (key: keyof Values) => boolean): void {
    const open = Object.entries(this.unsaved).filter(([key]) => !isSettled(key as keyof Values));
    this.unsaved = Object.fromEntries(open) as Partial<Values>;
  }

  private keepLastGood(text: string): void {
    if (text === this.lastGoodText) return;
    this.lastGoodText = text;
    // Only a convenience: the user's own file is intact whether or not this works.
    this.host.queue.add(() => writeAtomically(this.lastGoodPath, text)).catch(() => {});
  }

  private recallLastGood(): void {
    try {
      const bytes = readSmallFile(this.lastGoodPath, CONFIG_FILE_LIMIT);
      if (bytes) this.saved = this.format.read(decodeText(bytes), this.lastGoodPath).values;
    } catch {
      // The defaults are all that is left.
    }
  }

  private async save(): Promise<void> {
    // Read again first: the user may have saved a moment ago.
    const file = this.reload();
    if (file === 'broken') {
      this.host.notify(t('save-held-back', { file: this.format.fileName }));
      return;
    }
    const [old, changes] = [file === 'missing' ? null : file, this.unsaved];
    try {
      const text = old ? this.format.edit(decodeText(old), this.path, changes) : this.format.create(this.values);
      // Proves that the edit reads back before it replaces anything.
      const { values } = this.format.read(text, this.path);
      // Renaming over a file ignores its own read-only mark, which the user set to keep it as it is.
      if (old) accessSync(this.path, constants.W_OK);
      await writeAtomically(this.path, encodeLike(old, text));
      this.saved = values;
      this.forgetUnsaved((key) => this.unsaved[key] === changes[key]);
      this.keepLastGood(text);
    } catch (error) {
      this.host.notify(saveFailure(this.path, error instanceof FileError ? error.cause : error));
    }
  }
}
