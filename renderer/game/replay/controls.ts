import type { Settings } from '../../../common/settings/settings.ts';
import type { Input } from '../../../engine/index.ts';
import type { ReplayCamera } from './replay-camera.ts';

/** A replay is a menu, so its inputs are its own and cannot be rebound. */
export const REPLAY_BINDINGS = {
  play: ['Space', 'Enter', 'PadSouth'],
  rewind: ['ArrowLeft', 'PadLeftTrigger', 'PadLeft'],
  skip: ['ArrowRight', 'PadRightTrigger', 'PadRight'],
  slower: ['ArrowDown', 'PadDown'],
  faster: ['ArrowUp', 'PadUp'],
  camera: ['KeyV', 'PadNorth'],
  photo: ['KeyP', 'PadWest'],
  hide: ['KeyH', 'PadBack'],
  back: ['Escape', 'PadEast', 'PadStart'],
  forward: ['KeyW', 'PadLeftStickUp'],
  left: ['KeyA', 'PadLeftStickLeft'],
  backward: ['KeyS', 'PadLeftStickDown'],
  right: ['KeyD', 'PadLeftStickRight'],
  sink: ['KeyQ', 'PadLeftShoulder'],
  rise: ['KeyE', 'PadRightShoulder'],
  lookUp: ['KeyI', 'PadRightStickUp'],
  lookLeft: ['KeyJ', 'PadRightStickLeft'],
  lookDown: ['KeyK', 'PadRightStickDown'],
  lookRight: ['KeyL', 'PadRightStickRight'],
  hurry: ['ShiftLeft', 'ShiftRight', 'PadLeftStick'],
};

export type ReplayAction = keyof typeof REPLAY_BINDINGS;
type Held = Pick<Input, 'amountOf'>;

/** Radians a second for a full stick, and for each pixel that the mouse drags, at a sensitivity of 1. */
const STICK_TURN = 2;
const DRAG_TURN = 0.004;
const HURRY = 3;

export function actionOf(input: string): ReplayAction | undefined {
  return (Object.keys(REPLAY_BINDINGS) as ReplayAction[]).find((action) => REPLAY_BINDINGS[action].includes(input));
}

/** From -1 to 1. */
export function axis(held: Held, less: ReplayAction | null, more: ReplayAction): number {
  const amount = (action: ReplayAction) => Math.max(...REPLAY_BINDINGS[action].map((input) => held.amountOf(input)));
  return amount(more) - (less ? amount(less) : 0);
}

/** Moves the camera by what is held, for one frame. */
export function steer(camera: ReplayCamera, held: Held, settings: Settings, seconds: number): void {
  const curved = (amount: number, isInverted: boolean): number =>
    amount * Math.abs(amount) * (isInverted ? -1 : 1) * STICK_TURN * settings.padSensitivity * seconds;
  camera.turn(
    curved(axis(held, 'lookRight', 'lookLeft'), settings.padInvertX),
    curved(axis(held, 'lookDown', 'lookUp'), settings.padInvertY),
  );
  const time = seconds * (axis(held, null, 'hurry') ? HURRY : 1);
  const [right, up, forward] = [
    axis(held, 'left', 'right'),
    axis(held, 'sink', 'rise'),
    axis(held, 'backward', 'forward'),
  ];
  if (right || up || forward) camera.fly(right * time, up * time, forward * time);
}

/** In pixels: right and down. */
export function drag(camera: ReplayCamera, settings: Settings, x: number, y: number): void {
  camera.turn((settings.mouseInvertX ? x : -x) * DRAG_TURN, (settings.mouseInvertY ? y : -y) * DRAG_TURN);
}
