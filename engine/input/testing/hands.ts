import { createCommand } from '../../character/command.ts';
import { Actions } from '../actions.ts';
import { Controls } from '../controls.ts';
import { HeldInputs } from '../held-inputs.ts';
import { DEFAULT_INPUT_SETTINGS } from '../settings.ts';
import { Sticks } from '../sticks.ts';

/** Inputs and controls joined as `createInput` joins them, without a window. */
export function hands(settings = {}, bindings = {}) {
  const held = new HeldInputs((input) => controls.press(input, false));
  const controls = new Controls(held, new Actions());
  controls.settings = { ...DEFAULT_INPUT_SETTINGS, ...settings };
  controls.bindings = { ...controls.bindings, ...bindings };
  const sticks = new Sticks();
  const tick = () => controls.fill(createCommand());
  return {
    held,
    controls,
    tick,
    /** Whether the action is down in each of the next ticks, as 1 and 0. */
    downs: (action, ticks) => Array.from({ length: ticks }, () => Number(tick().down[action])).join(''),
    push(axes) {
      Object.assign(sticks.raw, axes);
      sticks.apply(controls.settings, held);
    },
  };
}
