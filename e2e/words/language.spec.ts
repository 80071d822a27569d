import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resize } from '../support/app.ts';
import { cheaply, FLOOR, levelOf, until, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { inspect } from './inspect.ts';

test("the game speaks the system's language, changes it at once, and keeps its progress", async ({
  launch,
  folder,
}) => {
  const sign = { shape: 'box', size: [2, 1, 0.1], position: [0, 1, -3], text: 'Switch' };
  const level = writeJson(folder, 'mine.json', levelOf([FLOOR, sign], { title: 'The Climb' }));
  const app = await launch({ ...cheaply(folder, '--level', level), env: { LANGUAGE: 'fr:de_AT' } });
  const { page } = app;
  const button = (name) => page.getByRole('button', { name });
  await until(app, { ready: true });
  const painted = await page.evaluateHandle(() => {
    window.surefoot.freeze();
    const words: string[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...call) {
      words.push(call[0]);
      fillText.apply(this, call);
    };
    return words;
  });
  const onSigns = () => painted.evaluate((words) => words.splice(0));

  await test.step("a maker's title and sign are shown as written, and the game's own in German", async () => {
    await page.evaluate(() => window.desktop.setBindings({ jump: ['Space', 'KeyX'], roll: ['Backspace'] }));
    await expect.poll(onSigns).toEqual(['Switch']);
    await page.keyboard.press('Escape');
    await expect(page.locator('.pause .kicker')).toHaveText('The Climb');
    await button('Hauptmenü').click();
    await until(app, { ready: true, screen: 'title' });
    expect(await onSigns()).toEqual(expect.arrayContaining(['Schalter', 'Schießstand', 'Leertaste', 'Rücktaste']));
  });

  await test.step('a station is saved under its English heading', async () => {
    await button('Spielen').click();
    await until(app, { screen: null });
    await page.evaluate(() => {
      const { simulation, character, step } = window.surefoot;
      const { position } = simulation.world.solids.find(({ piece }) => piece.look.text?.startsWith('The Yard'));
      character.teleport([position.x, position.y, position.z + 1]);
      step(1);
    });
    const records = join(app.configFolder, 'records');
    await expect(async () => {
      expect(
        readdirSync(records)
          .map((name) => readFileSync(join(records, name), 'utf8'))
          .join(),
      ).toContain('The Yard');
    }).toPass({ timeout: 30_000 });
  });

  await test.step('Spanish is chosen in the settings, which say that a machine translated it', async () => {
    await resize(app, 960, 540);
    await page.evaluate(() => window.desktop.setSettings({ interfaceScale: 140 }));
    await page.keyboard.press('Escape');
    await button('Einstellungen').click();
    await page.getByRole('tab', { name: 'Barrierefreiheit' }).click();
    await button('Wie das System').click();
    await button('Language: English').click();
    await button('Deutsch (maschinell übersetzt)').click();
    await expect(button('Idioma (Language): Español (traducción automática)')).toBeFocused();
    expect((await page.evaluate(inspect)).faults).toEqual([]);
    expect(await onSigns()).toEqual(expect.arrayContaining(['¿Las', 'Espacio']));
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  });

  await test.step('the checklist is in Spanish, and the arrow keys reach its end', async () => {
    await page.keyboard.press('Escape');
    await button('Progreso').click();
    await expect(page.locator('.goals .done').first()).toHaveText('El Patio');
    const last = page.locator('.goals li').last();
    await expect(last).not.toBeInViewport();
    await expect(async () => {
      await page.keyboard.press('ArrowDown');
      await expect(last).toBeInViewport({ ratio: 1, timeout: 200 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  });
  expect(app.errors).toEqual([]);
});
