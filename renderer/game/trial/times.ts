import { showNumber } from '../../../common/words/words.ts';
import { type Level, maths } from '../../../engine/index.ts';

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** The slowest run that earns the medal, in ticks. */
export function ticksFor(medal: Medal, medals: NonNullable<Level['medals']>): number {
  return Math.round(medals[medal] * maths.TICKS_PER_SECOND);
}

export function medalFor(ticks: number, medals: Level['medals']): Medal | null {
  return (medals && MEDALS.find((medal) => ticks <= ticksFor(medal, medals))) ?? null;
}

/** The easiest medal that a best time has not earned yet. */
export function nextMedal(best: number | undefined, medals: NonNullable<Level['medals']>): Medal | null {
  return MEDALS.findLast((medal) => best === undefined || best > ticksFor(medal, medals)) ?? null;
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
