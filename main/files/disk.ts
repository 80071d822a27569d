import { readFileSync, statSync } from 'node:fs';
import { readdir, stat, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { t } from '../../common/words/words.ts';
import { FileError, messageOf } from '../../engine/config.ts';

/** How long a write is retried while a virus scanner or an indexer holds the file. */
const RETRY_MS = 500;
/** How atomically names the file that it is still writing. */
const TEMPORARY_NAME = /\.tmp-\d{10}[0-9a-f]{6}$/;
const ABANDONED_MS = 60_000;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'a file stands where its folder should be',
  EEXIST: 'a file stands where its folder should be',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk takes no file that large',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'its name is too long',
};

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

/** The failures of a save that a player can mend. Windows says ENOENT for a drive that is gone, and for a file in the folder's way. */
const SAVE_CAUSES: Record<string, string> = {
  ENOENT: 'save-no-folder',
  EACCES: 'save-read-only',
  EPERM: 'save-read-only',
  ENOSPC: 'save-disk-full',
};

export function saveFailure(path: string, error: unknown): string {
  const message = SAVE_CAUSES[codeOf(error)];
  return t('save-failed', { file: path, cause: message ? t(message) : causeOf(error) });
}

/** A small file's bytes, or null where there is none. Throws a FileError. */
export function readSmallFile(path: string, limit: number): Buffer | null {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) throw new Error('it is not an ordinary file');
    if (stats.size > limit) throw new Error(`the file is larger than the limit of ${limit / 1024} kB`);
    return readFileSync(path);
  } catch (error) {
    if (isMissing(error)) return null;
    throw new FileError(path, causeOf(error));
  }
}

/** Leaves the old file or the new one, whenever the process dies. Makes the folder, and follows a link. */
export async function writeAtomically(path: string, data: string | Buffer): Promise<void> {
  // Given a buffer, atomically takes a short write to a full disk for a whole one. Given a stream, it fails.
  await writeFile(path, Readable.from([Buffer.from(data)]), { timeout: RETRY_MS });
}

/** Removes what atomic writes left in a folder when the process was killed. A recent file may be another's, in use. */
export async function removeLeftovers(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const stats = TEMPORARY_NAME.test(name) && (await stat(join(folder, name)).catch(() => null));
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) await unlink(join(folder, name)).catch(() => {});
  }
}

/** New text in the encoding that the old bytes declared with a byte order mark, else in UTF-8. */
export function encodeLike(old: Buffer | null, text: string): Buffer {
  const mark = old?.toString('hex', 0, 3) ?? '';
  if (mark.startsWith('fffe')) return Buffer.from(`\ufeff${text}`, 'utf16le');
  if (mark.startsWith('feff')) return Buffer.from(`\ufeff${text}`, 'utf16le').swap16();
  return Buffer.from(mark === 'efbbbf' ? `\ufeff${text}` : text);
}
