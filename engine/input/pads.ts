import { BrowserPads } from './browser-pads.ts';
import type { HeldInputs } from './held-inputs.ts';
import { isPadInput, type Pad, type PadEvent, type PadKind } from './inputs.ts';
import { DEFAULT_INPUT_SETTINGS, type InputSettings } from './settings.ts';
import { Sticks } from './sticks.ts';

export interface PadList {
  connected: Pad[];
  /** The id of the pad that was used last. */
  leading: number | null;
}

/** Pads that a desktop shell reads, in place of the Gamepad API. */
export interface NativePads {
  /** Null where the shell cannot read pads. The Gamepad API is then used. */
  list(): PadList | null;
  /** Called once, with the function that takes the leading pad's events. */
  listen(receive: (events: PadEvent[]) => void): void;
  rumble(low: number, high: number, milliseconds: number): void;
}

interface PadListener {
  onUnplugged(): void;
  onBrowserPads(pads: PadList): void;
}

/** The leading pad, from native events or else from the Gamepad API. Never both: each press would count twice. */
export class PadInput {
  private settings = DEFAULT_INPUT_SETTINGS;
  private readonly sticks = new Sticks();
  // A page that is not served securely has no Gamepad API.
  private readonly browser = new BrowserPads(() => navigator.getGamepads?.() ?? []);

  constructor(
    private readonly native: NativePads | undefined,
    private readonly held: HeldInputs,
    private readonly listener: PadListener,
  ) {
    native?.listen((events) => this.apply(events));
  }

  get kind(): PadKind {
    const { connected, leading } = this.native?.list() ?? this.browser;
    return connected.find((pad) => pad.id === leading)?.kind ?? 'xbox';
  }

  configure(settings: InputSettings): void {
    this.settings = settings;
    this.sticks.apply(settings, this.held);
  }

  poll(): void {
    if (this.native?.list()) return;
    const { connected, leading } = this.browser;
    this.apply(this.browser.poll());
    if (connected === this.browser.connected && leading === this.browser.leading) return;
    this.listener.onBrowserPads({ connected: this.browser.connected, leading: this.browser.leading });
  }

  rumble(low: number, high: number, milliseconds: number): void {
    const strength = this.settings.rumble / 100;
    if (this.native?.list()) this.native.rumble(low, high, milliseconds);
    else this.browser.rumble(low * strength, high * strength, milliseconds);
  }

  zero(): void {
    this.sticks.zero();
    this.held.release(isPadInput);
  }

  private apply(events: PadEvent[]): void {
    const moved = new Set<string>();
    const settle = () => {
      if (moved.size > 0) this.sticks.apply(this.settings, this.held);
      moved.clear();
    };
    for (const event of events) {
      // A second value for one axis must not hide the first, which may be a whole pull of a trigger.
      if (event.type !== 'axis' || moved.has(event.axis)) settle();
      if (event.type === 'axis') {
        this.sticks.raw[event.axis] = event.value;
        moved.add(event.axis);
      } else if (event.type === 'button') {
        this.held.set(event.button, Number(event.down));
      } else if (event.type === 'unplugged') {
        this.zero();
        this.listener.onUnplugged();
      }
    }
    settle();
  }
}
