import { loadCharacter } from '../../formats/character/load.ts';
import { extensionFor } from '../../formats/kind.ts';
import { loadGltf } from '../../formats/level/gltf.ts';
import { MOST_MODEL_BYTES } from '../../formats/level/limits.ts';
import { buildLevel, type LevelOptions, loadLevel } from '../../formats/level/load.ts';
import type { LoadedLevel } from '../../formats/level/loaded.ts';
import { type Source, tooLarge } from '../../formats/level/source.ts';
import type { Loaders } from '../content.ts';
import { levels, type Outfit, outfits } from '../insides.ts';
import { documentOf } from './document.ts';
import { download, type Located } from './web.ts';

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

async function readLevel(
  level: string | object,
  { scale, signal }: LevelOptions,
  locate: Locate,
): Promise<LoadedLevel> {
  if (scale !== undefined && !(scale > 0 && scale < Infinity)) throw new RangeError('A scale is a number above 0.');
  if (typeof level === 'string' || level instanceof URL) {
    const { source, path } = await find(level, 'level', locate, signal);
    return loadLevel(source, path, { scale, signal });
  }
  const { source, path } = locate('level', signal);
  return buildLevel(source, path, documentOf('level', level), { scale, signal });
}

async function readBuiltIn(locate: Locate): Promise<Outfit> {
  const { ANDROID, GUN } = await import('./built-in.ts');
  const [android, gun] = await Promise.all([find(ANDROID, 'android', locate), find(GUN, 'gun', locate)]);
  const model = await loadCharacter(android.source, android.path, null);
  return { model, gun: (await loadGltf(gun.source, gun.path)).gltf.scene };
}

export function loadersFor(locate: Locate): Loaders {
  let builtIn: Promise<Outfit> | undefined;
  return {
    async loadLevel(level, options = {}) {
      // A download that is called off fails as an unreadable file, or only costs a texture. The reason wins over both.
      const loaded = await readLevel(level, options, locate).finally(() => options.signal?.throwIfAborted());
      return levels.hide({ title: loaded.title, warnings: loaded.warnings.map(({ message }) => message) }, loaded);
    },
    async loadCharacter(file) {
      builtIn ??= readBuiltIn(locate).catch((error: unknown) => {
        // A download that broke off may be tried again.
        builtIn = undefined;
        throw error;
      });
      const { model: base, gun } = await builtIn;
      const found = file === undefined ? null : await find(file, 'character', locate);
      const model = found ? await loadCharacter(found.source, found.path, base) : base;
      return outfits.hide({ warnings: model.report.warnings }, { model, gun });
    },
  };
}
