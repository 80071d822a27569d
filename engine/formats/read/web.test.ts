import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as page from '../../index.ts';
import * as node from '../../node.ts';

const FILES = {
  '/names-model.json': { pieces: [{ shape: 'model', file: 'slow.glb' }] },
  '/names-buffer.gltf': {
    asset: { version: '2.0' },
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 1] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: 'slow.bin', byteLength: 36 }],
  },
};

test.each([
  ['slow.json', node],
  ['names-model.json', node],
  ['names-buffer.gltf', node],
  ['names-model.json', page],
])('calling off %s ends the download that hangs, and rejects with the reason', async (name, { loadLevel }) => {
  const server = createServer(({ url }, response) => {
    if (FILES[url]) response.end(JSON.stringify(FILES[url]));
    else response.write('{', () => server.emit('hanging', response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = `http://127.0.0.1:${server.address().port}/`;
  vi.stubGlobal('location', { href: site });
  onTestFinished(() => {
    server.close().closeAllConnections();
    vi.unstubAllGlobals();
  });

  const [controller, reason] = [new AbortController(), new Error('Another level was chosen.')];
  const outcome = loadLevel(site + name, { signal: controller.signal }).catch((error) => error);
  const [response] = await Promise.race([once(server, 'hanging'), outcome.then((early) => Promise.reject(early))]);
  controller.abort(reason);
  await once(response, 'close');
  expect(await outcome).toBe(reason);
});
