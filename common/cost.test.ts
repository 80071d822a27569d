import { afterAll, expect, it, vi } from 'vitest';
import { CONFIG_FILE_LIMIT, FileError, readKeybinds } from '../engine/config.ts';
import { ACTIONS } from './actions.ts';
import { readMappings } from './pads/mapping-lines.ts';
import { readSettings } from './settings/read.ts';

// V8 counts the blocks of only that code which it compiles afterwards, so this comes before the imports.
const counter = await vi.hoisted(async () => {
  const session = new (await import('node:inspector/promises')).Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  return session;
});
afterAll(() => counter.disconnect());

/**
 * How many blocks of code run while the three readers take a text, which is the same on any machine. Work inside a
 * regular expression is not counted: on a full file, runaway backtracking would not end.
 */
async function stepsFor(text) {
  await counter.post('Profiler.takePreciseCoverage');
  for (const read of [(text, file) => readKeybinds(text, file, ACTIONS), readSettings, readMappings]) {
    try {
      read(text, 'f', 'linux');
    } catch (error) {
      expect(error).toBeInstanceOf(FileError);
      expect(error.message).toMatch(/^f:[1-9]\d*:[1-9]\d*: \S/);
    }
  }
  const { result } = await counter.post('Profiler.takePreciseCoverage');
  return result
    .filter(({ url }) => !/^node:|vitest|chai/.test(url))
    .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
    .reduce((sum, { count }) => sum + count, 0);
}

it.each(['[', '{a=', 'a.', '"', '\\', ' ', '-', '= ', '#\n', '"W",', '9'])(
  'a full file of %j takes steps in proportion to its size',
  async (piece) => {
    const filler = piece.repeat((CONFIG_FILE_LIMIT - 20) / piece.length);
    for (const text of [filler, `jump = [${filler}]`, `jump = "${filler}"`]) {
      const steps = await stepsFor(text);

      expect(steps).toBeGreaterThan(0);
      expect(steps / text.length).toBeLessThan(200);
    }
  },
);
