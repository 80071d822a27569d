import { FileError } from '../../text/file-error.ts';
import { type LevelOptions, loadLevel } from '../load.ts';
import { type Source, tooLarge } from '../source.ts';

/** Bytes, text, or a value to be written as JSON, by path. */
export type Files = Record<string, unknown>;

export function bytesOf(content: unknown): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content, null, 1));
}

/** Files in memory. `asked` lists every path that was read. */
export function memorySource(files: Files): Source & { asked: string[] } {
  const asked: string[] = [];
  return {
    asked,
    async read(path, { limit }) {
      asked.push(path);
      if (!Object.hasOwn(files, path)) throw new FileError(path, 'there is no such file');
      const bytes = bytesOf(files[path]);
      if (bytes.length > limit) throw tooLarge(path, limit);
      return bytes;
    },
  };
}

/** Loads the first of some files as a level. */
export function levelFrom(files: Files, options?: LevelOptions) {
  return loadLevel(memorySource(files), Object.keys(files)[0], options);
}

/** The message of the FileError that a load ends in. */
export async function refusal(loading: Promise<unknown>): Promise<string> {
  const error = await loading.then(
    () => new Error('The file was accepted'),
    (thrown) => thrown,
  );
  if (error instanceof FileError) return error.message;
  throw error;
}

export const FLOOR = { shape: 'box', size: [40, 1, 40], position: [0, -0.5, 0] };
