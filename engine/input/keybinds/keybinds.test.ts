import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Actions } from '../actions.ts';
import { INPUTS } from '../inputs.ts';
import { inputsNamed } from '../spellings.ts';
import { readKeybinds } from './read.ts';
import { editKeybinds, keybindsText } from './write.ts';

const MENU_INPUTS = ['Escape', 'PadStart'];
const ACTIONS = new Actions({
  glide: { label: 'Glide\nor hover', defaults: ['KeyG'] },
  castSpell: { label: 'Cast a spell', defaults: [] },
  menu: { label: 'Menu', defaults: MENU_INPUTS, reserved: 'opens the menu' },
});
const read = (text) => readKeybinds(text, 'k.toml', ACTIONS);
const edit = (text, changes) => editKeybinds(text, 'k.toml', changes, ACTIONS);

describe('the defaults', () => {
  it('are written with comments that name every input, and read back', () => {
    const text = keybindsText(ACTIONS.defaults, ACTIONS);
    const commented = text.match(/^#.*/gm).join(' ').split(' ');
    expect(commented).toEqual(expect.arrayContaining([...INPUTS]));
    expect(read(text)).toEqual(ACTIONS.defaults);
  });
});

describe('reading', () => {
  it('takes every canonical name for itself, in any case', () => {
    for (const input of INPUTS) expect(inputsNamed(input.toUpperCase())).toEqual([input]);
  });

  it.each([
    ['"w"', ['KeyW']],
    ['"Left Shift"', ['ShiftLeft']],
    ['"Spacebar"', ['Space']],
    ['" "', ['Space']],
    ['"ctrl"', ['ControlLeft', 'ControlRight']],
    ['["-", "Numpad -", "num_1", 1, "["]', ['Minus', 'NumpadSubtract', 'Numpad1', 'Digit1', 'BracketLeft']],
    ["['Right Click', 'D-Pad Up', 'scroll up', 'Left',]", ['MouseRight', 'PadUp', 'WheelUp', 'ArrowLeft']],
    ['[“E”,\u00a0"KeyE"\u00a0]', ['KeyE']],
    ['[]', []],
    ['""', []],
  ])('understands jump = %s', (value, inputs) => {
    expect(read(`[bindings]\njump = ${value}`)).toEqual({ ...ACTIONS.defaults, jump: inputs });
  });

  it.each([
    'jump = "E"',
    'Version = "1"\r[ Bindings ]\rJUMP="E"',
    'bindings.jump = "E"',
    'backwards = "S"\nmove_forward = "W"\nstrafe-left = "A"\njump = "E"',
    'bindings = { jump = "E" }',
    '[bindings]\r\n\t"jump"   =   [\r\n"E", # mine\r\n]\r\n',
  ])('understands the layout %j', (text) => {
    expect(read(text).jump).toEqual(['KeyE']);
  });

  it.each([
    ['[bindings]\n\njump = ["Space", "Spcae"]', '3:18: unknown input "Spcae"; did you mean "Space"?'],
    ['jump = "Left Shfit"', '1:8: unknown input "Left Shfit"; did you mean "ShiftLeft"?'],
    ['[bindings]\r\n  jmup = "E"', '2:3: unknown action "jmup"; did you mean "jump"?'],
    ['[bindigns]', '1:1: unknown table "bindigns"; did you mean "bindings"?'],
    ['jump = "E"\nJump = "F"', '2:1: jump is given twice'],
    ['jump = [Space]', '1:9: text goes in quotes: "Space"'],
    ['jump = ["E"\nroll = []', '2:1: a comma or a closing ] is missing'],
    ['jump = "E" // mine', '1:12: a comment starts with #'],
    ['; mine', '1:1: a comment starts with #'],
    ['look up = "E"', '1:6: a name is written without spaces'],
    ['jump = "\\"', '1:8: a backslash in quotes is written twice'],
    ['jump = "None"', '[] leaves an action unbound'],
    ['jump = true', '1:8: jump takes names in quotes'],
    ['jump = 32', '1:8: jump takes names in quotes'],
    ['jump = "Ctrl+J"', 'no key combinations'],
    ['jump = "PadA"', 'name its position'],
    ['jump = "é"', 'their place on a US keyboard'],
    ['jump = "E"x', '1:'],
    ['version = 2', '1:11: version 2 is newer'],
    ['jump = "Esc"', '1:8: Escape always opens the menu'],
    ['__proto__ = "E"', 'unknown action'],
    [`# ${'x'.repeat(70_000)}`, 'larger than the limit of 64 kB'],
    [`jump = ${'['.repeat(30_000)}`, 'k.toml:1:'],
  ])('refuses mistake %# with its place and cause', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('keeps the menu within reach', () => {
    expect(read('menu = []').menu).toEqual(MENU_INPUTS);
    expect(read('menu = "P"').menu).toEqual(['KeyP', ...MENU_INPUTS]);
  });

  it('finds a conflict with a default', () => {
    expect([...ACTIONS.conflicts(read('jump = "C"'))]).toEqual([['KeyC', ['jump', 'crouch']]]);
  });
});

describe("a maker's buttons", () => {
  it('are read, suggested and checked for conflicts like any other', () => {
    const bindings = read('cast_spell = "G"');
    expect([...ACTIONS.conflicts(bindings)]).toEqual([['KeyG', ['glide', 'castSpell']]]);
    expect(() => read('gilde = "H"')).toThrow('1:1: unknown action "gilde"; did you mean "glide"?');
    expect(() => readKeybinds('glide = "H"', 'k.toml')).toThrow('unknown action "glide"');
  });

  it('can replace the defaults of a built-in action, and reserve one of them', () => {
    const map = { label: 'Map', defaults: ['Up'], reserved: 'opens the map' };
    const { defaults } = new Actions({ jump: { label: 'Hop', defaults: ['E'] }, map });
    expect(defaults).toMatchObject({ jump: ['KeyE'], map: ['ArrowUp'], forward: ['KeyW', 'PadLeftStickUp'] });
  });

  it.each([
    ['cast spell', [], 'a name is a letter, and then'],
    ['Jump', [], 'would read that name as "jump"'],
    ['version', [], 'would read that name as "version"'],
    ['constructor', [], 'already has that name'],
    ['glide', 'KeyG', 'must be a list'],
    ['glide', ['Spcae'], 'button "glide": unknown input "Spcae"; did you mean "Space"?'],
  ])('are refused as %s with %j', (name, defaults, message) => {
    expect(() => new Actions({ [name]: { label: 'Mine', defaults } })).toThrow(message);
  });
});

describe('saving', () => {
  it.each(['\n', '\r\n', '\r'])('changes one value and nothing else, with line ends %j', (end) => {
    const file = (...lines) => ['# mine 😀', '[Bindings]', ...lines, '', '# the end'].join(end);
    const before = file('  JUMP="space"  # hop', "roll = 'q' # tuck");
    expect(edit(before, { jump: ['KeyE', 'PadSouth'], fire: [] })).toBe(
      file('  JUMP=["KeyE", "PadSouth"]  # hop', "roll = 'q' # tuck", 'fire = []'),
    );
  });

  it('keeps the comments inside a list', () => {
    const after = edit('jump = [ # one\n  "Space", # two\n  # three\n] # four\n', { jump: ['KeyE'] });
    expect(after.match(/#.*/g)).toEqual(['# one', '# two', '# three', '# four']);
    expect(read(after).jump).toEqual(['KeyE']);
  });

  it('gives back what was saved, whatever the layout', () => {
    const layouts = [
      '',
      '# no line end',
      'version = 1',
      'bindings.roll = "E"',
      'bindings = { roll = "E" } # x',
      '[bindings]',
    ];
    const inputs = fc.uniqueArray(fc.constantFrom(...INPUTS.filter((input) => !MENU_INPUTS.includes(input))));
    const changes = fc.dictionary(fc.constantFrom(...ACTIONS.names.filter((name) => name !== 'menu')), inputs);
    fc.assert(
      fc.property(fc.constantFrom(...layouts, keybindsText(ACTIONS.defaults, ACTIONS)), changes, (text, changes) => {
        const after = edit(text, changes);
        expect(read(after)).toEqual({ ...read(text), ...changes });
        expect(after.match(/#.*/g)).toEqual(text.match(/#.*/g));
      }),
      { seed: 6, numRuns: 150 },
    );
  });
});
