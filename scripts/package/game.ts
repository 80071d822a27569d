import { chmodSync, copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { mapPaths } from '../../common/manifest.ts';
import { FileError } from '../../engine/config.ts';
import { type CheckedGame, checkGame } from '../check/game.ts';

function commonFolder(files: string[]): string {
  let folder = posix.dirname(files[0]);
  while (folder !== posix.dirname(folder) && !files.every((file) => file.startsWith(`${folder}/`))) {
    folder = posix.dirname(folder);
  }
  return folder;
}

/**
 * Writes game.json into a folder, and the game's files under assets/ beside it. They keep their places relative to
 * each other, since they name each other by those. Throws a FileError.
 */
export async function layOutGame({ manifest, files }: CheckedGame, folder: string): Promise<void> {
  const root = commonFolder(files);
  const shipped = (file: string): string => posix.join('assets', posix.relative(root, file));
  // A missing texture is only a warning.
  for (const file of files.filter(existsSync)) {
    const copy = join(folder, shipped(file));
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(file, copy);
    // Root owns what is installed, and every player must be able to read it.
    chmodSync(copy, 0o644);
  }
  const path = join(folder, 'game.json');
  writeFileSync(path, `${JSON.stringify(mapPaths(manifest, shipped), null, 2)}\n`);

  const inside = `${folder.replaceAll('\\', '/')}/`;
  const stray = (await checkGame(path)).files.find((file) => !file.startsWith(inside));
  if (stray) throw new FileError(stray, 'a level or character names it by an absolute path, which no player has');
}
