import type { Bridge } from '../../common/bridge.ts';
import type { PadEvent, PadKind, Pads } from '../../common/pads/pads.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../common/settings/settings.ts';
import { isPadInput } from '../../engine/config.ts';
import { BrowserPads } from './browser-pads.ts';
import type { HeldInputs } from './held-inputs.ts';
import type { Rumble } from './rumble.ts';
import { Sticks } from './sticks.ts';

interface PadListener {
  onUnplugged(): void;
  /** The list of pads changed, while the page reads them itself. */
  onPads(pads: Pads): void;
}

/** The leading pad, from SDL's events or else from the Gamepad API. Never both: each press would count twice. */
export class PadInput {
  private settings = DEFAULT_SETTINGS;
  private pads: Pads | null = null;
  private readonly sticks = new Sticks();
  private readonly browser = new BrowserPads(() => navigator.getGamepads());

  constructor(
    private readonly desktop: Pick<Bridge, 'on' | 'rumble'>,
    private readonly held: HeldInputs,
    private readonly listener: PadListener,
  ) {
    desktop.on('pad', (events) => this.apply(events));
  }

  get kind(): PadKind {
    const { connected, leading } = this.usesBrowser ? this.browser : (this.pads ?? this.browser);
    return connected.find((pad) => pad.id === leading)?.kind ?? 'xbox';
  }

  configure(settings: Settings, pads: Pads): void {
    this.settings = settings;
    this.pads = pads;
    this.sticks.apply(settings, this.held);
  }

  /** Once a frame, while the window has the focus. */
  poll(): void {
    if (!this.pads || !this.usesBrowser) return;
    this.apply(this.browser.poll());
    const { connected, leading } = this.browser;
    if (connected !== this.pads.connected || leading !== this.pads.leading) {
      this.pads = { ...this.pads, connected, leading };
      this.listener.onPads(this.pads);
    }
  }

  rumble([low, high, milliseconds]: Rumble): void {
    const strength = this.settings.rumble / 100;
    if (this.usesBrowser) this.browser.rumble(low * strength, high * strength, milliseconds);
    else void this.desktop.rumble(low, high, milliseconds);
  }

  zero(): void {
    this.sticks.zero();
    this.held.release(isPadInput);
  }

  private get usesBrowser(): boolean {
    return this.pads?.backend === 'gamepad-api';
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
