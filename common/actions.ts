import { Actions, type Bindings } from '../engine/config.ts';

/** Beside the engine's actions, three that the game acts on itself. */
const BUTTONS = {
  checkpoint: { label: 'Back to the checkpoint', defaults: ['KeyT', 'PadLeft'], local: true },
  restart: { label: 'Restart', defaults: ['KeyR', 'PadBack'], local: true },
  menu: { label: 'Menu', defaults: ['Escape', 'PadStart'], local: true, reserved: 'opens the menu' },
};

/** The same actions, where a manifest gives some of them other defaults. */
export function actionsWith(defaults: Bindings): Actions<keyof typeof BUTTONS> {
  const actions = new Actions(BUTTONS);
  Object.assign(actions.defaults, defaults);
  return actions;
}

/** All that can be bound in the game. */
export const ACTIONS = actionsWith({});

export type BindableAction = (typeof ACTIONS.names)[number];

export const MENU_INPUTS: readonly string[] = ACTIONS.buttons.menu.defaults;
