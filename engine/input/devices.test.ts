import { setMaxListeners } from 'node:events';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createCommand } from '../character/command.ts';
import { Actions } from './actions.ts';
import { createInput } from './input.ts';
import { INPUTS } from './inputs.ts';
import { actionLabels, labelOf } from './labels.ts';

// Unlike a browser, Node warns of more than ten listeners on one signal.
setMaxListeners(0);
afterEach(() => vi.unstubAllGlobals());

function gamepad(index, id = 'Pad', mapping = 'standard') {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const vibrationActuator = { playEffect: vi.fn(async () => {}) };
  return { index, id, mapping, connected: true, axes: [0, 0, 0, 0], buttons, vibrationActuator };
}

function setUp(backend = 'sdl', gamepads = [], options = {}) {
  vi.stubGlobal('navigator', { getGamepads: () => gamepads });
  const page = new EventTarget();
  page.defaultView = page;
  const connected = [{ id: 7, name: 'Pad', kind: 'nintendo', mapped: true }];
  const desktop = {
    list: () => (backend === 'sdl' ? { connected, leading: 7 } : null),
    listen: (send) => Object.assign(desktop, { send }),
  };
  const listener = {};
  for (const name of ['onPress', 'onDevice', 'onBrowserPads', 'onInterrupted']) listener[name] = vi.fn();
  const surface = Object.assign(new EventTarget(), { ownerDocument: page });
  const input = createInput(surface, { ...listener, nativePads: desktop, settings: { rumble: 50 }, ...options });
  /** True if the browser was kept from acting on it. */
  const fire = (type, fields = {}) => !page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
  const lock = (locked) => {
    page.pointerLockElement = locked ? surface : null;
    fire('pointerlockchange');
  };
  page.exitPointerLock = () => {};
  const tick = () => input.command();
  return { input, desktop, listener, fire, lock, tick, page };
}

describe('keys', () => {
  test.each([
    ['the window loses focus', ({ fire }) => fire('blur')],
    ['the lock ends', ({ lock }) => lock(false)],
    ['Meta comes up', ({ fire }) => fire('keyup', { code: 'MetaLeft' })],
  ])('are released when %s', (_, interrupt) => {
    const devices = setUp();
    devices.lock(true);
    devices.fire('keydown', { code: 'KeyW' });
    devices.fire('mousedown', { button: 2 });
    expect(devices.tick()).toMatchObject({ forward: 1, down: { target: true } });
    interrupt(devices);
    expect(devices.tick()).toMatchObject({ forward: 0, down: { target: false } });
  });

  test('are bound by place, and no browser shortcut sees them in a window of its own', () => {
    const { fire, tick } = setUp('sdl', [], { claimsAllKeys: true });
    expect(fire('keydown', { code: 'KeyW', key: 'z', ctrlKey: true })).toBe(true);
    for (const code of ['F5', 'AltLeft', 'Tab']) expect(fire('keydown', { code })).toBe(true);
    expect(tick().forward).toBe(1);
  });

  test('that the game has no use for stay with the page', () => {
    const { fire, tick, page } = setUp();
    expect(['F5', 'Tab', 'Space'].map((code) => fire('keydown', { code }))).toEqual([false, false, true]);
    expect(fire('keydown', { code: 'KeyC', ctrlKey: true })).toBe(false);
    page.type = 'textarea';
    expect(fire('keydown', { code: 'KeyW' })).toBe(false);
    expect(tick().forward).toBe(0);
  });

  test('with Cmd are shortcuts and not presses, unless the player has bound Cmd', () => {
    const { input, fire, tick } = setUp('sdl', [], { claimsAllKeys: true });
    for (const code of ['KeyQ', 'KeyH', 'KeyC']) expect(fire('keydown', { code, metaKey: true })).toBe(false);
    expect(tick().down).toMatchObject({ roll: false, crouch: false });
    input.configure({ bindings: { sprint: ['MetaLeft'] } });
    for (const code of ['MetaLeft', 'KeyW']) expect(fire('keydown', { code, metaKey: true })).toBe(true);
    expect(tick()).toMatchObject({ forward: 1, down: { sprint: true } });
  });

  test('are left alone after dispose', () => {
    const { input, fire, tick } = setUp();
    fire('keydown', { code: 'KeyD' });
    input.dispose();
    expect(fire('keydown', { code: 'KeyW' })).toBe(false);
    expect(tick()).toMatchObject({ forward: 0, right: 0 });
  });

  test("press a maker's buttons, of which a local one stays out of the command", () => {
    const glide = { label: 'Glide', defaults: ['G'] };
    const actions = new Actions({ glide, map: { label: 'Map', defaults: ['KeyM'], local: true } });
    const { listener, fire, tick } = setUp('sdl', [], { actions });
    for (const code of ['KeyG', 'KeyM']) fire('keydown', { code });
    const held = { ...createCommand().down, glide: true };
    expect([tick().down, tick().down]).toEqual([held, held]);
    fire('keyup', { code: 'KeyG' });
    expect(tick().down.glide).toBe(false);
    expect(listener.onPress).toHaveBeenLastCalledWith('KeyM', ['map']);
  });

  test('the click that takes the lock does not roll', () => {
    const { fire, tick } = setUp();
    fire('mousedown', { button: 0 });
    expect(tick().down.roll).toBe(false);
  });
});

describe('pads', () => {
  test('a whole pull of a trigger within one batch of events is a press', () => {
    const { desktop, tick } = setUp();
    desktop.send([1, 0].map((value) => ({ type: 'axis', axis: 'rightTrigger', value })));
    expect([tick().down.fire, tick().down.fire]).toEqual([true, false]);
  });

  test('unplugging stops the character and interrupts, and prompts follow the device', () => {
    const { desktop, listener, tick } = setUp();
    desktop.send([{ type: 'axis', axis: 'leftY', value: -1 }]);
    expect(tick().forward).toBe(1);
    desktop.send([{ type: 'unplugged' }]);
    expect(tick().forward).toBe(0);
    expect(listener.onInterrupted).toHaveBeenCalledExactlyOnceWith('pad');
    expect(listener.onDevice.mock.calls).toEqual([['nintendo'], ['keyboard']]);
  });

  test('the Gamepad API is not read while SDL is', () => {
    const pad = gamepad(0);
    pad.axes[1] = -1;
    expect(setUp('sdl', [pad]).tick().forward).toBe(0);
    expect(setUp('gamepad-api', [pad]).tick().forward).toBe(1);
  });

  test('without SDL the last-used pad leads, rumbles, and stops when it goes', () => {
    const pads = [gamepad(0), gamepad(1, 'Wireless Controller (Vendor: 054c Product: 0ce6)'), gamepad(2, 'Odd', '')];
    const { input, listener, tick } = setUp('gamepad-api', pads);
    pads[0].axes[0] = 1;
    expect(tick().right).toBe(1);
    pads[1].buttons[0].pressed = true;
    pads[2].axes[1] = 1;
    expect(tick()).toMatchObject({ right: 0, forward: 0, down: { jump: true } });
    expect(input.device).toBe('playstation');
    input.rumble(1, 0.5, 80);
    const effect = { duration: 80, strongMagnitude: 0.5, weakMagnitude: 0.25 };
    expect(pads[1].vibrationActuator.playEffect).toHaveBeenCalledExactlyOnceWith('dual-rumble', effect);
    pads[1] = null;
    expect(tick().down.jump).toBe(false);
    expect(listener.onInterrupted).toHaveBeenCalledExactlyOnceWith('pad');
    expect(listener.onBrowserPads.mock.lastCall[0].connected.map((pad) => pad.mapped)).toEqual([true, false]);
  });
});

describe('prompts', () => {
  const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', Digit1: '&', Minus: 'ß' }));

  test("show the layout's labels", () => {
    expect(actionLabels(new Actions().defaults, 'keyboard', azerty)).toMatchObject({
      forward: 'Z',
      left: 'Q',
      back: 'S',
    });
    expect(['Digit1', 'Minus'].map((key) => labelOf(key, 'keyboard', azerty))).toEqual(['1', 'ß']);
  });

  test('name the same place as each pad prints it', () => {
    const jumps = ['xbox', 'playstation', 'nintendo'].map(
      (pad) => actionLabels(new Actions().defaults, pad, azerty).jump,
    );
    expect(jumps).toEqual(['A', '✕', 'B']);
  });

  test('fall back to another device, and say when an action is unbound', () => {
    const labels = actionLabels({ ...new Actions().defaults, jump: ['Space'], roll: [] }, 'xbox', azerty);
    expect(labels).toMatchObject({ jump: 'Space', roll: 'unbound' });
  });

  test.each(['xbox', 'playstation', 'nintendo'])('tell all of a %s pad apart', (kind) => {
    const inputs = INPUTS.filter((input) => input.startsWith('Pad'));
    expect(new Set(inputs.map((input) => labelOf(input, kind, azerty))).size).toBe(inputs.length);
  });
});
