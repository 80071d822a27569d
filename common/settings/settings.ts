/** One setting, with what the file, the settings screen and the docs need to know about it. */
export type Setting = { label: string; about: string } & (
  | { kind: 'number'; value: number; min: number; max: number; step: number; unit: string }
  | { kind: 'switch'; value: boolean }
  | { kind: 'choice'; value: string; choices: readonly string[] }
);

type Of<Kind extends Setting['kind']> = Extract<Setting, { kind: Kind }>;
type Range = [min: number, max: number, step: number, unit?: string];

function number(label: string, value: number, [min, max, step, unit = '']: Range, about: string): Of<'number'> {
  return { kind: 'number', label, value, min, max, step, unit, about };
}

function toggle(label: string, value: boolean, about: string): Of<'switch'> {
  return { kind: 'switch', label, value, about };
}

/** The first choice is the default. */
function choice<const Choice extends string>(
  label: string,
  choices: readonly Choice[],
  about: string,
): Of<'choice'> & { value: Choice } {
  return { kind: 'choice', label, value: choices[0], choices, about };
}

const VOLUME: Range = [0, 100, 5, '%'];

const mouse = {
  mouseSensitivity: number('Mouse sensitivity', 1, [0.05, 10, 0.05, '×'], 'At 1, a count of the mouse turns 0.1°.'),
  mouseInvertX: toggle('Invert mouse sideways', false, 'Moving the mouse right looks left.'),
  mouseInvertY: toggle('Invert mouse up and down', false, 'Moving the mouse forward looks down.'),
};

const gamepad = {
  padSensitivity: number('Stick sensitivity', 1, [0.1, 4, 0.05, '×'], 'At 1, a full stick turns 180° a second.'),
  padInvertX: toggle('Invert stick sideways', false, 'Pushing the stick right looks left.'),
  padInvertY: toggle('Invert stick up and down', false, 'Pushing the stick forward looks down.'),
  leftDeadZone: number('Left dead zone', 15, [0, 60, 1, '%'], 'Travel of the left stick that is ignored.'),
  rightDeadZone: number('Right dead zone', 12, [0, 60, 1, '%'], 'Travel of the right stick that is ignored.'),
  responseCurve: number('Response curve', 2, [1, 4, 0.1], '1 is linear; more gives finer aim near the centre.'),
  rumble: number('Rumble', 100, VOLUME, 'Strength of rumble; 0 turns it off.'),
};

const actions = {
  sprintMode: choice('Sprint', ['hold', 'toggle'], 'Sprint while held, or until pressed again.'),
  crouchMode: choice('Crouch', ['hold', 'toggle'], 'Crouch while held, or until pressed again.'),
  targetMode: choice('Target', ['hold', 'toggle'], 'Target while held, or until pressed again.'),
};

const camera = {
  startingCamera: choice('Starting camera', ['first-person', 'orbit'], 'The view that a level starts in.'),
  fieldOfView: number('Field of view', 70, [40, 110, 1, '°'], 'Vertical, so a wider screen shows more.'),
  stabilisation: number('Stabilisation', 100, VOLUME, 'At 0 the view rides the head; at 100 no gait moves it.'),
  landingDip: toggle('Landing dip', true, 'The view dips on landing.'),
  wallRunTilt: number('Wall-run tilt', 0, [0, 20, 1, '°'], 'How far the view leans in a wall run.'),
  weaponSway: toggle('Gun sway', true, 'The gun swings with steps, and trails turns of the view.'),
  senseOfSpeed: toggle('Sense of speed', true, 'The view widens as you go faster than a walk.'),
  centreDot: toggle('Centre dot', true, 'A dot in the middle of the first-person view.'),
  shoulderOffset: number('Shoulder offset', 0, [-1, 1, 0.05, 'm'], 'Moves the free camera to the right.'),
  mergeHeightAndZoom: choice(
    'Merged height and zoom',
    ['gamepad', 'always', 'never'],
    'When one axis both raises the free camera and moves it away.',
  ),
};

const graphics = {
  windowMode: choice('Window', ['windowed', 'borderless'], 'Borderless fills the display.'),
  display: number('Display', 0, [0, 16, 1], 'Counted from 1; 0 is wherever the window was last.'),
  quality: choice('Quality', ['auto', 'low', 'medium', 'high'], 'Auto is low without a GPU and high with one.'),
  renderScale: number('Render scale', 100, [25, 200, 5, '%'], 'Pixels drawn, along each side of the window.'),
  shadows: toggle('Shadows', true, 'The sun casts shadows.'),
  ghost: toggle('Ghost', true, 'Your best run races you in a time trial.'),
  frameCap: number('Frame cap', 0, [0, 360, 10, 'fps'], '0 follows the display.'),
  interfaceScale: number('Interface scale', 100, [50, 200, 10, '%'], 'Size of menus and the HUD.'),
};

const sound = {
  masterVolume: number('Master volume', 80, VOLUME, 'All sound.'),
  musicVolume: number('Music volume', 70, VOLUME, 'Music, in a game that has some.'),
  effectsVolume: number('Effects volume', 100, VOLUME, 'Footsteps, landings and shots.'),
  ambientVolume: number('Ambient volume', 70, VOLUME, 'Wind and water.'),
  interfaceVolume: number('Interface volume', 70, VOLUME, 'Menus, checkpoints and medals.'),
  muteWhenUnfocused: toggle('Mute when unfocused', true, 'Silence while another window is in front.'),
};

const accessibility = {
  reticle: choice('Reticle', ['dot', 'cross', 'ring'], 'The shape of the centre dot and the sight.'),
  reticleSize: number('Reticle size', 100, [50, 400, 25, '%'], 'The size of the centre dot and the sight.'),
  reticleColour: choice(
    'Reticle colour',
    ['white', 'yellow', 'green', 'cyan', 'magenta'],
    'It always has a dark edge.',
  ),
  highContrast: toggle('High contrast', false, 'Menus and the HUD are white and yellow on solid black.'),
  captions: toggle('Captions', false, 'Sounds that tell you something are also written.'),
  gameSpeed: number('Game speed', 100, [30, 100, 10, '%'], 'Below 100, a time trial counts as practice.'),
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
