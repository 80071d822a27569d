import type { Bindings } from './actions.ts';
import { isPadInput, type PadKind } from './inputs.ts';

/** What the player has in hand. `keyboard` includes the mouse. */
export type Device = 'keyboard' | PadKind;
/** What the keyboard's layout prints on each key, by `KeyboardEvent.code`. */
export type Layout = ReadonlyMap<string, string>;

const PAD_NAMES: Record<string, [xbox: string, playstation: string, nintendo: string]> = {
  PadSouth: ['A', '✕', 'B'],
  PadEast: ['B', '○', 'A'],
  PadWest: ['X', '□', 'Y'],
  PadNorth: ['Y', '△', 'X'],
  PadBack: ['View', 'Share', '−'],
  PadStart: ['Menu', 'Options', '+'],
  PadGuide: ['Guide', 'PS', 'Home'],
  PadMisc: ['Share', 'Mute', 'Capture'],
  PadLeftShoulder: ['LB', 'L1', 'L'],
  PadRightShoulder: ['RB', 'R1', 'R'],
  PadLeftTrigger: ['LT', 'L2', 'ZL'],
  PadRightTrigger: ['RT', 'R2', 'ZR'],
  PadLeftStick: ['LS click', 'L3', 'L stick click'],
  PadRightStick: ['RS click', 'R3', 'R stick click'],
};
const COLUMNS: Record<Device, number> = { keyboard: 0, xbox: 0, playstation: 1, nintendo: 2 };
const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

const NAMES: Record<string, string> = {
  MouseLeft: 'Left click',
  MouseMiddle: 'Wheel click',
  MouseRight: 'Right click',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
  ControlLeft: 'Ctrl',
  ControlRight: 'Right Ctrl',
  AltLeft: 'Alt',
  AltRight: 'Right Alt',
  MetaLeft: 'Meta',
  MetaRight: 'Right Meta',
};

const spaced = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');

/** Upper case, as keycaps are, unless that changes the letter: ß would become SS. */
function keycap(printed: string): string {
  return printed.toUpperCase().toLowerCase() === printed ? printed.toUpperCase() : printed;
}

/** An input as the player would name it. A pad's input on a keyboard gets its Xbox name. */
export function labelOf(input: string, device: Device, layout: Layout): string {
  const known = PAD_NAMES[input]?.[COLUMNS[device]] ?? NAMES[input];
  if (known) return known;
  const [, part, direction] = /^(Arrow|Pad|PadLeftStick|PadRightStick)(Up|Down|Left|Right)$/.exec(input) ?? [];
  if (part === 'Arrow') return ARROWS[direction];
  if (part) return `${part === 'Pad' ? 'D-pad' : `${part[3]} stick`} ${ARROWS[direction]}`;
  // On AZERTY the digits need Shift, but they are still what the keys are called.
  const printed = input.startsWith('Digit') ? '' : layout.get(input)?.trim();
  return printed ? keycap(printed) : spaced(input.replace(/^(Key|Digit|Pad)/, ''));
}

/** The input to show for an action: its first on the device in hand, else its first on any. */
export function promptInput(inputs: readonly string[], device: Device): string | undefined {
  return inputs.find((input) => isPadInput(input) === (device !== 'keyboard')) ?? inputs[0];
}

/** A label for every action, as signs show them. */
export function actionLabels(bindings: Bindings, device: Device, layout: Layout): Record<string, string> {
  const entries = Object.entries(bindings).map(([action, inputs]) => {
    const input = promptInput(inputs, device);
    return [action, input ? labelOf(input, device, layout) : 'unbound'];
  });
  return Object.fromEntries(entries);
}

/** Empty where the system does not tell; keys then get their US names. */
export async function readLayout(): Promise<Layout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  return new Map(await keyboard?.getLayoutMap().catch(() => []));
}
