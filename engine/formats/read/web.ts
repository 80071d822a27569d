import { type Source, tooLarge } from '../level/source.ts';
import { FileError, messageOf } from '../text/file-error.ts';

/** Where a file is read from, and its path there. */
export interface Located {
  source: Source;
  path: string;
}

const ORIGIN = /^[^/]*\/\/[^/]*/;

export async function download(url: string, path: string, limit: number, signal?: AbortSignal): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal });
    // Development servers answer a missing file with their page.
    if (response.status === 404 || response.headers.get('content-type')?.startsWith('text/html'))
      throw new FileError(path, 'there is no such file');
    if (!response.ok) throw new FileError(path, `the server answered with status ${response.status}`);
    if (Number(response.headers.get('content-length')) > limit) {
      await response.body?.cancel();
      throw tooLarge(path, limit);
    }
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (bytes.length > limit) throw tooLarge(path, limit);
    return bytes;
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(path, `the file cannot be read: ${messageOf(error)}`);
  }
}

/** Files name each other by plain paths, in which `#`, `?` and `%` mean nothing special. */
function addressOf(path: string): string {
  const origin = ORIGIN.exec(path)?.[0] ?? '';
  return origin + encodeURI(path.slice(origin.length)).replace(/[#?]/g, encodeURIComponent);
}

function plain(pathname: string): string {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return pathname;
  }
}

/** The file is fetched with its query, and those that it names without one. */
export function onTheWeb(url: URL, signal?: AbortSignal): Located {
  const own = `${url.protocol}//${url.host}${plain(url.pathname)}`;
  const read: Source['read'] = (path, { limit }) =>
    download(path === own ? url.href : new URL(addressOf(path), url).href, path, limit, signal);
  return { source: { read }, path: own };
}
