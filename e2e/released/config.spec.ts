import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { collect, desktopState } from '../desktop/bridge.ts';
import { cheaply, until } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { plugPad } from '../support/virtual-pad.ts';

const RELEASED = join(import.meta.dirname, '0.1.0');

test('a config folder of 0.1.0 opens whole, and a save keeps its comments', async ({ launch, folder }) => {
  const options = cheaply(folder);
  cpSync(RELEASED, folder, { recursive: true });
  const read = (top: string, name: string) => readFileSync(join(top, 'config', name), 'utf8');
  let app = await launch(options);

  await test.step('a built-in course shows its record', async () => {
    await until(app, { ready: true, screen: 'title' });
    await app.page.getByRole('button', { name: 'Time trials' }).click();
    await expect(app.page.getByRole('button', { name: /^The Climb/ })).toContainText('Best 1:11.25');
  });

  await test.step('bindings, settings and the tuning arrive', async () => {
    expect(await desktopState(app)).toMatchObject({
      problems: [],
      bindings: { forward: ['KeyU', 'ArrowUp'], jump: ['Space', 'PadSouth'], crouch: ['KeyB', 'PadEast'], zoomIn: [] },
      settings: { quality: 'low', renderScale: 25, shadows: false, fieldOfView: 82, rumble: 40 },
    });
    expect(await app.page.evaluate(() => window.surefoot.character.tuning.walkSpeed)).toBe(4.5);
  });
  await app.close();
  app = await launch({ ...options, args: ['--level', join(folder, 'dash.json')] });
  const { page } = app;

  await test.step('the ghost runs, and the record is the time to beat', async () => {
    await until(app, { ready: true, screen: null });
    await page.keyboard.press('KeyR');
    await page.evaluate(() => window.surefoot.step(1, { down: { jump: true } }));
    await until(app, ({ hasGhost, clock }) => hasGhost && clock > 0);
    await page.evaluate(() => window.surefoot.step(240));
    await page.keyboard.down('KeyU');
    await expect(page.getByRole('complementary', { name: 'Your run' })).toContainText('0:03.88');
    await page.keyboard.up('KeyU');
  });

  await test.step('the pad has its mapping', async () => {
    const events = await collect(app, 'pad');
    await (await plugPad(app, { name: 'Old pad', mapped: false })).tap(0);
    await expect.poll(async () => JSON.stringify(await events())).toContain('PadNorth');
  });

  await page.evaluate(() => window.desktop.setBindings({ jump: ['KeyN'] }));
  await page.evaluate(() => window.desktop.setSettings({ fieldOfView: 60 }));
  expect(app.errors).toEqual([]);
  await app.close();
  expect(read(folder, 'keybinds.toml')).toMatch(/^jump = .*KeyN.*# thumb$/m);
  expect(read(folder, 'settings.toml')).toMatch(/^fieldOfView = 60/m);
  for (const name of ['keybinds.toml', 'settings.toml'])
    expect(read(folder, name).match(/#.*/g)).toEqual(expect.arrayContaining(read(RELEASED, name).match(/#.*/g)));
  // The old record's medal unlocks a colour, which is saved beside it.
  const records = readdirSync(join(folder, 'config/records')).filter((name) => name !== 'android.colours.json');
  expect(records).toEqual(readdirSync(join(RELEASED, 'config/records')));
});
