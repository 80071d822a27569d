import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './support/app.ts';
import { cheaply, until } from './support/game.ts';
import { expect, test } from './support/test.ts';

const gemsTaken = ({ page }: App) =>
  page.evaluate(() => {
    const { simulation, character } = window.surefoot;
    return simulation.world.withRole('pickup').filter(({ id }) => character.actor.taken.has(id)).length;
  });

test("the Yard's gems and stations outlast R and a restart, until the player starts over", async ({
  launch,
  folder,
}) => {
  const options = cheaply(folder, '--level', 'yard');
  const saved = () => JSON.parse(readFileSync(join(options.configFolder, 'records/yard.progress.json'), 'utf8'));
  let app = await launch(options);
  await until(app, { ready: true, screen: null });
  await app.page.evaluate(() => {
    const { surefoot } = window;
    surefoot.freeze();
    for (const position of [
      [0, 0.1, 40],
      [22.4, 0.1, 5],
    ]) {
      surefoot.character.actor.teleport({ position, yaw: 0 });
      surefoot.step(2);
    }
  });
  await app.page.keyboard.press('KeyR');
  await until(app, { ticks: 0 });
  expect(await gemsTaken(app)).toBe(1);
  await app.close();
  expect(saved()).toEqual({ version: 1, gems: ['0,100,4000'], stations: ['Seesaw'] });

  app = await launch(options);
  await until(app, { ready: true, screen: null });
  expect(await gemsTaken(app)).toBe(1);
  await app.page.keyboard.press('Escape');
  await app.page.getByRole('button', { name: /^Checklist/ }).click();
  await expect(app.page.getByRole('heading', { name: 'Gems 1 / 12' })).toBeVisible();
  await expect(app.page.locator('li.done', { hasText: 'Seesaw' })).toBeVisible();
  await app.page.getByRole('button', { name: 'Start over' }).click();
  await app.page.getByRole('button', { name: 'Really forget all?' }).click();
  await expect.poll(saved).toEqual({ version: 1, gems: [], stations: [] });
  expect(await gemsTaken(app)).toBe(0);
  expect(app.errors).toEqual([]);
});
