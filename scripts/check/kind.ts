import { isRunFile } from '../../common/run-file.ts';
import { tomlKind } from '../../common/toml/sniff.ts';
import { CONFIG_FILE_LIMIT, decodeText, FileError, kindOfFile } from '../../engine/config.ts';
import { extensionOf, MODEL_FILE } from '../../engine/internal.ts';
import { nodeSource } from '../../engine/node.ts';
import { isManifest } from '../../main/manifest/read.ts';

export const KINDS = ['keybinds', 'settings', 'level', 'playthrough', 'tuning', 'character', 'game', 'run'] as const;
export type FileKind = (typeof KINDS)[number];

export async function readConfigText(path: string): Promise<string> {
  return decodeText(await nodeSource.read(path, { limit: CONFIG_FILE_LIMIT }));
}

/** What a file is, by its name and content. */
export async function kindOf(path: string): Promise<FileKind> {
  if (isManifest(path)) return 'game';
  if (isRunFile(path)) return 'run';
  const extension = extensionOf(path);
  if (MODEL_FILE.test(path) || /^json[c5]?$/.test(extension)) return kindOfFile(nodeSource, path);
  // Notepad makes keybinds.toml.txt of keybinds.toml.
  if (['toml', 'txt', ''].includes(extension)) return tomlKind(await readConfigText(path), path);
  throw new FileError(path, 'only .toml, .json, .glb, .gltf, .fbx, .vrm and .sfrun files can be checked');
}
