const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const words = (text: string): string[] => text.trim().split(/\s+/);

/** `KeyboardEvent.code` names: places on the keyboard, whatever its layout prints there. */
export const KEYS: readonly string[] = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...range(0, 9).map((digit) => `Digit${digit}`),
  ...range(1, 24).map((number) => `F${number}`),
  ...words(`
    Space Enter Tab Backspace Escape CapsLock ContextMenu
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight
    ArrowUp ArrowDown ArrowLeft ArrowRight Insert Delete Home End PageUp PageDown PrintScreen ScrollLock Pause
    Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash
    IntlBackslash IntlRo IntlYen Convert NonConvert KanaMode Lang1 Lang2
    NumLock NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadComma NumpadEqual NumpadEnter`),
  ...range(0, 9).map((digit) => `Numpad${digit}`),
];

/** In the order of `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight', 'MouseBack', 'MouseForward'] as const;
export const WHEEL = ['WheelUp', 'WheelDown', 'WheelLeft', 'WheelRight'] as const;

/** Named by position, in the order of SDL's `SDL_GameControllerButton`. */
export const PAD_BUTTONS = [
  'PadSouth',
  'PadEast',
  'PadWest',
  'PadNorth',
  'PadBack',
  'PadGuide',
  'PadStart',
  'PadLeftStick',
  'PadRightStick',
  'PadLeftShoulder',
  'PadRightShoulder',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
  'PadMisc',
  'PadPaddle1',
  'PadPaddle2',
  'PadPaddle3',
  'PadPaddle4',
  'PadTouchpad',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** In the order of SDL's `SDL_GameControllerAxis`. Sticks run from -1 to 1, right and down positive; triggers from 0 to 1. */
export const PAD_AXES = ['leftX', 'leftY', 'rightX', 'rightY', 'leftTrigger', 'rightTrigger'] as const;
export type PadAxis = (typeof PAD_AXES)[number];

/** Each half of an axis is an input of its own. */
export const PAD_AXIS_INPUTS: Readonly<Record<string, { axis: PadAxis; sign: 1 | -1 }>> = {
  PadLeftTrigger: { axis: 'leftTrigger', sign: 1 },
  PadRightTrigger: { axis: 'rightTrigger', sign: 1 },
  PadLeftStickUp: { axis: 'leftY', sign: -1 },
  PadLeftStickDown: { axis: 'leftY', sign: 1 },
  PadLeftStickLeft: { axis: 'leftX', sign: -1 },
  PadLeftStickRight: { axis: 'leftX', sign: 1 },
  PadRightStickUp: { axis: 'rightY', sign: -1 },
  PadRightStickDown: { axis: 'rightY', sign: 1 },
  PadRightStickLeft: { axis: 'rightX', sign: -1 },
  PadRightStickRight: { axis: 'rightX', sign: 1 },
};

/** Every canonical input name. */
export const INPUTS: readonly string[] = [
  ...KEYS,
  ...MOUSE_BUTTONS,
  ...WHEEL,
  ...PAD_BUTTONS,
  ...Object.keys(PAD_AXIS_INPUTS),
];

export function isPadInput(input: string): boolean {
  return input.startsWith('Pad');
}

/** Decides the button names in prompts. */
export type PadKind = 'xbox' | 'playstation' | 'nintendo';

export interface Pad {
  id: number;
  name: string;
  kind: PadKind;
  /** False for a pad whose layout is unknown. Its buttons and axes are not heard. */
  mapped: boolean;
}

/** Buttons and axes are those of the leading pad alone, before any dead zone. */
export type PadEvent =
  | { type: 'button'; button: PadButton; down: boolean }
  | { type: 'axis'; axis: PadAxis; value: number }
  /** The leading pad is gone. Its releases and zeroed axes came just before. */
  | { type: 'unplugged' };
