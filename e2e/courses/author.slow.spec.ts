import { loadPlaythrough, maths, Player } from '../../engine/node.ts';
import { showTime } from '../../renderer/game/trial/times.ts';
import { LEAD_IN } from '../../renderer/game/trial/trial.ts';
import { cheaply, stateOf, until } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { plugPad } from '../support/virtual-pad.ts';
import { fromRoot } from './trial-runs.ts';

test("a trial's author is raced, and the author's medal is earned", async ({ launch, folder }) => {
  const playthrough = await loadPlaythrough(fromRoot('assets/levels/ghosts/aqueduct.json'));
  const player = new Player({ ...playthrough, camera: 'first-person' });
  const commands = [];
  for (let command = player.next(); command; command = player.next()) {
    commands.push(structuredClone(command));
    player.simulation.step([command]);
  }
  const time = showTime(player.simulation.course.ticks - LEAD_IN);

  const app = await launch(cheaply(folder));
  const { page } = app;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await until(app, { ready: true, screen: 'title' });
  await press('Time trials');
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(4);
  const pad = await plugPad(app);
  await pad.tap('PadRight', 3);
  await expect(page.getByRole('button', { name: /^The Belfry/ })).toBeFocused();
  await pad.tap('PadDown');
  await expect(page.getByRole('button', { name: /^The Great Bell/ })).toBeFocused();
  await pad.unplug();
  await page.evaluate(() => window.surefoot.freeze());
  await press('Replays');
  await page.getByRole('group', { name: 'The Aqueduct' }).getByRole('button', { name: 'The author' }).click();
  await press('Race it');
  await until(app, ({ ready, screen, level }) => ready && !screen && Boolean(level?.endsWith('aqueduct.json')));

  await page.evaluate((orders) => window.surefoot.step(orders), commands.slice(0, 2 * LEAD_IN));
  expect(await stateOf(app)).toMatchObject({ hasGhost: true });
  await expect(page.getByRole('img', { name: 'Bronze medal' })).toBeVisible();
  await page.evaluate((orders) => window.surefoot.step(orders), commands.slice(2 * LEAD_IN));
  await page.evaluate((ticks) => window.surefoot.step(ticks), 3 * maths.TICKS_PER_SECOND);
  const score = page.getByRole('complementary', { name: 'Your run' });
  for (const text of ['Author’s medal', time, 'The author']) await expect(score).toContainText(text);
  await expect(page.getByRole('heading', { name: 'New record' })).toBeVisible();
  expect(app.errors).toEqual([]);
});
