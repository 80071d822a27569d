import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchApp } from './support/app.ts';
import { cheaply, FLOOR, levelOf, writeJson } from './support/game.ts';
import { expect, test } from './support/test.ts';

const KILLS = 200;
/** Gems that each life collects, and so saves that it begins. */
const SAVES = 3;
const PLACES = Array.from({ length: KILLS * SAVES }, (_, i) => [2 * (i % 30), 1, 5 + 2 * Math.floor(i / 30)]);

/** Runs in the main process, which dies at once when it sees its nth change to a half-written file. */
function dieAt(_, { records, change }) {
  let seen = 0;
  process.getBuiltinModule('fs').watch(records, (_, name) => {
    if (name.startsWith('home.progress.json.tmp') && ++seen === change) process.kill(process.pid, 'SIGKILL');
  });
}

/** Runs in the page. */
function collect(places) {
  const { character, step } = window.surefoot;
  for (const [x, , z] of places) {
    character.teleport([x, 0, z]);
    step(1);
  }
}

test('progress survives 200 kills in the middle of saving it', async ({ folder }) => {
  test.setTimeout(KILLS * 60_000);
  // A level of its own has gems enough, and starts sooner than the Yard.
  const gems = PLACES.map((position) => ({
    shape: 'box',
    size: [0.5, 0.5, 0.5],
    position,
    role: 'pickup',
    visible: false,
  }));
  writeJson(folder, 'home.json', levelOf([FLOOR, ...gems]));
  const game = writeJson(folder, 'game.json', { name: 'Gems', home: 'home.json' });
  const options = cheaply(folder, '--game', game, '--level', join(folder, 'home.json'));
  const records = join(options.configFolder, 'records');
  mkdirSync(records);
  writeJson(records, 'home.progress.json', { version: 1, gems: [], stations: ['Kept'] });
  const halfWritten = new Set();
  let found = 0;

  for (let life = 0; life <= KILLS; life++) {
    const app = await launchApp(options);
    const child = app.electron.process();
    const exited = once(child, 'exit');
    try {
      await app.page.waitForFunction(() => window.surefoot?.state().ready, null, { polling: 50, timeout: 120_000 });
      const taken = await app.page.evaluate(() => {
        window.surefoot.freeze();
        return window.surefoot.character.actor.taken.size;
      });
      expect(taken, `gems after ${life} kills`).toBe(found);
      if (life === KILLS) break;
      await app.electron.evaluate(dieAt, { records, change: 1 + (life % 6) });
      await Promise.all([exited, app.page.evaluate(collect, PLACES.slice(found, found + SAVES)).catch(() => {})]);
      expect(child.signalCode).toBe('SIGKILL');
    } finally {
      child.kill('SIGKILL');
      await exited;
    }
    const saved = JSON.parse(readFileSync(join(records, 'home.progress.json'), 'utf8'));
    expect(saved.gems.length).toBeGreaterThanOrEqual(found);
    found = saved.gems.length;
    const inOrder = PLACES.slice(0, found).map((place) => place.map((metres) => metres * 100).join());
    expect(saved).toEqual({ version: 1, gems: inOrder, stations: ['Kept'] });
    for (const name of readdirSync(records)) if (name.includes('.tmp')) halfWritten.add(name);
  }
  expect(readdirSync(records).filter((name) => name.includes('damaged'))).toEqual([]);
  expect(found, 'some saves were completed').toBeGreaterThan(KILLS / 10);
  expect(halfWritten.size, 'and many were cut short').toBeGreaterThan(KILLS / 2);
});
