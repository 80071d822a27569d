import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../support/test.ts';

export function writeNavigationPage(root) {
  mkdirSync(root, { recursive: true });
  cpSync(join(import.meta.dirname, 'navigation-page.js'), join(root, 'main.js'));
  writeFileSync(
    join(root, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  return root;
}

export async function checkNavigationPage(page) {
  const ask = async (name) => {
    await page.waitForFunction('window.maker');
    return page.evaluate(`maker.${name}()`);
  };
  let workers = 0;
  page.on('worker', () => workers++);
  const withoutWork = { status: 'arrived', tiles: 0, trials: 0 };

  const shares = await ask('build');
  expect([workers, shares[0], shares.at(-1)]).toEqual([1, 0, 1]);
  expect(shares.length).toBeGreaterThan(5);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(await ask('travel')).toEqual(withoutWork);

  await page.reload();
  expect(await ask('load')).toBe(true);
  expect(await ask('travel')).toEqual(withoutWork);

  // The wall lies within one tile.
  await ask('addWall');
  expect(await ask('load')).toBe(false);
  expect(await ask('travel')).toEqual({ ...withoutWork, tiles: 1 });
  await ask('build');
  expect([workers, await ask('travel')]).toEqual([2, withoutWork]);
}
