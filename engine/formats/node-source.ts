import { readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';
import { type ReadOptions, type Source, tooLarge } from './level/source.ts';
import { FileError, messageOf } from './text/file-error.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'the file may not be read',
  ELOOP: 'its links go round in a circle',
};

async function read(path: string, { limit, inside }: ReadOptions): Promise<Uint8Array> {
  const real = await realpath(path);
  if (inside !== undefined) {
    const way = relative(await realpath(inside || '.'), real);
    if (way.split(sep)[0] === '..' || isAbsolute(way)) throw new FileError(path, `it lies outside ${inside}`);
  }
  const status = await stat(real);
  // A pipe or a device could keep the reader waiting for ever.
  if (!status.isFile()) throw new FileError(path, status.isDirectory() ? 'this is a folder' : 'this is not a file');
  if (status.size > limit) throw tooLarge(path, limit);
  const bytes = await readFile(real);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Reads from the disk. */
export const nodeSource: Source = {
  read: (path, options) =>
    read(path, options).catch((error: NodeJS.ErrnoException) => {
      throw error instanceof FileError ? error : new FileError(path, CAUSES[error.code ?? ''] ?? messageOf(error));
    }),
};
