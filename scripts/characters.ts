import { ensureAssets } from '../assets/build.ts';
import { loadCharacter } from '../engine/formats/character/load.ts';
import type { Model } from '../engine/formats/character/model.ts';
import { nodeSource } from '../engine/formats/node-source.ts';

const loaded = new Map<string | null, Promise<Model>>();

async function load(path: string | null): Promise<Model> {
  if (path === null) return loadCharacter(nodeSource, (await ensureAssets()).android, null);
  return loadCharacter(nodeSource, path, await characterAt(null));
}

/** The character at a path, or for null the default one. Each is read once in a process. */
export function characterAt(path: string | null): Promise<Model> {
  const character = loaded.get(path) ?? load(path);
  loaded.set(path, character);
  return character;
}
