import { realpath } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { decodeText } from '../../engine/config.ts';

const MODEL = /\.(glb|gltf|fbx|vrm)$/i;
const OPENABLE = /\.(json|jsonc|glb|gltf|fbx|vrm)$/i;
/** A JSON string that ends as the name of an openable file or a run does. Searching the text spares parsing a huge level twice. */
const NAMED_FILE = /"(?:[^"\\\r\n]|\\.){1,1024}?\.(?:json|jsonc|glb|gltf|fbx|vrm|sfrun)"/gi;

export function isModel(path: string): boolean {
  return MODEL.test(path);
}

export function isOpenable(path: string): boolean {
  return OPENABLE.test(path);
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Whether a file lies in a folder, both as written and once every link is followed. Throws if it is missing. */
export async function liesIn(folder: string, path: string): Promise<boolean> {
  return contains(folder, path) && contains(await realpath(folder), await realpath(path));
}

/**
 * What the page may read: the files that the user opened, the levels, characters and models that those name, and
 * the folder of each model, for its buffers and textures.
 */
export class Grants {
  private readonly files = new Set<string>();
  private readonly folders = new Set<string>();

  addFolder(folder: string): void {
    this.folders.add(resolve(folder));
  }

  addFile(path: string): void {
    this.files.add(resolve(path));
    if (isModel(path)) this.addFolder(dirname(path));
  }

  hasFile(path: string): boolean {
    return isAbsolute(path) && this.files.has(resolve(path));
  }

  /** Grants what a JSON file names. */
  addNamedIn(path: string, bytes: Uint8Array): void {
    for (const [literal] of decodeText(bytes).matchAll(NAMED_FILE)) {
      try {
        this.addFile(resolve(dirname(path), (JSON.parse(literal) as string).replaceAll('\\', '/')));
      } catch {
        // A bad escape. The page's reader says so, with its place.
      }
    }
  }

  private foldersAbove(path: string): string[] {
    const above: string[] = [];
    for (let folder = path; folder !== dirname(folder); ) {
      folder = dirname(folder);
      if (this.folders.has(folder)) above.push(folder);
    }
    return above;
  }

  /** By its name alone: enough to watch a file, which need not exist. */
  covers(path: string): boolean {
    return isAbsolute(path) && (this.files.has(resolve(path)) || this.foldersAbove(resolve(path)).length > 0);
  }

  /** Throws the system's error for a file in a granted folder that is missing. */
  async allows(path: string): Promise<boolean> {
    if (this.files.has(path)) return true;
    for (const folder of this.foldersAbove(path)) if (await liesIn(folder, path)) return true;
    return false;
  }
}
