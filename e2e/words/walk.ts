import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOST_RACERS } from '../../common/race.ts';
import { SETTING_GROUPS } from '../../common/settings/settings.ts';
import type { Language } from '../../common/words/languages.ts';
import type { Probe } from '../../renderer/game/probe.ts';
import type { App, AppOptions } from '../support/app.ts';
import { drop } from '../support/drop.ts';
import { cheaply, FLOOR, levelOf, until, writeJson } from '../support/game.ts';
import { expect } from '../support/test.ts';
import { plugPad } from '../support/virtual-pad.ts';
import { type Layout, Reader } from './reader.ts';

const gate = (role: string, z: number) => ({ shape: 'box', size: [4, 3, 0.5], position: [0, 1.5, z], role });
const GEM = { shape: 'sphere', size: [0.4, 0.4, 0.4], position: [0, 1, -2], role: 'pickup' };
const COURSE = levelOf([FLOOR, GEM, ...[-3, -4, -5, -6, -7].map((z) => gate('checkpoint', z)), gate('finish', -9)], {
  title: 'Ðåšĥ',
  medals: { gold: 1, silver: 2, bronze: 90 },
});

const FULL_ROOM = Array.from({ length: MOST_RACERS }, (_, id) => ({
  id,
  name: id === 2 ? 'W'.repeat(24) : `Runner ${id}`,
  isConnected: id !== 1,
  gates: 3,
  ticks: id === 0 ? 1234 : null,
}));

const step = ({ page }: App, ticks: number, order = {}) =>
  page.evaluate(([ticks, order]) => window.surefoot.step(ticks, order), [ticks, order]);

async function visit(reader: Reader, item: string, screen: string, inside = async () => {}): Promise<void> {
  await reader.choose(item);
  await until(reader.app, { screen });
  await reader.read(screen);
  await inside();
  await reader.choose('back');
}

/** Reads the interface in a state that would take long to reach in play, and puts back what was there. */
async function pretend(reader: Reader, screen: string, store: keyof Probe['stores'], changes: object): Promise<void> {
  const undo = await reader.app.page.evaluateHandle(
    ([name, changes]) => {
      const store = window.surefoot.stores[name];
      const before = Object.fromEntries(Object.keys(changes).map((key) => [key, store.state[key]]));
      store.set(changes);
      return () => store.set(before);
    },
    [store, changes],
  );
  await reader.read(screen);
  await undo.evaluate((undo) => undo());
}

async function readNotice(reader: Reader, name: string): Promise<void> {
  const { page } = reader.app;
  const shown = await page.waitForFunction(() => {
    const [notice] = window.surefoot.stores.menus.state.notices;
    window.surefoot.stores.menus.set({ notices: [] });
    return notice;
  });
  // A copy under another key stays for as long as it is read.
  await pretend(reader, `notice-${name}`, 'menus', { notices: [{ ...(await shown.jsonValue()), key: 'copy' }] });
}

async function pause({ app }: Reader): Promise<void> {
  await app.page.keyboard.press('Escape');
  await until(app, { screen: 'pause' });
}

async function menus(reader: Reader): Promise<void> {
  const { page } = reader.app;
  await reader.read('title');
  await visit(reader, 'menu-trials', 'courses');
  await visit(reader, 'menu-workshop', 'workshop');
  await visit(reader, 'menu-credits', 'credits');
  await visit(reader, 'menu-settings', 'settings', async () => {
    for (const group of Object.keys(SETTING_GROUPS)) {
      await page.locator(`#tab-${group}`).dispatchEvent('click');
      // The focus shows a setting's description, and the longest takes the most room.
      const lengths = await page.locator('.row').evaluateAll(async (rows) => {
        const lengths = [];
        for (const row of rows) {
          (row.querySelector('input') ?? row).focus({ preventScroll: true });
          await new Promise((resolve) => setTimeout(resolve));
          lengths.push(document.querySelector('.note').textContent.length);
        }
        return lengths;
      });
      const longest = page.locator('.row').nth(lengths.indexOf(Math.max(...lengths)));
      await longest.evaluate((row) => (row.querySelector('input') ?? row).focus({ preventScroll: true }));
      await reader.read(`settings-${group}`);
    }
  });
  await visit(reader, 'menu-controls', 'controls', async () => {
    await page.locator('.chip').first().dispatchEvent('click');
    await reader.read('capture');
    await page.keyboard.press('Space');
    await expect(page.locator('.note .conflict')).toBeVisible();
    await reader.read('controls-conflict');
    await page.evaluate(() => window.desktop.setBindings({ forward: ['KeyW', 'ArrowUp', 'PadLeftStickUp'] }));
  });
}

async function together(reader: Reader): Promise<void> {
  const { page } = reader.app;
  await reader.choose('menu-together');
  await reader.choose('together-address');
  await page.getByRole('textbox').fill('? ?');
  await reader.read('text-entry');
  await reader.choose('text-done');
  await reader.choose('together-make-room');
  await reader.see('online-bad-address');
  await reader.read('together');
  await reader.choose('together-host-here');
  await reader.see('room-phase-lobby');
  await reader.read('room');
  await visit(reader, 'room-choose', 'races');
  for (const phase of ['loading', 'racing', 'results']) {
    await pretend(reader, `room-${phase}`, 'room', { phase, racers: FULL_ROOM });
  }
  await reader.choose('room-play');
  await until(reader.app, { screen: null });
  await pretend(reader, 'room-hud', 'room', { phase: 'loading', racers: FULL_ROOM });
  await pause(reader);
  await reader.choose('room-close');
  await until(reader.app, { screen: 'title' });
}

async function home(reader: Reader): Promise<void> {
  const { app } = reader;
  await reader.choose('menu-play');
  await until(app, { screen: null });
  await step(app, 1);
  await reader.read('hud');
  for (const phase of ['invited', 'counting', 'racing', 'won']) {
    await pretend(reader, `lap-${phase}`, 'hud', { lap: { phase, rival: 'Ðåšĥ', clock: 30, passed: 1, stops: 4 } });
  }
  await pretend(reader, 'hints-hang', 'hud', { move: 'hang', pickups: '11 / 12' });
  await pretend(reader, 'hints-target', 'hud', { cameraMode: 'targeting' });
  await pretend(reader, 'hud-unlocked', 'menus', { locked: false });
  await pretend(reader, 'hud-pad', 'menus', { device: 'xbox' });
  for (const key of ['F6', 'F4']) await app.page.keyboard.press(key);
  await step(app, 1);
  await reader.see('tools-tick');
  await reader.read('tools');
  await app.page.keyboard.press('F3');
  await app.page.keyboard.press('F6');
  await readNotice(reader, 'recording');
  await app.page.keyboard.press('KeyR');
  await pause(reader);
  await reader.read('pause');
  await visit(reader, 'menu-checklist', 'checklist');
  await visit(reader, 'menu-colours', 'colours');
}

async function trial(reader: Reader, folder: string): Promise<void> {
  const { app } = reader;
  const finish = async () => {
    await app.page.evaluate(() => {
      while (!window.surefoot.state().screen) window.surefoot.step(60, { forward: 1 });
    });
    await until(app, { screen: 'results' });
  };
  const path = writeJson(folder, '1.json', COURSE);
  await drop(app, path);
  await until(app, { ready: true, level: path, screen: null });
  await step(app, 1);
  await reader.read('trial-start');
  const { courses } = await app.page.evaluate(() => window.surefoot.stores.menus.state);
  // The one with the longest description. A course follows it, so its results have every choice.
  const [own] = courses.slice(0, -1).toSorted((a, b) => b.description.length - a.description.length);
  const level = { path: own.path, title: own.title, description: own.description, isTrial: true };
  await pretend(reader, 'course-start', 'menus', { level });
  await finish();
  await reader.read('results');
  const run = { ticks: 1500, splits: [300, 600, 900, 1200], pickups: 2 };
  await pretend(reader, 'results-fullest', 'menus', {
    level,
    results: { run, before: { ...run, ticks: 1600, mostPickups: 3 }, isRecord: true, pickups: 3, medals: own.medals },
    wayHome: {},
  });
  await app.page.evaluate(() => window.desktop.setSettings({ gameSpeed: 50 }));
  await reader.choose('results-again');
  await until(app, { screen: null });
  await step(app, 90, { forward: 1, down: { draw: true } });
  await expect(app.page.locator('.captions')).toBeVisible();
  await reader.read('trial-gate');
  const flash = { message: 'trial-unfinished', count: 12, gap: null };
  await pretend(reader, 'trial-unfinished', 'hud', { flash, targets: '8 / 20', isFresh: true });
  await pause(reader);
  await reader.read('trial-pause');
  await reader.choose('pause-resume');
  await until(app, { screen: null });
  await finish();
  await reader.read('results-practice');
}

async function replays(reader: Reader): Promise<void> {
  const { app } = reader;
  await reader.choose('menu-trials');
  await reader.choose('runs');
  await reader.read('runs');
  await reader.choose('runs-watch');
  await until(app, { ready: true, screen: 'replay' });
  await reader.read('replay');
  await reader.choose('replay-free');
  await reader.read('replay-free');
  await app.page.keyboard.press('Escape');
  await until(app, { screen: 'runs' });
  await reader.choose('runs-export');
  await readNotice(reader, 'export');
  const runs = join(app.configFolder, 'runs');
  await drop(app, join(runs, readdirSync(runs)[0]));
  await until(app, { screen: 'offer' });
  await reader.read('offer');
  await reader.choose('offer-race');
  await until(app, { ready: true, screen: null });
  await step(app, 1);
  await reader.read('trial-rival');
  await pause(reader);
}

async function notices(reader: Reader, folder: string): Promise<void> {
  const { app } = reader;
  await reader.choose('menu-title');
  await until(app, { ready: true, screen: 'title' });
  const bad = writeJson(folder, '2.json', { pieces: [{ shape: 'bxo' }] });
  await drop(app, bad, ['dragEnter', 'dragOver']);
  await reader.read('drop');
  await drop(app, bad);
  await readNotice(reader, 'bad-level');
  await drop(app, writeJson(folder, '3.json', { level: '1.json', steps: [] }));
  await readNotice(reader, 'playthrough');
  await reader.choose('menu-workshop');
  writeFileSync(join(folder, '4'), '');
  await drop(app, join(folder, '4'));
  await readNotice(reader, 'wrong-file');
  const keybinds = join(app.configFolder, 'keybinds.toml');
  const good = readFileSync(keybinds);
  appendFileSync(keybinds, '\njmup = ["Space"]\n');
  await readNotice(reader, 'keybinds');
  writeFileSync(keybinds, good);
  await reader.choose('back');
}

async function unknownPad(reader: Reader): Promise<void> {
  const pad = await plugPad(reader.app, { name: '8 × 2', mapped: false });
  await readNotice(reader, 'pad');
  await pad.tap(0);
  await until(reader.app, { screen: 'mapping' });
  await reader.read('mapping');
}

async function loadingAndFatal(reader: Reader): Promise<void> {
  await pretend(reader, 'loading', 'menus', { loading: { name: 'The Crossing', share: 0.5 } });
  await pretend(reader, 'fatal', 'menus', { screens: ['fatal'], fatal: '404' });
}

/** Starts the game in a language, and goes through its screens, its HUD and its notices. */
export async function walk(
  launch: (options: AppOptions) => Promise<App>,
  folder: string,
  language: Language,
  layouts: Layout[],
): Promise<Reader> {
  const options = cheaply(folder);
  appendFileSync(
    join(options.configFolder, 'settings.toml'),
    `[accessibility]\nlanguage = "${language}"\ncaptions = true\n`,
  );
  const reader = new Reader(await launch(options), language, layouts);
  await until(reader.app, { ready: true, screen: 'title' });
  await reader.app.page.evaluate(() => window.surefoot.freeze());
  for (const part of [menus, together, home, trial, replays, notices, unknownPad, loadingAndFatal])
    await part(reader, folder);
  return reader;
}
