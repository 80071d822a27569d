import type { Bridge } from '../../common/bridge.ts';
import type { Pads } from '../../common/pads/pads.ts';
import { isPadInput } from '../../engine/config.ts';
import { Controls } from './controls.ts';
import { HeldInputs } from './held-inputs.ts';
import { listenToKeysAndMouse, releaseKeysAndMouse } from './keyboard-mouse.ts';
import type { Device } from './labels.ts';
import { MouseFilter } from './mouse-filter.ts';
import { PadInput } from './pads.ts';
import { type LockEvents, PointerLock } from './pointer-lock.ts';

/** Keys that keep their usual meaning in a menu: they press buttons and move the focus. */
const PAGE_KEYS = ['Tab', 'Space', 'Enter', 'NumpadEnter', 'PageUp', 'PageDown', 'Home', 'End'];
const KEY_POLL_MS = 10;

export interface InputListener {
  /** Whether presses are for the character, rather than for a menu. */
  isPlaying(): boolean;
  /** Every fresh press on any device, after `Controls` has had it. */
  onPress(input: string): void;
  onDevice(device: Device): void;
  onPads(pads: Pads): void;
  onLock(locked: boolean): void;
  /** The player has lost the means to steer: the lock ended, or the pad in hand was unplugged. */
  onInterrupted(cause: 'lock' | 'pad'): void;
}

/** All devices, joined: keyboard, mouse and pad work together, and end in `controls`. */
export class Input {
  readonly held = new HeldInputs((input) => this.press(input));
  readonly controls = new Controls(this.held);
  readonly lock: PointerLock;
  readonly pad: PadInput;
  /** The device that was pressed last. */
  device: Device = 'keyboard';
  /** While set, it gets every press and nothing else does. For rebinding. */
  capture: ((input: string) => void) | null = null;

  constructor(
    page: Window,
    surface: HTMLElement,
    desktop: Pick<Bridge, 'on' | 'rumble' | 'grantGesture'>,
    private readonly listener: InputListener,
  ) {
    const filter = new MouseFilter((x, y) => this.controls.moveMouse(x, y));
    const prepareLock = async (): Promise<void> => {
      // Letting go of the Esc that closed a menu would end the new lock, and so open the menu again.
      while (this.held.isDown('Escape')) await new Promise((resolve) => setTimeout(resolve, KEY_POLL_MS));
      await desktop.grantGesture();
    };
    const lockEvents: LockEvents = {
      onLocked: (raw) => {
        filter.restart(raw);
        listener.onLock(true);
      },
      onUnlocked: (asked) => {
        releaseKeysAndMouse(this.held);
        listener.onLock(false);
        if (!asked) listener.onInterrupted('lock');
      },
    };
    this.lock = new PointerLock(surface, lockEvents, prepareLock);
    this.pad = new PadInput(desktop, this.held, {
      onPads: (pads) => listener.onPads(pads),
      onUnplugged: () => {
        if (this.device === 'keyboard') return;
        this.use('keyboard');
        listener.onInterrupted('pad');
      },
    });
    const steers = () => this.lock.isLocked && listener.isPlaying();
    listenToKeysAndMouse(page, this.held, filter, {
      key: (code) => listener.isPlaying() || this.capture !== null || !PAGE_KEYS.includes(code),
      buttons: () => steers() || this.capture !== null,
      movement: steers,
    });
    page.addEventListener('pointerdown', () => this.use('keyboard'));
    page.addEventListener('blur', () => this.releaseAll());
  }

  releaseAll(): void {
    releaseKeysAndMouse(this.held);
    this.pad.zero();
    this.controls.dropPresses();
  }

  private press(input: string): void {
    this.use(isPadInput(input) ? this.pad.kind : 'keyboard');
    if (this.capture) {
      this.capture(input);
      return;
    }
    if (this.listener.isPlaying()) this.controls.press(input);
    this.listener.onPress(input);
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.listener.onDevice(device);
  }
}
