import { foldName, isVersion, keyOf, TomlDocument, unknown, type Value } from '../../engine/config.ts';
import { BINDABLE_ACTIONS, type BindableAction, type Bindings, DEFAULT_BINDINGS, MENU_INPUTS } from '../actions.ts';
import { actionNamed, explainUnknownInput, inputsNamed } from './names.ts';

export const KEYBINDS_VERSION = 1;
export const BINDINGS_TABLE = 'bindings';

/** Without repeats, and with the menu's own inputs on the menu and nowhere else. */
export function settleInputs(action: BindableAction, inputs: readonly string[]): string[] {
  if (action === 'menu') return [...new Set([...inputs, ...MENU_INPUTS])];
  return [...new Set(inputs)].filter((input) => !MENU_INPUTS.includes(input));
}

function readInput(document: TomlDocument, action: BindableAction, item: Value): readonly string[] {
  const isDigit = typeof item.plain === 'number' && item.end - item.start === 1;
  if (typeof item.plain !== 'string' && !isDigit) {
    const example = JSON.stringify(DEFAULT_BINDINGS[action][0]);
    throw document.error(item.start, `${action} takes names in quotes, such as ${example}, not ${document.show(item)}`);
  }
  const name = String(item.plain);
  if (name === '') return [];
  const inputs = inputsNamed(name);
  if (inputs.length === 0) throw document.error(item.start, explainUnknownInput(name));
  if (action !== 'menu' && MENU_INPUTS.includes(inputs[0])) {
    throw document.error(item.start, `${inputs[0]} always opens the menu, so it cannot be bound to ${action}`);
  }
  return inputs;
}

function checkTable(document: TomlDocument, path: string[], offset: number): void {
  const name = path.join('.');
  if (path.length > 1 || (path.length === 1 && foldName(name) !== BINDINGS_TABLE)) {
    const isNear = unknown('table', name, [BINDINGS_TABLE]);
    throw document.error(offset, isNear.endsWith('?') ? isNear : `${isNear}; actions go under [${BINDINGS_TABLE}]`);
  }
}

/** The bindings that a keybind file means, defaults included. Throws a FileError at its first mistake. */
export function readKeybinds(text: string, file: string): Bindings {
  const document = new TomlDocument(text, file);
  for (const section of document.sections) checkTable(document, section.path, section.start);
  const version = document.version();
  const bindings: Partial<Bindings> = {};
  for (const entry of document.entries) {
    if (isVersion(entry)) {
      if (version <= KEYBINDS_VERSION) continue;
      throw document.error(entry.value.start, `version ${version} is newer than this game, which reads version 1`);
    }
    checkTable(document, entry.path.slice(0, -1), entry.start);
    const action = actionNamed(keyOf(entry));
    if (!action) throw document.error(entry.start, unknown('action', keyOf(entry), BINDABLE_ACTIONS));
    if (bindings[action]) throw document.error(entry.start, `${action} is given twice`);
    const inputs = (entry.value.items ?? [entry.value]).flatMap((item) => readInput(document, action, item));
    bindings[action] = settleInputs(action, inputs);
  }
  return { ...DEFAULT_BINDINGS, ...bindings };
}
