// The entry for pages and workers. Its types serve Node too.
import type { Loaders } from './api/content.ts';
import { loadersFor } from './api/read/loaders.ts';
import { onTheWeb } from './api/read/web.ts';

export * from './public.ts';

export const { loadLevel, loadCharacter }: Loaders = loadersFor((file, signal) =>
  onTheWeb(new URL(file, globalThis.document?.baseURI ?? location.href), signal),
);
