import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fileUrl } from '../../common/file-url.ts';
import { folderWith, itOnPosix } from '../testing/folder.ts';
import { Grants } from './grants.ts';
import { serve } from './serve.ts';

function setUp(files = {}) {
  const at = folderWith({
    'bundle/index.html': 'page',
    'bundle-next/secret.txt': 'SECRET',
    'secret.txt': 'SECRET',
    'model/house.gltf': '{}',
    'model/maps/wall 100%.png': 'wall',
    'model-next/secret.txt': 'SECRET',
    ...files,
  });
  const grants = new Grants();
  const get = (url, init?) => serve(new Request(url, init), at('bundle'), grants);
  const status = async (name, more = '') => (await get(fileUrl(at(name)) + more)).status;
  return { at, grants, get, status };
}

it('serves the page under a strict policy', async () => {
  const page = await setUp().get('app://surefoot/index.html');
  expect(await page.text()).toBe('page');
  expect(page.headers.get('Content-Security-Policy')).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
});

it("serves a model's folder once the model is granted, as plain bytes", async () => {
  const { at, grants, get, status } = setUp();
  expect(await status('model/house.gltf')).toBe(403);
  grants.addFile(at('model/house.gltf'));
  const wall = await get(fileUrl(at('model/maps/wall 100%.png')));
  expect([await wall.text(), wall.headers.get('Content-Length'), wall.headers.get('Content-Type')]).toEqual([
    'wall',
    '4',
    'application/octet-stream',
  ]);
  expect(await status('model/missing.bin')).toBe(404);
  expect(await status('missing.bin')).toBe(403);
  rmSync(at('model'), { recursive: true });
  expect(await status('model/house.gltf')).toBe(404);
});

it('grants what a JSON file names, wherever that is, and no more', async () => {
  const { at, grants, status } = setUp({
    'runs/a.json': Buffer.from(
      '\ufeff// a " mark\n{"Level": "..\\\\levels\\\\caf\\u00e9.JSON", "x": "../secret.txt"}',
      'utf16le',
    ),
    'runs/other.json': '{}',
    'levels/café.JSON': '{"pieces": [{"file": "../model/house.gltf"}, {"file": "gone.glb"}]}',
  });
  grants.addFile(at('runs/a.json'));
  const names = ['levels/café.JSON', 'runs/a.json', 'levels/café.JSON', 'model/maps/wall 100%.png', 'levels/gone.glb'];
  const statuses = [];
  for (const name of [...names, 'secret.txt', 'runs/other.json']) statuses.push(await status(name));
  expect(statuses).toEqual([403, 200, 200, 200, 404, 403, 403]);
});

itOnPosix("keeps a model's buffers inside its folder, even where another grant reaches", async () => {
  const { at, grants, status } = setUp();
  grants.addFile(at('model/house.gltf'));
  grants.addFile(at('everything.glb'));
  symlinkSync(at('secret.txt'), at('model/link.bin'));
  const inside = `&inside=${encodeURIComponent(at('model/'))}`;
  expect(await status('model/maps/wall 100%.png', inside)).toBe(200);
  expect(await status('model/link.bin', inside)).toBe(403);
  expect(await status('secret.txt', inside)).toBe(403);
});

itOnPosix('refuses folders, pipes, other hosts and other methods', async () => {
  const { at, grants, get, status } = setUp();
  grants.addFile(at('model/house.gltf'));
  execFileSync('mkfifo', [at('model/pipe.bin')]);
  expect([await status('model/maps'), await status('model/pipe.bin')]).toEqual([403, 403]);
  expect((await get('app://other/index.html')).status).toBe(403);
  expect((await get('app://surefoot/index.html', { method: 'POST' })).status).toBe(403);
});

itOnPosix('serves nothing outside its roots, whatever the dots, encoding or links', async () => {
  const { at, grants, get } = setUp();
  grants.addFile(at('model/house.gltf'));
  for (const root of ['model', 'bundle']) {
    symlinkSync(at(), at(`${root}/up`));
    symlinkSync(at('secret.txt'), at(`${root}/link`));
  }
  const step = fc.constantFrom(
    '..',
    '%2e%2e',
    '%252e%252e',
    '.',
    '',
    'up',
    'maps',
    '%00',
    '%',
    '../model-next',
    '../bundle-next',
  );
  const slash = fc.constantFrom('/', '%2f', '%5c', '\\', '//');
  const start = fc.constantFrom(
    'app://surefoot/',
    `app://surefoot/file?path=${at('model/')}`,
    'app://surefoot/file?path=',
  );
  const way = fc.array(fc.tuple(step, slash), { maxLength: 3 }).map((steps) => steps.flat().join(''));
  await fc.assert(
    fc.asyncProperty(start, way, fc.constantFrom('secret.txt', 'link', at('secret.txt')), async (...parts) => {
      expect(await (await get(parts.join(''))).text()).not.toContain('SECRET');
    }),
    { seed: 9, numRuns: 1000 },
  );
});
