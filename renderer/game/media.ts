import { fileUrl } from '../../common/file-url.ts';
import { FileError } from '../../engine/index.ts';
import { extensionOf } from '../../engine/internal.ts';

/**
 * A blob: address for a picture or a track, which the caller revokes. The main process serves a user's file as plain
 * bytes and in one piece, but an SVG needs its type, and a track that repeats must be able to seek.
 */
export async function mediaUrl(path: string): Promise<string> {
  const response = await fetch(fileUrl(path));
  if (!response.ok) throw new FileError(path, await response.text());
  const type = extensionOf(path) === 'svg' ? 'image/svg+xml' : '';
  return URL.createObjectURL(new Blob([await response.arrayBuffer()], { type }));
}
