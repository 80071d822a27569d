import { fileUrl } from '../../common/file-url.ts';
import { messageOf } from '../../engine/config.ts';
import { FileError, type Source } from '../../engine/index.ts';
import { type ReadOptions, tooLarge } from '../../engine/internal.ts';

async function read(path: string, { limit, inside }: ReadOptions): Promise<Uint8Array> {
  const confinement = inside === undefined ? '' : `&inside=${encodeURIComponent(inside)}`;
  const response = await fetch(fileUrl(path) + confinement, { cache: 'no-store' });
  if (!response.ok) throw new FileError(path, await response.text());
  if (Number(response.headers.get('content-length')) > limit) {
    await response.body?.cancel();
    throw tooLarge(path, limit);
  }
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes.length > limit) throw tooLarge(path, limit);
  return bytes;
}

/** Reads through the desktop app's main process, which decides what the page may have. */
export const appSource: Source = {
  read: (path, options) =>
    read(path, options).catch((error: unknown) => {
      throw error instanceof FileError ? error : new FileError(path, `the file cannot be read: ${messageOf(error)}`);
    }),
};
