import { Actions } from '../engine/config.ts';

/** All that can be bound in the game: the engine's actions, and three that the game acts on itself. */
export const ACTIONS = new Actions({
  checkpoint: { label: 'Back to the checkpoint', defaults: ['KeyT', 'PadLeft'], local: true },
  restart: { label: 'Restart', defaults: ['KeyR', 'PadBack'], local: true },
  menu: { label: 'Menu', defaults: ['Escape', 'PadStart'], local: true, reserved: 'opens the menu' },
});

export type BindableAction = (typeof ACTIONS.names)[number];

export const MENU_INPUTS: readonly string[] = ACTIONS.buttons.menu.defaults;
