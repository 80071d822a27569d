import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { describe, expect, test } from 'vitest';
import { maths } from '../../engine/node.ts';
import { PLAYTHROUGHS, play } from './play.ts';

const names = readdirSync(PLAYTHROUGHS)
  .filter((file) => file !== 'trials')
  .map((file) => parse(file).name);
const stations = names.filter((name) => name.startsWith('yard-'));
const courses = ['climb', 'crossing', 'range'];
const RUNS = ['first-person', 'orbit', 'shortcuts'];

const played = new Map();
const once = (name) => played.get(name) ?? played.set(name, play(name)).get(name);

test('no playthrough is left unplayed', () => {
  const runs = courses.flatMap((course) => RUNS.map((run) => `${course}-${run}`));
  expect(names.toSorted()).toEqual([...stations, ...runs].toSorted());
});

describe('the Yard', () => {
  test.each(stations)('%s', async (name) => {
    expect((await once(name)).failures).toEqual([]);
  });

  test('between them, the visits collect all twelve gems', async () => {
    const gems = new Set();
    for (const name of stations) for (const gem of (await once(name)).gems) gems.add(gem);
    expect(gems.size).toBe(12);
  });

  test('the pad switches stabilisation off, so that the view bobs, and on again', async () => {
    const settings = [];
    const eyes = [];
    await play('yard-stabilisation', ({ tuning, camera, position }) => {
      if (settings.at(-1) !== tuning.stabilisation) settings.push(tuning.stabilisation);
      if (tuning.stabilisation === 0 && position.x > 14) eyes.push(camera.position.y);
    });
    expect(settings).toEqual([1, 0, 1]);
    expect(Math.max(...eyes) - Math.min(...eyes)).toBeGreaterThan(0.02);
  });
});

describe.each(courses)('%s', (course) => {
  test.each(RUNS.slice(0, 2))('the sure way takes one to two minutes and earns silver, in %s', async (camera) => {
    const { failures, ticks, medal } = await once(`${course}-${camera}`);
    expect(failures).toEqual([]);
    expect(ticks / maths.TICKS_PER_SECOND).toBeGreaterThanOrEqual(60);
    expect(ticks / maths.TICKS_PER_SECOND).toBeLessThanOrEqual(120);
    expect(medal).toBe('silver');
  });

  test('every leg has a shortcut, and together they earn the top medal', async () => {
    const [sure, quick] = [await once(`${course}-first-person`), await once(`${course}-shortcuts`)];
    const legs = ({ splits, ticks }) => [...splits, ticks].map((time, leg) => time - (splits[leg - 1] ?? 0));
    expect(quick.failures).toEqual([]);
    expect(quick.medal).toBe('author');
    for (const [leg, ticks] of legs(quick).entries()) {
      expect(legs(sure)[leg] - ticks, `ticks saved in leg ${leg + 1}`).toBeGreaterThan(maths.TICKS_PER_SECOND);
    }
  });
});
