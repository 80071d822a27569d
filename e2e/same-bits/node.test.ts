import { expect, test } from 'vitest';
import { play } from './scene.ts';

// After a change that is meant to move things otherwise: npm run unit -- same-bits --update
test('Node ends on the stored checksum', async () => {
  await expect(await play()).toMatchFileSnapshot('hash.txt');
});
