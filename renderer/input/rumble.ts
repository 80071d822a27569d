import type { TickEvent } from '../../engine/internal.ts';

/** Strength of the heavy and the light motor, from 0 to 1, and how long they run. */
export type Rumble = [low: number, high: number, milliseconds: number];

/** Metres a second. Stepping off a kerb stays below the first; a fall of several storeys reaches the second. */
const SOFTEST_LANDING = 3;
const HARDEST_LANDING = 16;

const FIXED: Record<string, Rumble> = {
  fire: [0.15, 0.6, 60],
  grab: [0.3, 0.2, 70],
  splash: [0.35, 0.1, 160],
  checkpoint: [0, 0.4, 80],
  finish: [0.5, 0.5, 300],
};

export function rumbleFor({ name, speed }: Pick<TickEvent, 'name' | 'speed'>): Rumble | null {
  if (name !== 'land') return FIXED[name] ?? null;
  if (speed < SOFTEST_LANDING) return null;
  const weight = Math.min(1, (speed - SOFTEST_LANDING) / (HARDEST_LANDING - SOFTEST_LANDING));
  return [0.2 + 0.8 * weight, 0.3 * weight, Math.round(70 + 150 * weight)];
}
