import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './support/app.ts';
import { cheaply, FLOOR, levelOf, stateOf, until, writeJson } from './support/game.ts';
import { expect, test } from './support/test.ts';
import { plugPad } from './support/virtual-pad.ts';

const SQUARE = { ...FLOOR, size: [16, 1, 16] };
const GEM = { shape: 'box', size: [0.5, 0.5, 0.5], position: [-5, 1, 0], role: 'pickup' };
const FINISH = { shape: 'box', size: [4, 3, 0.2], position: [0, 1.5, -3], role: 'finish' };

/** A maker's game, whose home has these markers. */
function homeWith(folder: string, markers: object[]) {
  const home = writeJson(folder, 'home.json', levelOf([SQUARE, GEM], { markers }));
  writeJson(folder, 'dash.json', levelOf([SQUARE, FINISH], { medals: { gold: 5, silver: 8, bronze: 9 } }));
  const game = writeJson(folder, 'game.json', { name: 'Small', home: 'home.json', courses: ['dash.json'] });
  return cheaply(folder, '--game', game, '--level', home);
}

const walk = ({ page }: App, ticks: number) =>
  page.evaluate((ticks) => window.surefoot.step(ticks, { forward: 1 }), ticks);
const isDrawn = ({ page }: App, name: string) =>
  page.evaluate((name) => {
    window.surefoot.step(15);
    return window.surefoot.presenter.stage.scene.getObjectByName(name)?.visible;
  }, name);

test('a portal leads to its trial and back, and the medal unlocks a colour that a pad chooses', async ({
  launch,
  folder,
}) => {
  const options = homeWith(folder, [
    { name: 'door', position: [0, 0, -5], data: { portal: 'dash' } },
    { name: 'typo', position: [5, 0, 5], data: { portal: 'dush' } },
  ]);
  let app = await launch(options);
  await until(app, { ready: true, focused: true });
  await app.page.evaluate(() => window.surefoot.freeze());
  await expect.poll(() => isDrawn(app, 'portals')).toBe(true);
  expect((await stateOf(app)).notices.join()).toContain('home.json: the portal at 5, 0, 5 names “dush”');

  await walk(app, 110);
  await until(app, ({ ready, level }) => ready && level.endsWith('dash.json'));
  expect(await isDrawn(app, 'portals')).toBe(false);
  await walk(app, 150);
  await until(app, { screen: 'results' });
  await app.page.getByRole('button', { name: 'Back through the portal' }).click();
  const { position } = await until(app, ({ ready, level }) => ready && level.endsWith('home.json'));
  expect(position[2]).toBeCloseTo(-2, 0);

  await app.page.evaluate(() => window.surefoot.freeze(false));
  const pad = await plugPad(app);
  await pad.tap('PadStart');
  const focused = app.page.locator(':focus');
  for (const item of ['Resume', 'Restart', 'Checklist']) {
    await expect(focused).toContainText(item);
    await pad.tap('PadDown');
  }
  await pad.tap('PadSouth');
  await expect(focused).toContainText('Ivory');
  await pad.tap('PadDown');
  await expect(app.page.getByRole('img', { name: 'Copper' })).toBeVisible();
  await pad.tap('PadSouth');
  await expect(app.page.getByRole('radio', { checked: true })).toContainText('Copper');
  expect(app.errors).toEqual([]);
  await app.close();
  const saved = readFileSync(join(options.configFolder, 'records/android.colours.json'), 'utf8');
  expect(JSON.parse(saved)).toEqual({ version: 1, chosen: 'copper', unlocked: ['copper'] });

  app = await launch(options);
  await until(app, { ready: true, screen: null });
  await app.page.keyboard.press('Escape');
  await app.page.getByRole('button', { name: 'Colours' }).click();
  await expect(app.page.getByRole('radio', { checked: true })).toContainText('Copper');
});

test("an inhabitant wins a race from outside the player's simulation, and keeps out of a recording", async ({
  launch,
  folder,
}) => {
  const options = homeWith(folder, [
    { name: 'start', position: [-2.2, 0, 0], data: { inhabitant: '<b>Bo</b>', races: true } },
    { name: 'over the gem', position: [-7.4, 0, 0], data: { inhabitant: '<b>Bo</b>' } },
  ]);
  writeFileSync(join(options.configFolder, 'settings.toml'), '[graphics]\nquality = "low"\nrenderScale = 25\n');
  const app = await launch(options);
  await until(app, { ready: true, focused: true });
  await app.page.evaluate(() => window.surefoot.freeze());
  const phase = async () => (await isDrawn(app, 'inhabitants')) && (await stateOf(app)).lap?.phase;
  await expect.poll(phase, { intervals: [30], timeout: 120_000 }).toBe('lost');
  await expect(app.page.getByText('<b>Bo</b> wins')).toBeVisible();
  const { characters, taken } = await app.page.evaluate(() => ({
    characters: window.surefoot.simulation.characters.length,
    taken: window.surefoot.character.actor.taken.size,
  }));
  expect([characters, taken]).toEqual([1, 0]);
  await app.page.keyboard.press('F6');
  await expect.poll(() => isDrawn(app, 'inhabitants')).toBe(false);
  expect(app.errors).toEqual([]);
});
