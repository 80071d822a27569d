import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Locator, test } from '@playwright/test';
import type { App } from './app.ts';

/** Real input through the X server: `xdotool('keydown', 'w')`, `xdotool('mousemove_relative', '--', -40, 0)`. */
export async function xdotool(...args: (string | number)[]): Promise<string> {
  test.skip(process.platform !== 'linux', 'xdotool needs an X server.');
  const { stdout } = await promisify(execFile)('xdotool', args.map(String));
  return stdout.trim();
}

async function windowId(app: App): Promise<number> {
  return app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE(),
  );
}

/** Clicks the middle of an element, or of the window, with the real pointer. */
export async function click(app: App, element?: Locator): Promise<void> {
  const box = await (element ?? app.page.locator('html')).boundingBox();
  if (!box) throw new Error('The element is not on the screen.');
  const [x, y] = await app.page.evaluate(
    (box) => (box ? [box.x + box.width / 2, box.y + box.height / 2] : [innerWidth / 2, innerHeight / 2]),
    element && box,
  );
  await xdotool('mousemove', '--window', await windowId(app), Math.round(x), Math.round(y), 'click', 1);
}

/** Gives the focus to another window, as Alt+Tab would. Gives the function that hands it back. */
export async function takeFocus(app: App): Promise<() => Promise<void>> {
  const game = await windowId(app);
  const other = await app.electron.evaluateHandle(({ BaseWindow }) => new BaseWindow({ width: 100, height: 100 }));
  const id = await other.evaluate((window) => window.getNativeWindowHandle().readUInt32LE());
  await xdotool('windowmap', '--sync', id, 'windowactivate', '--sync', id);
  return async () => {
    await other.evaluate((window) => window.destroy());
    await xdotool('windowactivate', '--sync', game);
  };
}
