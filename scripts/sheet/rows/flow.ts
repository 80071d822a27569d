import type { TimedStep } from '../../../engine/internal.ts';
import { floor, hurdle, sideWall, wall } from '../scenes.ts';
import { AHEAD, type Row } from './row.ts';

function sprint(seconds: number, ...also: ('jump' | 'crouch')[]): TimedStep {
  return { seconds, move: AHEAD, hold: ['sprint', ...also] };
}

const VAULT = { tuning: { vault: true }, move: 'vault', show: 'move', span: 2.9 } as const;

export const FLOW: Row[] = [
  { name: 'vault', title: 'Vaulting 1 m', ...VAULT, steps: [sprint(2)], pieces: [floor(), hurdle(5, 1)], look: -30 },
  {
    name: 'vault-on',
    title: 'Vaulting on to 0.7 m',
    ...VAULT,
    steps: [sprint(2)],
    pieces: [floor(), wall(5, 0.7)],
    look: -25,
  },
  {
    name: 'ground-slide',
    title: 'Sliding from a sprint',
    tuning: { groundSlide: true },
    before: [sprint(1)],
    steps: [sprint(1.5, 'crouch')],
    move: 'ground-slide',
    look: -25,
  },
  {
    name: 'wall-run',
    title: 'Running on a wall',
    tuning: { wallRun: true },
    pieces: [floor(), sideWall(-0.5)],
    before: [sprint(1)],
    steps: [sprint(0.8, 'jump')],
    move: 'wall-run',
    look: -35,
    span: 2.9,
  },
  {
    name: 'wall-kick',
    title: 'Kicking off a wall',
    tuning: { wallKick: true },
    pieces: [floor(), wall(1, 5)],
    before: [{ seconds: 0.5, move: AHEAD }, { seconds: 0.25, hold: ['jump'] }, { seconds: 0.05 }],
    steps: [{ seconds: 0.45, hold: ['jump'] }],
    move: 'air',
    look: -35,
    span: 2.9,
  },
  {
    name: 'air-jump',
    title: 'Jumping in the air',
    tuning: { airJumps: 1 },
    before: [{ seconds: 0.35, hold: ['jump'] }, { seconds: 0.05 }],
    steps: [{ seconds: 0.5, hold: ['jump'] }],
    move: 'air',
    span: 2.9,
  },
  {
    name: 'landing-roll',
    title: 'Rolling out of a fall',
    tuning: { landingRoll: true },
    start: { position: [0, 9, 0] },
    steps: [{ seconds: 0.8, move: AHEAD, press: ['roll'] }],
    move: 'roll',
    look: 0,
  },
];
