import {
  didYouMean,
  type Entry,
  type FileError,
  foldName,
  isVersion,
  keyOf,
  quote,
  TomlDocument,
  type Value,
} from '../../engine/config.ts';
import {
  DEFAULT_SETTINGS,
  SETTING_GROUPS,
  SETTINGS,
  type Setting,
  type SettingName,
  type Settings,
} from './settings.ts';

export const SETTINGS_VERSION = 1;
/** More than anybody reads. */
const MOST_WARNINGS = 10;

const NAMES = Object.keys(SETTINGS) as SettingName[];
const BY_FOLDED_NAME = new Map(NAMES.map((name) => [foldName(name), name]));

/** In these tables a setting may go without the device or the word that its table already says. */
const FULL_NAMES = new Map<string, (name: string) => string>([
  ['mouse', (name) => `mouse${name}`],
  ['gamepad', (name) => `pad${name}`],
  ['actions', (name) => `${name}mode`],
  ['sound', (name) => `${name}volume`],
]);

/** The entry's key, and what it is short for in its table. */
function spellingsOf(entry: Entry): string[] {
  const key = foldName(keyOf(entry)).replace('center', 'centre').replace('ization', 'isation');
  const full = FULL_NAMES.get(foldName(entry.path.at(-2) ?? ''));
  return key === 'fov' ? ['fieldofview'] : [key, full?.(key) ?? key];
}

export function settingOf(entry: Entry): SettingName | undefined {
  const [key, full] = spellingsOf(entry);
  return BY_FOLDED_NAME.get(key) ?? BY_FOLDED_NAME.get(full);
}

function explainUnknown(entry: Entry): string {
  const [key, full = key] = spellingsOf(entry);
  const ofTable = Object.keys(SETTING_GROUPS[foldName(entry.path.at(-2) ?? '')] ?? {});
  const hint = didYouMean(key, ofTable) || didYouMean(full, ofTable) || didYouMean(key, NAMES);
  return `unknown setting ${quote(keyOf(entry))}${hint}`;
}

/** Such a number is whole, so that 0.5 meant as a half is refused rather than taken for half a per cent. */
function isWhole(setting: Setting): boolean {
  return setting.kind === 'number' && Number.isInteger(setting.step) && setting.unit !== '°';
}

/** What a setting takes, as messages and the file's comments say it. */
export function describeRange(setting: Setting): string {
  if (setting.kind === 'switch') return 'true or false';
  if (setting.kind === 'choice') return setting.choices.map((choice) => `"${choice}"`).join(' or ');
  const unit = setting.unit && ` (${setting.unit})`;
  return `a ${isWhole(setting) ? 'whole ' : ''}number from ${setting.min} to ${setting.max}${unit}`;
}

export function isAllowed(setting: Setting, value: unknown): boolean {
  if (setting.kind === 'switch') return typeof value === 'boolean';
  if (setting.kind === 'choice') return setting.choices.includes(value as string);
  if (typeof value !== 'number' || (isWhole(setting) && !Number.isInteger(value))) return false;
  return value >= setting.min && value <= setting.max;
}

/** What a value means where that is plain: "On", "First Person", "80 %". */
function interpret(setting: Setting, { plain }: Value): unknown {
  const word = String(plain).trim();
  if (setting.kind === 'choice') return setting.choices.find((choice) => foldName(choice) === foldName(word));
  if (setting.kind === 'switch') {
    return /^(true|yes|on|1)$/i.test(word) || (/^(false|no|off|0)$/i.test(word) ? false : undefined);
  }
  if (typeof plain !== 'string') return plain;
  const digits = word.endsWith(setting.unit) ? word.slice(0, word.length - setting.unit.length).trim() : word;
  return /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(digits) ? Number(digits) : undefined;
}

/**
 * The settings that a file means, defaults included. A setting counts in whichever table it stands. A bad value
 * throws a FileError; an unknown key, perhaps a later version's, is only warned of.
 */
export function readSettings(text: string, file: string): { settings: Settings; warnings: FileError[] } {
  const document = new TomlDocument(text, file);
  document.version();
  const given: Record<string, unknown> = {};
  const warnings: FileError[] = [];
  for (const entry of document.entries.filter((entry) => !isVersion(entry))) {
    const name = settingOf(entry);
    if (!name) {
      if (warnings.length === MOST_WARNINGS) continue;
      warnings.push(document.error(entry.start, explainUnknown(entry)));
      continue;
    }
    if (name in given) throw document.error(entry.start, `${name} is given twice`);
    const setting: Setting = SETTINGS[name];
    given[name] = interpret(setting, entry.value);
    if (!isAllowed(setting, given[name])) {
      const hint = setting.kind === 'choice' ? didYouMean(String(entry.value.plain), setting.choices) : '';
      const cause = `${name} must be ${describeRange(setting)}, not ${document.show(entry.value)}${hint}`;
      throw document.error(entry.value.start, cause);
    }
  }
  return { settings: { ...DEFAULT_SETTINGS, ...given }, warnings };
}
