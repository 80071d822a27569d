import type { Pad, PadAxis, PadButton, PadEvent, PadKind } from './inputs.ts';

/** The buttons of the Gamepad API's standard mapping, in its order. It counts the triggers among them. */
const BUTTONS: readonly (PadButton | PadAxis)[] = [
  'PadSouth',
  'PadEast',
  'PadWest',
  'PadNorth',
  'PadLeftShoulder',
  'PadRightShoulder',
  'leftTrigger',
  'rightTrigger',
  'PadBack',
  'PadStart',
  'PadLeftStick',
  'PadRightStick',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
  'PadGuide',
];
const CONTROLS = [...BUTTONS, 'leftX', 'leftY', 'rightX', 'rightY'] as const;
/** A pad takes the lead when one of its controls passes this much of its travel. Drift never gets that far. */
const IN_USE = 0.5;

const isButton = (control: string): control is PadButton => control.startsWith('Pad');

function read(pad: Gamepad | null): number[] {
  return CONTROLS.map((control, index) => {
    if (index >= BUTTONS.length) return pad?.axes[index - BUTTONS.length] ?? 0;
    const button = pad?.buttons[index];
    return isButton(control) ? Number(button?.pressed ?? false) : (button?.value ?? 0);
  });
}

/** Chromium puts the USB vendor in a pad's id. */
function kindOf(id: string): PadKind {
  if (/vendor: 054c|dualshock|dualsense|playstation/i.test(id)) return 'playstation';
  return /vendor: 057e|nintendo|joy-con/i.test(id) ? 'nintendo' : 'xbox';
}

/** Reads pads through the Gamepad API and gives the same events as native pads do. */
export class BrowserPads {
  connected: Pad[] = [];
  leading: number | null = null;
  private sent = read(null);
  private readonly seen = new Map<number, number[]>();

  constructor(private readonly getGamepads: () => (Gamepad | null)[]) {}

  poll(): PadEvent[] {
    const pads = this.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
    if (pads.length !== this.connected.length || pads.some((pad, i) => pad.index !== this.connected[i].id)) {
      this.connected = pads.map(({ index, id, mapping }) => ({
        id: index,
        name: id,
        kind: kindOf(id),
        mapped: mapping === 'standard',
      }));
    }
    if (this.leading !== null && !pads.some((pad) => pad.index === this.leading)) {
      this.seen.delete(this.leading);
      this.leading = null;
      return [...this.changesTo(read(null)), { type: 'unplugged' }];
    }
    for (const pad of pads) {
      if (pad.mapping !== 'standard') continue;
      const before = this.seen.get(pad.index) ?? read(null);
      const now = read(pad);
      if (now.some((value, i) => Math.abs(value) > IN_USE && Math.abs(before[i]) <= IN_USE)) this.leading = pad.index;
      this.seen.set(pad.index, now);
    }
    return this.leading === null ? [] : this.changesTo(this.seen.get(this.leading) ?? read(null));
  }

  rumble(low: number, high: number, milliseconds: number): void {
    const pad = this.getGamepads().find((candidate) => candidate?.index === this.leading);
    pad?.vibrationActuator
      ?.playEffect('dual-rumble', { duration: milliseconds, strongMagnitude: low, weakMagnitude: high })
      // A pad without motors refuses, and there is nothing to tell the player.
      .catch(() => {});
  }

  private changesTo(values: number[]): PadEvent[] {
    const before = this.sent;
    this.sent = values;
    return CONTROLS.flatMap((control, i): PadEvent[] => {
      if (values[i] === before[i]) return [];
      if (isButton(control)) return [{ type: 'button', button: control, down: values[i] > 0 }];
      return [{ type: 'axis', axis: control, value: values[i] }];
    });
  }
}
