import { cheaply, FLOOR, levelOf, until, writeJson } from './support/game.ts';
import { expect, test } from './support/test.ts';

/** Runs in the page. Notes each bar that is queued, and the gain of the layer of speed. */
function listen() {
  const heard = { bars: [], context: null };
  const { start } = AudioBufferSourceNode.prototype;
  const { connect } = AudioNode.prototype;
  const gains = [];
  AudioNode.prototype.connect = function (next) {
    if (this.buffer?.numberOfChannels === 2) gains.push(next.gain);
    return connect.call(this, next);
  };
  AudioBufferSourceNode.prototype.start = function (when, ...rest) {
    if (this.buffer.numberOfChannels === 2 && heard.bars.at(-1)?.when !== when) {
      heard.bars.push({ when, seconds: this.buffer.duration });
      heard.context = this.context;
    }
    start.call(this, when, ...rest);
  };
  window.heard = () => ({ bars: heard.bars, pace: gains[0]?.value, state: heard.context?.state });
}

test("a level's theme plays bar on bar, rises with speed, and rests while it is silent", async ({ launch, folder }) => {
  const level = writeJson(folder, 'peak.json', levelOf([FLOOR], { sky: { horizon: 'peaks' } }));
  const app = await launch(cheaply(folder, '--level', level));
  const { page } = app;
  const heard = () => page.evaluate(() => window.heard());
  await until(app, { ready: true, screen: null });
  await page.evaluate(listen);
  await expect.poll(async () => (await heard()).bars.length).toBeGreaterThan(2);
  const { bars, pace } = await heard();
  // Three beats at 78 a minute.
  expect(bars[0].seconds).toBeCloseTo(180 / 78, 3);
  expect(bars[2].when).toBeCloseTo(bars[1].when + bars[1].seconds, 6);
  expect(pace).toBe(0);

  await page.keyboard.down('Shift');
  await page.keyboard.down('w');
  await expect.poll(async () => (await heard()).pace).toBeGreaterThan(0.4);
  await page.evaluate(() => window.desktop.setSettings({ musicVolume: 0 }));
  await expect.poll(async () => (await heard()).state).toBe('suspended');
  await page.evaluate(() => window.desktop.setSettings({ musicVolume: 50 }));
  await expect.poll(async () => (await heard()).state).toBe('running');
  expect(app.errors).toEqual([]);
});
