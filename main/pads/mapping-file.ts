import { join } from 'node:path';
import { MAPPINGS_LIMIT, readMappings, withMapping } from '../../common/pads/mapping-lines.ts';
import { decodeText, messageOf } from '../../engine/config.ts';
import type { ConfigHost } from '../config/config-file.ts';
import { encodeLike, readSmallFile, saveFailure, writeAtomically } from '../files/disk.ts';
import { Watcher } from '../files/watcher.ts';

const HEADER =
  '# Gamepad mappings in the format of SDL_GameControllerDB, one pad a line. The last line for a pad wins.\n';

/** The user's gamecontrollerdb.txt. */
export class MappingFile {
  problems: string[] = [];
  private readonly path: string;
  private readonly watcher: Watcher;

  constructor(
    private readonly host: ConfigHost,
    onSaved: () => void,
  ) {
    this.path = join(host.configFolder, 'gamecontrollerdb.txt');
    this.watcher = new Watcher(onSaved);
    this.watcher.watch([this.path]);
  }

  /** The lines that are good. The others go to `problems`. */
  read(): string[] {
    try {
      const bytes = readSmallFile(this.path, MAPPINGS_LIMIT);
      const { lines, mistakes } = readMappings(bytes ? decodeText(bytes) : '', this.path, process.platform);
      this.problems = mistakes.map(messageOf);
      return lines;
    } catch (error) {
      this.problems = [messageOf(error)];
      return [];
    }
  }

  add(line: string): Promise<boolean> {
    return this.host.queue.add(async () => {
      try {
        const old = readSmallFile(this.path, MAPPINGS_LIMIT);
        const text = withMapping(old ? decodeText(old) : HEADER, line, process.platform);
        await writeAtomically(this.path, encodeLike(old, text));
        return true;
      } catch (error) {
        this.host.notify(saveFailure(this.path, error));
        return false;
      }
    });
  }

  close(): void {
    this.watcher.watch([]);
  }
}
