import { checkDocument, type Document, parseDocument } from '../text/json.ts';
import { openContainer } from './gltf/container.ts';
import { readOutline } from './gltf/outline.ts';
import type { Level } from './level.ts';
import { MOST_JSON_BYTES, MOST_MODEL_BYTES } from './limits.ts';
import { readSceneExtras } from './model/extras.ts';
import { levelSchema, type Setting } from './schema.ts';
import { extensionOf, resolvePath, type Source } from './source.ts';

const headingSchema = levelSchema.pick({ title: true, description: true, medals: true }).loose();

/** As a loaded level has them. */
export function medalsOf(path: string, { medals }: Setting): Level['medals'] {
  return medals?.ghost ? { ...medals, ghost: resolvePath(path, medals.ghost) } : (medals ?? null);
}

/** A JSON level's title, description and medals. Throws a FileError. */
export function settingIn(document: Document): Setting {
  const { title, description, medals } = checkDocument(document, headingSchema).value;
  return { title, description, medals };
}

/** A level's title, description and medals, without building it. Throws a FileError. */
export async function readSetting(source: Source, path: string): Promise<Setting> {
  if (extensionOf(path).startsWith('json'))
    return settingIn(parseDocument(path, await source.read(path, { limit: MOST_JSON_BYTES })));
  const { json } = openContainer(path, await source.read(path, { limit: MOST_MODEL_BYTES }));
  const { scenes, scene } = readOutline(path, json);
  return readSceneExtras(path, scenes[scene]?.extras, []);
}
