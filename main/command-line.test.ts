import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { parseCommandLine } from './command-line.ts';
import { folderWith } from './testing/folder.ts';

const parse = (line) => parseCommandLine(line.split(' '), resolve('/home/me'));

it("resolves paths from the user's folder, in either spelling", () => {
  expect(parse('--level ../a.glb --character=/b=c.vrm --config-dir c')).toMatchObject({
    level: resolve('/home/a.glb'),
    character: resolve('/b=c.vrm'),
    'config-dir': resolve('/home/me/c'),
    play: [],
  });
});

it('takes several playthroughs', () => {
  expect(parse('--play a.json b.json --traces t --play c.json')).toMatchObject({
    play: [resolve('/home/me/a.json'), resolve('/home/me/b.json'), resolve('/home/me/c.json')],
    traces: resolve('/home/me/t'),
  });
});

it("passes Chromium's and Playwright's flags", () => {
  const flags = '--no-sandbox --ignore-gpu-blocklist --use-angle=gl --enable-unsafe-swiftshader --inspect=0';
  expect(parse(`${flags} --remote-debugging-port=0 --help`).help).toBe(true);
});

it('reads the value of a switch', () => {
  const spellings = ['--fast', '--fast=true', '--fast=1', '--fast=false', '--fast=0', '--fast --fast=false'];
  expect(spellings.map((each) => parse(`--play a.json ${each} b.json`).fast)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(parse('-h').help).toBe(true);
});

it('takes a file without a flag by its kind', () => {
  const at = folderWith({
    'a.json': '{ "pieces": [] }',
    'b.json': '{ "walkSpeed": 4 }',
    'c.vrm': 'glTF',
    'd.json': '{ "steps": [] }',
    'e.json': '{ "colour": 1 }',
  });
  const take = (...args) => parseCommandLine(args, at());
  expect(take('c.vrm', 'b.json', 'a.json')).toMatchObject({
    level: at('a.json'),
    tuning: at('b.json'),
    character: at('c.vrm'),
  });
  expect(take('--fast', 'd.json')).toMatchObject({ play: [at('d.json')], fast: true });
  expect(take('climb').level).toBe(at('climb'));
  expect(() => take('climb', 'a.json')).toThrow('--level is given twice');
  expect(() => take('e.json')).toThrow('it has no "pieces"');
});

it.each([
  ['--levle x', 'unknown flag "--levle"; did you mean "--level"?'],
  ['-x', 'unknown flag "-x"'],
  ['--disable-web-security', 'unknown flag'],
  ['--level', '--level needs a path'],
  ['--level --help', '--level needs a path'],
  ['--level a --level b', 'given twice'],
  ['a.glb', 'there is no such file'],
  ['-level a', 'unknown flag "-level"'],
  ['--level=', '--level needs a path'],
  ['--play a.json --fast=maybe', '--fast is true or false'],
  ['--traces t', '--traces needs --play'],
  ['--fast', '--fast needs --play'],
  ['--play a.json --level b', 'names its own level'],
  ['--play x/a.json y/a.json --traces t', 'both write the trace a.jsonl'],
])('refuses %s', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});
