import { createTuning, type TimedStep, type Triple } from '../../../engine/internal.ts';
import { bank, floor, ladder, pool, slope, wall } from '../scenes.ts';
import { AHEAD, type Row } from './row.ts';

function dodge(name: string, title: string, move: string, stick: TimedStep['move']): Row {
  const before: TimedStep[] = [{ seconds: 0.6, hold: ['target'] }];
  const steps: TimedStep[] = [
    { seconds: 0.1, move: stick, hold: ['target'], press: ['jump'] },
    { seconds: 1, hold: ['target'] },
  ];
  return { name, title, before, steps, move, show: 'move', look: -20, span: 2.9 };
}

function mantle(name: string, height: number): Row {
  const steps = [{ seconds: 2, move: AHEAD }];
  return {
    name,
    title: `Mantling ${height} m`,
    pieces: [floor(), wall(1, height)],
    steps,
    move: 'climb',
    show: 'move',
    look: -35,
    span: 2.9,
  };
}

/** From just before the touchdown. */
function landing(name: string, height: number, seconds: number): Row {
  const falling = Math.sqrt((2 * height) / createTuning().gravity);
  return {
    name,
    title: `Landing from ${height} m`,
    tuning: { jumpHeight: height },
    before: [{ seconds: Math.floor(120 * falling - 2) / 60, hold: ['jump'] }],
    steps: [{ seconds }],
    move: 'stand',
  };
}

const LEDGE = { pieces: [floor(), wall(1, 2.8, 4)], look: 45, span: 2.9 };
const CATCH: TimedStep[] = [
  { seconds: 0.4, move: AHEAD },
  { seconds: 1.2, hold: ['jump'] },
];
const EDGE = {
  pieces: [floor(), wall(-2.2, 3)],
  start: { position: [0, 3, 0] as Triple },
  camera: 'orbit' as const,
  span: 3.2,
};
const WATER = { pieces: pool(), start: { position: [0, -1.44, 0] as Triple }, move: 'swim', look: -20, span: 3.2 };

export const MOVES: Row[] = [
  { name: 'jump', title: 'Jumping and landing', steps: [{ seconds: 1, hold: ['jump'] }], move: 'air', span: 2.9 },
  {
    name: 'running-jump',
    title: 'Jumping from a run',
    before: [{ seconds: 1, move: AHEAD }],
    steps: [{ seconds: 0.95, move: AHEAD, hold: ['jump'] }],
    move: 'air',
    span: 2.9,
  },
  {
    name: 'fall',
    title: 'Falling 14 m and landing',
    start: { position: [0, 14, 0] },
    steps: [{ seconds: 0.7 }],
    move: 'air',
  },
  landing('land-soft', 0.25, 0.6),
  landing('land-firm', 1.2, 0.7),
  landing('land-hard', 14, 1.4),
  {
    name: 'roll',
    title: 'Rolling',
    before: [{ seconds: 1, move: AHEAD }],
    steps: [{ seconds: 1, move: AHEAD, press: ['roll'] }],
    move: 'roll',
    show: 'move',
    look: 0,
  },
  {
    name: 'roll-slope',
    title: 'Rolling down 25°',
    pieces: [slope(-25)],
    start: { position: [0, 0.1, 0] },
    steps: [{ seconds: 1, move: AHEAD, press: ['roll'] }],
    move: 'roll',
    show: 'move',
    look: 0,
  },
  dodge('hop-left', 'Hopping left', 'hop', [-1, 0]),
  dodge('hop-right', 'Hopping right', 'hop', [1, 0]),
  dodge('backflip', 'Backflip', 'backflip', [0, -1]),
  {
    name: 'slide',
    title: 'Sliding down 25°',
    pieces: [slope(-25, { role: 'slide' })],
    start: { position: [0, 0.1, 0] },
    steps: [{ seconds: 1 }],
    move: 'slide',
    look: -45,
  },
  {
    name: 'hang',
    title: 'Catching a ledge',
    ...LEDGE,
    before: CATCH.slice(0, 1),
    steps: [{ seconds: 0.8, hold: ['jump'] }],
    move: 'hang',
  },
  {
    name: 'shimmy',
    title: 'Shimmying right',
    ...LEDGE,
    before: CATCH,
    steps: [{ seconds: 1, move: [1, 0] }],
    move: 'hang',
  },
  {
    name: 'climb',
    title: 'Climbing from a hang',
    ...LEDGE,
    before: CATCH,
    steps: [{ seconds: 1.5, move: AHEAD }],
    move: 'climb',
    show: 'move',
    look: -20,
  },
  mantle('mantle-high', 1.5),
  mantle('mantle-low', 0.7),
  {
    name: 'ladder',
    title: 'Climbing a ladder',
    pieces: [floor(), ...ladder(6)],
    before: [{ seconds: 1.2, move: AHEAD }],
    steps: [{ seconds: 0.6, move: AHEAD }],
    span: 2.6,
    move: 'ladder',
    look: 0,
  },
  {
    name: 'ladder-top',
    title: 'Leaving a ladder at its top',
    pieces: [floor(), ...ladder(3)],
    steps: [{ seconds: 3.5, move: AHEAD }],
    move: 'climb',
    show: 'move',
    look: -20,
    span: 2.9,
  },
  { name: 'float', title: 'Treading water', ...WATER, steps: [{ seconds: 1.6 }] },
  {
    name: 'swim',
    title: 'Swimming',
    ...WATER,
    before: [{ seconds: 1.5, move: AHEAD }],
    steps: [{ seconds: 1.1, move: AHEAD }],
  },
  {
    name: 'dive',
    title: 'Diving',
    ...WATER,
    before: [{ seconds: 1, move: AHEAD }],
    steps: [{ seconds: 1.2, move: AHEAD, hold: ['crouch'] }],
  },
  {
    name: 'swim-out',
    title: 'Climbing out of water',
    ...WATER,
    pieces: [...pool(), bank(1.5, 0.3)],
    steps: [{ seconds: 3, move: AHEAD }],
    move: 'climb',
    show: 'move',
  },
  {
    name: 'edge-jump',
    title: 'Jumping off an edge by itself',
    ...EDGE,
    steps: [{ seconds: 1.2, move: AHEAD }],
    move: 'air',
  },
  {
    name: 'edge-catch',
    title: 'Creeping off an edge and catching it',
    ...EDGE,
    before: [{ seconds: 0.8, move: [0, 0.3] }],
    steps: [{ seconds: 0.8, move: [0, 0.3] }, { seconds: 0.5 }],
    move: 'hang',
  },
];
