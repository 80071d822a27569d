import { type Bar, type Chord, degreeOf, isIn, OCTAVE, type Tone } from './notation.ts';

export type Random = () => number;

const [LOWEST, HIGHEST] = [degreeOf('d4'), degreeOf('g5')];
/** Bars in a phrase. */
export const PHRASE = 4;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/** The chord's first note from `degree` on, going up (1) or down (-1). */
export function chordNoteFrom(chord: Chord, degree: number, direction: 1 | -1): number {
  return isIn(chord, degree) ? degree : chordNoteFrom(chord, degree + direction, direction);
}

/** Decorates a tune as a player would on a repeat: fills thirds with a passing note, and turns round long notes. */
export function embellish(bars: Bar[], random: Random): Bar[] {
  return bars.map(({ chord, tune }) => ({
    chord,
    tune: tune.flatMap((tone, i): Tone[] => {
      const { degree, at, length } = tone;
      const next = tune[i + 1];
      if (!next || length < 2 || random() < 0.5) return [tone];
      if (Math.abs(next.degree - degree) === 2) {
        const passing = { degree: (degree + next.degree) / 2, at: at + length - 1, length: 1 };
        return [{ degree, at, length: length - 1 }, passing];
      }
      if (length < 3) return [tone];
      const turn = at + length - 1;
      return [
        { degree, at, length: length - 1 },
        { degree: degree + 1, at: turn, length: 0.5 },
        { degree, at: turn + 0.5, length: 0.5 },
      ];
    }),
  }));
}

/** Keeps only the first note of each bar, and holds it. */
export function outline(bars: Bar[], quavers: number): Bar[] {
  return bars.map(({ chord, tune: [{ degree, at }] }) => ({
    chord,
    tune: [{ degree: chordNoteFrom(chord, degree, -1), at, length: quavers - at - 1 }],
  }));
}

/** Moves a motif to where it suits the chord and follows on from the note before. */
function fit(motif: Tone[], chord: Chord, before: number, random: Random): Tone[] {
  const stressed = ({ at, length }: Tone): boolean => at === 0 || length > 1;
  const candidates = Array.from({ length: 2 * OCTAVE + 1 }, (_, i) => {
    const tune = motif.map((tone) => ({ ...tone, degree: tone.degree + i - OCTAVE }));
    const clashes = tune.filter((tone) => stressed(tone) && !isIn(chord, tone.degree)).length;
    const strays = tune.filter(({ degree }) => degree < LOWEST || degree > HIGHEST).length;
    return { tune, cost: 4 * clashes + 8 * strays + Math.abs(tune[0].degree - before) + 2 * random() };
  });
  const { tune } = candidates.reduce((best, other) => (other.cost < best.cost ? other : best));
  return tune.map((tone) => (stressed(tone) ? { ...tone, degree: chordNoteFrom(chord, tone.degree, -1) } : tone));
}

/**
 * A new tune over the chords of `bars`, as a sentence: one of the theme's motifs, a reply, the motif again on the next
 * chord, and a close. Each phrase ends on the strain's own closing bar, so it breathes and lands as the theme does.
 */
export function develop(bars: Bar[], material: Bar[], random: Random): Bar[] {
  const motifs = material.map(({ tune }) => tune).filter((tune) => tune.length > 2);
  const mirrored = (tune: Tone[]) => tune.map((tone) => ({ ...tone, degree: 2 * tune[0].degree - tone.degree }));
  const subject = random() < 0.35 ? mirrored(pick(motifs, random)) : pick(motifs, random);
  let before = bars[0].tune[0].degree;
  return bars.map(({ chord, tune: own }, i) => {
    const closes = i % PHRASE === PHRASE - 1;
    const tune = closes ? own : fit(i % 2 === 0 ? subject : pick(motifs, random), chord, before, random);
    before = tune[tune.length - 1].degree;
    return { chord, tune };
  });
}
