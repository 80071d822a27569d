import type { Object3D } from 'three';
import { MOST_ACTIONS, MOST_CLIP_FILES } from '../character/limits.ts';
import { loadCharacter } from '../character/load.ts';
import type { Model } from '../character/model.ts';
import { MODEL_FILE } from '../character/read/read-asset.ts';
import { extensionFor } from '../kind.ts';
import { loadGltf } from '../level/gltf.ts';
import type { Level } from '../level/level.ts';
import { MOST_MODEL_BYTES } from '../level/limits.ts';
import { buildLevel, type LevelOptions, loadLevel, sceneLevel } from '../level/load.ts';
import { fileNameOf, type Source, tooLarge } from '../level/source.ts';
import type { Playthrough } from '../playthrough/load.ts';
import { loadPlaythrough } from '../playthrough/load.ts';
import { isRecord } from '../text/conform.ts';
import { documentOf } from './document.ts';
import { download, type Located } from './web.ts';

interface ReadOptions {
  /** Reads the file, and those that it names, in place of `fetch` or the disk. The file is then a path of its own. */
  source?: Source;
}

export interface Loaders {
  /** Reads a .json, .glb or .gltf level, or takes the JSON as an object, or a three.js scene. Rejects with a `FileError`. */
  loadLevel(level: string | URL | object, options?: LevelOptions & ReadOptions): Promise<Level>;
  /** Reads a .glb, .gltf, .fbx, .vrm or character file, or takes the last as an object. Without one it gives the android. */
  loadCharacter(file?: string | URL | object, options?: ReadOptions): Promise<Model>;
  /** Reads a playthrough and its level, for a `Player`. Rejects with a `FileError`. */
  loadPlaythrough(file: string | URL, options?: LevelOptions & ReadOptions): Promise<Playthrough>;
}

/** Finds a file by what a maker calls it. A relative name starts from the page, or from the working folder. */
type Locate = (file: string | URL, signal?: AbortSignal) => Located;

/** Bundlers turn small files into data URLs, and a picked file has a blob URL. Neither has a name to tell its kind. */
async function find(file: string | URL, name: string, locate: Locate, signal?: AbortSignal): Promise<Located> {
  if (!/^(data|blob):/.test(String(file))) return locate(file, signal);
  const bytes = await download(String(file), name, MOST_MODEL_BYTES, signal);
  const { source, path: own } = locate(`${name}.${extensionFor(bytes)}`, signal);
  const read: Source['read'] = async (path, options) => {
    if (path !== own) return source.read(path, options);
    if (bytes.length > options.limit) throw tooLarge(path, options.limit);
    return bytes;
  };
  return { source: { read }, path: own };
}

async function readLevel(level: string | object, options: LevelOptions, locate: Locate): Promise<Level> {
  const { scale, signal } = options;
  if (scale !== undefined && !(scale > 0 && scale < Infinity)) throw new RangeError('A scale is a number above 0.');
  if (typeof level === 'string' || level instanceof URL) {
    const { source, path } = await find(level, 'level', locate, signal);
    return loadLevel(source, path, options);
  }
  const { source, path } = locate('level', signal);
  if ((level as Object3D | null)?.isObject3D) return sceneLevel(source, 'scene', level as Object3D, options);
  return buildLevel(source, path, documentOf('level', level), options);
}

async function readBuiltIn(locate: Locate): Promise<Model> {
  const { ANDROID, ANDROID_ACTIONS, GUN } = await import('./built-in.ts');
  const [android, gun] = await Promise.all([find(ANDROID, 'android', locate), find(GUN, 'gun', locate)]);
  const given = { model: fileNameOf(android.path), actions: ANDROID_ACTIONS };
  const model = await loadCharacter(android.source, android.path, null, given);
  return { ...model, gun: (await loadGltf(gun.source, gun.path)).gltf.scene };
}

/** A character file as an object. Its files are found as `loadCharacter` finds one, so each may be a URL of any kind. */
async function readGiven(given: object, locate: Locate, android: Model): Promise<Model> {
  const found: Located[] = [];
  const place = async (file: unknown): Promise<unknown> => {
    if (typeof file !== 'string' || !file) return file;
    found.push(await find(file, `file-${found.length}`, locate));
    return found[found.length - 1].path;
  };
  const spec = documentOf('character', given).value;
  await replaceFiles(spec, place);
  const { source: near } = locate('character');
  // What a file names, such as a texture, lies beside the file that was last asked for by name.
  let source = near;
  const read: Source['read'] = (path, options) => {
    source = found.find((each) => each.path === path)?.source ?? source;
    return source.read(path, options);
  };
  return loadCharacter({ read }, 'character', android, spec as object);
}

/** Changes every name of a file in a character file that has not been checked yet. */
async function replaceFiles(spec: unknown, place: (file: unknown) => Promise<unknown>): Promise<void> {
  if (!isRecord(spec)) return;
  spec.model = await place(spec.model);
  const files: unknown[] = Array.isArray(spec.clipFiles) ? spec.clipFiles : [];
  for (const [i, file] of files.slice(0, MOST_CLIP_FILES).entries()) files[i] = await place(file);
  for (const choices of [spec.clips, spec.actions].filter(isRecord)) {
    for (const [name, choice] of Object.entries(choices).slice(0, MOST_ACTIONS)) {
      const isFile = typeof choice === 'string' && (MODEL_FILE.test(choice) || /^(data|blob):/.test(choice));
      if (isFile) choices[name] = await place(choice);
      else if (isRecord(choice) && choice.file) choice.file = await place(choice.file);
    }
  }
}

export function loadersFor(locate: Locate): Loaders {
  let builtIn: Promise<Model> | undefined;
  const within = ({ source }: ReadOptions): Locate => (source ? (file) => ({ source, path: String(file) }) : locate);
  return {
    // A download that is called off fails as an unreadable file, or only costs a texture. The reason wins over both.
    loadLevel: (level, options = {}) =>
      readLevel(level, options, within(options)).finally(() => options.signal?.throwIfAborted()),
    async loadPlaythrough(file, options = {}) {
      const { source, path } = await find(file, 'playthrough', within(options), options.signal);
      return loadPlaythrough(source, path, options);
    },
    async loadCharacter(file, options = {}) {
      builtIn ??= readBuiltIn(locate).catch((error: unknown) => {
        // A download that broke off may be tried again.
        builtIn = undefined;
        throw error;
      });
      const android = await builtIn;
      if (file === undefined) return android;
      if (typeof file === 'object' && !(file instanceof URL)) return readGiven(file, within(options), android);
      const { source, path } = await find(file, 'character', within(options));
      return loadCharacter(source, path, android);
    },
  };
}
