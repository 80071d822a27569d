import { KNOBS } from '../tuning/tuning.ts';
import { openContainer } from './level/gltf/container.ts';
import { MOST_JSON_BYTES, MOST_MODEL_BYTES } from './level/limits.ts';
import { extensionOf, type Source } from './level/source.ts';
import { isRecord } from './text/conform.ts';
import { FileError } from './text/file-error.ts';
import { parseDocument } from './text/json.ts';
import { foldName, suggest } from './text/suggest.ts';

export type FileKind = 'level' | 'character' | 'tuning' | 'playthrough';

/** Keys that tell a JSON file's kind, the surest first. */
const TELLING_KEYS: [FileKind, string[]][] = [
  ['playthrough', ['steps', 'level']],
  ['level', ['pieces', 'spawn']],
  ['character', ['model', 'clipFiles']],
  ['tuning', Object.keys(KNOBS)],
];

/** A level may hold a skinned flag or figure, and a character a few loose props. The greater part decides. */
function kindOfModel(json: unknown): FileKind {
  const { nodes = [], skins = [] } = json as {
    nodes?: { mesh?: number; skin?: number; children?: number[] }[];
    skins?: { joints: number[] }[];
  };
  const carried = new Set(skins.flatMap(({ joints }) => joints));
  for (const index of carried) for (const child of nodes[index].children ?? []) carried.add(child);
  let lead = 0;
  for (const [index, { mesh, skin }] of nodes.entries()) {
    if (mesh !== undefined) lead += skin !== undefined || carried.has(index) ? 1 : -1;
  }
  return skins.length > 0 && lead >= 0 ? 'character' : 'level';
}

function kindOfJson(path: string, value: unknown): FileKind {
  const keys = isRecord(value) ? Object.keys(value).slice(0, 100) : [];
  const folded = keys.map(foldName);
  // A misspelt key counts only where no right one does, since "stepUp" is as good as "steps".
  const kind = (TELLING_KEYS.find(([, telling]) => telling.some((name) => folded.includes(foldName(name)))) ??
    TELLING_KEYS.find(([, telling]) => keys.some((key) => suggest(key, telling))))?.[0];
  if (kind) return kind;
  if (keys.length === 1 && suggest(keys[0], ['version'])) return 'tuning';
  throw new FileError(path, 'it has no "pieces" (level), "steps" (playthrough), "model" (character) or tuning values');
}

/** The extension that a file without a name, such as a data URL, would have. */
export function extensionFor(bytes: Uint8Array): string {
  const start = new TextDecoder().decode(bytes.subarray(0, 20));
  if (start.startsWith('glTF')) return 'glb';
  if (/^(Kaydara|; FBX)/.test(start)) return 'fbx';
  return /"asset"\s*:\s*\{/.test(new TextDecoder().decode(bytes)) ? 'gltf' : 'json';
}

/** The most bytes that a file of this name may have. */
export function limitFor(path: string): number {
  return /^(glb|gltf|fbx|vrm)$/.test(extensionOf(path)) ? MOST_MODEL_BYTES : MOST_JSON_BYTES;
}

/** What a file is, by its name and what it holds. Throws a FileError for JSON that does not tell. */
export function kindOf(path: string, bytes: Uint8Array): FileKind {
  const extension = extensionOf(path);
  if (extension === 'fbx' || extension === 'vrm') return 'character';
  if (extension !== 'glb' && extension !== 'gltf') return kindOfJson(path, parseDocument(path, bytes).value);
  try {
    return kindOfModel(openContainer(path, bytes).json);
  } catch {
    // The level loader will say what is wrong with it.
    return 'level';
  }
}

export async function kindOfFile(source: Source, path: string): Promise<FileKind> {
  return kindOf(path, await source.read(path, { limit: limitFor(path) }));
}
