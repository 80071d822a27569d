import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fileUrl } from '../../common/file-url.ts';
import type { App } from '../support/app.ts';
import { FLAT, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { collect, NO_PICTURE } from './bridge.ts';

const statusOf = (app: App, path: string) => app.page.evaluate(async (url) => (await fetch(url)).status, fileUrl(path));

test('a chosen or dropped file can be read and watched, and no other', async ({ launch, folder }) => {
  const [chosen, dropped, notes] = ['a.json', 'b é#.JSON', 'notes.txt'].map((name) => writeJson(folder, name, FLAT));
  const app = await launch({ args: NO_PICTURE });
  const [changed, notices] = [await collect(app, 'changed'), await collect(app, 'notice')];
  expect([await statusOf(app, chosen), await statusOf(app, dropped)]).toEqual([403, 403]);

  await app.electron.evaluate(({ dialog }, path) => {
    globalThis.openedIn = [];
    dialog.showOpenDialog = async (_, { defaultPath }) => {
      globalThis.openedIn.push(defaultPath);
      return { canceled: false, filePaths: [path] };
    };
  }, chosen);
  expect(await app.page.evaluate(() => window.desktop.chooseFile('level'))).toBe(chosen);
  await app.page.evaluate(() => window.desktop.chooseFile('level'));
  expect(await app.electron.evaluate(() => globalThis.openedIn)).toEqual([expect.any(String), folder]);

  // A file input gives the same kind of File as a drop does.
  const input = await app.page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file', multiple: true })),
  );
  await input.setInputFiles([dropped, notes]);
  const paths = await input.evaluate(({ files }) => Promise.all([...(files ?? [])].map(window.desktop.acceptDrop)));
  expect(paths).toEqual([dropped, null]);
  await expect
    .poll(notices)
    .toContainEqual(expect.stringContaining('"notes.txt" is not a level, a character or a run'));
  expect(await Promise.all([chosen, dropped, notes].map((path) => statusOf(app, path)))).toEqual([200, 200, 403]);

  await app.page.evaluate((paths) => window.desktop.watchFiles(paths), [dropped, notes]);
  renameSync(notes, dropped);
  await expect.poll(changed).toEqual([[dropped]]);
});

test('finishes its writes when told to end, and offers saved tuning on the next start', async ({ launch, folder }) => {
  const options = { args: NO_PICTURE, configFolder: folder };
  const first = await launch(options);
  await first.page.evaluate(() => {
    for (let save = 1; save <= 30; save++) void window.desktop.saveTuning(`{"walkSpeed": ${save / 10}}`);
    return window.desktop.log('info', 'All sent.');
  });
  const ended = new Promise((resolve) => first.electron.process().once('exit', resolve));
  first.electron.process().kill('SIGTERM');
  expect(await ended).toBe(0);
  expect(readFileSync(join(folder, 'tuning.json'), 'utf8')).toBe('{"walkSpeed": 3}');

  const { launch: next } = await (await launch(options)).page.evaluate(() => window.desktop.start());
  expect(next.tuning).toBe(join(folder, 'tuning.json'));
});
