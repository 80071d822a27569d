import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup/run.ts';
import {
  afterTicks,
  cheaply,
  distanceCovered,
  FLAT,
  FLOOR,
  levelOf,
  stateOf,
  until,
  writeJson,
} from './support/game.ts';
import { expect, test } from './support/test.ts';
import { click, takeFocus, xdotool } from './support/xdotool.ts';

/** Five steps of 0.2 m rise towards +X, to a long landing. */
const STAIRS = [1, 2, 3, 4, 5].map((step) => ({
  shape: 'box',
  size: [100, 0.2, 100],
  position: [51 + step * 0.3, step * 0.2 - 0.1, 0],
}));

const linesOf = (path: string) => readFileSync(path, 'utf8').trimEnd().split('\n');

test('real input locks, turns, climbs stairs, jumps, pauses and locks again', async ({ launch, folder }) => {
  const app = await launch(cheaply(folder, '--level', writeJson(folder, 'stairs.json', levelOf([FLOOR, ...STAIRS]))));
  await until(app, { ready: true, screen: null, locked: false, focused: true });
  await expect(app.page.getByText('Click to look')).toBeVisible();
  await click(app);
  await until(app, { locked: true });
  expect((await afterTicks(app, 5)).move, 'the click that locks does not roll').toBe('stand');

  await test.step('the mouse turns the view by 0.1° a count', async () => {
    // The first movement after a lock is ignored.
    await expect(async () => {
      await xdotool('mousemove_relative', 1, 0);
      expect((await afterTicks(app, 2)).yaw).not.toBe(0);
    }).toPass();
    const { yaw } = await afterTicks(app, 10);
    for (let i = 0; i < 9; i++) await xdotool('mousemove_relative', 100, 0);
    await until(app, (state) => Math.abs(state.yaw - (yaw - 90)) < 1e-6);
  });

  await test.step('W climbs the stairs, and Space jumps', async () => {
    await xdotool('keydown', 'w');
    const top = await until(app, ({ position }) => position[0] > 3.5);
    await xdotool('keyup', 'w');
    expect(top.position[1]).toBeCloseTo(1, 1);
    await app.page.evaluate(() => {
      const watch = () => {
        window.highest = Math.max(window.highest ?? 0, window.surefoot.state().position[1]);
        requestAnimationFrame(watch);
      };
      watch();
    });
    await xdotool('keydown', 'space');
    await app.page.waitForFunction(() => window.highest > 2);
    await xdotool('keyup', 'space');
    await until(app, { grounded: true });
  });

  await test.step('Esc pauses, and a click straight after locks again without a jump of the view', async () => {
    await xdotool('key', 'Escape');
    const paused = await until(app, { screen: 'pause', locked: false });
    expect((await until(app, ({ frames }) => frames > paused.frames + 1)).ticks).toBe(paused.ticks);
    await click(app, app.page.getByRole('button', { name: 'Resume' }));
    await until(app, { screen: null, locked: true });
    expect((await afterTicks(app, 5)).yaw).toBe(paused.yaw);
  });

  await test.step('Esc resumes and locks too, however long ago the last click was', async () => {
    await xdotool('key', 'Escape');
    await until(app, { screen: 'pause', locked: false });
    // Chromium remembers a gesture for five seconds, and each of Playwright's questions to the page is one.
    await xdotool('sleep', 5.2, 'keydown', 'Escape', 'sleep', 0.3, 'keyup', 'Escape', 'sleep', 0.5);
    await until(app, { screen: null, locked: true });
    expect(await afterTicks(app, 10)).toMatchObject({ screen: null, locked: true });
  });

  await test.step('a key that is let go in another window does not stick', async () => {
    await xdotool('keydown', 'w');
    expect(await distanceCovered(app)).toBeGreaterThan(0.5);
    const giveBack = await takeFocus(app);
    await until(app, { screen: 'pause', locked: false });
    await xdotool('keyup', 'w');
    await giveBack();
    await until(app, { focused: true });
    await xdotool('key', 'Return');
    await until(app, { screen: null, locked: true });
    expect(await distanceCovered(app)).toBe(0);
  });

  await test.step("no browser shortcut works, and the mouse's buttons do", async () => {
    await xdotool('key', 'ctrl+w', 'F5', 'alt', 'click', 2);
    await until(app, { camera: 'orbit', locked: true });
    expect((await stateOf(app)).position[0], 'the page was not reloaded').toBeGreaterThan(3);
  });
  expect(app.errors).toEqual([]);
});

test('--play agrees with the windowless player within 1 mm, and ends with the worst status', async ({
  run,
  folder,
}) => {
  // A whole course with tumbling props, which magnify any difference.
  const course = join(ROOT, 'e2e/playthroughs/range-orbit.json');
  const bad = writeJson(folder, 'bad.json', { level: FLAT, steps: [{ seconds: 1, hold: ['jmup'] }] });
  // Longer than a test may last, unless --fast frees it from the clock.
  const long = writeJson(folder, 'long.json', { level: FLAT, steps: [{ seconds: 200 }] });
  const [inApp, windowless] = [join(folder, 'app'), join(folder, 'node')];

  const played = await run(cheaply(folder, '--play', bad, long, course, '--fast', '--traces', inApp)).ended;
  expect(played.stderr).toMatch(/bad\.json:\d+:\d+: .*jump/);
  expect(played.stdout).toMatch(/ok .*long\.json \(12000 ticks\)\nok .*range-orbit/);
  expect(played.status).toBe(2);

  execFileSync(process.execPath, ['--import=tsx', 'scripts/play.ts', course, '--traces', windowless], { cwd: ROOT });
  const [ours, theirs] = [inApp, windowless].map((traces) => linesOf(join(traces, 'range-orbit.jsonl')));
  expect(ours).toHaveLength(theirs.length);
  const NUMBER = /-?\d[\d.e+-]*/g;
  const differing = ours.findIndex((line, tick) => {
    const expected = theirs[tick].match(NUMBER);
    // Half a millimetre along each axis is under 1 mm in all.
    const isApart = line.match(NUMBER).some((value, i) => Math.abs(value - expected[i]) > 5e-4);
    return isApart || line.replace(NUMBER, '#') !== theirs[tick].replace(NUMBER, '#');
  });
  expect(differing).toBe(-1);
});

test('--play names a failed expectation, leaves its trace and ends with status 1', async ({ run, folder }) => {
  const steps = [{ seconds: 0.5, move: [0, 1] }, { expect: { near: [9, 9, 9] } }];
  const failing = writeJson(folder, 'failing.json', { level: FLAT, steps });
  const { status, stderr } = await run(cheaply(folder, '--play', failing, '--traces', folder)).ended;
  expect(stderr).toMatch(/failing\.json:\d+:\d+: expect failed at tick 30/);
  expect(status).toBe(1);
  expect(linesOf(join(folder, 'failing.jsonl'))).toHaveLength(30);
});
