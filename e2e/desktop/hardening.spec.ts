import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileUrl } from '../../common/file-url.ts';
import { networkUseIn } from '../support/net-log.ts';
import { expect, test } from '../support/test.ts';
import { desktopState, NO_PICTURE } from './bridge.ts';

test('the page is sandboxed, and gets no permission, window or other page', async ({ launch }) => {
  const app = await launch({ args: NO_PICTURE });
  const preferences = await app.electron.evaluate(
    'process.getBuiltinModule("module").createRequire("/")("electron").webContents.getAllWebContents()[0].getLastWebPreferences()',
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
    allowRunningInsecureContent: false,
  });
  const found = await app.page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.hasRun = true' });
    document.head.append(script);
    const names = ['geolocation', 'camera', 'microphone', 'clipboard-read', 'midi'] as PermissionName[];
    return {
      globals: ['require', 'process', 'ipcRenderer', 'hasRun'].filter((name) => name in window),
      permissions: await Promise.all(names.map(async (name) => (await navigator.permissions.query({ name })).state)),
      notifications: await Notification.requestPermission(),
      opened: window.open('app://surefoot/index.html'),
    };
  });
  expect(found).toEqual({ globals: [], permissions: Array(5).fill('denied'), notifications: 'denied', opened: null });

  const navigation = await app.electron.evaluateHandle(({ webContents }) => {
    const prevented: boolean[] = [];
    webContents.getAllWebContents()[0].on('will-frame-navigate', (event) => prevented.push(event.defaultPrevented));
    return prevented;
  });
  await app.page.evaluate(() => location.assign('app://surefoot/other.html'));
  await expect.poll(() => navigation.jsonValue()).toEqual([true]);
  expect(app.page.url()).toBe('app://surefoot/index.html');
});

test('the bridge refuses bad arguments and other windows', async ({ launch }) => {
  const app = await launch({ args: NO_PICTURE });
  await expect(app.page.evaluate(() => window.desktop.writeRecord('../settings.toml', ''))).rejects.toThrow('Refused');
  const preload = join(process.env.SUREFOOT_MAIN as string, '../../preload/index.cjs');
  const answer = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
    const { webContents } = new BrowserWindow({ show: false, webPreferences: { preload } });
    await webContents.loadURL('app://surefoot/index.html');
    return webContents.executeJavaScript('desktop.setSettings({ rumble: 0 }).catch((error) => error.message)');
  }, preload);
  expect(answer).toContain("did not come from the game's page");
  expect((await desktopState(app)).settings.rumble).toBe(100);
});

test('app:// serves what was opened and nothing else, and names show as text', async ({ launch, folder }) => {
  mkdirSync(join(folder, 'model'));
  for (const name of ['model/a.gltf', 'model/a.bin', 'secret.txt']) writeFileSync(join(folder, name), name);
  test.skip(process.platform === 'win32', 'Making a link takes a privilege on Windows.');
  symlinkSync(join(folder, 'secret.txt'), join(folder, 'model/link.bin'));
  writeFileSync(join(folder, 'keybinds.toml'), '"<img src=x id=injected>" = []');
  const app = await launch({ args: [...NO_PICTURE, '--level', join(folder, 'model/a.gltf')], configFolder: folder });
  await desktopState(app);
  const urls = [
    ...['model/a.bin', 'secret.txt', 'model/../secret.txt', 'model/link.bin'].map((name) =>
      fileUrl(`${folder}/${name}`),
    ),
    'app://surefoot/..%2fmain%2findex.js',
    `file://${folder}/secret.txt`,
  ];
  const statuses = await app.page.evaluate(
    (urls) =>
      Promise.all(
        urls.map((url) =>
          fetch(url).then(
            ({ status }) => status,
            () => 'blocked',
          ),
        ),
      ),
    urls,
  );
  expect(statuses).toEqual([200, 403, 403, 403, 403, 'blocked']);
  await expect(app.page.getByText('<img src=x id=injected>').first()).toBeVisible();
  await expect(app.page.locator('#injected')).toHaveCount(0);
});

test('makes no network request, and cannot be made to', async ({ launch, folder }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const netLog = join(folder, 'net.json');
  const app = await launch({ args: [...NO_PICTURE, `--log-net-log=${netLog}`] });

  await expect(app.page.evaluate((url) => fetch(url, { mode: 'no-cors' }), url)).rejects.toThrow('Failed to fetch');
  // Past the page's policy, the session still refuses.
  await expect(app.electron.evaluate(({ net }, url) => net.fetch(url), url)).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  await app.close();
  server.close();

  expect(connections).toBe(0);
  expect(networkUseIn(netLog)).toEqual([]);
});
