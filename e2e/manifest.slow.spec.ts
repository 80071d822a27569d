import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureAssets } from '../assets/build.ts';
import { cheaply, until } from './support/game.ts';
import { writeCourse, writeSecondGame } from './support/second-game.ts';
import { expect, test } from './support/test.ts';

test("a maker's game has its own name, colours, music and keys, and a run under its tuning counts", async ({
  folder,
  launch,
}) => {
  const app = await launch(cheaply(folder, '--game', await writeSecondGame(folder)));
  const { page } = app;
  await expect(page.getByText('Small steps & <giant> leaps')).toBeVisible({ timeout: 60_000 });
  await expect(page).toHaveTitle("Mo's Moon Hop");
  expect(await page.evaluate(() => document.documentElement.style.getPropertyValue('--orange'))).toBe('#7fd8ff');
  await expect(page.locator('.logo img')).toHaveJSProperty('naturalWidth', 512);
  await expect(page.locator('audio')).toHaveJSProperty('duration', 1);
  await expect(page.locator('audio')).toHaveJSProperty('paused', false);
  await page.evaluate(() => window.desktop.setSettings({ masterVolume: 100, musicVolume: 50 }));
  await expect(page.locator('audio')).toHaveJSProperty('volume', 0.25);

  await page.getByRole('button', { name: 'Time trials' }).click();
  await expect(page.getByRole('heading', { name: 'Near side' })).toBeVisible();
  await page.getByRole('button', { name: 'The Crater' }).click();
  await until(app, ({ screen, clock }) => screen === null && clock === 0);
  await page.keyboard.down('e');
  await expect.poll(() => existsSync(join(app.configFolder, 'records/crater.json')), { timeout: 60_000 }).toBe(true);
  expect(app.errors).toEqual([]);
});

test('the Workshop doubts a level in centimetres, and remembers it, its scale and the character', async ({
  folder,
  launch,
}) => {
  const [level, { android }] = [join(folder, 'huge.glb'), await ensureAssets()];
  await writeCourse(level, 100);
  const first = await launch(cheaply(folder, '--level', level));
  await until(first, ({ ready, notices }) => ready && /3,000 m across.*scale of 0.01 /.test(notices.join()));
  await first.electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, android);
  await first.page.keyboard.press('Escape');
  await first.page.getByRole('button', { name: 'Workshop' }).click();
  await first.page.getByRole('button', { name: 'Open a character' }).click();
  await until(first, { ready: true, characterPath: android });
  await first.page.getByRole('button', { name: 'Scale of the level' }).locator('[data-step="-1"]').click();
  await expect(first.page.getByRole('button', { name: 'Scale of the level: × 0.5' })).toBeVisible();
  await first.close();

  const second = await launch(cheaply(folder));
  await until(second, { ready: true, screen: 'title', characterPath: android });
  await second.page.getByRole('button', { name: 'Workshop' }).click();
  await second.page.getByRole('button', { name: 'huge.glb' }).click();
  await until(second, { ready: true, level });
  // The finish stood 800 m ahead.
  const ahead = await second.page.evaluate(() => window.surefoot.simulation?.level.pieces[1].position[2]);
  expect(ahead).toBeCloseTo(-400);
});
