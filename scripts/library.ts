import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'vite';
import { ensureAssets } from '../assets/build.ts';
import { packForDownload } from '../assets/character/pack.ts';
import { ROOT } from './setup/run.ts';

const DIST = join(ROOT, 'dist');
const TYPES = join(DIST, 'types');

const DRACO = 'draco3dgltf/draco_decoder_gltf_nodejs.js';
const MESHOPT = 'three/examples/jsm/libs/meshopt_decoder.module.js';

/**
 * Draco's module requires node:fs, of which a maker's bundler would warn. So `#draco` in package.json gives pages a copy,
 * in which that call is out of a bundler's sight.
 */
const dracoByPlatform: Plugin = {
  name: 'draco-by-platform',
  enforce: 'pre',
  resolveId: (id) => (id === '#draco' ? { id, external: true } : null),
  transform: (code, id) => (id.endsWith('/draco-module.ts') ? code.replace(DRACO, '#draco') : null),
};

/** The game reads the android from disk, where size costs nothing. A page downloads it, so the library's is packed. */
const packedModels: Plugin = {
  name: 'packed-models',
  enforce: 'pre',
  async transform(code, id) {
    if (!id.endsWith('/read/built-in.ts')) return null;
    let packed = code;
    for (const [call, path] of code.matchAll(/new URL\('(.*\.glb)', import\.meta\.url\)/g)) {
      const bytes = Buffer.from(await packForDownload(readFileSync(join(dirname(id), path))));
      packed = packed.replace(call, `new URL('data:model/gltf-binary;base64,${bytes.toString('base64')}')`);
    }
    // So that a page fetches the decoder beside the android, not after it.
    return `${packed}\nimport { MeshoptDecoder } from '${MESHOPT}';\nMeshoptDecoder.ready?.catch(() => {});`;
  },
};

/** A schema's descriptions serve only docs/schemas, so no page need download them. */
const withoutDescriptions: Plugin = {
  name: 'without-descriptions',
  enforce: 'pre',
  transform: (code, id) =>
    id.includes('/engine/formats/') ? code.replace(/\.describe\(('[^'\n]*'|"[^"\n]*")\)/g, '') : null,
};

function bundle(): Promise<unknown> {
  const entry = Object.fromEntries(
    ['index', 'node', 'config', 'internal', 'navigation', 'net', 'colyseus'].map((name) => [
      name,
      join(ROOT, `engine/${name}.ts`),
    ]),
  );
  entry.draco = createRequire(import.meta.url).resolve(DRACO);
  return build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    // The navigation worker is found beside the module that starts it.
    base: './',
    worker: { format: 'es' },
    plugins: [dracoByPlatform, packedModels, withoutDescriptions],
    build: {
      outDir: DIST,
      target: 'es2023',
      license: { fileName: 'third-party-licenses.md' },
      minify: false,
      lib: { entry, formats: ['es'] },
      // Packages stay imports, for the maker's installer and bundler. stdlib is bundled, since it comes in 170 parts,
      // and navcat, since it asks for a newer three than we do for helpers that we never use. Of meshoptimizer we need one part.
      rolldownOptions: {
        external: /^(node:|@(?!stdlib)|(?!navcat|mathcat|meshoptimizer)[a-z][\w-]+(\/|$))/,
        output: { chunkFileNames: 'chunks/[name].js' },
      },
    },
  });
}

/** The compiler declares every module that the library runs. Only those that its public types name are kept. */
function declareTypes(): void {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
  execFileSync(process.execPath, [compiler, '--noCheck', '-p', join(ROOT, 'engine')], { stdio: ['ignore', 2, 2] });
  const named = new Set(
    ['index', 'config', 'internal', 'navigation', 'net', 'colyseus'].map((name) => join(TYPES, `engine/${name}.d.ts`)),
  );
  for (const file of named) {
    for (const [, module] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()['"](\.[^'"]*)\.ts['"]/g))
      named.add(join(dirname(file), `${module}.d.ts`));
  }
  for (const name of readdirSync(TYPES, { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.d.ts') && !named.has(join(TYPES, name))) rmSync(join(TYPES, name));
}

await ensureAssets();
await bundle();
declareTypes();
