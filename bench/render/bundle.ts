import { build, type Rolldown } from 'vite';

/** One minified script that holds a module and all that it imports. Its exports become the global `name`. */
export async function bundle(entry: string, name: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    // A script has no address of its own, and the models that it holds are found from one.
    define: { 'import.meta.url': 'location.href' },
    build: { write: false, minify: true, lib: { entry, name, formats: ['iife'] } },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}
