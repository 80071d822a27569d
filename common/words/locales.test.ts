import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import { describe, expect, it } from 'vitest';
import { readManifest } from '../../main/manifest/read.ts';
import { typeset } from '../../renderer/view/scenery/typesetting.ts';
import { ACTIONS } from '../actions.ts';
import { levelsOf } from '../manifest.ts';
import { pairTexts, readGameTexts } from './game-texts.ts';
import { TRANSLATED } from './languages.ts';

const ROOT = join(import.meta.dirname, '../..');
const manifest = readManifest(join(ROOT, 'assets/game.json'), { mayLackFiles: true });
const levels = levelsOf(manifest).map((path) => JSON.parse(readFileSync(path, 'utf8')));
const signs = levels.flatMap(({ pieces }) => pieces.filter(({ text }) => text));

function filesOf(language) {
  const folder = join(ROOT, 'locales', language);
  const paths = [...readdirSync(folder).map((name) => join(folder, name)), manifest.translations[language]];
  return paths.map((path) => readFileSync(path, 'utf8'));
}

/** Each message and attribute, with the variables in it. */
function shapeOf(language) {
  const variables = (pattern) => [...new Set(JSON.stringify(pattern).match(/(?<="var","name":")\w+/g))].sort();
  return filesOf(language)
    .flatMap((file) => new FluentResource(file).body)
    .flatMap(({ id, value, attributes }) => [
      [id, value],
      ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, pattern]),
    ])
    .map(([id, pattern]) => `${id}(${variables(pattern)})`)
    .sort();
}

function textsOf(language) {
  const path = manifest.translations[language];
  const { texts, mistakes } = readGameTexts(path, readFileSync(path), language);
  expect(mistakes).toEqual([]);
  return texts;
}

it.each(TRANSLATED)('every message in %s can be read, and is there once', (language) => {
  const written = filesOf(language).flatMap((file) => file.match(/^[\w-]+(?= =)/gm));
  const read = filesOf(language).flatMap((file) => new FluentResource(file).body.map(({ id }) => id));
  expect(read).toEqual(written);
  expect(written.filter((id, index) => written.indexOf(id) < index)).toEqual([]);
});

it('assets/locales/en.ftl has the texts of the manifest and of every level, and no others', () => {
  const { tagline, author, credits, courses } = manifest;
  const texts = [
    ...[tagline, author, ...credits.flatMap(({ name, role }) => [name, role])],
    ...[...courses, ...levels].flatMap(({ chapter, title, description }) => [chapter, title, description]),
    ...signs.map(({ text }) => text),
  ];
  // "45°" and "2 m" are the same in every language.
  const worded = texts.filter((text = '') => /[a-z]{3}/i.test(text.replace(/\{\w+\}/g, '')));
  expect([...textsOf('en').values()].sort()).toEqual([...new Set(worded)].sort());
});

describe.each(TRANSLATED.filter((language) => language !== 'en'))('%s', (language) => {
  it('has the messages of English, with the same variables', () => {
    expect(shapeOf(language)).toEqual(shapeOf('en'));
  });

  it('says in every file that it is machine-translated', () => {
    for (const file of filesOf(language)) expect(file).toMatch(/^### Machine-translated/);
  });

  it('fits its signs with letters at least two thirds as large as the English ones', () => {
    const pairs = pairTexts(textsOf('en'), textsOf(language));
    const labels = Object.fromEntries(ACTIONS.names.map((action) => [action, 'Space']));
    const emOf = (text, [width, height]) => typeset(text, labels, { width, height }, (word) => word.text.length / 2).em;
    const small = signs.filter(({ text, size }) => emOf(pairs.get(text) ?? text, size) < (2 / 3) * emOf(text, size));
    expect(small.map(({ text }) => pairs.get(text))).toEqual([]);
  });
});
