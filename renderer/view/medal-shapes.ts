import type { Medal } from '../game/trial/times.ts';

const chevrons = (...heights: number[]): string => heights.map((y) => `M-8 ${y + 2.5}l8-5 8 5`).join('');

/** SVG paths in a box of 48 units about the origin. */
export const MEDAL_PLATE = 'M0-22l19 11v22L0 22l-19-11v-22z';
/** A star, or three, two or one chevron, so that the medals differ by more than colour. */
export const MEDAL_EMBLEMS: Record<Medal, string> = {
  author: 'M0-11l3.2 7.2 7.8.8-5.8 5.2 1.6 7.7L0 6l-6.8 3.9 1.6-7.7L-11-3l7.8-.8z',
  gold: chevrons(-7, 0, 7),
  silver: chevrons(-3.5, 3.5),
  bronze: chevrons(0),
};
