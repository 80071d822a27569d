import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { createPose } from '../../../engine/internal.ts';
import { FileError, nodeSource } from '../../../engine/node.ts';
import { kindOf } from '../../../scripts/check/kind.ts';
import { REPORTS } from '../../../scripts/check/reports.ts';
import { GhostRecorder } from '../trial/ghost.ts';
import { loadRun, parseRun, runToText } from './run-file.ts';

const chronicle = {
  level: 7,
  events: [[2, 'footstep', 0, 3, 1, 0, -2.5, 0, 1, 0]],
  taken: [[3, 4]],
  places: [[3, 5, 1, 2, 3, 0, 0, 0, 1]],
};
const recorder = new GhostRecorder();
const pose = createPose();
for (let tick = 0; tick <= 4; tick++)
  recorder.add(tick, { ...pose, positions: pose.positions.map((_, i) => tick + i / 99) });
const ghost = recorder.finish(4, pose, chronicle);
const RUN = { game: 'surefoot', course: 'climb', title: 'The Climb', name: '<b>Zoë</b> { $x } 🏃', splits: [2], ghost };
const TEXT = runToText(RUN);
const changed = (changes) => JSON.stringify({ ...JSON.parse(TEXT), ...changes }, null, 1);
const gist = ({ game, course, splits, ghost }) => [game, course, splits, ghost.toText()];

function fileWith(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.each([
  ['as it was written', TEXT],
  ['with a byte order mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['formatted anew, with a key of a later release', changed({ weather: 'fine' })],
])('a run comes back whole %s', (_, content) => {
  const run = parseRun('r', content);
  expect([run.name, run.title, ...gist(run)]).toEqual([RUN.name, RUN.title, ...gist(RUN)]);
});

test('a name may be edited, and is cut to one short line', () => {
  expect(parseRun('r', changed({ name: ` A\u202e\nB${'x'.repeat(99)}` })).name).toBe(`A B${'x'.repeat(21)}`);
});

test.each([
  ['', /^r:1:1: /],
  [TEXT.slice(0, 600), /^r:10:\d+: /],
  ['\0\x01PK', /not a text file/],
  ['{"pieces": []}', /^r:1:1: it is not a run/],
  [ghost.toText(), /it is not a run/],
  [changed({ version: 2 }), /^r:2:\d+: version .*later release/],
  [changed({ ghost: undefined }), /ghost/],
  [TEXT.replace('"ticks":4', '"ticks":5'), /^r:9:\d+: .*damaged or changed/],
  [TEXT.replace('"frames":"A', '"frames":"B'), /damaged or changed/],
  [runToText({ ...RUN, splits: [9] }), /^r:8:\d+: the splits are out of order/],
])('a bad run is refused with its place and cause (%#)', (text, message) => {
  expect(() => parseRun('r', text)).toThrow(message);
});

test('whatever is done to its bytes or values, a run is refused or is the same run', () => {
  const bytes = Buffer.from(TEXT);
  const spliced = fc
    .tuple(fc.nat(bytes.length), fc.nat(12), fc.uint8Array({ maxLength: 4 }))
    .map(([at, cut, put]) => Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]));
  const paths = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...paths(inner).map((path) => [key, ...path]),
    ]);
  const replaced = fc
    .tuple(fc.constantFrom(...paths(JSON.parse(TEXT))), fc.jsonValue({ maxDepth: 2 }))
    .map(([path, value]) => {
      const json = JSON.parse(TEXT);
      path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
      return JSON.stringify(json);
    });
  let refused = 0;
  const holds = fc.property(fc.oneof(spliced, replaced), (content) => {
    let run: ReturnType<typeof parseRun>;
    try {
      run = parseRun('r', content);
    } catch (error) {
      refused++;
      return void expect(error).toBeInstanceOf(FileError);
    }
    expect(gist(run)).toEqual(gist(RUN));
  });
  fc.assert(holds, { seed: 18, numRuns: 1000 });
  expect(refused).toBeGreaterThan(750);
});

test('a file over 16 MB is refused', async () => {
  const path = fileWith('huge.sfrun', TEXT);
  truncateSync(path, 17 << 20);
  await expect(loadRun(nodeSource, path)).rejects.toThrow(/huge.sfrun:1:1: .*limit/);
});

test('npm run check knows a run, also with an ending that mail has added', async () => {
  const path = fileWith('a.SFRUN.txt', TEXT);
  expect(await REPORTS[await kindOf(path)](path)).toEqual({ ...RUN, kind: 'run', ghost: undefined, ticks: 4 });
});
