import { strain } from '../notation.ts';
import type { Theme } from '../theme.ts';

const opening = [
  'd:   f4 -  a4 -  d5 -  -  e5',
  'a/c: e5 -  -  c5 a4 -  -  .',
  'b7:  b4 -  d5 -  f5 -  -  e5',
  'g9:  d5 -  -  b4 -  -  .  .',
];

/** A stroll in D major, for lute, flute and marimba. */
export const town: Theme = {
  tempo: 96,
  quavers: 8,
  swing: 0.1,
  hall: 1.8,
  strains: {
    call: strain(
      ...opening,
      'd/f: a4 -  d5 -  a4 -  f4 -',
      'g:   g4 -  b4 -  d5 -  b4 a4',
      'e7:  g4 -  -  f4 e4 -  g4 -',
      'a:   e4 -  -  -  -  -  .  .',
    ),
    answer: strain(
      ...opening,
      'e7:  b4 -  d5 -  g5 -  -  e5',
      'd/a: f5 -  -  d5 a4 -  -  .',
      'a7:  e5 -  -  d5 c5 -  e5 -',
      'd:   d5 -  -  -  -  -  .  .',
    ),
    bridge: strain(
      'g9:  .  g4 b4 c5 d5 -  b4 d5',
      'a:   e5 -  -  -  c5 -  a4 -',
      'f7:  .  a4 c5 d5 e5 -  c5 e5',
      'b7:  f5 -  -  -  d5 -  b4 -',
      'e7:  .  e4 g4 a4 b4 -  g4 b4',
      'd/f: a4 -  -  -  d5 -  f5 -',
      'g:   g5 -  -  f5 d5 -  b4 -',
      'a:   a4 -  -  -  -  -  .  .',
    ),
    aside: strain(
      'b:   f4 -  -  -  -  -  d4 e4',
      'g9:  d4 -  -  -  b4 -  -  -',
      'd9:  a4 -  -  -  -  -  f4 e4',
      'a:   e4 -  -  -  .  .  .  .',
      'b7:  f4 -  -  -  -  -  a4 b4',
      'g9:  d5 -  -  -  b4 -  a4 -',
      'e7:  g4 -  -  a4 b4 -  d5 -',
      'a:   c5 -  -  -  a4 -  .  .',
    ),
  },
  leads: ['flute', 'marimba', 'mandolin', 'reed'],
  harp: 'lute',
  figures: ['02130213', '0.21.32.', '0123.2.1', '0.2.3.2.', '012.3...', '0..2..3.'],
  pad: 'strings',
  bassLines: ['0...4...', '0..0..4.', '0.....0.'],
  bell: 'celesta',
  drive: {
    drums: [
      ['lowDrum', ['X.....x.X.......', 'X.....x...x.....', 'X.....x.X...x.x.']],
      ['handDrum', ['....X..x....X.x.', '...xX....x..X...', '....X..x.xX.XxXx']],
      ['shaker', ['x.Xxx.Xxx.Xxx.Xx', 'x.X.x.Xxx.X.x.Xx', 'x.Xxx.XxxxXxxxXx']],
    ],
    runner: 'kalimba',
    runs: ['0..2..3.0..2.13.', '0.12.3.20.12.3..', '..0.2..1..3.2.1.'],
  },
};
