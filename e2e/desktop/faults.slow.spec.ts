import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTIONS } from '../../common/actions.ts';
import { readSettings } from '../../common/settings/read.ts';
import { readKeybinds } from '../../engine/config.ts';
import type { App } from '../support/app.ts';
import { cheaply, FLAT, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { desktopState, NO_PICTURE } from './bridge.ts';

function killRenderer(app: App): Promise<unknown> {
  return app.electron.evaluate(({ webContents }) =>
    process.kill(webContents.getAllWebContents()[0].getOSProcessId(), 'SIGKILL'),
  );
}

test('a killed renderer comes back, in its level, and says so', async ({ launch, folder }) => {
  const level = writeJson(folder, 'floor.json', FLAT);
  const app = await launch(cheaply(folder, '--level', level));
  await app.page.evaluate(() => window.desktop.setSettings({ fieldOfView: 99 }));
  await killRenderer(app);
  // Playwright gives a crashed page up for good, so the new one is asked through the main process.
  const ask = (code: string) =>
    app.electron.evaluate(({ webContents }, code) => {
      const answer = webContents
        .getAllWebContents()[0]
        .executeJavaScript(code)
        .catch(() => null);
      return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, 1000))]);
    }, code);
  await expect.poll(() => ask('document.body.innerText').then(String)).toContain('was started again');
  await expect.poll(() => ask('surefoot.state()')).toMatchObject({ ready: true, level });
  await expect.poll(() => ask('desktop.start().then(({ state }) => state.settings.fieldOfView)')).toBe(99);
});

test('a playthrough whose renderer is killed ends with status 3', async ({ launch, folder }) => {
  const app = await launch({
    args: ['--play', writeJson(folder, 'a.json', { level: FLAT, steps: [{ seconds: 600 }] })],
  });
  const ended = once(app.electron.process(), 'exit');
  await killRenderer(app);
  expect((await ended)[0]).toBe(3);
});

test('a read-only config folder is read, and a change applies with a message', async ({ launch, run, folder }) => {
  const configFolder = join(folder, 'config');
  mkdirSync(configFolder);
  writeFileSync(join(configFolder, 'settings.toml'), 'fieldOfView = 80');
  test.skip(process.platform === 'win32', 'A folder has no read-only mode on Windows.');
  chmodSync(configFolder, 0o555);
  // Root obeys permissions only once it gives up the capability to override them.
  const obey = process.getuid?.() === 0 ? 'setpriv --inh-caps=-dac_override --bounding-set=-dac_override' : '';
  const program = join(folder, 'electron.sh');
  writeFileSync(program, `#!/bin/sh\nexec ${obey} "${process.env.SUREFOOT_ELECTRON}" "$@"\n`, { mode: 0o755 });
  const options = { program, configFolder, env: { TMPDIR: folder } };
  try {
    const app = await launch({ ...options, args: NO_PICTURE });
    await app.page.evaluate(() => window.desktop.setSettings({ rumble: 5 }));
    expect((await desktopState(app)).settings).toMatchObject({ fieldOfView: 80, rumble: 5 });
    await expect(app.page.getByText(/Could not save .*settings\.toml.*read-only/)).toBeVisible();
    expect(await app.page.evaluate(() => window.desktop.writeRecord('climb', '{}'))).toBe(false);
    expect((await run(options).ended).stderr).toContain('already running');
    expect(readFileSync(join(configFolder, 'settings.toml'), 'utf8')).toBe('fieldOfView = 80');
  } finally {
    chmodSync(configFolder, 0o755);
  }
});

test('being killed during 200 saves never leaves a damaged file', async ({ launch, folder }) => {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const padding = 'x'.repeat(50_000);
  mkdirSync(join(folder, 'records'));
  writeJson(folder, 'records/best', { save: 0, padding });
  writeFileSync(join(folder, 'keybinds.toml'), '# mine\njump = "F1"\n# the end\n');
  writeFileSync(join(folder, 'settings.toml'), '# mine\nframeCap = 0\n# the end\n');
  /** Throws unless all three files are whole. Gives the number of the last save. */
  const inspect = (): number => {
    const [keybinds, settings] = [read('keybinds.toml'), read('settings.toml')];
    if (![keybinds, settings].every((text) => /^# mine\n.+\n# the end\n$/.test(text))) throw new Error('Cut short.');
    readKeybinds(keybinds, 'keybinds.toml', ACTIONS);
    readSettings(settings, 'settings.toml');
    return JSON.parse(read('records/best')).save;
  };

  for (const killAt of [13, 90, 200]) {
    const app = await launch({ args: NO_PICTURE, configFolder: folder });
    expect((await desktopState(app)).problems).toEqual([]);
    await app.page.evaluate(
      ({ first, padding }) => {
        void (async () => {
          for (let save = first; ; save++) {
            await Promise.all([
              window.desktop.setSettings({ frameCap: save % 360 }),
              window.desktop.setBindings({ jump: [`F${1 + (save % 24)}`] }),
              window.desktop.writeRecord('best', JSON.stringify({ save, padding })),
            ]);
          }
        })();
      },
      { first: inspect() + 1, padding },
    );
    // Each look sees what a kill at that instant would have left.
    while (inspect() < killAt) await new Promise((resolve) => setTimeout(resolve, 3));
    const ended = once(app.electron.process(), 'exit');
    app.electron.process().kill('SIGKILL');
    await ended;
    expect(inspect()).toBeGreaterThanOrEqual(killAt);
  }
});
