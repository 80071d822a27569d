import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ALL_DIRECTIONS, heightOf, typeset, wordsOf } from './typesetting.ts';

const measure = ({ text }) => text.length * 0.5;

it("shows the player's binding for an action, in any letter case", () => {
  expect(wordsOf('Press {Jump}, then run', { jump: 'Left Shift' })).toEqual([
    { text: 'Press', isKey: false, joined: false },
    { text: 'Left Shift', isKey: true, joined: false },
    { text: ',', isKey: false, joined: true },
    { text: 'then', isKey: false, joined: false },
    { text: 'run', isKey: false, joined: false },
  ]);
});

it('leaves all other text as it was typed', () => {
  const words = wordsOf('<b>{constructor} {nope} $& {', { jump: '{jump}' });
  expect(words.map(({ text, joined }) => (joined ? '' : ' ') + text).join('')).toBe(' <b>{constructor} {nope} $& {');
  expect(words.some(({ isKey }) => isKey)).toBe(false);
});

it('wraps a long line to fill a square, and takes the first of several lines as the heading', () => {
  const { lines } = typeset(`Title\n${'word '.repeat(30)}`, {}, { width: 100, height: 100 }, measure);
  expect(lines.length).toBeGreaterThan(4);
  expect(lines.map(({ isHeading }) => isHeading)).toEqual(lines.map((_, i) => i === 0));
});

it('shows the four directions as one stick', () => {
  const words = (labels) => wordsOf('Use {forward} {left} {back} {right} to move', labels).map(({ text }) => text);
  const keys = { forward: 'W', left: 'A', back: 'S', right: 'D' };
  expect(words(keys).join()).toBe('Use,W,A,S,D,to,move');
  expect(words({ ...keys, [ALL_DIRECTIONS]: 'L stick' }).join()).toBe('Use,L stick,to,move');
});

it('leaves no word alone where it wraps', () => {
  for (let count = 8; count < 30; count++) {
    const { lines } = typeset('word '.repeat(count), {}, { width: 300, height: 50 }, measure);
    const lengths = lines.map(({ words }) => words.length);
    expect(Math.min(...lengths), `${count} words`).toBeGreaterThan(Math.max(...lengths) / 2);
  }
});

it('fits any text into any box', () => {
  const text = fc.array(fc.oneof(fc.string(), fc.constantFrom('\n', ' ', '{jump}'))).map((parts) => parts.join(''));
  const side = fc.integer({ min: 1, max: 2000 });
  const holds = (typed, width, height) => {
    const { lines, em } = typeset(typed, { jump: 'Space' }, { width, height }, measure);
    expect(em).toBeGreaterThan(0);
    expect(heightOf(lines) * em).toBeLessThan(height + 1e-6);
    for (const line of lines) expect(line.width * em).toBeLessThan(width + 1e-6);
  };
  fc.assert(fc.property(text, side, side, holds), { seed: 1 });
});
