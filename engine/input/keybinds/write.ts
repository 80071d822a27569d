import { keyOf, TomlDocument } from '../../formats/toml/document.ts';
import { addEntry, replaceValue, tomlLiteral } from '../../formats/toml/edit.ts';
import { Actions, type Bindings } from '../actions.ts';
import { KEYS, MOUSE_BUTTONS, PAD_AXIS_INPUTS, PAD_BUTTONS, WHEEL } from '../inputs.ts';
import { BINDINGS_TABLE, KEYBINDS_VERSION } from './read.ts';

function listInComments(heading: string, names: readonly string[]): string[] {
  const lines = names.join(' ').match(/\S.{0,92}(?= |$)/g) ?? [];
  return ['#', `# ${heading}`, ...lines.map((line) => `#   ${line}`)];
}

/** A whole keybind file, with comments that explain it. */
export function keybindsText(bindings: Bindings, actions: Actions = new Actions()): string {
  const reserved = Object.values(actions.buttons).filter((button) => button.reserved);
  return [
    '# An action takes any number of inputs, all listed at the end of this file. [] leaves it unbound,',
    '# and an action that is left out keeps its default.',
    ...reserved.map((button) => `# ${button.defaults.join(' or ')} always ${button.reserved}.`),
    '',
    `version = ${KEYBINDS_VERSION}`,
    '',
    `[${BINDINGS_TABLE}]`,
    ...actions.names.map((action) => {
      const entry = `${action} = ${tomlLiteral(bindings[action] ?? actions.defaults[action])}`;
      return `${entry.padEnd(62)} # ${actions.buttons[action].label.replace(/\s+/g, ' ')}`;
    }),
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
export function editKeybinds(
  text: string,
  file: string,
  changes: Partial<Bindings>,
  actions: Actions = new Actions(),
): string {
  return Object.entries(changes).reduce((edited, [action, inputs]) => {
    if (!inputs) return edited;
    const document = new TomlDocument(edited, file);
    const entry = document.entries.find((entry) => actions.named(keyOf(entry)) === action);
    return entry ? replaceValue(document, entry, inputs) : addEntry(document, BINDINGS_TABLE, action, inputs);
  }, text);
}
