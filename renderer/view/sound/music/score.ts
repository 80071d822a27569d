import { seededRandom } from '../../noise.ts';
import { planPiece, type Section } from './form.ts';
import type { Instrument } from './instruments.ts';
import { type Bar, type Chord, degreeOf, OCTAVE, semitoneOf } from './notation.ts';
import type { Theme } from './theme.ts';
import { chordNoteFrom, PHRASE, pick, type Random } from './variation.ts';

/** Semitones by which a piece may be moved. The chimes' notes belong to all three keys. */
const KEYS = [0, 0, 5, -5];
/** Seconds by which a player may be late. */
const LOOSENESS = 0.012;
/** How loud each part is, and where it sits from left (-1) to right. */
const PARTS = {
  lead: [0.8, 0.1],
  second: [0.32, -0.4],
  figure: [0.37, -0.35],
  pad: [0.14, 0],
  bass: [0.56, 0],
  bell: [0.3, 0.5],
  drum: [1.1, 0],
  run: [0.6, 0.4],
} as const;

/** Times are in seconds. */
export interface Note {
  part: keyof typeof PARTS;
  instrument: Instrument;
  /** As MIDI numbers it. Drums have none. */
  semitone: number;
  at: number;
  length: number;
  force: number;
  pan: number;
}

/** One bar as it is played. Its notes are timed from its start. */
export interface Measure {
  section: Section['name'];
  seconds: number;
  calm: Note[];
  /** Heard only at speed. It goes on through the rests. */
  drive: Note[];
}

/** Four notes of the chord, rising from `lowest`. One floor for all chords makes each voice move by a step or stay. */
function voicing(chord: Chord, lowest: number): number[] {
  const notes = [chordNoteFrom(chord, lowest, 1)];
  while (notes.length < 4) {
    const last = notes[notes.length - 1];
    // Seconds are muddy at the bottom of a chord.
    notes.push(chordNoteFrom(chord, last + (notes.length === 1 ? 2 : 1), 1));
  }
  return notes;
}

/** The marks of a pattern that are no rests: each with its place, and the steps until the next. */
function strokes(pattern: string, steps = pattern.length): { mark: string; at: number; length: number }[] {
  return [...pattern.padEnd(steps, '.').matchAll(/[^.]\.*/g)].map(({ 0: text, index }) => ({
    mark: text[0],
    at: index,
    length: text.length,
  }));
}

/** Turns the bars of one piece into notes. */
class Arranger {
  constructor(
    private readonly theme: Theme,
    private readonly random: Random,
    private readonly key: number,
    /** Seconds. */
    private readonly quaver: number,
  ) {}

  *measures(section: Section): Generator<Measure> {
    const { theme, random, quaver } = this;
    const run = pick(theme.drive.runs, random);
    for (const [i, bar] of section.bars.entries()) {
      const calm = [...this.tune(section, bar), ...this.backing(section, bar, i)];
      // Each phrase leans towards its middle.
      const force = section.force * (0.92 + 0.08 * Math.sin((Math.PI * ((i % PHRASE) + 0.5)) / PHRASE));
      for (const note of calm) note.force *= force;
      yield { section: section.name, seconds: theme.quavers * quaver, calm, drive: [...this.drive(bar, i, run)] };
    }
  }

  private *tune({ lead, second }: Section, { chord, tune }: Bar): Generator<Note> {
    if (!lead) return;
    for (const { degree, at, length } of tune) {
      yield this.note('lead', lead, degree, at, length, length > 1 ? 1 : 0.8);
      if (second && length > 1) yield this.note('second', second, chordNoteFrom(chord, degree - 2, -1), at, length);
    }
  }

  private *backing({ name, bars, figure, bassLine, hasPad }: Section, { chord }: Bar, index: number): Generator<Note> {
    const { theme, random } = this;
    const { quavers } = theme;
    const isFinal = name === 'close' && index === bars.length - 1;
    const ring = isFinal ? 2 * quavers : quavers;
    const notes = voicing(chord, this.floor('f3'));
    for (const { mark, at } of strokes(isFinal ? '0123' : (figure ?? ''))) {
      if (at > 0 && !isFinal && random() < 0.07) continue;
      yield this.note('figure', theme.harp, notes[Number(mark)], at, ring - at, at === 0 ? 1 : 0.8);
    }
    for (const [i, degree] of hasPad ? notes.slice(0, 3).entries() : []) {
      yield { ...this.note('pad', theme.pad, degree, 0, ring), pan: (i - 1) * 0.6 };
    }
    const bass = chordNoteFrom({ ...chord, tones: [chord.bass] }, this.floor('e2'), 1);
    for (const { mark, at, length } of strokes(bassLine ?? '', ring)) {
      const degree = chordNoteFrom(chord, bass + Number(mark), 1);
      yield this.note('bass', 'bass', mark === '0' ? bass : degree, at, length, at === 0 ? 1 : 0.7);
    }
    const rings = name === 'rest' ? index > 1 && random() < 0.2 : index === 0 || isFinal;
    if (rings) yield this.note('bell', theme.bell, pick(notes.slice(1), random) + OCTAVE, 0, ring);
  }

  private *drive({ chord }: Bar, index: number, run: string): Generator<Note> {
    const { theme, random } = this;
    const { drums, runner } = theme.drive;
    for (const [i, [drum, patterns]] of drums.entries()) {
      const endsStrain = index % (2 * PHRASE) === 2 * PHRASE - 1;
      const pattern = endsStrain ? patterns[patterns.length - 1] : pick(patterns.slice(0, -1), random);
      for (const { mark, at } of strokes(pattern)) {
        yield { ...this.note('drum', drum, 0, at / 2, 1, mark === 'X' ? 1 : 0.55), pan: [0, -0.3, 0.45][i] };
      }
    }
    const notes = voicing(chord, this.floor('d4'));
    for (const { mark, at } of strokes(run)) {
      const note = this.note('run', runner, notes[Number(mark)], at / 2, 0.8, at % 4 === 0 ? 1 : 0.75);
      yield { ...note, pan: Number(mark) % 2 === 0 ? note.pan : -note.pan };
    }
  }

  /** The degree that sounds about at `name` in this key, so that the backing keeps its register. */
  private floor(name: string): number {
    return degreeOf(name) - Math.round((this.key * OCTAVE) / 12);
  }

  /** `at` and `length` are in quavers. */
  private note(
    part: Note['part'],
    instrument: Instrument,
    degree: number,
    at: number,
    length: number,
    force = 1,
  ): Note {
    const { theme, random, quaver, key } = this;
    const swung = (time: number): number => (time + theme.swing * (1 - Math.abs((time % 2) - 1))) * quaver;
    const [level, pan] = PARTS[part];
    return {
      part,
      instrument,
      semitone: semitoneOf(degree) + key,
      at: swung(at) + random() * LOOSENESS,
      length: swung(at + length) - swung(at),
      force: force * level * (0.9 + 0.2 * random()),
      pan,
    };
  }
}

/** Music without end: pieces on the theme, each in its own form, key, tempo and scoring, with rests between them. */
export function* compose(theme: Theme, seed: number): Generator<Measure, never> {
  const random = seededRandom(seed);
  for (let count = 0; ; count++) {
    const [key, tempo] = count === 0 ? [0, 1] : [pick(KEYS, random), 0.94 + 0.1 * random()];
    const arranger = new Arranger(theme, random, key, 30 / (theme.tempo * tempo));
    for (const section of planPiece(theme, count, random)) yield* arranger.measures(section);
  }
}
