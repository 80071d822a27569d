// The entry for Node, where a file's name is a path.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nodeSource } from './formats/node-source.ts';
import { type Loaders, loadersFor } from './formats/read/loaders.ts';
import { onTheWeb } from './formats/read/web.ts';

export * from './public.ts';
/** @internal It cannot be in `surefoot/internal`, which pages import. */
export { nodeSource };

export const { loadLevel, loadCharacter, loadPlaythrough }: Loaders = loadersFor((file, signal) => {
  const name = String(file);
  if (/^https?:\/\//i.test(name)) return onTheWeb(new URL(name), signal);
  return { source: nodeSource, path: /^file:/i.test(name) ? fileURLToPath(name) : resolve(name) };
});
