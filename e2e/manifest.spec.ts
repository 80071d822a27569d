import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cheaply, until } from './support/game.ts';
import { writeSecondGame } from './support/second-game.ts';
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
  await until(app, ({ screen, clock }) => screen === null && (clock ?? 0) > 0);
  await page.keyboard.down('e');
  await expect.poll(() => existsSync(join(app.configFolder, 'records/crater.json')), { timeout: 60_000 }).toBe(true);
  expect(app.errors).toEqual([]);
});
