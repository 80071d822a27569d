import { existsSync } from 'node:fs';
import { appendFile, mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { RUN_EXTENSION } from '../../common/run-file.ts';
import { t } from '../../common/words/words.ts';
import { decodeText, messageOf } from '../../engine/config.ts';
import { readSmallFile, saveFailure, writeAtomically } from './disk.ts';
import type { Queue } from './queue.ts';

/** Bytes in a record, a ghost, a recording, a run, a photo or one batch of a trace. */
export const SAVE_LIMIT = 64 << 20;

/** The first of `start + end`, `start-2 + end`, … that does not exist. */
function unusedPath(start: string, end: string): string {
  for (let count = 1; ; count++) {
    const path = `${start}${count > 1 ? `-${count}` : ''}${end}`;
    if (!existsSync(path)) return path;
  }
}

function localTimestamp(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '-');
}

/** All that the page writes. A failure becomes a notice and a null or false, never a lost file. */
export class Saves {
  private readonly startedTraces = new Set<string>();

  constructor(
    private readonly configFolder: string,
    private readonly queue: Queue,
    private readonly notify: (notice: string) => void,
  ) {}

  /** Gives the path, or null. */
  write(path: string, text: string): Promise<string | null> {
    return this.queue.add(() => this.attempt(path, () => writeAtomically(path, text)));
  }

  readRecord(name: string): Promise<string | null> {
    return this.queue.add(async () => {
      try {
        const bytes = readSmallFile(this.recordPath(name), SAVE_LIMIT);
        return bytes && decodeText(bytes);
      } catch (error) {
        // Left in place, it would be written over by the next run as if there had been no record.
        await this.moveAside(name, messageOf((error as Error).cause));
        return null;
      }
    });
  }

  async writeRecord(name: string, text: string): Promise<boolean> {
    return (await this.write(this.recordPath(name), text)) !== null;
  }

  setRecordAside(name: string, cause: string): Promise<void> {
    return this.queue.add(() => this.moveAside(name, cause));
  }

  writeRecording(text: string): Promise<string | null> {
    return this.writeNew(join('recordings', localTimestamp()), '.json', text);
  }

  writeRun(course: string, text: string): Promise<string | null> {
    return this.writeNew(join('runs', `${course}_${localTimestamp()}`), `.${RUN_EXTENSION}`, text);
  }

  writePhoto(png: Uint8Array): Promise<string | null> {
    return this.writeNew(join('photos', localTimestamp()), '.png', Buffer.from(png));
  }

  async appendTrace(path: string, lines: string): Promise<boolean> {
    const append = async (): Promise<void> => {
      if (this.startedTraces.has(path)) return appendFile(path, lines);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, lines);
      this.startedTraces.add(path);
    };
    return (await this.queue.add(() => this.attempt(path, append))) !== null;
  }

  private writeNew(start: string, end: string, data: string | Buffer): Promise<string | null> {
    return this.queue.add(() => {
      const path = unusedPath(join(this.configFolder, start), end);
      return this.attempt(path, () => writeAtomically(path, data));
    });
  }

  private recordPath(name: string): string {
    return join(this.configFolder, 'records', name);
  }

  private async moveAside(name: string, cause: string): Promise<void> {
    const path = this.recordPath(name);
    if (!existsSync(path)) return;
    const aside = unusedPath(`${path}.damaged`, '');
    if (await this.attempt(aside, () => rename(path, aside))) {
      this.notify(t('record-set-aside', { cause, file: aside }));
    }
  }

  private async attempt(path: string, work: () => Promise<void>): Promise<string | null> {
    try {
      await work();
      return path;
    } catch (error) {
      this.notify(saveFailure(path, error));
      return null;
    }
  }
}
