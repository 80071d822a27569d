// Imported before an Electron main script. Prints the time at which its page has drawn a first frame, and quits.
import { app } from 'electron';

async function firstFrame() {
  // The cube is drawn by the time its page has loaded. The game draws in an animation frame, just before this one.
  while (window.surefoot && !window.surefoot.state().ready)
    await new Promise((resolve) => requestAnimationFrame(resolve));
  // Reading a pixel waits until the frame has been drawn.
  const gl = document.querySelector('canvas').getContext('webgl2');
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return Date.now();
}

/** When the browser put the title's text on the screen, or 0 if there was no title. Its menu works from then on. */
function titleShown() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'element', buffered: true });
  const title = observer.takeRecords().find(({ identifier }) => identifier === 'title');
  return title ? Math.round(performance.timeOrigin + title.renderTime) : 0;
}

/** The longest that the page kept a press waiting, in milliseconds. */
function longestStall() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'longtask', buffered: true });
  return Math.max(0, ...observer.takeRecords().map(({ duration }) => duration));
}

app.on('web-contents-created', (_, page) => {
  page.once('dom-ready', async () => {
    process.stdout.write(`drawn at ${await page.executeJavaScript(`(${firstFrame})()`)}\n`);
    process.stdout.write(`title at ${await page.executeJavaScript(`(${titleShown})()`)}\n`);
    process.stdout.write(`stalled for ${await page.executeJavaScript(`(${longestStall})()`)}\n`);
    app.exit(0);
  });
});
