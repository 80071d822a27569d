import type { Instrument } from './instruments.ts';
import type { Bar } from './notation.ts';

/** The material of one setting's music, from which `compose` makes piece after piece. */
export interface Theme {
  /** Crotchets a minute. */
  tempo: number;
  /** In a bar. */
  quavers: number;
  /** How late every second quaver comes, as a share of one. */
  swing: number;
  /** Seconds in which the echo dies away. */
  hall: number;
  /** Eight bars each. `call` ends on an open chord and `answer` at home. */
  strains: Record<'call' | 'answer' | 'bridge' | 'aside', Bar[]>;
  /** Who may play the tune. */
  leads: Instrument[];
  /** Plays the broken chords. */
  harp: Instrument;
  /** A character for each quaver: a note of the chord, counted from the lowest, or `.`. */
  figures: string[];
  /** Holds the chords. */
  pad: Instrument;
  /** A character for each quaver: `0` for the bass note, `4` for the chord's note a fifth or so above it, or `.`. */
  bassLines: string[];
  /** Marks the start of a section, and rings now and then in a rest. */
  bell: Instrument;
  /** What joins in with speed. */
  drive: {
    /** A character for each semiquaver: `X` is a hard stroke and `x` a soft one. The last pattern ends a phrase. */
    drums: [Instrument, string[]][];
    runner: Instrument;
    /** As `figures`, in semiquavers. */
    runs: string[];
  };
}
