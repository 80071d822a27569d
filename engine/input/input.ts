import { type Command, createCommand } from '../character/command.ts';
import { Actions, type Bindings } from './actions.ts';
import { Controls, type LookAngles } from './controls.ts';
import { HeldInputs } from './held-inputs.ts';
import { isPadInput, type PadKind } from './inputs.ts';
import { listenToKeysAndMouse, releaseKeysAndMouse } from './keyboard-mouse.ts';
import type { Device } from './labels.ts';
import { MouseFilter } from './mouse-filter.ts';
import { type NativePads, PadInput, type PadList } from './pads.ts';
import { type LockEvents, PointerLock } from './pointer-lock.ts';
import type { InputSettings } from './settings.ts';
import { isTouchInput, TouchScreen } from './touch-screen.ts';

/** Keys that keep their usual meaning in a menu: they press buttons and move the focus. */
const PAGE_KEYS = ['Tab', 'Space', 'Enter', 'NumpadEnter', 'PageUp', 'PageDown', 'Home', 'End'];
const KEY_POLL_MS = 10;

/** The player's choices. What is left out stays as it is. */
export interface InputPreferences {
  bindings?: Bindings;
  settings?: Partial<InputSettings>;
}

export interface InputOptions extends InputPreferences {
  /** The actions, with any buttons of the game's own. */
  actions?: Actions;
  /** The actions that get a button beside the two sticks of a touch screen, or false for no touch controls. */
  touch?: readonly string[] | false;
  /** Whether presses are for the character, rather than for a menu. Always, by default. */
  isPlaying?(): boolean;
  /** Every fresh press on any device, in menus too, with the actions that it means. */
  onPress?(input: string, actions: string[]): void;
  onDevice?(device: Device): void;
  onLock?(locked: boolean): void;
  /** The player has lost the means to steer: the lock ended, or the pad in hand was unplugged. */
  onInterrupted?(cause: 'lock' | 'pad'): void;
  /** The Gamepad API's list of pads has changed. */
  onBrowserPads?(pads: PadList): void;
  /** Keeps unbound keys such as F5 from the browser too. For a game that has its window to itself. */
  claimsAllKeys?: boolean;
  nativePads?: NativePads;
  /** Awaited before each request for the pointer lock, for a desktop shell that can stand in for a click. */
  beforeLock?(): Promise<unknown>;
}

/** Keyboard, mouse, pad and touch screen, working together. */
export class Input {
  readonly lock: Pick<PointerLock, 'isLocked' | 'request' | 'release'>;
  /** The device that was pressed last. */
  device: Device = 'keyboard';
  /** While set, it gets every press and nothing else does. For rebinding. */
  capture: ((input: string) => void) | null = null;
  /** An input that is bound to both `roll` and `fire` fires while this is true, and otherwise rolls. */
  weaponOut = false;
  private readonly held = new HeldInputs((input) => this.press(input));
  private readonly controls: Controls;
  private readonly pad: PadInput;
  private readonly touch: TouchScreen | null;
  private readonly listening = new AbortController();

  constructor(
    element: HTMLElement,
    private readonly options: InputOptions,
  ) {
    const page = element.ownerDocument.defaultView as Window;
    const { signal } = this.listening;
    const filter = new MouseFilter((x, y) => this.controls.moveMouse(x, y));
    const { actions = new Actions(), touch } = options;
    this.touch =
      touch === false ? null : new TouchScreen(element, actions, touch, this.held, () => this.isPlaying, signal);
    this.controls = new Controls(this.held, actions);
    this.lock = this.createLock(element, filter);
    this.pad = new PadInput(options.nativePads, this.held, {
      onBrowserPads: (pads) => options.onBrowserPads?.(pads),
      onUnplugged: () => {
        if (this.device === 'keyboard') return;
        this.use('keyboard');
        options.onInterrupted?.('pad');
      },
    });
    this.configure(options);
    const steers = () => this.lock.isLocked && this.isPlaying;
    listenToKeysAndMouse(page, signal, this.held, filter, {
      key: (event) => this.claimsKey(event),
      meta: () => this.isBound('MetaLeft') || this.isBound('MetaRight'),
      buttons: () => steers() || this.capture !== null,
      movement: steers,
    });
    page.addEventListener('pointerdown', () => this.use('keyboard'), { signal });
    page.addEventListener('blur', () => this.releaseAll(), { signal });
    element.addEventListener('click', () => this.isPlaying && !this.usesTouch && this.lock.request(), { signal });
  }

  /** What the player does in the next tick. Call it once for each tick. Fills `into`, if that is given. */
  command(into: Command = createCommand()): Command {
    this.pollPads();
    return this.controls.fill(into);
  }

  /** Degrees of mouse look that a frame, drawn this far between the last two ticks, has to add to show all of it. */
  pendingLook(fraction: number, into: LookAngles = { yaw: 0, pitch: 0 }): LookAngles {
    return this.controls.pendingLook(fraction, into);
  }

  configure({ bindings, settings }: InputPreferences): void {
    this.controls.bindings = { ...this.controls.bindings, ...bindings };
    this.controls.settings = { ...this.controls.settings, ...settings };
    this.pad.configure(this.controls.settings);
  }

  /** Reads the browser's pads. `command` does so too, so this is for frames without ticks, as in a menu. */
  pollPads(): void {
    this.pad.poll();
    this.touch?.update();
  }

  /** Whether the player steers by touch, for the wording of prompts. `device` is then `keyboard`. */
  get usesTouch(): boolean {
    return this.touch?.isInUse ?? false;
  }

  /** Runs the leading pad's heavy and light motors, each from 0 to 1. */
  rumble(low: number, high: number, milliseconds: number): void {
    this.pad.rumble(low, high, milliseconds);
  }

  /** The make of the pad that was used last, for its button names. */
  get padKind(): PadKind {
    return this.pad.kind;
  }

  isDown(input: string): boolean {
    return this.held.isDown(input);
  }

  /** @internal How far an input is pushed, from 0 to 1. */
  amountOf(input: string): number {
    return this.held.value(input);
  }

  /** Lets go of all that is held, as happens when the window loses the focus. */
  releaseAll(): void {
    releaseKeysAndMouse(this.held);
    this.pad.zero();
    this.controls.dropPresses();
  }

  /** Forgets toggles, and the presses and look that no tick has taken. For a fresh start of a level. */
  reset(): void {
    this.controls.reset();
  }

  /** Frees the pointer, and stops listening to the page. */
  dispose(): void {
    this.listening.abort();
    this.lock.release();
    this.releaseAll();
  }

  private get isPlaying(): boolean {
    return this.options.isPlaying?.() ?? true;
  }

  private createLock(element: HTMLElement, filter: MouseFilter): PointerLock {
    const { options } = this;
    const events: LockEvents = {
      onLocked: (raw) => {
        filter.restart(raw);
        options.onLock?.(true);
      },
      onUnlocked: (asked) => {
        releaseKeysAndMouse(this.held);
        options.onLock?.(false);
        if (!asked) options.onInterrupted?.('lock');
      },
    };
    const prepare = async (): Promise<void> => {
      // Letting go of the Esc that closed a menu would end the new lock, and so open the menu again.
      while (this.held.isDown('Escape')) await new Promise((resolve) => setTimeout(resolve, KEY_POLL_MS));
      await options.beforeLock?.();
    };
    return new PointerLock(element, events, prepare, this.listening.signal);
  }

  private isBound(input: string): boolean {
    return this.controls.actionsOf(input, this.weaponOut).length > 0;
  }

  private claimsKey({ code, ctrlKey }: KeyboardEvent): boolean {
    if (this.capture) return true;
    if (this.options.claimsAllKeys) return this.isPlaying || !PAGE_KEYS.includes(code);
    // Ctrl crouches, but while the pointer is free, Ctrl+C and Ctrl+F are meant for the page.
    return this.isPlaying && this.isBound(code) && (this.lock.isLocked || !ctrlKey);
  }

  private press(input: string): void {
    if (this.listening.signal.aborted) return;
    this.use(isPadInput(input) ? this.pad.kind : 'keyboard');
    if (!isTouchInput(input)) this.touch?.use(false);
    if (this.capture && !isTouchInput(input)) {
      this.capture(input);
      return;
    }
    if (this.isPlaying) this.controls.press(input, this.weaponOut);
    this.options.onPress?.(input, this.controls.actionsOf(input, this.weaponOut));
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.options.onDevice?.(device);
  }
}

/** Listens to the keyboard, mouse, pads and touch screen of the element's page. A click on the element locks the pointer to it. */
export function createInput(element: HTMLElement, options: InputOptions = {}): Input {
  return new Input(element, options);
}
