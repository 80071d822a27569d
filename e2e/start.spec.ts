import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cheaply, FLAT, stateOf, until, writeJson } from './support/game.ts';
import { expect, test } from './support/test.ts';

/** Loads the page again with its android held back, and so its first level. Gives the function that lets it through. */
async function restartHeld({ page }): Promise<() => Promise<void>> {
  await page.addInitScript(() => {
    const { promise, resolve } = Promise.withResolvers();
    const { fetch } = window;
    window.letThrough = resolve;
    window.fetch = async (url, options) => {
      if (/android/.test(String(url))) await promise;
      return fetch(url, options);
    };
  });
  await page.reload();
  return () => page.evaluate(() => window.letThrough());
}

test('the title works before its level is built, and Play waits behind the loading screen', async ({
  launch,
  folder,
}) => {
  writeJson(folder, 'home.json', FLAT);
  const game = writeJson(folder, 'game.json', { name: 'Quick', home: 'home.json' });
  const app = await launch(cheaply(folder, '--game', game));
  const choose = (name: string) => app.page.getByRole('button', { name, exact: true }).click();
  await until(app, { ready: true, screen: 'title' });

  let letThrough = await restartHeld(app);
  await choose('Settings');
  expect(await stateOf(app)).toMatchObject({ ready: false, level: null, screen: 'settings' });
  await letThrough();
  await until(app, { ready: true, screen: 'settings' });

  letThrough = await restartHeld(app);
  await choose('Play');
  await expect(app.page.getByRole('progressbar')).toBeVisible();
  await letThrough();
  await until(app, { ready: true, screen: null, notices: [] });

  writeFileSync(join(folder, 'home.json'), '{ "pieces": [');
  letThrough = await restartHeld(app);
  await choose('Play');
  await letThrough();
  await expect(app.page.getByRole('button', { name: 'Play', exact: true })).toBeDisabled();
  expect((await stateOf(app)).notices.join()).toMatch(/home\.json:1:\d+: the file ends/);
  expect(app.errors).toEqual([]);
});
