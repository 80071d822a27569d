// Electron's main script for timing pages: a browser that is already open visits each, with nothing of it in its cache.
import { app, BrowserWindow, Menu } from 'electron';

const { profile, visits } = JSON.parse(process.argv.at(-1));

/** Runs before the page's own scripts. Gives the milliseconds from the navigation until a frame of full size is drawn. */
function watch() {
  const { promise, resolve } = Promise.withResolvers();
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  window.firstFrame = promise;
  prototype.drawElements = function (...details) {
    drawElements.apply(this, details);
    if (this.canvas.width !== innerWidth) return;
    prototype.drawElements = drawElements;
    // This follows the rest of the frame's calls, and reading a pixel waits until they have been drawn.
    queueMicrotask(() => {
      this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
      resolve(Math.round(performance.now()));
    });
  };
}

async function visit(address, partition) {
  const window = new BrowserWindow({ width: 1280, height: 720, useContentSize: true, webPreferences: { partition } });
  const { webContents: page } = window;
  await page.loadURL('about:blank');
  page.debugger.attach();
  await page.debugger.sendCommand('Page.enable');
  await page.debugger.sendCommand('Page.addScriptToEvaluateOnNewDocument', { source: `(${watch})()` });
  await page.loadURL(address);
  process.stdout.write(`drawn after ${await page.executeJavaScript('firstFrame')}\n`);
  window.destroy();
}

app.setPath('userData', profile);
app.commandLine.appendSwitch('ignore-gpu-blocklist');
app.commandLine.appendSwitch('enable-unsafe-swiftshader');
Menu.setApplicationMenu(null);
app.on('window-all-closed', () => {});
app.whenReady().then(async () => {
  for (const [i, address] of visits.entries()) await visit(address, `visit-${i}`);
  app.exit(0);
});
