import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { cheaply, FLAT, FLOOR, levelOf, until, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { plugPad } from '../support/virtual-pad.ts';

const gate = (role, z) => ({ shape: 'box', size: [40, 3, 0.5], position: [0, 1.5, z], role });
const DASH = levelOf([FLOOR, gate('checkpoint', -6), gate('finish', -14)], { title: 'Dash' });

const button = ({ page }, name) => page.getByRole('button', { name });
const picture = ({ page }, name) =>
  process.env.PICTURES && page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
/** How many listening or connected TCP sockets the main process has. */
const sockets = ({ electron }) =>
  electron.evaluate(() => process.getActiveResourcesInfo().filter((name) => name.startsWith('TCP')).length);

async function type(app, field, text) {
  await button(app, field).click();
  await app.page.getByRole('textbox').fill(text);
  await app.page.keyboard.press('Enter');
}

test('one window hosts, another joins by pad, and both agree on the result of a race', async ({ launch, folder }) => {
  test.setTimeout(400_000);
  writeJson(folder, 'home.json', FLAT);
  writeJson(folder, 'dash.json', DASH);
  const game = writeJson(folder, 'game.json', { version: 1, name: 'Dash', home: 'home.json', courses: ['dash.json'] });
  const open = async (name) => {
    mkdirSync(join(folder, name));
    const app = await launch(cheaply(join(folder, name), '--game', game));
    await until(app, { ready: true, screen: 'title' });
    await button(app, 'Race together').click();
    return app;
  };

  const host = await open('host');
  await type(host, 'Your name', '<b>Ann');
  await picture(host, 'together');
  expect(await sockets(host), 'nothing is open before the player hosts').toBe(0);
  await button(host, 'Host for this computer only').click();
  await expect(host.page.locator('.room .code')).toBeVisible();
  const [address, code] = await Promise.all(['.address', '.code'].map((part) => host.page.locator(part).textContent()));
  expect(await sockets(host)).toBeGreaterThan(0);

  const guest = await open('guest');
  await type(guest, 'Address', address);
  await until(guest, { focused: true });
  const pad = await plugPad(guest);
  const { tap } = pad;
  const focused = () => guest.page.evaluate(() => document.activeElement.textContent);
  const move = async (direction) => {
    const before = await focused();
    await tap(direction);
    await expect.poll(focused, { intervals: [30] }).not.toBe(before);
  };
  const choose = async (text) => {
    while (!(await focused()).startsWith(text)) await move('PadDown');
    await tap('PadSouth');
  };

  await test.step('the code is entered by pad', async () => {
    await choose('Room code');
    await expect.poll(focused).toBe('B');
    for (const [i, letter] of [...code].entries()) {
      for (let at = await focused(); at !== letter; at = await focused()) {
        const rows = Number(letter > 'M') - Number(at > 'M');
        await move(rows ? (rows > 0 ? 'PadDown' : 'PadUp') : letter > at ? 'PadRight' : 'PadLeft');
      }
      await tap('PadSouth');
      await expect(guest.page.getByRole('textbox')).toHaveValue(code.slice(0, i + 1));
    }
    await picture(guest, 'keys');
    while (!['Done', 'Erase'].includes(await focused())) await move('PadDown');
    if ((await focused()) === 'Erase') await move('PadLeft');
    await tap('PadSouth');
    await expect.poll(focused).toContain('Room code');
    await choose('Join the room');
  });

  const rows = ({ page }) => page.getByRole('table', { name: 'Standings' }).getByRole('row');
  for (const app of [host, guest]) await expect(rows(app)).toHaveText(['<b>Ann', 'Runner']);
  await picture(host, 'lobby');
  await button(host, 'Choose a race').click();
  await button(host, 'Dash').click();
  await Promise.all(
    [host, guest].map((app) => until(app, { screen: null, level: expect.stringContaining('dash.json') })),
  );
  await host.page.keyboard.down('KeyW');
  await until(host, ({ position }) => position[2] < -4);
  await expect(guest.page.locator('.names bdi')).toBeVisible();
  await picture(guest, 'racing');
  await guest.page.keyboard.down('KeyW');

  for (const app of [host, guest]) await expect(app.page.getByRole('heading', { name: 'Results' })).toBeVisible();
  await expect(rows(host)).toHaveText([/^1 <b>Ann.*\d\.\d\d/, /^2 Runner.*\d\.\d\d/]);
  await expect(rows(guest)).toHaveText(await rows(host).allTextContents());
  await picture(guest, 'results');
  console.log(await rows(guest).allTextContents());

  await button(host, 'Close the room').click();
  await expect(guest.page.getByText('The server has shut down.')).toBeVisible();
  await until(guest, { screen: 'title' });
  for (const app of [host, guest]) await expect.poll(() => sockets(app)).toBe(0);
  await button(host, 'Race together').click();
  await button(host, 'Host for this computer only').click();
  await expect(rows(host)).toHaveText(['<b>Ann']);
  expect([host.errors, guest.errors]).toEqual([[], []]);
});
