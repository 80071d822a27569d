import type { TimedStep } from '../../../engine/internal.ts';
import { crate, floor, slope, stairs } from '../scenes.ts';
import { AHEAD, gait, type Row } from './row.ts';

/** The stick for a walk: 1.4 m/s of the default 3. */
const STROLL = 1.4 / 3;
const STAIRS = [floor(), ...stairs()];

function strafe(name: string, title: string, right: number, forward: number): Row {
  return gait(name, title, { move: [right, forward], hold: ['target'] });
}

function change(name: string, title: string, from: Omit<TimedStep, 'seconds'>, to: TimedStep): Row {
  return { name, title, before: [{ ...from, seconds: 1.2 }], steps: [to], move: 'stand' };
}

export const GAITS: Row[] = [
  { name: 'model', title: 'The model, close up', steps: [{ seconds: 0.2 }], move: 'stand', closeUp: true },
  { name: 'idle', title: 'Standing', steps: [{ seconds: 3.2 }], move: 'stand', look: -80 },
  gait('walk', 'Walking at 1.4 m/s', { move: [0, STROLL] }),
  gait('run', 'Running at 3 m/s', { move: AHEAD }),
  gait('sprint', 'Sprinting at 6 m/s', { move: AHEAD, hold: ['sprint'] }),
  strafe('walk-back', 'Walking backwards', 0, -STROLL),
  strafe('run-back', 'Running backwards', 0, -1),
  strafe('walk-left', 'Walking left', -STROLL, 0),
  strafe('run-left', 'Running left', -1, 0),
  strafe('walk-right', 'Walking right', STROLL, 0),
  strafe('run-right', 'Running right', 1, 0),
  strafe('run-diagonal', 'Running forwards and right', Math.SQRT1_2, Math.SQRT1_2),
  strafe('run-back-diagonal', 'Running backwards and left', -Math.SQRT1_2, -Math.SQRT1_2),
  { name: 'start', title: 'Starting to run', steps: [{ seconds: 0.45, move: AHEAD }], move: 'stand' },
  {
    name: 'stop',
    title: 'Stopping',
    before: [{ seconds: 1.2, move: AHEAD }],
    steps: [{ seconds: 0.8 }],
    move: 'stand',
  },
  change('sprint-stop', 'Stopping from a sprint', { move: AHEAD, hold: ['sprint'] }, { seconds: 0.7 }),
  change('reversal', 'Turning back at a run', { move: AHEAD }, { seconds: 0.45, move: [0, -1] }),
  change(
    'strafe-flip',
    'From running left to running right',
    { move: [-1, 0], hold: ['target'] },
    { seconds: 0.45, move: [1, 0], hold: ['target'] },
  ),
  {
    name: 'turn',
    title: 'Turning on the spot',
    steps: [{ seconds: 1.4, turn: [180, 0] }],
    move: 'stand',
    camera: 'first-person',
    look: -30,
  },
  { name: 'crouch', title: 'Crouching', steps: [{ seconds: 0.5, hold: ['crouch'] }], move: 'crouch' },
  gait('crouch-walk', 'Walking in a crouch', { move: AHEAD, hold: ['crouch'] }, { move: 'crouch' }),
];

export const GROUND: Row[] = [
  gait('stairs-up', 'Running up stairs', { move: AHEAD }, { pieces: STAIRS, before: [{ seconds: 0.8, move: AHEAD }] }),
  gait(
    'stairs-down',
    'Walking down stairs',
    { move: [0, STROLL] },
    { pieces: STAIRS, start: { position: [0, 2.88, -6], yaw: 180 } },
  ),
  gait(
    'stairs-down-run',
    'Running down stairs',
    { move: AHEAD },
    { pieces: STAIRS, start: { position: [0, 2.88, -6], yaw: 180 }, before: [{ seconds: 0.6, move: AHEAD }] },
  ),
  {
    name: 'push',
    title: 'Pushing a crate',
    pieces: [floor(), crate(1, 1.1, 48)],
    before: [{ seconds: 0.2, move: AHEAD }],
    steps: [{ seconds: 1.4, move: AHEAD }],
    move: 'stand',
    look: -40,
  },
  gait(
    'slope-up',
    'Running up a 28° slope',
    { move: AHEAD },
    { pieces: [slope(28)], start: { position: [0, 0.1, 0] } },
  ),
  {
    name: 'slope-stand',
    title: 'Standing across a 28° slope',
    pieces: [slope(28)],
    start: { position: [0, 0.1, 0], yaw: -90 },
    steps: [{ seconds: 3.2 }],
    move: 'stand',
    look: -80,
  },
];
