import { quote } from '../formats/text/file-error.ts';
import { suggest } from '../formats/text/suggest.ts';
import { INPUTS } from './inputs.ts';

/** What else people call an input. Case, spaces, hyphens and underscores never matter. */
const NICKNAMES: Record<string, string> = {
  Space: 'spacebar',
  Enter: 'return',
  Escape: 'esc',
  CapsLock: 'caps',
  ContextMenu: 'apps menukey',
  Insert: 'ins',
  Delete: 'del',
  PageUp: 'pgup',
  PageDown: 'pgdn pgdown',
  PrintScreen: 'print prtsc',
  AltRight: 'altgr',
  Backquote: '` ~ tilde grave backtick',
  Minus: '- dash hyphen',
  Equal: '= equals',
  BracketLeft: '[ leftbracket',
  BracketRight: '] rightbracket',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "' apostrophe",
  Comma: ',',
  Period: '. dot fullstop',
  Slash: '/ forwardslash',
  NumpadAdd: 'numpad+ num+ numpadplus',
  NumpadSubtract: 'numpad- num- numpadminus',
  NumpadMultiply: 'numpad* num*',
  NumpadDivide: 'numpad/ num/',
  NumpadDecimal: 'numpad. num.',
  MouseLeft: 'lmb mouse1 leftmouse leftmousebutton leftclick',
  MouseRight: 'rmb mouse2 rightmouse rightmousebutton rightclick',
  MouseMiddle: 'mmb mouse3 middlemouse middlemousebutton middleclick wheelclick',
  MouseBack: 'mouse4',
  MouseForward: 'mouse5',
  PadSouth: 'south cross padcross',
  PadEast: 'east circle padcircle',
  PadWest: 'west square padsquare',
  PadNorth: 'north triangle padtriangle',
  PadBack: 'select padselect',
  PadStart: 'start',
  PadLeftShoulder: 'lb l1 padlb padl1 leftshoulder leftbumper padleftbumper',
  PadRightShoulder: 'rb r1 padrb padr1 rightshoulder rightbumper padrightbumper',
  PadLeftTrigger: 'lt l2 zl padlt padl2 lefttrigger',
  PadRightTrigger: 'rt r2 zr padrt padr2 righttrigger',
  PadLeftStick: 'ls l3 padl3 leftstick leftstickclick',
  PadRightStick: 'rs r3 padr3 rightstick rightstickclick',
};

const MODIFIERS: Record<string, string[]> = {
  Shift: ['shift'],
  Control: ['control', 'ctrl', 'strg'],
  Alt: ['alt', 'option'],
  Meta: ['meta', 'cmd', 'command', 'win', 'windows', 'super'],
};

/** Separators are dropped, except at the end, where one is the key itself: "-", "Numpad -". */
function fold(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+(?=.)/g, '');
}

function collectSpellings(): Map<string, string[]> {
  const spellings = new Map<string, string[]>();
  const add = (inputs: string[], ...names: string[]): void => {
    for (const name of names) spellings.set(fold(name), inputs);
  };
  for (const input of INPUTS) {
    const [, family, rest] = /^(Key|Digit|Numpad|Arrow|Wheel|Pad)?(.*)$/.exec(input) as string[];
    add([input], input, ...(NICKNAMES[input]?.split(' ') ?? []));
    if (family === 'Key' || family === 'Digit') add([input], rest, `key${rest}`, `${rest}key`);
    if (family === 'Numpad') add([input], `num${rest}`, `keypad${rest}`, `kp${rest}`);
    if (family === 'Arrow') add([input], rest, `${rest}arrow`);
    if (family === 'Wheel') add([input], `mousewheel${rest}`, `mwheel${rest}`, `scroll${rest}`);
    if (family === 'Pad') add([input], `gamepad${rest}`);
    if (family === 'Pad' && /^(Up|Down|Left|Right)$/.test(rest)) add([input], `dpad${rest}`, `paddpad${rest}`);
    if (family === 'Pad' && /Stick./.test(rest)) add([input], rest);
  }
  for (const [key, names] of Object.entries(MODIFIERS)) {
    add([`${key}Left`, `${key}Right`], ...names);
    for (const side of ['Left', 'Right']) {
      add([key + side], ...names.flatMap((name) => [side + name, side[0] + name, name + side]));
    }
  }
  return spellings;
}

const SPELLINGS = collectSpellings();

/** The canonical inputs that a typed name means: two for a modifier with no side, none for an unknown name. */
export function inputsNamed(name: string): readonly string[] {
  return SPELLINGS.get(name === ' ' ? 'space' : fold(name)) ?? [];
}

export function explainUnknownInput(name: string): string {
  const start = `unknown input ${quote(name)}`;
  if (/^(pad|gamepad|button)[abxy]$/.test(fold(name))) {
    return `${start}; makers place that letter differently, so name its position: PadSouth, PadEast, PadWest or PadNorth`;
  }
  if (/^(none|unbound|nothing|off|null)$/.test(fold(name))) return `${start}; [] leaves an action unbound`;
  const parts = name.split(/[,+]/, 20);
  if (parts.length > 1 && parts.every((part) => inputsNamed(part).length > 0)) {
    return `${start}; there are no key combinations, and several inputs go in a list: ["KeyW", "ArrowUp"]`;
  }
  if ([...name.trim()].length === 1) return `${start}; keys are named by their place on a US keyboard, such as "KeyW"`;
  const near = suggest(name, INPUTS) ?? inputsNamed(suggest(name, [...SPELLINGS.keys()]) ?? '')[0];
  return near ? `${start}; did you mean "${near}"?` : start;
}
