import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { decodeText } from './decode.ts';
import { readJson, versionSchema } from './json.ts';
import { parseJson } from './json-syntax.ts';
import { suggest } from './suggest.ts';

const schema = z.object({
  version: versionSchema,
  walkSpeed: z.number().min(0).max(50),
  camera: z.enum(['first-person', 'orbit']).optional(),
  ledges: z.boolean().optional(),
  layers: z.array(z.string()).optional(),
  place: z.object({ at: z.tuple([z.number(), z.number()]) }).optional(),
  target: z.string().nullable().optional(),
});
const read = (text, unknownKeys?) => readJson('a.json', text, schema, unknownKeys);

describe('decodeText', () => {
  const text = '{"name": "Café"}\r\n';
  const little = Buffer.from(text, 'utf16le');
  test.each(
    Object.entries({
      'UTF-8': Buffer.from(text),
      'UTF-8 with a mark': Buffer.from(`\ufeff${text}`),
      'UTF-16LE': little,
      'UTF-16LE with a mark': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'UTF-16BE': Buffer.from(little).swap16(),
      'UTF-16BE with a mark': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'Latin-1': Buffer.from(text, 'latin1'),
    }),
  )('reads %s', (_, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });
});

describe('JSON as people type it', () => {
  test.each([
    ['comments and trailing commas', '// mine\n{ /* fast */ "walkSpeed": 3, "layers": ["a",], }', { layers: ['a'] }],
    ['other spellings', '{ "Walk_Speed": 3, "CAMERA": "First Person" }', { camera: 'first-person' }],
    [
      'numbers and switches in quotes',
      '{ "walkSpeed": "3.0", "ledges": "No", "version": "1" }',
      { ledges: false, version: 1 },
    ],
    ['True as Python writes it', '{ "walkSpeed": 3, "ledges": True }', { ledges: true }],
    ['one name for a list', '{ "walkSpeed": 3, "layers": "a" }', { layers: ['a'] }],
    ['no-break spaces', '{\u00a0\u00a0"walkSpeed":\u00a03\u00a0}', {}],
    ['an object in a text field', `{ "walkSpeed": 3, "place": "{'at': (1, 2)}" }`, { place: { at: [1, 2] } }],
    [
      'null for nothing, unless it means something',
      '{ "walkSpeed": 3, "place": null, "target": null }',
      { target: null },
    ],
    ['remarks', '{ "$schema": "x", "comment": "y", "walkSpeed": 3 }', {}],
  ])('%s', (_, text, more) => {
    expect(read(text)).toEqual({ value: { walkSpeed: 3, ...more }, warnings: [] });
  });

  test.each([
    ['', '1:1: the file is empty'],
    ['{\n "walkSpeed": 3\n "ledges": true }', '3:2: expected "," or "}", found the text "ledges"'],
    ['{\r\n "walkSpeed": [1,', '2:18: the file ends where a value should come; is it cut short?'],
    [
      "{ 'walkSpeed': 3 }",
      `1:3: expected a name in double quotes, found "'walkSpeed'"; text goes in straight double quotes`,
    ],
    ['{ "layers": "C:\\maps" }', '1:13: a backslash in text is written \\\\; in a path, use /'],
    ['{ "walkSpeed": 3, "walkSpeed": 4 }', '1:19: "walkSpeed" is given twice'],
    ['{ "walkSpeed": 3, "WalkSpeed": 4 }', '1:19: "walkSpeed" is given twice'],
    ['{ "walkSpeed": "1,5" }', '1:3: walkSpeed must be a number, not "1,5"'],
    ['{ "walkSpeed": 1e999 }', '1:3: walkSpeed must be a number, not Infinity'],
    ['{\n  "WALKSPEED": 51 }', '2:3: walkSpeed must be at most 50, not 51'],
    ['{ "walkSped": 3 }', '1:3: unknown property "walkSped"; did you mean "walkSpeed"?'],
    [
      '{ "walkSpeed": 3, "camera": "orbti" }',
      '1:19: camera must be one of first-person, orbit, not "orbti"; did you mean "orbit"?',
    ],
    ['{ "walkSpeed": 3,\n "place": {} }', '2:2: place.at is missing'],
    ['{ "version": 2, "pace": 3 }', '1:3: version must be 1; was the file made for a later release?'],
    ['[1]', '1:1: the file must be an object in { }, not a list of 1'],
    ['['.repeat(100_000), '1:65: values are nested more than 64 deep'],
  ])('refusal %#', (text, message) => {
    expect(() => read(text)).toThrow(`a.json:${message}`);
  });

  test('an unknown key is a warning or a refusal, as the caller wishes', () => {
    const text = '{ "walkSpeed": 3,\n  "legdes": true }';
    const message = 'a.json:2:3: unknown property "legdes"; did you mean "ledges"?';
    expect(read(text).warnings.map((warning) => warning.message)).toEqual([message]);
    expect(() => read(text, 'refuse')).toThrow(message);
  });

  test('a key that objects inherit is only a key', () => {
    const { value, warnings } = read('{ "walkSpeed": 3, "__proto__": { "ledges": true }, "constructor": 1 }');
    expect(value.ledges).toBeUndefined();
    expect(warnings).toHaveLength(2);
  });

  test('any plain JSON reads as JSON.parse has it', () => {
    const property = fc.property(fc.json({ maxDepth: 5 }), (text) => {
      expect(JSON.stringify(parseJson('a.json', text))).toBe(JSON.stringify(JSON.parse(text)));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('suggest finds a near name and no far one', () => {
  const known = ['jump', 'sprint', 'position'];
  expect(['jmup', 'SPRNT', 'postion', 'fire', ''].map((word) => suggest(word, known))).toEqual([...known, null, null]);
});
