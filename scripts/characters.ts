import { ensureAssets } from '../assets/build.ts';
import { loadCharacter, type Model } from '../engine/node.ts';

const loaded = new Map<string | null, Promise<Model>>();

async function load(path: string | null): Promise<Model> {
  await ensureAssets();
  return loadCharacter(path ?? undefined);
}

/** The character at a path, or for null the default one. Each is read once in a process. */
export function characterAt(path: string | null): Promise<Model> {
  const character = loaded.get(path) ?? load(path);
  loaded.set(path, character);
  return character;
}
