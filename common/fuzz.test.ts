import fc from 'fast-check';
import { expect, it } from 'vitest';
import { editKeybinds, FileError, INPUTS, readKeybinds } from '../engine/config.ts';
import { ACTIONS, MENU_INPUTS } from './actions.ts';
import { readMappings } from './pads/mapping-lines.ts';
import { isAllowed, readSettings } from './settings/read.ts';
import { DEFAULT_SETTINGS, SETTINGS } from './settings/settings.ts';
import { editSettings } from './settings/write.ts';

const RUNS = { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };

const KEYBINDS =
  'version = 1\n# mine\n[bindings]\nforward = ["KeyW", # up\n  "ArrowUp"]\njump = "Space" # hop\nroll = []\n';
const SETTINGS_TEXT =
  'version = 1\n[camera]\nfieldOfView = 90 # wide\nshadows = true\n[x]\ny = { z = [1] }\nquality = "low"\n';
const MAPPING = '03000000123400005678000000000000,Pad,a:b0,leftx:a0~,dpup:h0.1,lefttrigger:+a2,platform:Linux,\n';
const SPLINTERS = [
  ...'[]{}"\'=,.#:\\\n\r\t -+~0“\u00a0\ufeff\0😀',
  '"""',
  '[[a]]',
  '__proto__',
  '1e999',
  'bindings.',
  '\r\n',
];

const readBindings = (text, file) => readKeybinds(text, file, ACTIONS);

function damaged(text) {
  const cut = fc.tuple(fc.nat(text.length), fc.nat(6), fc.oneof(fc.constantFrom('', ...SPLINTERS), fc.string()));
  return fc
    .array(cut, { minLength: 1, maxLength: 3 })
    .map((cuts) => cuts.reduce((now, [at, gone, added]) => now.slice(0, at) + added + now.slice(at + gone), text));
}

/** What was read, or null after a refusal that names a real place. */
function attempt(read, text) {
  try {
    return read(text, 'f');
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    expect(error.message).toMatch(/^f:[1-9]\d*:[1-9]\d*: \S/);
    expect(error.line).toBeLessThanOrEqual(text.split(/\r\n|\r|\n/).length + 1);
    return null;
  }
}

it('damaged keybinds are refused, or give bindings that can be saved again', () => {
  const known = new Set(INPUTS);
  fc.assert(
    fc.property(damaged(KEYBINDS), (text) => {
      const bindings = attempt(readBindings, text);
      if (!bindings) return;
      expect(Object.keys(bindings)).toEqual(Object.keys(ACTIONS.defaults));
      expect(Object.values(bindings).every((inputs) => inputs.every((input) => known.has(input)))).toBe(true);
      expect(bindings.menu).toEqual(expect.arrayContaining([...MENU_INPUTS]));
      const changes = { forward: ['KeyE'], fire: [] };
      expect(readBindings(editKeybinds(text, 'f', changes, ACTIONS), 'f')).toEqual({ ...bindings, ...changes });
    }),
    RUNS,
  );
});

it('damaged settings are refused, or give values in range that can be saved again', () => {
  fc.assert(
    fc.property(damaged(SETTINGS_TEXT), (text) => {
      const settings = attempt(readSettings, text)?.settings;
      if (!settings) return;
      expect(Object.keys(settings)).toEqual(Object.keys(DEFAULT_SETTINGS));
      expect(Object.entries(settings).every(([name, value]) => isAllowed(SETTINGS[name], value))).toBe(true);
      const changes = { fieldOfView: 50, centreDot: false, rumble: 5 };
      expect(readSettings(editSettings(text, 'f', changes), 'f').settings).toEqual({ ...settings, ...changes });
    }),
    RUNS,
  );
});

it('damaged mapping lines never reach SDL malformed', () => {
  fc.assert(
    fc.property(damaged(MAPPING), (text) => {
      const { lines } = attempt((text, file) => readMappings(text, file, 'linux'), text);
      for (const line of lines) expect(line).toMatch(/^[0-9a-f]{32},[^,\0]*,([^,:]+:[^,\0]*,)+$/);
      expect(readMappings(lines.join('\n'), 'f', 'linux')).toEqual({ lines, mistakes: [] });
    }),
    RUNS,
  );
});
