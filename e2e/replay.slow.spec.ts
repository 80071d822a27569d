import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRun, runToText } from '../renderer/game/replay/run-file.ts';
import type { App } from './support/app.ts';
import { drop } from './support/drop.ts';
import { cheaply, stateOf, until } from './support/game.ts';
import { expect, test } from './support/test.ts';
import { plugPad } from './support/virtual-pad.ts';

const RELEASED = join(import.meta.dirname, 'released/0.1.0');
const DASH = join(RELEASED, 'dash.json');
const NAME = '<img src=x> Zoë';

const press = ({ page }: App, name: string) => page.getByRole('button', { name, exact: true }).first().click();
const eye = ({ page }: App) => page.evaluate(() => window.surefoot.presenter?.stage.camera.position.toArray() ?? []);
const only = (folder: string): string => join(folder, readdirSync(folder)[0]);

async function replayHas(app: App, wanted: object): Promise<void> {
  await expect.poll(async () => (await stateOf(app)).replay, { timeout: 60_000 }).toMatchObject(wanted);
}

/** Goes straight ahead from a fresh start until the results show. */
async function sprint(app: App): Promise<void> {
  await app.page.evaluate(() => {
    const { surefoot } = window;
    while (!surefoot.state().screen) surefoot.step(10, { forward: 1, down: { sprint: true } });
  });
}

test('a run is watched, exported, and raced from another config folder', async ({ launch, folder }) => {
  const mine = cheaply(folder, '--level', DASH);
  cpSync(join(RELEASED, 'config/records'), join(mine.configFolder, 'records'), { recursive: true });
  const { ticks } = JSON.parse(readFileSync(join(mine.configFolder, 'records/dash-a037e81c.json'), 'utf8'));
  let app = await launch(mine);
  await until(app, { ready: true, screen: null });

  await test.step('a ghost of release 0.1.0 plays to its end, and is scrubbed by mouse and keyboard', async () => {
    const { keyboard } = app.page;
    await keyboard.press('Escape');
    for (const name of ['Time trials', 'Replays', 'Watch']) await press(app, name);
    await replayHas(app, { tick: ticks, isPlaying: false });
    expect((await eye(app))[2]).toBeLessThan(-6);
    await app.page.getByRole('slider').click();
    const middle = (await stateOf(app)).replay?.tick ?? 0;
    expect(Math.abs(middle - ticks / 2)).toBeLessThan(2);
    await keyboard.press('Home');
    await replayHas(app, { tick: 0 });
    await keyboard.press('ArrowDown');
    await keyboard.press('Space');
    await replayHas(app, { speed: 0.5, isPlaying: true });
    await press(app, 'Pause');
  });

  await test.step('a pad flies the camera and takes a photo, which has the pixels of the window', async () => {
    const pad = await plugPad(app);
    const [, , before] = await eye(app);
    await pad.axis('leftY', 1);
    await expect.poll(async () => (await eye(app))[2]).toBeGreaterThan(before + 2);
    await pad.axis('leftY', 0);
    await replayHas(app, { isFree: true });
    await pad.button('PadWest', true);
    await expect(app.page.getByText('The photo was saved')).toBeVisible();
    const photo = only(join(mine.configFolder, 'photos'));
    await expect(app.page.getByText(photo)).toBeVisible();
    const png = readFileSync(photo);
    expect(png.readUInt32BE(16)).toBe(await app.page.evaluate(() => innerWidth));
    expect(png.length, 'a blank picture packs into 3 kB').toBeGreaterThan(20_000);
    await pad.button('PadEast', true);
    await until(app, { screen: 'runs', replay: null, ticks: 90, clock: 0 });
    await pad.unplug();
  });

  await test.step('it is exported under a name', async () => {
    await app.page.getByRole('button', { name: 'Your name' }).click();
    await app.page.getByRole('textbox').fill(NAME);
    for (const name of ['Done', 'Export']) await press(app, name);
    await expect(app.page.getByText('The run was exported')).toBeVisible();
  });
  expect(app.errors).toEqual([]);
  await app.close();

  const run = only(join(mine.configFolder, 'runs'));
  mkdirSync(join(folder, 'friend'));
  const theirs = cheaply(join(folder, 'friend'), '--level', DASH, run);
  app = await launch(theirs);
  const { page } = app;

  await test.step('named on the command line, it is offered with its name as text', async () => {
    await until(app, { ready: true, screen: 'offer' });
    await expect(page.getByText(NAME)).toBeVisible();
    await expect(page.locator('img')).toHaveCount(0);
    await press(app, 'Back');
  });

  await test.step('a damaged run, or one of another course, is refused and changes nothing', async () => {
    const text = readFileSync(run, 'utf8');
    const foreign = (changes: object) => runToText({ ...parseRun(run, text), ...changes });
    const bad = {
      'cut.sfrun': [text.slice(0, 2000), /cut.sfrun:10:/],
      'huge.sfrun': [text.padEnd(17 << 20), /limit of 16 MB.*huge.sfrun/],
      'moon.sfrun': [foreign({ game: 'moon' }), /another game, "moon".*moon.sfrun/],
      'lost.sfrun': [foreign({ course: 'lost' }), /"Dash", which is no course.*lost.sfrun/],
    } as const;
    for (const [name, [content, message]] of Object.entries(bad)) {
      writeFileSync(join(folder, name), content);
      await drop(app, join(folder, name));
      await expect(page.getByRole('alert')).toContainText(message);
      expect(await stateOf(app)).toMatchObject({ screen: 'pause', level: DASH });
    }
  });

  await test.step('dropped on the window, it is raced, and the new run can be watched', async () => {
    await drop(app, run);
    await press(app, 'Race it');
    await until(app, { ready: true, screen: null, clock: 0 });
    await expect(page.getByText(NAME)).toBeVisible();
    await page.evaluate(() => {
      window.surefoot.freeze();
      window.surefoot.step(5, { forward: 1 });
    });
    expect((await stateOf(app)).hasGhost).toBe(true);
    await sprint(app);
    const finished = (await stateOf(app)).clock ?? 0;
    const gap = (Math.abs(finished - ticks) / 60).toFixed(2);
    await expect(page.getByRole('row', { name: NAME })).toContainText(gap);
    await page.evaluate(() => window.surefoot.freeze(false));
    await press(app, 'Watch this run');
    await replayHas(app, { tick: finished });
    await page.keyboard.press('Escape');
    await until(app, { screen: 'results' });
    const record = readFileSync(join(theirs.configFolder, 'records/dash-a037e81c.json'), 'utf8');
    expect(JSON.parse(record)).toMatchObject({ ticks: finished, finishes: 1 });
  });
  expect(app.errors).toEqual([]);
});
