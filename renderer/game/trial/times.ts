import { showNumber } from '../../../common/words/words.ts';
import { type Level, maths } from '../../../engine/index.ts';

const MEDALS = ['author', 'gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** A medal, and the slowest run that earns it. */
export interface Mark {
  medal: Medal;
  ticks: number;
}

/** The medals that a course has, from the hardest. */
export function marksOf(medals: Level['medals']): Mark[] {
  return MEDALS.flatMap((medal) => {
    const seconds = medals?.[medal];
    return seconds === undefined ? [] : { medal, ticks: Math.round(seconds * maths.TICKS_PER_SECOND) };
  });
}

export function medalFor(ticks: number, medals: Level['medals']): Medal | null {
  return marksOf(medals).find((mark) => ticks <= mark.ticks)?.medal ?? null;
}

/** The easiest medal that a best time has not earned yet. */
export function nextMark(best: number | undefined, medals: Level['medals']): Mark | null {
  return marksOf(medals).findLast(({ ticks }) => best === undefined || best > ticks) ?? null;
}

const hundredths = (ticks: number): number => Math.round((ticks * 100) / maths.TICKS_PER_SECOND);

/** `1:07.25` */
export function showTime(ticks: number): string {
  const all = hundredths(ticks);
  return `${Math.floor(all / 6000)}:${showNumber((all % 6000) / 100, 2).padStart(5, '0')}`;
}

/** `−0.35` when ahead, `+1.20` when behind. */
export function showGap(ticks: number): string {
  return `${ticks < 0 ? '−' : '+'}${showNumber(hundredths(Math.abs(ticks)) / 100, 2)}`;
}
