import { expect, test } from 'vitest';
import { isPadInput } from '../engine/config.ts';
import { ACTIONS } from './actions.ts';
import { tomlKind } from './toml/sniff.ts';

test('every action has a pad input and a desk input, without conflicts', () => {
  for (const inputs of Object.values(ACTIONS.defaults)) {
    expect(inputs.some(isPadInput) && !inputs.every(isPadInput)).toBe(true);
  }
  expect(ACTIONS.defaults.target).toContain('PadLeftTrigger');
  expect(ACTIONS.conflicts(ACTIONS.defaults).size).toBe(0);
});

test('keybinds are told from settings', () => {
  expect(tomlKind('[bindings]\nnonsense = 1', 'settings.toml')).toBe('keybinds');
  expect(tomlKind('restart = "E"', 'settings.toml')).toBe('keybinds');
  expect(tomlKind('fieldOfView = 90', 'a.toml')).toBe('settings');
  expect(tomlKind('', '/x/Settings.toml')).toBe('settings');
});
