import { expect, it } from 'vitest';
import { isAllowed, readSettings } from './read.ts';
import { DEFAULT_SETTINGS, SETTINGS } from './settings.ts';
import { editSettings, settingsText } from './write.ts';

const read = (text) => readSettings(text, 's.toml');

it('writes a file that reads back as the defaults', () => {
  expect(read(settingsText(DEFAULT_SETTINGS))).toEqual({ settings: DEFAULT_SETTINGS, warnings: [] });
});

it('allows every value that a slider can reach', () => {
  for (const setting of Object.values(SETTINGS).filter(({ kind }) => kind === 'number')) {
    for (const value of [setting.min, setting.min + setting.step, setting.max]) {
      expect(isAllowed(setting, value), JSON.stringify(setting)).toBe(true);
    }
  }
});

it.each([
  ['[camera]\nfield_of_view = 90.5', { fieldOfView: 90.5 }],
  ['[Sound]\nMasterVolume = "50 %"', { masterVolume: 50 }],
  ['[Mouse]\nsensitivity = 2\ninvert_y = true', { mouseSensitivity: 2, mouseInvertY: true }],
  ['[gamepad]\nsensitivity = 2\n[sound]\nmaster = 5', { padSensitivity: 2, masterVolume: 5 }],
  ['actions.sprint = "toggle"', { sprintMode: 'toggle' }],
  ['FOV = 90', { fieldOfView: 90 }],
  ['shadows = False', { shadows: false }],
  ['centerDot = "off"', { centreDot: false }],
  ['[graphics]\nstartingCamera = "Orbit"', { startingCamera: 'orbit' }],
  ['version = 7\nmouse = { mouseSensitivity = "2" }', { mouseSensitivity: 2 }],
])('understands %j', (text, changes) => {
  expect(read(text)).toEqual({ settings: { ...DEFAULT_SETTINGS, ...changes }, warnings: [] });
});

it.each([
  ['\nfieldOfView = 500', 's.toml:2:15: fieldOfView must be a number from 40 to 110 (°), not 500'],
  ['fieldOfView = nan', 'not NaN'],
  ['masterVolume = 0.5', 'must be a whole number from 0 to 100 (%)'],
  ['mouseSensitivity = 1,5', 'decimals are written with a point'],
  ['quality = "hihg"', 'did you mean "high"?'],
  ['shadows = 2', 'must be true or false'],
  ['rumble = 1\n[gamepad]\nrumble = 2', '3:1: rumble is given twice'],
  ['version = "one"', 'version must be a whole number'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

it('warns of a key that it does not know, and keeps it when saving', () => {
  const text = 'version = 2\r\n[camera]\r\nfeildOfView = 90 # wide\r\n\r\n[future]\r\nwhen = 2031-01-01\r\n';
  expect(read(text).warnings.map(String)).toEqual([
    'FileError: s.toml:3:1: unknown setting "feildOfView"; did you mean "fieldOfView"?',
    'FileError: s.toml:6:1: unknown setting "when"',
  ]);
  expect(editSettings(text, 's.toml', { landingDip: false, rumble: 0 })).toBe(
    `${text.replace('# wide', '# wide\r\nlandingDip = false')}\r\n[gamepad]\r\nrumble = 0\r\n`,
  );
});

it("suggests a setting of the key's own table first, and saves to a short name in place", () => {
  expect(read('[mouse]\nsensitivty = 2').warnings[0].message).toContain('did you mean "mouseSensitivity"?');
  expect(editSettings('[mouse]\nsensitivity = 2', 's.toml', { mouseSensitivity: 3 })).toBe('[mouse]\nsensitivity = 3');
});
