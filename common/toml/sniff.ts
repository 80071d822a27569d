import { foldName, keyOf, TomlDocument } from '../../engine/config.ts';
import { ACTIONS } from '../actions.ts';
import { settingOf } from '../settings/read.ts';

/** Which of the two a TOML file is: by what it holds, or by its name where that does not tell. Throws a FileError. */
export function tomlKind(text: string, file: string): 'keybinds' | 'settings' {
  const { entries, sections } = new TomlDocument(text, file);
  if (sections.some(({ path }) => foldName(path.join()) === 'bindings')) return 'keybinds';
  const actions = entries.filter((entry) => ACTIONS.named(keyOf(entry))).length;
  const settings = entries.filter((entry) => settingOf(entry)).length;
  if (actions !== settings) return actions > settings ? 'keybinds' : 'settings';
  return /settings[^/\\]*$/i.test(file) ? 'settings' : 'keybinds';
}
