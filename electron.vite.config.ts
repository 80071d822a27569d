import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';

const here = (path: string): string => resolve(import.meta.dirname, path);

// The oldest runtime that the app is tested on is Electron 41.
const NODE = 'node24';
const CHROMIUM = 'chrome146';

/** Lists what went into a bundle, for the package's third-party notices. */
const license = { fileName: 'licenses.json' };
/** A package has no node_modules, so the library's dependencies are bundled like any other. */
const externalizeDeps = false;

export default defineConfig({
  main: {
    build: {
      target: NODE,
      externalizeDeps,
      license,
      minify: true,
      lib: { entry: here('main/index.ts') },
      // The log's stack traces stay readable.
      rolldownOptions: { output: { keepNames: true } },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { target: NODE, externalizeDeps, lib: { entry: here('preload/index.ts'), formats: ['cjs'] } },
  },
  renderer: {
    root: here('renderer'),
    build: {
      target: CHROMIUM,
      license,
      minify: true,
      // The bundle is read from disk, where its size costs little.
      chunkSizeWarningLimit: 4000,
      // A worker has a content security policy of its own only as a file.
      assetsInlineLimit: (file) => (file.endsWith('-worker.js') ? false : undefined),
      // Draco's decoder asks for node:fs only where it runs in Node.
      rolldownOptions: { input: here('renderer/index.html'), external: ['node:fs'] },
    },
    worker: { format: 'es', rolldownOptions: { external: ['node:fs'] } },
  },
});
