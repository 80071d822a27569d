import { readFileSync } from 'node:fs';
import { ensureIcon } from '../../assets/icon/build.ts';
import { levelsOf, type Manifest, pathsOf } from '../../common/manifest.ts';
import { isRunFile } from '../../common/run-file.ts';
import { MOST_FLUENT_BYTES, readGameTexts } from '../../common/words/game-texts.ts';
import { TRANSLATED } from '../../common/words/languages.ts';
import { FileError } from '../../engine/config.ts';
import { loadLevel, loadPlaythrough, nodeSource } from '../../engine/node.ts';
import { readSmallFile } from '../../main/files/disk.ts';
import { readManifest } from '../../main/manifest/read.ts';
import { loadRun } from '../../renderer/game/replay/run-file.ts';
import { characterAt } from '../characters.ts';

export interface CheckedGame {
  manifest: Manifest;
  /** All that the manifest names, and all that those files name. */
  files: string[];
  warnings: string[];
}

/** The width of a square PNG. Throws a FileError for any other file. */
export function iconSize(path: string): number {
  const bytes = readFileSync(path);
  if (bytes.length < 24 || bytes.toString('latin1', 1, 4) !== 'PNG') throw new FileError(path, 'this is not a PNG');
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (width !== height) throw new FileError(path, `an icon must be square, and this is ${width} by ${height}`);
  return width;
}

/** An author's run, and what it names. Throws a FileError. */
async function ghostFiles(path: string): Promise<string[]> {
  if (!isRunFile(path)) return [path, ...(await loadPlaythrough(path)).level.files];
  await loadRun(nodeSource, path);
  return [path];
}

/** Reads a manifest, and loads its levels and its character as the game would. Throws a FileError. */
export async function checkGame(path: string): Promise<CheckedGame> {
  await ensureIcon();
  const manifest = readManifest(path);
  if (manifest.icon) iconSize(manifest.icon);
  const files = pathsOf(manifest);
  const warnings: string[] = [];
  for (const file of new Set(levelsOf(manifest))) {
    const level = await loadLevel(file);
    files.push(...level.files);
    warnings.push(...level.warnings);
    if (level.medals?.ghost) files.push(...(await ghostFiles(level.medals.ghost)));
    if (
      manifest.courses.some((course) => course.file === file) &&
      !level.pieces.some(({ role }) => role === 'finish')
    ) {
      throw new FileError(file, 'a course needs a piece with the role "finish"');
    }
  }
  for (const language of TRANSLATED) {
    const file = manifest.translations?.[language];
    const bytes = file && readSmallFile(file, MOST_FLUENT_BYTES);
    const [mistake] = bytes ? readGameTexts(file, bytes, language).mistakes : [];
    if (mistake) throw mistake;
  }
  if (manifest.character) {
    const model = await characterAt(manifest.character);
    files.push(...model.files);
    warnings.push(...model.report.warnings);
  }
  return { manifest, files: [...new Set(files)], warnings };
}
