import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import { PAD_AXES, PAD_BUTTONS, type PadAxis, type PadButton } from '../../engine/config.ts';
import { desktopState } from '../desktop/bridge.ts';
import type { App } from './app.ts';

const KOFFI = createRequire(import.meta.url).resolve('koffi');
const AXIS_MAX = 32767;

export interface VirtualPad {
  /** SDL's identifier for the model, as a mapping line starts with it. */
  guid: string;
  /** A name stands for the control that the standard layout gives it; a number is the physical control. */
  button(button: PadButton | number, down: boolean): Promise<void>;
  tap(button: PadButton | number, times?: number): Promise<void>;
  /** Sticks from -1 to 1; triggers by name from 0 to 1. */
  axis(axis: PadAxis | number, value: number): Promise<void>;
  /** SDL's mask: 1 up, 2 right, 4 down, 8 left. */
  hat(mask: number): Promise<void>;
  /** Every `[low, high]` motor strength, from 0 to 65535, that the pad was given. */
  rumbles(): Promise<number[][]>;
  unplug(): Promise<void>;
}

/**
 * Plugs in SDL's virtual joystick. The debugger loads SDL a second time in the main process and so shares its state
 * with the app, which therefore needs no hook for tests. With `mapped: false`, SDL does not know the pad's layout.
 */
export async function plugPad(app: App, { name = 'Virtual pad', mapped = true } = {}): Promise<VirtualPad> {
  test.skip(process.platform !== 'linux', 'The virtual pad loads Linux’s SDL.');
  const device = await app.electron.evaluateHandle(
    async (_, { path, name, mapped, buttons, axes }) => {
      const koffi = process.getBuiltinModule('node:module').createRequire(path)(path);
      const sdl = koffi.load('libSDL2-2.0.so.0');
      const call = (signature: string, ...args: unknown[]) => sdl.func(signature)(...args);
      while (!call('uint32 SDL_WasInit(uint32)', 0x2000)) await new Promise((resolve) => setTimeout(resolve, 20));

      const rumbles: number[][] = [];
      const onRumble = koffi.register(
        (_: unknown, low: number, high: number) => rumbles.push([low, high]) && 0,
        koffi.pointer(koffi.proto('int', ['void *', 'uint16', 'uint16'])),
      );
      const head = ['version', 'type', 'axes', 'buttons', 'hats', 'vendor', 'product', 'padding'];
      const tail = ['data', 'update', 'setPlayer', 'rumble', 'rumbleTriggers', 'setLed', 'sendEffect'];
      const description = koffi.struct({
        ...Object.fromEntries(head.map((field) => [field, 'uint16'])),
        buttonMask: 'uint32',
        axisMask: 'uint32',
        name: 'const char *',
        ...Object.fromEntries(tail.map((field) => [field, 'void *'])),
      });
      const attach = sdl.func('SDL_JoystickAttachVirtualEx', 'int', [koffi.pointer(description)]);
      const index = attach({ version: 1, type: mapped ? 1 : 0, axes, buttons, hats: 1, name, rumble: onRumble });
      const joystick = call('void *SDL_JoystickOpen(int)', index);
      const id = call('int SDL_JoystickInstanceID(void *)', joystick);
      const guidType = koffi.struct({ bytes: koffi.array('uint8', 16) });
      const guid = Buffer.from(sdl.func('SDL_JoystickGetGUID', guidType, ['void *'])(joystick).bytes).toString('hex');
      // A trigger rests at the low end of its axis.
      for (const axis of [4, 5]) call('int SDL_JoystickSetVirtualAxis(void *, int, int16)', joystick, axis, -32768);
      call('void SDL_JoystickUpdate()');
      return { call, joystick, id, guid, rumbles };
    },
    { path: KOFFI, name, mapped, buttons: PAD_BUTTONS.length, axes: PAD_AXES.length },
  );

  // What is pressed before the app has opened the pad is lost.
  const id = await device.evaluate(({ id }) => id);
  await expect
    .poll(async () => (await desktopState(app)).pads.connected.map((pad) => pad.id), { timeout: 60_000 })
    .toContain(id);

  const set = (kind: string, type: string, index: number, values: number[]): Promise<void> =>
    device.evaluate(
      ({ call, joystick }, { signature, index, values }) => {
        for (const value of values) {
          call(signature, joystick, index, value);
          call('void SDL_JoystickUpdate()');
        }
      },
      { signature: `int SDL_JoystickSetVirtual${kind}(void *, int, ${type})`, index, values },
    );
  const press = (button: PadButton | number, values: number[]): Promise<void> =>
    set('Button', 'uint8', typeof button === 'number' ? button : PAD_BUTTONS.indexOf(button), values);

  return {
    guid: await device.evaluate(({ guid }) => guid),
    button: (button, down) => press(button, [Number(down)]),
    tap: (button, times = 1) => press(button, Array(times).fill([1, 0]).flat()),
    axis(axis, value) {
      const travel = String(axis).endsWith('Trigger') ? value * 2 - 1 : value;
      const raw = travel <= -1 ? -AXIS_MAX - 1 : Math.round(travel * AXIS_MAX);
      return set('Axis', 'int16', typeof axis === 'number' ? axis : PAD_AXES.indexOf(axis), [raw]);
    },
    hat: (mask) => set('Hat', 'uint8', 0, [mask]),
    rumbles: () => device.evaluate(({ rumbles }) => rumbles),
    unplug: () =>
      device.evaluate(({ call, id }) => {
        for (let index = call('int SDL_NumJoysticks()') - 1; index >= 0; index--) {
          if (call('int SDL_JoystickGetDeviceInstanceID(int)', index) === id) {
            call('int SDL_JoystickDetachVirtual(int)', index);
          }
        }
      }),
  };
}
