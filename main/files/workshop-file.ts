import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTY_WORKSHOP, type WorkshopMemory, workshopSchema } from '../../common/workshop.ts';
import { CONFIG_FILE_LIMIT } from '../../engine/config.ts';
import type { ConfigHost } from '../config/config-file.ts';
import { readSmallFile, writeAtomically } from './disk.ts';
import type { Grants } from './grants.ts';

function only({ character, recent }: WorkshopMemory, isKept: (path: string) => boolean): WorkshopMemory {
  return {
    character: character && isKept(character) ? character : null,
    recent: recent.filter(({ path }) => isKept(path)),
  };
}

/** Keeps the Workshop's memory in the state folder. It is a convenience, so no failure is worth a message. */
export class WorkshopFile {
  private readonly path: string;
  private memory = EMPTY_WORKSHOP;

  constructor(
    private readonly host: ConfigHost,
    private readonly grants: Grants,
  ) {
    this.path = join(host.stateFolder, 'workshop.json');
    try {
      this.memory = workshopSchema.parse(JSON.parse(String(readSmallFile(this.path, CONFIG_FILE_LIMIT))));
    } catch {
      // It starts empty.
    }
  }

  /** The files that are still there, which the page may then read. */
  recall(): WorkshopMemory {
    const memory = only(this.memory, existsSync);
    for (const path of [memory.character, ...memory.recent.map(({ path }) => path)])
      if (path) this.grants.addFile(path);
    return memory;
  }

  /** Only what the page may read already, or it could grant itself any file for the next start. */
  async keep(memory: WorkshopMemory): Promise<void> {
    this.memory = only(memory, (path) => this.grants.hasFile(path));
    const text = JSON.stringify({ version: 1, ...this.memory });
    await this.host.queue.add(() => writeAtomically(this.path, text)).catch(() => {});
  }

  forgetCharacter(): void {
    void this.keep({ ...this.memory, character: null });
  }
}
