import { PAD_AXES, type Pad, type PadKind } from '../../engine/config.ts';
import type { Handle, Sdl } from './sdl.ts';

const AXIS_MAX = 32767;
const MOTOR_MAX = 65535;

/** By `SDL_GameControllerType`: PS3, PS4 and PS5; the Switch Pro and the Joy-Cons. */
const KINDS_BY_TYPE: Record<number, PadKind> = {
  3: 'playstation',
  4: 'playstation',
  7: 'playstation',
  5: 'nintendo',
  11: 'nintendo',
  12: 'nintendo',
  13: 'nintendo',
};
/** By USB vendor: Sony and Nintendo. */
const KINDS_BY_VENDOR: Record<number, PadKind> = { 1356: 'playstation', 1406: 'nintendo' };

function kindByName(name: string): PadKind {
  if (/playstation|dualshock|dualsense|\bps[345]\b/i.test(name)) return 'playstation';
  return /nintendo|switch|joy-?con/i.test(name) ? 'nintendo' : 'xbox';
}

/** From SDL's 16 bits to the range -1 to 1. */
export function axisValue(raw: number): number {
  return Math.max(raw / AXIS_MAX, -1);
}

/** One joystick that SDL has open, and its gamepad view once a mapping exists for it. */
export class Device {
  readonly name: string;
  readonly guid: string;
  private controller: Handle | null = null;

  constructor(
    private readonly sdl: Sdl,
    readonly id: number,
    private readonly joystick: Handle,
  ) {
    this.name = sdl.JoystickName(joystick) ?? 'Gamepad';
    this.guid = Buffer.from(sdl.JoystickGetGUID(joystick).bytes).toString('hex');
  }

  /** `index` is the device's present place in SDL's list. */
  openAsGamepad(index: number): void {
    if (!this.controller && this.sdl.IsGameController(index)) this.controller = this.sdl.GameControllerOpen(index);
  }

  /** SDL 2.26 leaves an open gamepad on its old mapping, unless the new line replaces that very one. */
  forgetMapping(): void {
    if (this.controller) this.sdl.GameControllerClose(this.controller);
    this.controller = null;
  }

  describe(): Pad {
    const { sdl, id, name, controller } = this;
    const byType = controller ? KINDS_BY_TYPE[sdl.GameControllerGetType(controller)] : undefined;
    const kind = byType ?? KINDS_BY_VENDOR[sdl.JoystickGetVendor(this.joystick)] ?? kindByName(name);
    return { id, name, kind, mapped: controller !== null };
  }

  /** In the order of `PAD_AXES`. */
  axes(): number[] {
    const { sdl, controller } = this;
    return PAD_AXES.map((_, axis) => (controller ? axisValue(sdl.GameControllerGetAxis(controller, axis)) : 0));
  }

  rawAxes(): number[] {
    const length = Math.max(this.sdl.JoystickNumAxes(this.joystick), 0);
    return Array.from({ length }, (_, axis) => axisValue(this.sdl.JoystickGetAxis(this.joystick, axis)));
  }

  rumble(low: number, high: number, milliseconds: number): void {
    // To SDL a length of 0 means for ever.
    const length = Math.max(Math.round(milliseconds), 1);
    this.sdl.JoystickRumble(this.joystick, Math.round(low * MOTOR_MAX), Math.round(high * MOTOR_MAX), length);
  }

  close(): void {
    this.forgetMapping();
    this.sdl.JoystickClose(this.joystick);
  }
}
