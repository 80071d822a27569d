import { DEFAULT_BINDINGS } from '../../../common/actions.ts';
import { DEFAULT_SETTINGS } from '../../../common/settings/settings.ts';
import { createCommand } from '../../../engine/character/command.ts';
import { Controls } from '../controls.ts';
import { HeldInputs } from '../held-inputs.ts';
import { Sticks } from '../sticks.ts';

/** Inputs and controls joined as the game joins them, without a window. */
export function hands(settings = {}, bindings = {}) {
  const held = new HeldInputs((input) => controls.press(input));
  const controls = new Controls(held);
  controls.settings = { ...DEFAULT_SETTINGS, ...settings };
  controls.bindings = { ...DEFAULT_BINDINGS, ...bindings };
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
