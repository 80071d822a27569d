import { ACTIONS } from '../../common/actions.ts';
import { readSettings } from '../../common/settings/read.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../common/settings/settings.ts';
import { editSettings, settingsText } from '../../common/settings/write.ts';
import { type Bindings, editKeybinds, keybindsText, readKeybinds } from '../../engine/config.ts';

export interface ConfigFormat<Values> {
  fileName: string;
  defaults: Values;
  /** Throws a FileError. */
  read(text: string, file: string): { values: Values; warnings: Error[] };
  create(values: Values): string;
  edit(text: string, file: string, changes: Partial<Values>): string;
}

export const KEYBINDS: ConfigFormat<Bindings> = {
  fileName: 'keybinds.toml',
  defaults: ACTIONS.defaults,
  read: (text, file) => ({ values: readKeybinds(text, file, ACTIONS), warnings: [] }),
  create: (bindings) =>
    `# Surefoot keybinds. Save this file and the game uses it at once.\n${keybindsText(bindings, ACTIONS)}`,
  edit: (text, file, changes) => editKeybinds(text, file, changes, ACTIONS),
};

export const SETTINGS_FILE: ConfigFormat<Settings> = {
  fileName: 'settings.toml',
  defaults: DEFAULT_SETTINGS,
  read(text, file) {
    const { settings, warnings } = readSettings(text, file);
    return { values: settings, warnings };
  },
  create: settingsText,
  edit: editSettings,
};
