import { lookUp, t } from '../../common/words/words.ts';
import { type Bindings, type Device, type Layout, labelOf, promptInput } from '../../engine/config.ts';
import { ALL_DIRECTIONS } from '../view/scenery/typesetting.ts';

/** An input as the player would name it. What is printed on a key or a button, such as W or LB, has no message. */
export function nameOf(input: string, device: Device, layout: Layout): string {
  const printed = labelOf(input, device, layout);
  const [, part] = /^(Pad|PadLeftStick|PadRightStick)(Up|Down|Left|Right)$/.exec(input) ?? [];
  if (part) return t(`input-${part}-towards`, { arrow: printed.slice(-1) });
  if (/^Numpad\d$/.test(input)) return t('input-Numpad', { digit: input.slice(-1) });
  const maker = device === 'keyboard' ? 'xbox' : device;
  return lookUp(`input-${input}-${maker}`) ?? lookUp(`input-${input}`) ?? printed;
}

/** The inputs that move the character on the device in hand, and their one name if they are all one stick. */
export function movingInputs({ forward, left, back, right }: Bindings, device: Device) {
  const inputs = [forward, left, back, right].flatMap((bound) => promptInput(bound, device) ?? []);
  const side = ['Left', 'Right'].find((side) => inputs.every((input) => input.startsWith(`Pad${side}Stick`)));
  return { inputs, stick: side && inputs.length > 0 ? t(`input-Pad${side}Stick-whole`) : null };
}

/** The input of every action, as signs show them. */
export function namesForSigns(bindings: Bindings, device: Device, layout: Layout): Record<string, string> {
  const entries = Object.entries(bindings).map(([action, inputs]) => {
    const input = promptInput(inputs, device);
    return [action, input ? nameOf(input, device, layout) : t('input-none')];
  });
  const { stick } = movingInputs(bindings, device);
  return Object.fromEntries(stick ? [...entries, [ALL_DIRECTIONS, stick]] : entries);
}
