import { expect, test } from 'vitest';
import { load } from '../../playback/testing/play.ts';
import { tooLarge } from './source.ts';
import { FLOOR, levelFrom } from './testing/files.ts';
import { ModelMaker } from './testing/models.ts';

const moving = (motion) => levelFrom({ '/a.json': { pieces: [FLOOR, { shape: 'box', size: [1, 1, 1], motion }] } });

test('a speed without a path earns a warning', async () => {
  const { warnings } = await moving({ speed: 2 });
  expect(warnings).toEqual([expect.stringMatching(/a\.json:\d+:\d+: pieces\[1\].*"path"/)]);
});

test('a step that rounds to no tick earns a warning', async () => {
  const { warnings } = await load({ steps: [{ seconds: 1 }, { seconds: 0.005, press: ['jump'] }] });
  expect(warnings).toEqual([expect.stringContaining('steps[1] lasts under half a tick')]);
});

test("a node's name extra names its piece, unless it is an exporter's copy of the node's own", async () => {
  const shop = new ModelMaker();
  shop.floor();
  shop.node('Cube', { mesh: shop.box(), at: [0, 1, 0], extras: { name: 'crate', mass: 5 } });
  shop.node('Cube.001', { mesh: shop.box(), at: [3, 1, 0], extras: { name: 'plinth' } });
  shop.node('Wall_002', { mesh: shop.box(), at: [6, 1, 0], extras: { name: 'Wall 002' } });
  // A model that the level names stays whole, but for the nodes that ask to be pieces.
  const pieces = [{ shape: 'model', file: 'm.glb', name: 'whole' }];
  const level = await levelFrom({ '/l.json': { pieces }, '/m.glb': await shop.glb() });
  expect(level.pieces.map(({ name }) => name)).toEqual(['whole', 'crate', 'plinth']);
});

test('a small limit is stated in kilobytes', () => {
  expect(tooLarge('/keybinds.toml', 65_536).cause).toContain('64 kB');
});
