import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './support/app.ts';
import { cheaply, FLOOR, levelOf, stateOf, until, writeJson } from './support/game.ts';
import { expect, test } from './support/test.ts';

const gate = (role: string, z: number) => ({ shape: 'box', size: [4, 3, 0.5], position: [0, 1.5, z], role });
const GEM = { shape: 'sphere', size: [0.4, 0.4, 0.4], position: [0, 1, -3], role: 'pickup' };
const COURSE = levelOf([FLOOR, GEM, gate('checkpoint', -6), gate('finish', -12)], {
  title: 'Dash',
  medals: { gold: 3, silver: 5, bronze: 9 },
});

/** Goes straight ahead, tick by tick, until it is past `z` or the results show. */
function advance({ page }: App, z: number, sprint = false): Promise<void> {
  return page.evaluate(
    ({ z, sprint }) => {
      const { surefoot } = window;
      while (surefoot.state().position[2] > z && !surefoot.state().screen) {
        surefoot.step(10, { forward: 1, down: { sprint } });
      }
    },
    { z, sprint },
  );
}

async function start(app: App): Promise<void> {
  await until(app, { ready: true, screen: null });
  await app.page.evaluate(() => window.surefoot.freeze());
  await app.page.keyboard.press('KeyR');
}

test('a time trial waits, splits, awards a medal, and keeps its record and ghost', async ({ launch, folder }) => {
  const options = cheaply(folder, '--level', writeJson(folder, 'dash.json', COURSE));
  const records = join(options.configFolder, 'records');
  let app = await launch(options);
  const score = () => app.page.getByRole('complementary', { name: 'Your run' });

  await test.step('the clock and the world wait while the player looks about', async () => {
    await start(app);
    await app.page.evaluate(() => window.surefoot.step(180, { yaw: 2 }));
    expect(await stateOf(app)).toMatchObject({
      clock: 0,
      ticks: 90,
      position: [0, expect.closeTo(0, 1), 0],
      hasGhost: false,
    });
  });

  await test.step('a gate is counted, and can be gone back to while the clock runs', async () => {
    await advance(app, -8);
    await expect(app.page.getByRole('img', { name: 'Gates 1 / 1' })).toBeVisible();
    await expect(app.page.getByRole('img', { name: 'Gems 1 / 1' })).toBeVisible();
    const { clock } = await stateOf(app);
    await app.page.keyboard.press('KeyT');
    await app.page.evaluate(() => window.surefoot.step(1));
    const back = await stateOf(app);
    expect([back.position[2], back.clock]).toEqual([expect.closeTo(-6, 0), clock + 1]);
  });

  await test.step('walking earns silver', async () => {
    await advance(app, -99);
    await expect(app.page.getByRole('heading', { name: 'New record' })).toBeVisible();
    await expect(score()).toContainText(/Silver medal0:04\.\d\d/);
  });
  expect(app.errors).toEqual([]);
  await app.close();

  await test.step('after a restart the ghost runs, and sprinting beats it', async () => {
    app = await launch(options);
    await start(app);
    await advance(app, -6.5, true);
    expect((await stateOf(app)).hasGhost).toBe(true);
    await expect(app.page.getByRole('status')).toContainText(/Gate 1 −0\.\d\d/);
    await advance(app, -99, true);
    await expect(score()).toContainText(/Gold medal.*Old best−\d\.\d\d0:04/);
  });

  await test.step('a run at a slower game speed, or in slow motion, is practice', async () => {
    await app.page.keyboard.press('KeyR');
    await until(app, { screen: null });
    await app.page.evaluate(() => window.desktop.setSettings({ gameSpeed: 50, captions: true }));
    await advance(app, -4, true);
    await expect(app.page.getByRole('log')).toContainText('Gem chimes');
    await expect(app.page.getByText('Practice', { exact: true })).toBeVisible();
    await app.page.evaluate(() => window.desktop.setSettings({ gameSpeed: 100 }));
    await app.page.keyboard.press('KeyR');
    await app.page.keyboard.press('F3');
    await advance(app, -99, true);
    await expect(score()).toContainText('Practice, so no record is kept');
  });

  await test.step('a damaged ghost is set aside, and the record stays', async () => {
    const names = readdirSync(records).sort();
    expect(names).toEqual([
      expect.stringMatching(/^dash-\w+\.ghost\.json$/),
      expect.stringMatching(/^dash-\w+\.json$/),
    ]);
    writeFileSync(join(records, names[0]), '{"version": 1, "ti');
    await app.page.evaluate(() => window.surefoot.open({ level: window.surefoot.state().level }));
    await expect(app.page.getByRole('alert')).toContainText('set aside');
    expect(readdirSync(records).sort()).toEqual([`${names[0]}.damaged`, names[1]]);
  });
});
