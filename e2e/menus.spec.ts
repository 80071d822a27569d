import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cheaply, until } from './support/game.ts';
import { expect, test } from './support/test.ts';
import { plugPad } from './support/virtual-pad.ts';

const focusedName = ({ page }) =>
  page.evaluate(() => (document.activeElement.ariaLabel ?? document.activeElement.textContent).trim());

/** Presses until the control of that name has the focus. */
async function goTo(app, press: () => Promise<void>, name: string): Promise<void> {
  for (let now = await focusedName(app), tries = 0; now !== name; now = await focusedName(app)) {
    expect(++tries, `${name} is within reach`).toBeLessThan(30);
    await press();
    await expect.poll(() => focusedName(app), { intervals: [10] }).not.toBe(now);
  }
}

/** Every control has a name, and the one with the focus looks different for it. */
async function expectLegible({ page }): Promise<void> {
  expect(await page.locator('.menus').ariaSnapshot()).not.toMatch(/- (button|slider|switch|tab|tablist)(:| \[|$)/m);
  const looks = await page.evaluate(() => {
    const control = document.activeElement;
    const parts = [control.closest('.row') ?? control, ...control.children];
    const look = () =>
      parts
        .map((part) => ['color', 'backgroundColor', 'outlineStyle'].map((name) => getComputedStyle(part)[name]))
        .join();
    const focused = look();
    control.blur();
    const blurred = look();
    control.focus();
    return [focused, blurred];
  });
  expect(looks[0]).not.toBe(looks[1]);
}

const setting = (app, name: string) =>
  expect.poll(
    () => new RegExp(`^${name} = (\\S+)`, 'm').exec(readFileSync(join(app.configFolder, 'settings.toml'), 'utf8'))?.[1],
  );

/** One tour of the menus, with a device's way to go down, go right, select, go back, and turn three pages. */
async function tour(app, { down, right, select, back, threePages }, fieldOfView: number): Promise<void> {
  const visit = async (name: string, screen: string, inside = async () => {}) => {
    await goTo(app, down, name);
    await select();
    await until(app, { screen });
    await expectLegible(app);
    await inside();
    await back();
    await expect.poll(() => focusedName(app)).toBe(name);
  };
  await visit('Time trials', 'courses');
  await visit('Workshop', 'workshop');
  await visit('Settings', 'settings', async () => {
    await threePages();
    await expect(app.page.getByRole('tab', { selected: true })).toHaveText('Camera');
    await goTo(app, down, 'Field of view');
    await expectLegible(app);
    await right();
    await setting(app, 'fieldOfView').toBe(String(fieldOfView));
  });
  await visit('Controls', 'controls');
  await visit('Credits', 'credits');
  await goTo(app, down, 'Play');
  await expectLegible(app);
  await select();
  await until(app, { screen: null });
}

test('the menus work by keyboard alone, by pad alone and by mouse alone', async ({ launch, folder }) => {
  const app = await launch(cheaply(folder));
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await until(app, { ready: true, screen: 'title', focused: true });
  await expect(button('Time trials')).toBeEnabled();
  const { rasterization } = await app.electron.evaluate(({ app }) => app.getGPUFeatureStatus());
  expect(rasterization, 'no menu waits for a shader').toMatch(/^disabled/);

  await test.step('keyboard', async () => {
    const key = (code: string) => () => page.keyboard.press(code);
    const [down, select, back] = [key('ArrowDown'), key('Enter'), key('Escape')];
    await tour(app, { down, right: key('ArrowRight'), select, back, threePages: () => page.keyboard.type('eee') }, 71);
    await back();
    await until(app, { screen: 'pause' });
    await goTo(app, key('ArrowUp'), 'Title screen');
    await select();
    await until(app, { screen: 'title' });
  });

  await test.step('pad', async () => {
    const pad = await plugPad(app);
    const tap = (name) => () => pad.tap(name);
    const [down, select, back] = [tap('PadDown'), tap('PadSouth'), tap('PadEast')];
    // All three reach the page in one batch.
    const threePages = () => pad.tap('PadRightShoulder', 3);
    await tour(app, { down, right: tap('PadRight'), select, back, threePages }, 72);
    await pad.tap('PadStart');
    await until(app, { screen: 'pause' });
    await goTo(app, down, 'Controls');
    await select();
    await goTo(app, tap('PadRight'), 'Move forward: add a pad button');
    await select();
    await expect(page.getByRole('alertdialog')).toBeVisible();
    await pad.tap('PadRightStick');
    await until(app, ({ bindings }) => bindings.forward.includes('PadRightStick'));
    await expect(button('Move forward: RS click')).toBeFocused();
    await pad.tap('PadWest');
    await until(app, ({ bindings }) => !bindings.forward.includes('PadRightStick'));
    await back();
    await until(app, { screen: 'pause' });
  });

  await test.step('mouse', async () => {
    await button('Settings').click();
    await page.getByRole('tab', { name: 'Graphics' }).click();
    await page.getByText('Render scale').click();
    await expect(page.getByRole('slider', { name: 'Render scale' })).toBeFocused();
    const fontSize = () => page.evaluate(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
    const before = await fontSize();
    await page.locator('.row', { hasText: 'Interface scale' }).locator('[data-step="1"]').click();
    await expect.poll(fontSize).toBeCloseTo(before * 1.1);
    await setting(app, 'interfaceScale').toBe('110');
    await button('Back').click();
    await button('Controls').click();
    await button('Move forward: W').click();
    await page.getByRole('alertdialog').getByRole('button').click();
    await expect(page.getByRole('alertdialog')).toHaveCount(0);
    await button('Move forward: W').click();
    await page.mouse.wheel(0, 120);
    await until(app, ({ bindings }) => bindings.forward[0] === 'WheelDown');
    await button('Reset all').click();
    await button('Really reset all?').click();
    await until(app, ({ bindings }) => bindings.forward[0] === 'KeyW');
    await button('Back').click();
    await button('Resume').click();
    await until(app, { screen: null });
  });
  expect(app.errors).toEqual([]);
});
