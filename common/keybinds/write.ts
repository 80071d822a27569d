import {
  addEntry,
  KEYS,
  keyOf,
  MOUSE_BUTTONS,
  PAD_AXIS_INPUTS,
  PAD_BUTTONS,
  replaceValue,
  TomlDocument,
  tomlLiteral,
  WHEEL,
} from '../../engine/config.ts';
import { BINDABLE, BINDABLE_ACTIONS, type Bindings, MENU_INPUTS } from '../actions.ts';
import { actionNamed } from './names.ts';
import { BINDINGS_TABLE, KEYBINDS_VERSION } from './read.ts';

function listInComments(heading: string, names: readonly string[]): string[] {
  const lines = names.join(' ').match(/\S.{0,92}(?= |$)/g) ?? [];
  return ['#', `# ${heading}`, ...lines.map((line) => `#   ${line}`)];
}

/** The file that a first run writes. */
export function keybindsText(bindings: Bindings): string {
  return [
    '# Surefoot keybinds. Save this file and the game uses it at once.',
    '# An action takes any number of inputs, all listed at the end of this file. [] leaves it unbound,',
    `# and an action that is left out keeps its default. ${MENU_INPUTS.join(' and ')} always open the menu.`,
    '',
    `version = ${KEYBINDS_VERSION}`,
    '',
    `[${BINDINGS_TABLE}]`,
    ...BINDABLE_ACTIONS.map(
      (action) => `${`${action} = ${tomlLiteral(bindings[action])}`.padEnd(62)} # ${BINDABLE[action].label}`,
    ),
    '',
    '# Inputs. Letter case does not matter, and everyday names such as "W" or "Left Shift" work too.',
    ...listInComments('Keys, named by their place on a US keyboard:', KEYS),
    ...listInComments('Mouse buttons:', MOUSE_BUTTONS),
    ...listInComments('Mouse wheel:', WHEEL),
    ...listInComments(
      'Gamepad buttons, named by position (PadSouth is A on Xbox and Cross on PlayStation):',
      PAD_BUTTONS,
    ),
    ...listInComments('Gamepad triggers and sticks:', Object.keys(PAD_AXIS_INPUTS)),
    '',
  ].join('\n');
}

/** A keybind file's text with some actions rebound, and all else as it was. */
export function editKeybinds(text: string, file: string, changes: Partial<Bindings>): string {
  return Object.entries(changes).reduce((edited, [action, inputs]) => {
    const document = new TomlDocument(edited, file);
    const entry = document.entries.find((entry) => actionNamed(keyOf(entry)) === action);
    return entry ? replaceValue(document, entry, inputs) : addEntry(document, BINDINGS_TABLE, action, inputs);
  }, text);
}
