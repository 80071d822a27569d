import type { Character } from '../../../engine/index.ts';
import { AHEAD, type Row } from './row.ts';

/** Does each deed at its tick. */
function at(deeds: Record<number, (character: Character) => void>): Row['direct'] {
  return (character, tick) => deeds[tick]?.(character);
}

/** Long enough for a ragdoll to lie still, and then to get up. */
function gettingUp(name: string, title: string, blow: number): Row {
  const direct = at({ 0: (character) => character.ragdoll([0.3, 0, blow]), 120: (character) => character.getUp() });
  return { name, title, move: 'limp', look: 0, span: 3, steps: [{ seconds: 3.5 }], skip: 1.9, direct };
}

export const ACTING: Row[] = [
  {
    name: 'swing',
    title: 'The action “swing”',
    move: 'stand',
    look: -10,
    steps: [{ seconds: 0.8 }],
    direct: at({ 0: (character) => character.play('swing') }),
  },
  {
    name: 'running-swing',
    title: 'The same on the upper body, running',
    move: 'stand',
    look: -10,
    before: [{ seconds: 1, move: AHEAD }],
    steps: [{ seconds: 0.8, move: AHEAD }],
    direct: at({ 0: (character) => character.play('swing', { part: 'upper' }) }),
  },
  {
    name: 'lunge',
    title: 'The action “swing”, given root motion',
    move: 'action',
    look: -10,
    rules: {
      actions: {
        swing: {
          seconds: 0.7,
          marks: {},
          travel: [
            [0, 0],
            [0, 0.5],
          ],
        },
      },
    },
    steps: [{ seconds: 0.7 }],
    direct: at({ 0: (character) => character.play('swing') }),
  },
  {
    name: 'flinch',
    title: 'The action “flinch”',
    move: 'stand',
    look: -10,
    steps: [{ seconds: 0.55 }],
    direct: at({ 0: (character) => character.play('flinch') }),
  },
  {
    name: 'ragdoll',
    title: 'A ragdoll, from a blow to the chest',
    move: 'limp',
    look: 0,
    span: 3,
    steps: [{ seconds: 1.2 }],
    direct: at({ 0: (character) => character.ragdoll([0.5, 0, 2.5]) }),
  },
  gettingUp('get-up-back', 'Getting up from the back', 2.5),
  gettingUp('get-up-front', 'Getting up from the front', -2.5),
];
