import type { Instrument } from './instruments.ts';
import type { Bar } from './notation.ts';
import type { Theme } from './theme.ts';
import { develop, embellish, outline, PHRASE, pick, type Random } from './variation.ts';

/** A stretch of a piece, and who plays in it. */
export interface Section {
  name: SectionName;
  bars: Bar[];
  lead: Instrument | null;
  /** Follows the tune's long notes from below. */
  second: Instrument | null;
  figure: string | null;
  bassLine: string | null;
  hasPad: boolean;
  /** Around 1. */
  force: number;
}

type SectionName = keyof Theme['strains'] | 'opening' | 'fantasy' | 'outline' | 'close' | 'rest';

/** The first is played first, since it states the theme plainly. */
const FORMS: SectionName[][] = [
  ['call', 'answer', 'bridge', 'answer', 'aside', 'fantasy', 'answer'],
  ['aside', 'fantasy', 'call', 'answer', 'fantasy', 'bridge'],
  ['outline', 'fantasy', 'bridge', 'fantasy', 'answer'],
  ['fantasy', 'aside', 'outline', 'fantasy'],
  ['call', 'fantasy', 'aside', 'fantasy', 'answer'],
  ['fantasy', 'fantasy', 'outline', 'aside'],
];

function barsOf(name: SectionName, { strains, quavers }: Theme, random: Random): Bar[] {
  const all = Object.values(strains);
  if (name === 'fantasy') return develop(pick(all, random), all.flat(), random);
  if (name === 'outline') return outline(pick(all, random), quavers);
  if (name === 'opening') return pick([strains.call, strains.aside], random).slice(PHRASE);
  if (name === 'close') return strains.answer.slice(PHRASE);
  if (name === 'rest') return [...strains.aside, ...strains.call.slice(0, pick([0, PHRASE], random))];
  return strains[name];
}

/** One piece of two or three minutes, and the rest after it. `count` is how many came before. */
export function planPiece(theme: Theme, count: number, random: Random): Section[] {
  const form = count === 0 ? FORMS[0] : pick(FORMS.slice(1), random);
  const names: SectionName[] = ['opening', ...form, 'close', 'rest'];
  let lead = count === 0 ? theme.leads[0] : pick(theme.leads, random);
  return names.map((name, i): Section => {
    const bars = barsOf(name, theme, random);
    const silent = { name, bars, lead: null, second: null, figure: null, bassLine: null, hasPad: false, force: 0.8 };
    if (name === 'rest') return silent;
    const figure = pick(theme.figures, random);
    if (name === 'opening') return { ...silent, figure, hasPad: random() < 0.5 };
    if (name === 'close') return { ...silent, figure, hasPad: true, bassLine: '0' };

    const others = theme.leads.filter((other) => other !== lead);
    const [player, second] = [lead, pick(others, random)];
    // An answer belongs to whoever called.
    if (names[i + 1] !== 'answer' || name !== 'call') lead = second;
    // A piece swells to two thirds of its length, and then thins out.
    const swell = Math.sin(Math.PI * (i / (form.length + 1)) ** 1.6);
    const isQuiet = name === 'aside' || name === 'outline';
    const isRepeat = count > 0 || names.indexOf(name) < i;
    const hasPad = isQuiet || random() < swell;
    return {
      name,
      bars: isRepeat && random() < 0.7 ? embellish(bars, random) : bars,
      lead: player,
      second: !isQuiet && random() < swell - 0.3 ? second : null,
      figure: name === 'aside' && random() < 0.5 ? null : figure,
      bassLine: isQuiet ? '0' : pick(theme.bassLines, random),
      hasPad,
      force: (isQuiet ? 0.75 : 0.85) + 0.15 * swell,
    };
  });
}
