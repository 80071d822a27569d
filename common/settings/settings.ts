import { TRANSLATED } from '../words/languages.ts';

/** What a setting takes. Its label and description are in `locales/en/settings.ftl`. */
export type Setting =
  | { kind: 'number'; value: number; min: number; max: number; step: number; unit: string }
  | { kind: 'switch'; value: boolean }
  | { kind: 'choice'; value: string; choices: readonly string[] };

type Of<Kind extends Setting['kind']> = Extract<Setting, { kind: Kind }>;
type Range = [min: number, max: number, step: number, unit?: string];

function number(value: number, [min, max, step, unit = '']: Range): Of<'number'> {
  return { kind: 'number', value, min, max, step, unit };
}

function toggle(value: boolean): Of<'switch'> {
  return { kind: 'switch', value };
}

/** The first choice is the default. */
function choice<const Choice extends string>(choices: readonly Choice[]): Of<'choice'> & { value: Choice } {
  return { kind: 'choice', value: choices[0], choices };
}

const VOLUME: Range = [0, 100, 5, '%'];

const mouse = {
  mouseSensitivity: number(1, [0.05, 10, 0.05, '×']),
  mouseInvertX: toggle(false),
  mouseInvertY: toggle(false),
};

const gamepad = {
  padSensitivity: number(1, [0.1, 4, 0.05, '×']),
  padInvertX: toggle(false),
  padInvertY: toggle(false),
  leftDeadZone: number(15, [0, 60, 1, '%']),
  rightDeadZone: number(12, [0, 60, 1, '%']),
  responseCurve: number(2, [1, 4, 0.1]),
  rumble: number(100, VOLUME),
};

const actions = {
  sprintMode: choice(['hold', 'toggle']),
  crouchMode: choice(['hold', 'toggle']),
  targetMode: choice(['hold', 'toggle']),
};

const camera = {
  startingCamera: choice(['first-person', 'orbit']),
  fieldOfView: number(70, [40, 110, 1, '°']),
  stabilisation: number(100, VOLUME),
  landingDip: toggle(true),
  wallRunTilt: number(0, [0, 20, 1, '°']),
  weaponSway: toggle(true),
  senseOfSpeed: toggle(true),
  foliageFade: toggle(true),
  respawnFade: toggle(true),
  centreDot: toggle(true),
  shoulderOffset: number(0, [-1, 1, 0.05, 'm']),
  shoulderAim: toggle(true),
  mergeHeightAndZoom: choice(['gamepad', 'always', 'never']),
};

const graphics = {
  windowMode: choice(['windowed', 'borderless']),
  display: number(0, [0, 16, 1]),
  quality: choice(['auto', 'low', 'medium', 'high']),
  renderScale: number(100, [25, 200, 5, '%']),
  shadows: toggle(true),
  weather: toggle(true),
  ghost: toggle(true),
  inhabitants: toggle(true),
  frameCap: number(0, [0, 360, 10, 'fps']),
  interfaceScale: number(100, [50, 200, 10, '%']),
};

const sound = {
  masterVolume: number(80, VOLUME),
  musicVolume: number(70, VOLUME),
  effectsVolume: number(100, VOLUME),
  ambientVolume: number(70, VOLUME),
  interfaceVolume: number(70, VOLUME),
  muteWhenUnfocused: toggle(true),
};

const accessibility = {
  language: choice(['system', ...TRANSLATED, 'pseudo']),
  reticle: choice(['dot', 'cross', 'ring']),
  reticleSize: number(100, [50, 400, 25, '%']),
  reticleColour: choice(['white', 'yellow', 'green', 'cyan', 'magenta']),
  highContrast: toggle(false),
  captions: toggle(false),
  gameSpeed: number(100, [30, 100, 10, '%']),
};

/** Each group is a table of settings.toml and a section of the settings screen. */
export const SETTING_GROUPS: Record<string, Record<string, Setting>> = {
  mouse,
  gamepad,
  actions,
  camera,
  graphics,
  sound,
  accessibility,
};

export const SETTINGS = { ...mouse, ...gamepad, ...actions, ...camera, ...graphics, ...sound, ...accessibility };
export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]['value'] };

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, setting]) => [name, setting.value]),
) as Settings;
