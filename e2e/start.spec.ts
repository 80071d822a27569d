import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cheaply, FLAT, stateOf, until, writeJson } from './support/game.ts';
import { expect, test } from './support/test.ts';

/** From the page's next load on, its android is held back until `letThrough`, and so is its first level. */
async function holdAndroid({ page }): Promise<void> {
  await page.addInitScript(() => {
    const { promise, resolve } = Promise.withResolvers();
    const { fetch } = window;
    window.letThrough = resolve;
    window.fetch = async (url, options) => {
      if (/android/.test(String(url))) await promise;
      return fetch(url, options);
    };
  });
}

test('the title works before its level is built, and Play waits behind the loading screen', async ({
  launch,
  folder,
}) => {
  writeJson(folder, 'home.json', FLAT);
  const game = writeJson(folder, 'game.json', { name: 'Quick', home: 'home.json' });
  const app = await launch(cheaply(folder, '--game', game));
  const choose = (name: string) => app.page.getByRole('button', { name, exact: true }).click();
  const letThrough = () => app.page.evaluate(() => window.letThrough());
  await until(app, { ready: true, screen: 'title' });
  await holdAndroid(app);

  await app.page.reload();
  await choose('Settings');
  expect(await stateOf(app)).toMatchObject({ ready: false, level: null, screen: 'settings' });
  await letThrough();
  await until(app, { ready: true, screen: 'settings' });

  await app.page.reload();
  await choose('Play');
  await expect(app.page.getByRole('progressbar')).toBeVisible();
  await letThrough();
  await until(app, { ready: true, screen: null, notices: [] });

  writeFileSync(join(folder, 'home.json'), '{ "pieces": [');
  await app.page.reload();
  await choose('Play');
  await letThrough();
  await expect(app.page.getByRole('button', { name: 'Play', exact: true })).toBeDisabled();
  expect((await stateOf(app)).notices.join()).toMatch(/home\.json:1:\d+: the file ends/);
  expect(app.errors).toEqual([]);
});
