import { expect, it } from 'vitest';
import { pairTexts, plainly, readGameTexts } from './game-texts.ts';

const ENGLISH = '# Signs\npool =\n    Café\n    { $crouch } dives.\nonly = Only here\n';
const SPANISH = 'pool =\n    Cafetería\n    { $crouch } bucea, ¿sí?\n';
const read = (text, encoding = 'utf8') => readGameTexts('a.ftl', Buffer.from(text, encoding), 'en');

it.each([
  ['as it is', (text) => read(text)],
  ['with a byte order mark and CRLF', (text) => read(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', (text) => read(`\ufeff${text}`, 'utf16le')],
  ['in Latin-1, without a last line end', (text) => read(text.trim(), 'latin1')],
])('pairs a sign and its heading with their translations, from a file %s', (_, save) => {
  const [english, spanish] = [save(ENGLISH), save(SPANISH)];
  expect([...english.mistakes, ...spanish.mistakes]).toEqual([]);
  const pairs = pairTexts(english.texts, spanish.texts);
  expect(pairs.get(plainly('Cafe\u0301 \r\n{crouch} dives.'))).toBe('Cafetería\n{crouch} bucea, ¿sí?');
  expect(pairs.get('Café')).toBe('Cafetería');
  expect(pairs.has('Only here')).toBe(false);
});

it.each([
  ['b = { $jmup }', 'a.ftl:2:1: b names the unknown action "jmup"; did you mean "jump"?'],
  ['b = {jump}', 'a.ftl:2:1: b must write { $jump }, with a $'],
  ['b = { $jump', 'a.ftl:2:1: b is empty, or has a mistake in its braces'],
  ['b =', 'a.ftl:2:1: b is empty, or has a mistake in its braces'],
  ['second line', 'a.ftl:2:1: a line must begin with "id =", or with spaces to continue one'],
  ['a = Again', 'a.ftl:2:1: a is given twice'],
])('says what is wrong with %j, and keeps the other messages', (line, message) => {
  const { texts, mistakes } = read(`a = One\n${line}\nc = Three`);
  expect(mistakes.map((mistake) => mistake.message)).toEqual([message]);
  expect([...texts.keys()]).toEqual(['a', 'c']);
});
