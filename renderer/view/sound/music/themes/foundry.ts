import { strain } from '../notation.ts';
import type { Theme } from '../theme.ts';

const opening = [
  'b7:  f4 -  -  b4 -  c5 d5 -',
  'b7:  f5 -  -  d5 -  -  .  .',
  'g9:  d5 -  -  b4 -  a4 b4 -',
  'g9:  g4 -  -  -  .  .  .  .',
];

/** A night shift in B minor, with beats of three, three and two, for electric piano, horn and anvil. */
export const foundry: Theme = {
  tempo: 106,
  quavers: 8,
  swing: 0,
  hall: 2.6,
  strains: {
    call: strain(
      ...opening,
      'e7:  e4 -  -  g4 -  a4 b4 -',
      'e7:  d5 -  -  b4 -  -  g4 -',
      'f7:  a4 -  -  f4 -  e4 f4 -',
      'f7:  c5 -  -  -  -  -  .  .',
    ),
    answer: strain(
      ...opening,
      'e7:  e4 -  -  g4 -  b4 e5 -',
      'f7:  e5 -  -  c5 -  -  a4 -',
      'a9:  c5 -  -  b4 -  -  a4 -',
      'b:   b4 -  -  -  -  -  .  .',
    ),
    bridge: strain(
      'g9:  .  .  d5 -  d5 e5 d5 b4',
      'a9:  c5 -  -  e5 -  -  .  .',
      'd:   .  .  f5 -  f5 e5 d5 a4',
      'g9:  b4 -  -  d5 -  -  .  .',
      'e7:  .  .  b4 -  b4 a4 g4 e4',
      'd/f: f4 -  -  a4 -  -  d5 -',
      'g9:  d5 -  -  b4 -  -  g4 -',
      'f7:  f4 -  -  -  -  -  .  .',
    ),
    aside: strain(
      'e7:  b4 -  -  -  -  -  g4 a4',
      'b/d: f4 -  -  -  -  -  .  .',
      'a/c: a4 -  -  -  -  -  e4 f4',
      'b7:  d4 -  -  -  -  -  .  .',
      'e7:  b4 -  -  -  -  -  d5 e5',
      'd/f: f5 -  -  -  -  -  d5 -',
      'g9:  b4 -  -  d5 -  -  b4 -',
      'a9:  c5 -  -  -  -  -  .  .',
    ),
  },
  leads: ['horn', 'piano', 'vibes'],
  harp: 'piano',
  figures: ['0..2..3.', '0.21.3.2', '02.13.2.', '0..1..2.', '0213.2.1'],
  pad: 'strings',
  bassLines: ['0..0..0.', '0..0..4.', '0.....4.'],
  bell: 'vibes',
  drive: {
    drums: [
      ['kick', ['X.....x.X.......', 'X.....x.X..x....', 'X.....x.X...x.x.']],
      ['anvil', ['....X.......X...', '....X.......X..x', '....X....x..X.xx']],
      ['steam', ['..X...X...X...Xx', 'x.X.x.X.x.X.x.Xx', '..X..xX...XxxxXx']],
    ],
    runner: 'pulse',
    runs: ['0.02.01.0.03.02.', '002.1.30.02.1.3.', '0.10.20.30.20.1.'],
  },
};
