import { strain } from '../notation.ts';
import type { Theme } from '../theme.ts';

const opening = ['e:   e4 -  b4 -  -  a4', 'a/e: a4 -  -  b4 c5 -', 'e7:  b4 -  -  -  g4 a4', 'd9:  f4 -  -  -  .  .'];

/** A slow air in three time and E Dorian, for flute, harp, voices and bowls. */
export const monastery: Theme = {
  tempo: 78,
  quavers: 6,
  swing: 0,
  hall: 3.6,
  strains: {
    call: strain(
      ...opening,
      'g9:  g4 -  d5 -  -  b4',
      'd/f: a4 -  -  -  f4 a4',
      'a:   e4 -  -  f4 a4 -',
      'b7:  b4 -  -  -  .  .',
    ),
    answer: strain(
      ...opening,
      'g9:  g4 -  d5 -  -  e5',
      'a:   e5 -  -  d5 c5 -',
      'b7:  b4 -  -  a4 f4 -',
      'e:   e4 -  -  -  -  .',
    ),
    bridge: strain(
      'g9:  .  .  b4 d5 g5 -',
      'd:   f5 -  -  e5 d5 -',
      'a:   e5 -  -  -  a4 -',
      'e7:  b4 -  -  -  .  .',
      'g9:  .  .  g4 b4 d5 -',
      'a:   c5 -  -  d5 e5 -',
      'f7:  c5 -  -  b4 a4 -',
      'b:   b4 -  -  -  -  .',
    ),
    aside: strain(
      'd9:  a4 -  -  -  -  -',
      'e7:  g4 -  -  a4 b4 -',
      'd/f: d5 -  -  -  a4 -',
      'g9:  b4 -  -  -  .  .',
      'd9:  a4 -  -  -  f4 -',
      'e7:  e4 -  g4 -  b4 -',
      'g9:  a4 -  -  -  g4 -',
      'b7:  f4 -  -  -  .  .',
    ),
  },
  leads: ['flute', 'celesta', 'reed'],
  harp: 'harp',
  figures: ['012321', '0.2.3.', '0123..', '02.3.1', '0..2..'],
  pad: 'voices',
  bassLines: ['0.....', '0...4.'],
  bell: 'bowl',
  drive: {
    drums: [
      ['lowDrum', ['X.....x.X...', 'X..x..X...x.', 'X..x..X.x.xx']],
      ['woodBlock', ['..x.X....xX.', '....X.x...X.', '..x.X.xxX.Xx']],
      ['shaker', ['x.xxX.x.x.Xx', 'x.x.X.xxx.X.', 'x.xxX.xxxxXx']],
    ],
    runner: 'kalimba',
    runs: ['0.21.30.21.3', '012.3.210.2.', '0.2.13.2.1.2'],
  },
};
