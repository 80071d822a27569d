import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/test.ts';

/** Stops the clock of a copy of the example, so that only the test makes ticks, and puts its parts within reach. */
export function handOver(root) {
  cpSync(join(import.meta.dirname, 'adventure-player.js'), join(root, 'player.js'));
  const lines = [
    "import { Agent } from 'surefoot/navigation';",
    "import { createPlayer } from './player.js';",
    'renderer.setAnimationLoop(null);',
    'Object.assign(globalThis, { game, hero, input, frame, player: createPlayer(game, Agent) });',
  ];
  appendFileSync(join(root, 'main.ts'), lines.join('\n'));
}

async function picture(page, name) {
  await page.evaluate(() => frame(0));
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

async function expectGoal(page, text) {
  await page.evaluate(() => frame(0));
  await expect(page.getByRole('status')).toContainText(text);
}

const takeOver = (page) => page.waitForFunction(() => globalThis.player);

const runTicks = (page, count) =>
  page.evaluate((ticks) => {
    const end = game.simulation.ticks + ticks;
    player.until(
      () => game.simulation.ticks === end,
      () => input.command(),
    );
  }, count);

const seen = (page) => page.evaluate(() => [...player.seen]);

async function swingWhileRunning(page) {
  const keys = ['KeyW', 'ShiftLeft', 'KeyE'];
  for (const key of keys) await page.keyboard.down(key);
  await runTicks(page, 45);
  for (const key of keys) await page.keyboard.up(key);
  expect(await seen(page)).toContain('a running swing');
  await picture(page, 'swing');
}

async function winTheCourtyard(page, fetched) {
  const withoutKey = await page.evaluate(() => {
    player.goTo([5.5, 0, -15]);
    return game.progress().stage;
  });
  expect(withoutKey).toBe('key');
  await page.evaluate(() => {
    player.defeat(player.guards()[1]);
    player.goTo([-7, 4, -12]);
    player.until(() => player.guards()[0].move === 'ladder');
    player.until(() => player.guards()[0].position.y > 3.9 && player.guards()[0].grounded);
  });
  await expectGoal(page, 'Unlock the lever');
  await picture(page, 'tower');

  // Unopposed, the guard knocks the hero back and down, who then starts again.
  await page.evaluate(() => player.until(() => hero.move === 'limp'));
  await picture(page, 'fallen');
  await expect(page.locator('#hearts')).toHaveText('♡♡♡♡♡');
  expect(await seen(page)).toContain('knock-back');
  const crates = await page.evaluate(() => {
    player.until(() => hero.move !== 'limp');
    player.defeat(player.guards()[0]);
    player.until(() => player.guards().length === 0);
    const before = game.crates();
    player.smash(before[0]);
    return [before.length, game.simulation.has(before[0])];
  });
  expect(crates).toEqual([3, false]);

  expect(fetched.join()).not.toContain('shrine');
  await page.evaluate(async () => {
    player.goTo([5.5, 0, -15]);
    await game.fetchShrine();
    player.until(() => game.simulation.piece('door').position.y < -1.9);
    player.goTo([0, 0, -26]);
  });
  expect(fetched.join()).toContain('shrine');
}

async function saveAndComeBack(page) {
  const state = () => page.evaluate(() => [game.progress().stage, player.guards().length, Math.round(hero.position.z)]);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.reload();
  await takeOver(page);
  expect(await state()).toEqual(['key', 2, 4]);
  await page.keyboard.press('Digit2');
  await expect.poll(state).toEqual(['sunstone', 1, -26]);
}

/** One thumb steers, and another holds the Sword button while the guard stands. */
async function finishByTouch(page) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await touch('touchStart', { x: 200, y: 120 });
  await touch('touchEnd');
  const button = page.getByRole('button', { name: 'Sword' });
  await expect(button).toBeVisible();
  await picture(page, 'bridge');
  const { x, y } = await button.boundingBox();
  const [thumb, finger] = [
    { id: 0, x: 100, y: 200 },
    { id: 1, x: x + 30, y: y + 30 },
  ];
  await touch('touchStart', thumb);
  await touch('touchStart', thumb, finger);
  for (let round = 0; round < 200; round++) {
    const stick = await page.evaluate(() => player.stickToWin());
    if (!stick) break;
    await touch('touchMove', { id: 0, x: thumb.x + 50 * stick.right, y: thumb.y - 50 * stick.forward }, finger);
    await runTicks(page, 15);
  }
  await touch('touchEnd');
  expect(await seen(page)).toContain('guard: limp');
}

export async function playAdventure(page, fetched) {
  await takeOver(page);
  await swingWhileRunning(page);
  await winTheCourtyard(page, fetched);
  await saveAndComeBack(page);
  await finishByTouch(page);
  await expectGoal(page, 'The Sunstone is yours!');
  await picture(page, 'won');
}
