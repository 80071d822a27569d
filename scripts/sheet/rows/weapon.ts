import type { TimedStep } from '../../../engine/internal.ts';
import { floor, wall } from '../scenes.ts';
import { AHEAD, gait, type Row } from './row.ts';

const DRAW: TimedStep = { seconds: 1, press: ['draw'] };
const ARMED = { move: 'stand', camera: 'first-person', look: 0 } as const;

export const WEAPON: Row[] = [
  { name: 'draw', title: 'Drawing the gun', ...ARMED, steps: [{ ...DRAW, seconds: 0.5 }] },
  {
    name: 'aim',
    title: 'Aiming from 70° down to 70° up',
    ...ARMED,
    look: -70,
    span: 2.7,
    before: [DRAW],
    steps: [{ seconds: 2, turn: [0, 140] }],
  },
  { name: 'fire', title: 'Firing', ...ARMED, before: [DRAW], steps: [{ seconds: 0.25, press: ['fire'] }] },
  gait(
    'armed-run',
    'Running with the gun out',
    { move: AHEAD },
    { before: [DRAW, { seconds: 1, move: AHEAD }], look: 0 },
  ),
  {
    name: 'armed-wall',
    title: 'Walking the gun into a wall',
    ...ARMED,
    pieces: [floor(), wall(1.3, 3)],
    before: [DRAW],
    steps: [{ seconds: 1.1, move: [0, 0.4] }],
  },
];
