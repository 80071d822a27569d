import { actionsWith } from '../../common/actions.ts';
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

/** `defaults` are the manifest's. */
export function keybindsFile(defaults: Bindings): ConfigFormat<Bindings> {
  const actions = actionsWith(defaults);
  return {
    fileName: 'keybinds.toml',
    defaults: actions.defaults,
    read: (text, file) => ({ values: readKeybinds(text, file, actions), warnings: [] }),
    create: (bindings) =>
      `# Keybinds. Save this file and the game uses it at once.\n${keybindsText(bindings, actions)}`,
    edit: (text, file, changes) => editKeybinds(text, file, changes, actions),
  };
}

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
