import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../noise.ts';
import { degreeOf, isIn, semitoneOf, strain } from './notation.ts';
import { compose } from './score.ts';
import { THEMES, themeOf } from './themes/themes.ts';
import { develop } from './variation.ts';

function play(theme, seed, duration) {
  const measures = [];
  let seconds = 0;
  for (const measure of compose(theme, seed)) {
    measures.push(measure);
    seconds += measure.seconds;
    if (seconds > duration) return measures;
  }
}

const notesOf = (measure, part) => measure.calm.filter((note) => note.part === part);

it('reads a bar, in two sharps', () => {
  const [{ chord, tune }] = strain('e7/g: a4 - . f4 c5 - - .');
  expect(tune.map(({ degree, at, length }) => [semitoneOf(degree), at, length])).toEqual([
    [69, 0, 2],
    [66, 3, 1],
    [73, 4, 3],
  ]);
  expect(chord).toEqual({ tones: ['e', 'g', 'b', 'd'].map(degreeOf), bass: degreeOf('g') });
});

it('gives each setting its theme', () => {
  const themes = [undefined, 'mesas', 'peaks', 'stacks'].map((horizon) => themeOf({ sky: { horizon } }));
  expect(themes).toEqual(['town', 'town', 'monastery', 'foundry']);
});

describe.each(Object.entries(THEMES))('%s', (_, theme) => {
  const written = Object.values(theme.strains).flat();
  const hour = play(theme, 5, 3600);

  it('has long notes that belong to their chords, and patterns that fill a bar', () => {
    const made = Array.from({ length: 50 }, (_, seed) => develop(written, written, seededRandom(seed))).flat();
    for (const { chord, tune } of [...written, ...made]) {
      expect(tune.filter(({ degree, length }) => length > 1 && !isIn(chord, degree))).toEqual([]);
      expect(tune.at(-1).at + tune.at(-1).length).toBeLessThanOrEqual(theme.quavers);
    }
    for (const pattern of [...theme.figures, ...theme.bassLines]) expect(pattern).toHaveLength(theme.quavers);
    const quick = [...theme.drive.runs, ...theme.drive.drums.flatMap(([, patterns]) => patterns)];
    for (const pattern of quick) expect(pattern).toHaveLength(2 * theme.quavers);
  });

  it('never repeats a minute of its tune in an hour, in any key', () => {
    const bars = hour.map((measure) => {
      const notes = notesOf(measure, 'lead');
      return notes.map(({ semitone }) => semitone - notes[0].semitone).join();
    });
    const minutes = bars.slice(24).map((_, i) => bars.slice(i, i + 24).join('|'));
    // A stretch that is mostly rest may well come again.
    const sung = minutes.filter((minute) => minute.split('|').filter(Boolean).length > 20);
    expect(sung.length).toBeGreaterThan(500);
    expect(new Set(sung).size).toBe(sung.length);
  });

  it('rests for a tenth to a quarter of the time, while the layer of speed goes on', () => {
    const resting = hour.filter(({ calm }) => calm.every(({ part }) => part === 'bell'));
    expect(resting.length / hour.length).toBeGreaterThan(0.1);
    expect(resting.length / hour.length).toBeLessThan(0.25);
    expect(hour.every(({ drive }) => drive.length > 10)).toBe(true);
  });

  it('keeps the tune between G3 and D6, and the bass below middle C', () => {
    const range = (part) => hour.flatMap((measure) => notesOf(measure, part)).map(({ semitone }) => semitone);
    expect(Math.min(...range('lead'))).toBeGreaterThanOrEqual(55);
    expect(Math.max(...range('lead'))).toBeLessThanOrEqual(86);
    expect(Math.min(...range('bass'))).toBeGreaterThanOrEqual(36);
    expect(Math.max(...range('bass'))).toBeLessThanOrEqual(60);
  });

  it('plays the same from the same seed, and otherwise from another', () => {
    const start = (seed) => JSON.stringify(play(theme, seed, 300).slice(0, 100));
    expect(start(5)).toBe(JSON.stringify(hour.slice(0, 100)));
    expect(start(6)).not.toBe(start(5));
  });
});
