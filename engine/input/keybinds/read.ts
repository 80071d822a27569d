import { foldName } from '../../formats/text/suggest.ts';
import { isVersion, keyOf, TomlDocument, unknown, type Value } from '../../formats/toml/document.ts';
import { Actions, type Bindings } from '../actions.ts';
import { explainUnknownInput, inputsNamed } from '../spellings.ts';

export const KEYBINDS_VERSION = 1;
export const BINDINGS_TABLE = 'bindings';

function readInput(document: TomlDocument, actions: Actions, action: string, item: Value): readonly string[] {
  const isDigit = typeof item.plain === 'number' && item.end - item.start === 1;
  if (typeof item.plain !== 'string' && !isDigit) {
    const example = JSON.stringify(actions.defaults[action][0] ?? 'KeyE');
    throw document.error(item.start, `${action} takes names in quotes, such as ${example}, not ${document.show(item)}`);
  }
  const name = String(item.plain);
  if (name === '') return [];
  const inputs = inputsNamed(name);
  if (inputs.length === 0) throw document.error(item.start, explainUnknownInput(name));
  const reserver = actions.reserverOf(inputs[0]);
  if (reserver && reserver !== actions.buttons[action]) {
    throw document.error(item.start, `${inputs[0]} always ${reserver.reserved}, so it cannot be bound to ${action}`);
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
export function readKeybinds(text: string, file: string, actions: Actions = new Actions()): Bindings {
  const document = new TomlDocument(text, file);
  for (const section of document.sections) checkTable(document, section.path, section.start);
  const version = document.version();
  const bindings: Bindings = {};
  for (const entry of document.entries) {
    if (isVersion(entry)) {
      if (version <= KEYBINDS_VERSION) continue;
      throw document.error(entry.value.start, `version ${version} is newer than this game, which reads version 1`);
    }
    checkTable(document, entry.path.slice(0, -1), entry.start);
    const action = actions.named(keyOf(entry));
    if (!action) throw document.error(entry.start, unknown('action', keyOf(entry), actions.names));
    if (bindings[action]) throw document.error(entry.start, `${action} is given twice`);
    const inputs = (entry.value.items ?? [entry.value]).flatMap((item) => readInput(document, actions, action, item));
    bindings[action] = actions.settle(action, inputs);
  }
  return { ...actions.defaults, ...bindings };
}
