import { t } from '../../common/words/words.ts';
import { messageOf } from '../../engine/config.ts';
import { FileError } from '../../engine/index.ts';
import { fileNameOf } from '../../engine/internal.ts';
import type { Notices } from './notices.ts';

const MOST_WARNINGS_SHOWN = 3;

export interface Loaded<Value> {
  value: Value;
  /** Every file that was read. */
  files: readonly string[];
  warnings: readonly string[];
}

export interface OpenOptions {
  /** It stands in for a file that failed, whose message stays, and which takes over once it is mended. */
  asFallback?: boolean;
}

type Load<Value> = (path: string, signal: AbortSignal) => Promise<Loaded<Value>>;

/** Holds the last good level, character or tuning. A file that fails is reported, and changes nothing. */
export class Slot<Value> {
  current: ({ path: string } & Loaded<Value>) | null = null;
  /** The file that failed last, with the one in it that was at fault. Saving either tries again. */
  private failed: { path: string; files: string[] } | null = null;
  private loading: { path: string; controller: AbortController } | null = null;

  constructor(
    private readonly kind: 'level' | 'character' | 'tuning',
    private readonly load: Load<Value>,
    private readonly notices: Pick<Notices, 'tell' | 'dismiss'>,
  ) {}

  get files(): readonly string[] {
    return [...(this.current?.files ?? []), ...(this.failed?.files ?? [])];
  }

  /** The file to open again after these were saved, if any. Nothing interrupts the opening of another file. */
  staleAfter(saved: readonly string[]): string | null {
    const stale = [this.failed, this.current].find((entry) => entry?.files.some((file) => saved.includes(file)));
    return stale && (!this.loading || this.loading.path === stale.path) ? stale.path : null;
  }

  /** Resolves to whether it is now the current one. A later call takes over from this one. */
  async open(path: string, { asFallback }: OpenOptions = {}): Promise<boolean> {
    this.loading?.controller.abort();
    const controller = new AbortController();
    const { signal } = controller;
    this.loading = { path, controller };
    try {
      const loaded = await this.load(path, signal);
      signal.throwIfAborted();
      this.current = { path, ...loaded };
      if (asFallback && this.failed) return true;
      this.failed = null;
      this.warn(path, loaded.warnings);
      return true;
    } catch (error) {
      if (!signal.aborted) this.refuse(path, error);
      return false;
    } finally {
      if (!signal.aborted) this.loading = null;
    }
  }

  clear(): void {
    this.loading?.controller.abort();
    this.current = this.failed = this.loading = null;
    this.notices.dismiss(this.kind);
  }

  private warn(path: string, warnings: readonly string[]): void {
    this.notices.dismiss(this.kind);
    if (warnings.length === 0) return;
    const shown = warnings.slice(0, MOST_WARNINGS_SHOWN);
    if (warnings.length > shown.length)
      shown.push(t('notice-more-warnings', { count: warnings.length - shown.length }));
    this.notices.tell(this.kind, 'warning', t('notice-warnings', { file: fileNameOf(path) }), shown.join('\n'));
  }

  private refuse(path: string, error: unknown): void {
    const fault = error instanceof FileError ? error : new FileError(path, messageOf(error));
    this.failed = { path, files: [path, fault.file] };
    const isReload = path === this.current?.path;
    const heading = t(isReload ? `notice-kept-${this.kind}` : `notice-refused-${this.kind}`);
    this.notices.tell(this.kind, 'error', heading, fault.message);
  }
}
