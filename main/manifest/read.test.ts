import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { isManifest, readManifest } from './read.ts';

const folder = mkdtempSync(join(tmpdir(), 'surefoot-')).replaceAll('\\', '/');
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, content) => {
  writeFileSync(`${folder}/${name}`, content);
  return `${folder}/${name}`;
};
for (const name of ['a.glb', 'b.glb', 'theme.ogg']) write(name, '');
write('moon.json', '{ "version": 1, "gravity": 12 }');
const read = (more) =>
  readManifest(write('game.json', JSON.stringify({ name: 'Moon', home: 'a.glb', ...more }, null, 1)));

it('Surefoot keeps its released config folder and the names of its records', () => {
  const { id, courses, tuning } = readManifest(join(import.meta.dirname, '../../assets/game.json'), {
    mayLackFiles: true,
  });
  expect(id).toBe('surefoot');
  // Its tuning only switches moves on, so every old record can still be matched.
  expect(new Set(Object.values(tuning))).toEqual(new Set([true]));
  const released = ['climb', 'crossing', 'range'].map((name) => expect.stringContaining(`/levels/${name}.json`));
  expect(courses.map(({ file }) => file)).toEqual(expect.arrayContaining(released));
});

it('reads the same however it is typed or saved', () => {
  const clean = read({
    name: 'Café Hop',
    colors: { accent: '#aabbcc' },
    courses: [{ file: 'b.glb' }],
    tuning: { gravity: 12 },
    bindings: { forward: ['KeyE'] },
    music: ['theme.ogg'],
    credits: [{ name: 'Me' }],
  });
  expect(clean).toMatchObject({ id: 'cafe-hop', home: `${folder}/a.glb`, bindings: { forward: ['KeyE'] } });
  const typed = `\ufeff// Mine\r\n{ "Name": " Cafe\u0301 Hop ", "Colours": { "Accent": "AABBCC" }, "HOME": ".\\\\a.glb", "icon": null,
    "courses": "b.glb", "Tuning": "moon.json", "bindings": { "Move forward": "e" }, "music": "theme.ogg", "credits": "Me", }`;
  const path = write('typed.json', Buffer.from(typed, 'utf16le'));
  expect(isManifest(path)).toBe(true);
  expect(readManifest(path)).toEqual(clean);
});

it.each([
  [{ cources: [] }, /game.json:4:\d+: unknown property "cources".*"courses"/],
  [{ courses: ['b.glb', 'c.glb'] }, /game.json:6:\d+: there is no such file: .*c.glb/],
  [{ courses: ['b.glb', 'other/B.json'] }, /share their records/],
  [{ courses: ['b.blend'] }, /courses\[0\].file must name a file that ends in/],
  [{ name: '月' }, /add an "id"/],
  [{ name: 'Moon\nExec=x' }, /name must be one line/],
  [{ id: '../moon' }, /id must be 2 to 60 letters/],
  [{ version: '1.0.0' }, /goes in "release"/],
  [{ tuning: { gravity: 'low' } }, /game.json:5:\d+: tuning.gravity/],
  [{ tuning: 'mars.json' }, /game.json:4:\d+: there is no such file: .*mars.json/],
  [{ bindings: { jmup: ['Space'] } }, /game.json:5:\d+: unknown action "jmup".*"jump"/],
  [{ bindings: { jump: ['Escape'] } }, /game.json:5:\d+: Escape always opens the menu/],
])('refuses %j with its place and cause', (more, message) => {
  expect(() => read(more)).toThrow(message);
});
