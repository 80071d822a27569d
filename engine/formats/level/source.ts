import { FileError } from '../text/file-error.ts';

export interface ReadOptions {
  /** Most bytes. A larger file is refused (see `tooLarge`) without being read. */
  limit: number;
  /** A folder that the file must lie in, or below, also once every link is followed. */
  inside?: string;
}

/** Where levels, characters and playthroughs are read from. */
export interface Source {
  /** The whole of a file, by its absolute path. Throws a FileError. */
  read(path: string, options: ReadOptions): Promise<Uint8Array>;
}

export const MEGABYTE = 1024 * 1024;

/** `/`, `C:/`, `//server/`, or a page's `scheme://host/`. */
const ROOT = /^([a-z][a-z0-9+.-]+:\/\/[^/]*\/?|[a-z]:\/|\/\/[^/]+\/|\/)/i;

function forwardSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

export function isAbsolute(path: string): boolean {
  return ROOT.test(forwardSlashes(path));
}

/** The folder that holds a file, with its closing slash. */
export function folderOf(path: string): string {
  const plain = forwardSlashes(path);
  return plain.slice(0, plain.lastIndexOf('/') + 1);
}

export function fileNameOf(path: string): string {
  return path.slice(folderOf(path).length);
}

/** In lower case and without the dot. */
export function extensionOf(path: string): string {
  return /\.([^.]*)$/.exec(fileNameOf(path))?.[1].toLowerCase() ?? '';
}

/** The path that the file `from` means by `path`, which is absolute or relative to it. Either slash will do. */
export function resolvePath(from: string, path: string): string {
  const whole = forwardSlashes(isAbsolute(path) ? path : folderOf(from) + path);
  const root = ROOT.exec(whole)?.[0] ?? '';
  const names: string[] = [];
  for (const name of whole.slice(root.length).split('/')) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '.' && name !== '' && (name !== '..' || !root)) names.push(name);
  }
  return root + names.join('/');
}

export function tooLarge(path: string, limit: number): FileError {
  const size = limit < MEGABYTE ? `${Math.round(limit / 1024)} kB` : `${Math.round(limit / MEGABYTE)} MB`;
  return new FileError(path, `the file is larger than the limit of ${size}`);
}
