import type { HeldInputs } from './held-inputs.ts';
import { isPadInput, KEYS, MOUSE_BUTTONS } from './inputs.ts';
import type { MouseFilter } from './mouse-filter.ts';
import { Wheel } from './wheel.ts';

const TEXT_FIELDS = ['text', 'textarea', 'search', 'email', 'url', 'tel', 'password', 'number'];

export interface Claims {
  /** Whether the game takes this key from the browser, which would else scroll, click or move the focus by it. */
  key(event: KeyboardEvent): boolean;
  /** Whether the player has bound Cmd, so that keys which are pressed with it are no shortcuts. */
  meta(): boolean;
  /** Whether the mouse's buttons and wheel are inputs now, rather than a way to work the page. */
  buttons(): boolean;
  /** Whether its movement turns the view. */
  movement(): boolean;
}

export function releaseKeysAndMouse(held: HeldInputs): void {
  held.release((input) => !isPadInput(input));
}

function isTyping({ target, code }: KeyboardEvent): boolean {
  const { type, isContentEditable } = target as HTMLInputElement;
  return (isContentEditable || TEXT_FIELDS.includes(type)) && code !== 'Escape' && !/^F\d/.test(code);
}

/** Feeds the window's keyboard and mouse events into `held` and `filter`, until `signal` aborts. */
export function listenToKeysAndMouse(
  page: Window,
  signal: AbortSignal,
  held: HeldInputs,
  filter: MouseFilter,
  claims: Claims,
): void {
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    page.addEventListener(type, listener, { signal, passive: false });

  on('keydown', (event) => {
    if (isTyping(event) || !KEYS.includes(event.code)) return;
    // Alt+F4 is the system's way out, and stays so.
    if (event.altKey && event.code === 'F4') return;
    // So are Cmd+Q, Cmd+H and the other shortcuts of macOS, which a prevented key never reaches.
    if (event.metaKey && !event.code.startsWith('Meta') && !claims.meta()) return;
    if (claims.key(event)) event.preventDefault();
    if (!event.repeat) held.set(event.code, 1);
  });
  on('keyup', (event) => {
    held.set(event.code, 0);
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (event.code.startsWith('Meta')) releaseKeysAndMouse(held);
  });

  on('mousedown', (event) => {
    if (!claims.buttons() || event.button >= MOUSE_BUTTONS.length) return;
    event.preventDefault();
    held.set(MOUSE_BUTTONS[event.button], 1);
  });
  on('mouseup', (event) => {
    // The side buttons would else go back and forward in the page's history.
    if (event.button > 2) event.preventDefault();
    if (event.button < MOUSE_BUTTONS.length) held.set(MOUSE_BUTTONS[event.button], 0);
  });
  on('contextmenu', (event) => claims.buttons() && event.preventDefault());

  on('pointermove', (event) => {
    if (!claims.movement()) return;
    // One event a frame sums many samples, and a spike can only be told from its neighbours.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) {
      filter.add(sample.movementX, sample.movementY, sample.timeStamp);
    }
  });

  const vertical = new Wheel();
  const sideways = new Wheel();
  const turn = (notches: number, negative: string, positive: string) => {
    for (let i = 0; i < Math.abs(notches); i++) held.tap(notches < 0 ? negative : positive);
  };
  on('wheel', (event) => {
    if (!claims.buttons()) return;
    event.preventDefault();
    turn(vertical.add(event.deltaY), 'WheelUp', 'WheelDown');
    turn(sideways.add(event.deltaX), 'WheelLeft', 'WheelRight');
  });
}
