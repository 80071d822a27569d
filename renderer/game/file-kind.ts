import { openContainer } from '../../engine/formats/level/gltf/container.ts';
import { MOST_JSON_BYTES, MOST_MODEL_BYTES } from '../../engine/formats/level/limits.ts';
import { extensionOf, type Source } from '../../engine/formats/level/source.ts';
import { isRecord } from '../../engine/formats/text/conform.ts';
import { parseDocument } from '../../engine/formats/text/json.ts';
import { foldName } from '../../engine/formats/text/suggest.ts';
import { KNOBS } from '../../engine/tuning/tuning.ts';

export type FileKind = 'level' | 'character' | 'tuning' | 'playthrough';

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

function kindOfJson(value: unknown): FileKind {
  const keys = Object.keys(isRecord(value) ? value : {}).map(foldName);
  if (keys.includes('steps')) return 'playthrough';
  if (keys.includes('model')) return 'character';
  return !keys.includes('pieces') && Object.keys(KNOBS).some((name) => keys.includes(foldName(name)))
    ? 'tuning'
    : 'level';
}

/** What a dropped file is, by what it holds. One that cannot be read is a level, whose loader will say what is wrong. */
export async function kindOfFile(source: Source, path: string): Promise<FileKind> {
  const extension = extensionOf(path);
  if (extension === 'fbx' || extension === 'vrm') return 'character';
  try {
    if (extension !== 'glb' && extension !== 'gltf') {
      return kindOfJson(parseDocument(path, await source.read(path, { limit: MOST_JSON_BYTES })).value);
    }
    return kindOfModel(openContainer(path, await source.read(path, { limit: MOST_MODEL_BYTES })).json);
  } catch {
    return 'level';
  }
}
