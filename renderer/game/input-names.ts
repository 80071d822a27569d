import { lookUp, t } from '../../common/words/words.ts';
import { type Bindings, type Device, type Layout, labelOf, promptInput } from '../../engine/config.ts';

/** An input as the player would name it. What is printed on a key or a button, such as W or LB, has no message. */
export function nameOf(input: string, device: Device, layout: Layout): string {
  const printed = labelOf(input, device, layout);
  const [, part] = /^(Pad|PadLeftStick|PadRightStick)(Up|Down|Left|Right)$/.exec(input) ?? [];
  if (part) return t(`input-${part}-towards`, { arrow: printed.slice(-1) });
  if (/^Numpad\d$/.test(input)) return t('input-Numpad', { digit: input.slice(-1) });
  const maker = device === 'keyboard' ? 'xbox' : device;
  return lookUp(`input-${input}-${maker}`) ?? lookUp(`input-${input}`) ?? printed;
}

/** The input of every action, as signs show them. */
export function namesForSigns(bindings: Bindings, device: Device, layout: Layout): Record<string, string> {
  const entries = Object.entries(bindings).map(([action, inputs]) => {
    const input = promptInput(inputs, device);
    return [action, input ? nameOf(input, device, layout) : t('input-none')];
  });
  return Object.fromEntries(entries);
}
