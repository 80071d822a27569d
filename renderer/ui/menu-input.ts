import { isPadInput } from '../../engine/config.ts';
import type { Game } from '../game/game.ts';
import { type Direction, moveFocus, step } from './focus.ts';

/** Milliseconds before a held direction repeats, and between repeats. */
const REPEAT_AFTER = 380;
const REPEAT_EVERY = 90;

// Menus have inputs of their own, so that no keybind file can make them unusable.
const DIRECTIONS: Record<Direction, string[]> = {
  up: ['ArrowUp', 'KeyW', 'PadUp', 'PadLeftStickUp'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'PadLeftStickDown'],
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadLeftStickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'PadLeftStickRight'],
};

export const MENU_BINDINGS = {
  select: ['Enter', 'PadSouth'],
  back: ['Escape', 'PadEast'],
  remove: ['Delete', 'Backspace', 'PadWest'],
  previousTab: ['KeyQ', 'PadLeftShoulder'],
  nextTab: ['KeyE', 'PadRightShoulder'],
};

/** Gives the function that works the menus inside `scope` by one press of a key or a pad. */
export function menuInput(game: Game, scope: HTMLElement): (input: string) => void {
  let timer = 0;

  function move(input: string, direction: Direction, wait: number): void {
    if (moveFocus(scope, direction)) game.sound('move');
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      if (game.input.isDown(input) && game.menus.root) move(input, direction, REPEAT_EVERY);
    }, wait);
  }

  function act(input: string): void {
    const focused = scope.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
    const direction = (Object.keys(DIRECTIONS) as Direction[]).find((name) => DIRECTIONS[name].includes(input));
    const is = (action: keyof typeof MENU_BINDINGS) => MENU_BINDINGS[action].includes(input);
    if (direction) {
      move(input, direction, REPEAT_AFTER);
    } else if (is('select')) {
      // The page itself presses a button on Enter.
      if (isPadInput(input)) focused?.click();
    } else if (is('remove')) {
      focused?.querySelector<HTMLElement>('[data-remove]')?.click();
    } else if (is('previousTab') || is('nextTab')) {
      step(scope.querySelector('[role="tablist"]'), is('nextTab') ? 1 : -1);
    } else if (is('back') || game.store.state.bindings.menu.includes(input)) {
      game.sound('back');
      if (!is('back') && game.menus.root === 'pause') void game.menus.resume();
      else game.menus.back();
    }
  }

  // A pad's presses can come in one batch. Each waits its turn, so that it finds the menu as the last one left it.
  let turn = Promise.resolve();
  return (input) => {
    turn = turn.then(() => (game.menus.root ? act(input) : undefined)).catch(reportError);
  };
}
