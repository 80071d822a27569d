// Every theme is written with two sharps, F and C, so that it agrees with the game's chimes, which are in D major.
// A pitch is a degree: steps of the scale above C0. Moving a tune by whole degrees keeps it in key.

const LETTERS = 'cdefgab';
const SEMITONES = [1, 2, 4, 6, 7, 9, 11];
export const OCTAVE = LETTERS.length;

/** Times are in quavers, from the start of the bar. */
export interface Tone {
  degree: number;
  at: number;
  length: number;
}

/** As degrees from 0 to 6. `tones` starts with the root. */
export interface Chord {
  tones: number[];
  bass: number;
}

export interface Bar {
  chord: Chord;
  tune: Tone[];
}

/** `a4` is the A at 440 Hz. */
export function degreeOf(name: string): number {
  return LETTERS.indexOf(name[0]) + OCTAVE * Number(name[1] ?? 0);
}

/** As MIDI numbers it. */
export function semitoneOf(degree: number): number {
  return 12 * (Math.floor(degree / OCTAVE) + 1) + SEMITONES[degree % OCTAVE];
}

export function isIn({ tones }: Chord, degree: number): boolean {
  return tones.includes(degree % OCTAVE);
}

/** `e` is the scale's triad on E. `e7` and `g9` add a seventh or a ninth, and `d/f` has F in the bass. */
function readChord(name: string): Chord {
  const [[letter, added], bass = letter] = name.split('/');
  const intervals = [1, 3, 5, ...(added ? [Number(added)] : [])];
  return { tones: intervals.map((interval) => (degreeOf(letter) + interval - 1) % OCTAVE), bass: degreeOf(bass) };
}

/** Each bar is a chord, a colon, and a word for each quaver: a note, `-` to hold it, or `.` for a rest. */
export function strain(...bars: string[]): Bar[] {
  return bars.map((bar) => {
    const [chord, words] = bar.split(/: +/);
    const tune: Tone[] = [];
    for (const [at, word] of words.split(/ +/).entries()) {
      if (word === '-') tune[tune.length - 1].length++;
      else if (word !== '.') tune.push({ degree: degreeOf(word), at, length: 1 });
    }
    return { chord: readChord(chord), tune };
  });
}
