// The entry for pages and workers. Its types serve Node too.
import { type Loaders, loadersFor } from './formats/read/loaders.ts';
import { onTheWeb } from './formats/read/web.ts';

export * from './public.ts';

export const { loadLevel, loadCharacter, loadPlaythrough }: Loaders = loadersFor((file, signal) =>
  onTheWeb(new URL(file, globalThis.document?.baseURI ?? location.href), signal),
);
