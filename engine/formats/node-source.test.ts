import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { nodeSource } from './node-source.ts';

const root = mkdtempSync(join(tmpdir(), 'surefoot-source-'));
const inside = join(root, 'model');
mkdirSync(inside);
writeFileSync(join(root, 'outer.bin'), 'outer');
writeFileSync(join(inside, '..own.bin'), 'own');
afterAll(() => rmSync(root, { recursive: true }));

// Making a link takes a privilege on Windows.
const withLinks = test.skipIf(process.platform === 'win32');

withLinks('a link cannot lead out of the folder that a file must lie in', async () => {
  symlinkSync(join(root, 'outer.bin'), join(inside, 'link.bin'));
  symlinkSync(root, join(inside, 'up'));
  for (const name of ['link.bin', 'up/outer.bin']) {
    await expect(nodeSource.read(join(inside, name), { limit: 99, inside })).rejects.toThrow('it lies outside');
  }
  expect(await nodeSource.read(join(inside, 'link.bin'), { limit: 99 })).toHaveLength(5);
});

withLinks('the folder itself may be reached through a link', async () => {
  const alias = join(root, 'alias');
  symlinkSync(inside, alias);
  expect(await nodeSource.read(join(alias, '..own.bin'), { limit: 99, inside: alias })).toHaveLength(3);
});

test.each([
  ['gone.bin', 'there is no such file'],
  ['model', 'this is a folder'],
  ['outer.bin', 'larger than the limit'],
])('%s: %s', async (name, cause) => {
  await expect(nodeSource.read(join(root, name), { limit: 4 })).rejects.toThrow(cause);
});
