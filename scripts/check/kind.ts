import { tomlKind } from '../../common/toml/sniff.ts';
import {
  CONFIG_FILE_LIMIT,
  decodeText,
  FileError,
  foldName,
  isRecord,
  parseDocument,
  suggest,
} from '../../engine/config.ts';
import { MODEL_FILE } from '../../engine/formats/character/read/read-asset.ts';
import { MOST_JSON_BYTES } from '../../engine/formats/level/limits.ts';
import { extensionOf } from '../../engine/formats/level/source.ts';
import { nodeSource } from '../../engine/formats/node-source.ts';
import { KNOBS } from '../../engine/tuning/tuning.ts';
import { kindOfFile } from '../../renderer/game/file-kind.ts';

export const KINDS = ['keybinds', 'settings', 'level', 'playthrough', 'tuning', 'character'] as const;
export type FileKind = (typeof KINDS)[number];

/** Keys that tell a JSON file's kind, the surest first. */
const TELLING_KEYS: [FileKind, string[]][] = [
  ['playthrough', ['steps', 'level']],
  ['level', ['pieces', 'spawn']],
  ['character', ['model', 'clipFiles']],
  ['tuning', Object.keys(KNOBS)],
];

export async function readConfigText(path: string): Promise<string> {
  return decodeText(await nodeSource.read(path, { limit: CONFIG_FILE_LIMIT }));
}

async function jsonKind(path: string): Promise<FileKind> {
  const { value } = parseDocument(path, await nodeSource.read(path, { limit: MOST_JSON_BYTES }));
  const keys = isRecord(value) ? Object.keys(value).slice(0, 100) : [];
  const folded = keys.map(foldName);
  // A misspelt key counts only where no right one does, since "stepUp" is as good as "steps".
  const kind = (TELLING_KEYS.find(([, telling]) => telling.some((name) => folded.includes(foldName(name)))) ??
    TELLING_KEYS.find(([, telling]) => keys.some((key) => suggest(key, telling))))?.[0];
  if (kind) return kind;
  if (keys.length === 1 && suggest(keys[0], ['version'])) return 'tuning';
  throw new FileError(path, 'it has no "pieces" (level), "steps" (playthrough), "model" (character) or tuning values');
}

/** What a file is, by its name and content. */
export async function kindOf(path: string): Promise<FileKind> {
  const extension = extensionOf(path);
  // A model is what the game takes it for when it is dropped on the window.
  if (MODEL_FILE.test(path)) return kindOfFile(nodeSource, path);
  if (/^json[c5]?$/.test(extension)) return jsonKind(path);
  // Notepad makes keybinds.toml.txt of keybinds.toml.
  if (['toml', 'txt', ''].includes(extension)) return tomlKind(await readConfigText(path), path);
  throw new FileError(path, 'only .toml, .json, .glb, .gltf, .fbx and .vrm files can be checked');
}
