import type { MarkerEntry, Triple } from '../kit/pieces.ts';
import { TERRACE } from './grounds.ts';

function round(name: string, traits: { color: string; races?: true }, ...stops: Triple[]): MarkerEntry[] {
  return stops.map((position, stop) => ({ name, position, data: { inhabitant: name, ...(stop === 0 && traits) } }));
}

/** Their rounds keep clear of props and of all that moves, which they cannot see. */
export const inhabitants: MarkerEntry[] = [
  ...round('Dash', { color: '#2f6fe0', races: true }, [-1.2, 0, 9], [15.8, 0, -3], [0, TERRACE, -20], [-16, 0, -3]),
  ...round('Fern', { color: '#3da04a' }, [-7, 0, 20.6], [-17, 0, 7], [-8, 0, -13], [-6, 0, 5.4]),
  ...round('Iris', { color: '#9450d0' }, [8, 0, 21], [0, 0, 38], [15, 0, 43], [2, 0, 29]),
];
