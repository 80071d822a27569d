import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup/run.ts';
import { drop } from './support/drop.ts';
import { afterTicks, cheaply, FLOOR, levelOf, stateOf, until, writeJson } from './support/game.ts';
import { expect, test } from './support/test.ts';

const ANDROID = join(ROOT, 'assets/built/android.glb');

test("a maker's files open, reload, and are explained when they are bad", async ({ launch, folder }) => {
  const path = join(folder, 'mine.json');
  writeFileSync(path, '{\n  "pieces": [\n    { "shape": "bxo" }\n  ]\n}');
  const app = await launch(cheaply(folder, '--level', path));
  const { page } = app;
  const alert = page.getByRole('alert');
  const countPieces = () => page.evaluate(() => window.surefoot.simulation.world.solids.length);

  await test.step('a bad --level ends on the title screen with a message, and opens once it is mended', async () => {
    await until(app, { ready: true, screen: 'title' });
    await expect(alert).toContainText(/box.*mine\.json:3:/);
    writeJson(folder, 'mine.json', levelOf([FLOOR], { title: '<img src=x onerror="document.title=1">' }));
    await until(app, { screen: null, level: path });
    await expect(alert).toHaveCount(0);
  });

  await test.step("users' names show as text", async () => {
    await expect(page.getByRole('heading', { name: '<img src=x onerror="document.title=1">' })).toBeVisible();
    await drop(app, writeJson(folder, '<img src=y>.json', { pieces: [{ shape: '<img src=z>' }] }));
    await expect(alert).toContainText('<img src=y>.json');
    await expect(page.locator('img')).toHaveCount(0);
  });

  await test.step('an empty, truncated or wrong file gets a message, and play goes on', async () => {
    const files = {
      'empty.glb': '',
      'cut.glb': readFileSync(ANDROID).subarray(0, 4000),
      'words.gltf': 'Dear Sir',
      'no.fbx': 'x',
    };
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(join(folder, name), content);
      await drop(app, join(folder, name));
      await expect(alert.filter({ hasText: name })).toBeVisible();
    }
    expect(await afterTicks(app, 2)).toMatchObject({ level: path, characterPath: null });
  });

  await test.step('a dropped humanoid becomes the character, and reloads', async () => {
    copyFileSync(ANDROID, join(folder, 'hero.glb'));
    await drop(app, join(folder, 'hero.glb'));
    await until(app, { ready: true, level: path, characterPath: join(folder, 'hero.glb') });
    writeFileSync(join(folder, 'hero.glb'), 'half a save');
    await expect(alert.filter({ hasText: 'The last good character stays' })).toBeVisible();
    copyFileSync(ANDROID, join(folder, 'hero.glb'));
    await expect(page.getByText('Reloaded hero.glb')).toBeVisible();
  });

  await test.step('a save by renaming reloads in place; a broken or vanished file keeps the last good level', async () => {
    await page.evaluate(() => window.surefoot.step(60, { forward: 1 }));
    const before = await afterTicks(app, 30);
    const count = await countPieces();
    const block = { shape: 'box', size: [1, 1, 1], position: [9, 0.5, 0] };
    renameSync(writeJson(folder, 'mine.tmp', levelOf([FLOOR, block])), path);
    await expect.poll(countPieces).toBe(count + 1);
    expect((await stateOf(app)).position[2]).toBeCloseTo(before.position[2]);
    writeFileSync(path, '{ "pieces": [');
    await expect(alert).toContainText(/The last good level stays.*mine\.json:1:/);
    rmSync(path);
    await expect(alert).toContainText(/The last good level stays.*no such file/i);
    await afterTicks(app, 2);
    expect(await countPieces()).toBe(count + 1);
  });
  expect(app.errors.filter((error) => !error.includes('404'))).toEqual([]);
});

test('the tools tune, step and record', async ({ launch, folder }) => {
  const level = writeJson(folder, 'flat.json', levelOf([{ ...FLOOR, name: 'lawn' }]));
  const tuning = writeJson(folder, 'feel.json', { walkSpeed: 4 });
  const app = await launch(cheaply(folder, '--level', level, '--tuning', tuning));
  const { page } = app;
  const live = (name: string) =>
    expect.poll(() => page.evaluate((name) => window.surefoot.character.tuning[name], name));
  await until(app, { ready: true });

  await test.step('the panel applies at once and saves; the file reloads', async () => {
    await page.keyboard.press('F2');
    await page.getByRole('button', { name: 'Moves' }).click();
    const field = page.getByLabel('walkSpeed');
    await expect(field).toHaveValue('4');
    await field.fill('5.5');
    await field.press('Enter');
    await live('walkSpeed').toBe(5.5);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Reloaded feel.json')).toBeVisible();
    expect(JSON.parse(readFileSync(tuning, 'utf8'))).toEqual({ version: 1, walkSpeed: 5.5 });
    writeJson(folder, 'feel.json', { jumpHeight: 2 });
    await live('jumpHeight').toBe(2);
    await expect(field).toHaveValue('3');
    await page.keyboard.press('F2');
  });

  await test.step('single steps run one tick each, as the overlay shows', async () => {
    for (const key of ['F1', 'F4']) await page.keyboard.press(key);
    const { ticks } = await stateOf(app);
    for (let i = 0; i < 3; i++) await page.keyboard.press('F4');
    await expect(page.getByRole('row', { name: /^tick/ })).toContainText(`${ticks + 3},`);
    await expect(page.getByRole('row', { name: /^ground/ })).toContainText('walkable 0.0° lawn');
    await page.keyboard.press('F3');
  });

  await test.step('a recording replays to the very place where it ended', async () => {
    await page.keyboard.press('F6');
    for (const key of ['KeyW', 'KeyJ', 'Space', 'KeyV']) {
      await page.keyboard.down(key);
      await afterTicks(app, 10);
    }
    // Back to the checkpoint, and on from there.
    await page.keyboard.press('KeyT');
    await afterTicks(app, 40);
    await page.keyboard.press('F4');
    const end = await stateOf(app);
    await page.keyboard.press('F6');
    await expect(page.getByText('Recording saved')).toBeVisible();
    const recordings = join(app.configFolder, 'recordings');
    const [name] = readdirSync(recordings);
    const { steps } = JSON.parse(readFileSync(join(recordings, name), 'utf8'));
    expect(steps.filter(({ respawn }) => respawn)).toHaveLength(1);
    execFileSync(process.execPath, ['--import=tsx', 'scripts/play.ts', join(recordings, name), '--traces', folder], {
      cwd: ROOT,
    });
    const last = JSON.parse(
      readFileSync(join(folder, `${name}l`), 'utf8')
        .trimEnd()
        .split('\n')
        .at(-1),
    );
    expect(last.tick).toBe(end.ticks);
    expect(Math.hypot(end.position[0], end.position[2])).toBeGreaterThan(1);
    expect(last.position).toEqual(end.position);
  });
  expect(app.errors).toEqual([]);
});
