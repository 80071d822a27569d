import { addEntry, replaceValue, TomlDocument, tomlLiteral } from '../../engine/config.ts';
import { inEnglish } from '../words/words.ts';
import { describeRange, SETTINGS_VERSION, settingOf } from './read.ts';
import { SETTING_GROUPS, type SettingName, type Settings } from './settings.ts';

/** The file that a first run writes. */
export function settingsText(settings: Settings): string {
  const lines = [
    '# Settings. Save this file and the game uses it at once.',
    '# A setting that is left out keeps its default.',
    '',
    `version = ${SETTINGS_VERSION}`,
  ];
  for (const [table, group] of Object.entries(SETTING_GROUPS)) {
    lines.push('', `[${table}]`);
    for (const [name, setting] of Object.entries(group)) {
      const range = setting.kind === 'switch' ? '' : ` Takes ${describeRange(setting)}.`;
      lines.push(
        `# ${inEnglish(`setting-${name}.about`)}${range}`,
        `${name} = ${tomlLiteral(settings[name as SettingName])}`,
      );
    }
  }
  return `${lines.join('\n')}\n`;
}

/** A settings file's text with some values changed, and all else as it was. */
export function editSettings(text: string, file: string, changes: Partial<Settings>): string {
  return Object.entries(changes).reduce((edited, [name, value]) => {
    const document = new TomlDocument(edited, file);
    const entry = document.entries.find((entry) => settingOf(entry) === name);
    if (entry) return replaceValue(document, entry, value);
    const table = Object.keys(SETTING_GROUPS).find((table) => name in SETTING_GROUPS[table]) as string;
    return addEntry(document, table, name, value);
  }, text);
}
