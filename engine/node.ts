// The entry for Node, where a file's name is a path.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Loaders } from './api/content.ts';
import { loadersFor } from './api/read/loaders.ts';
import { onTheWeb } from './api/read/web.ts';
import { nodeSource } from './formats/node-source.ts';

export * from './public.ts';

export const { loadLevel, loadCharacter }: Loaders = loadersFor((file, signal) => {
  const name = String(file);
  if (/^https?:\/\//i.test(name)) return onTheWeb(new URL(name), signal);
  return { source: nodeSource, path: /^file:/i.test(name) ? fileURLToPath(name) : resolve(name) };
});
