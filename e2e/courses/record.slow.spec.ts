import { maths } from '../../engine/node.ts';
import { showTime } from '../../renderer/game/trial/times.ts';
import type { App } from '../support/app.ts';
import { cheaply, stateOf, until } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { play } from './play.ts';

/** It freezes the game, so that only the playthrough's commands are run. */
async function openCard(app: App) {
  await until(app, { ready: true, screen: 'title' });
  await app.page.evaluate(() => window.surefoot.freeze());
  await app.page.getByRole('button', { name: 'Time trials' }).click();
  return app.page.getByRole('button', { name: /^The Climb/ });
}

test('the Climb is run from the title screen, and its record outlasts a restart', async ({ launch, folder }) => {
  const { commands, ticks, splits } = await play('climb-first-person');
  const options = cheaply(folder);
  let app = await launch(options);

  await test.step('the run takes as long as it does without a window', async () => {
    const card = await openCard(app);
    await expect(card).not.toContainText(showTime(ticks));
    await card.click();
    await until(app, ({ ready, screen, level }) => ready && !screen && Boolean(level?.endsWith('climb.json')));
    expect(await stateOf(app)).toMatchObject({ clock: 0, camera: 'first-person', hasGhost: false });
    await app.page.evaluate((orders) => window.surefoot.step(orders), commands);
    await app.page.evaluate((second) => window.surefoot.step(second), maths.TICKS_PER_SECOND);
    await expect(app.page.getByRole('heading', { name: 'New record' })).toBeVisible();
    const score = app.page.getByRole('complementary', { name: 'Your run' });
    for (const text of ['Silver medal', ...[...splits, ticks].map(showTime)]) await expect(score).toContainText(text);
  });
  expect(app.errors).toEqual([]);
  await app.close();

  await test.step('after a restart the card shows it', async () => {
    app = await launch(options);
    const card = await openCard(app);
    await expect(card).toContainText(`Best ${showTime(ticks)}`);
    await expect(card).toContainText(/Next: gold at 0:52.00\s*\d \/ 7/);
  });
  expect(app.errors).toEqual([]);
});
