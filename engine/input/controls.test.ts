import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hands } from './testing/hands.ts';

describe('presses', () => {
  test('taps between two ticks each reach a command, with a release between them', () => {
    const { held, downs } = hands();
    held.tap('Space');
    held.tap('Space');
    expect(downs('jump', 5)).toBe('10100');
  });

  test('every press is seen once, however presses, releases and ticks interleave', () => {
    const burst = fc.array(fc.boolean(), { maxLength: 6 });
    const property = fc.property(fc.array(burst), fc.constantFrom('Space', 'ShiftLeft'), (bursts, key) => {
      const { held, downs } = hands();
      let presses = 0;
      let seen = '0';
      for (const changes of bursts) {
        for (const down of changes) {
          if (down && !held.isDown(key)) presses++;
          held.set(key, Number(down));
        }
        seen += downs(key === 'Space' ? 'jump' : 'sprint', 6);
      }
      expect(seen.split('01').length - 1).toBe(presses);
    });
    fc.assert(property, { seed: 1 });
  });

  test('a tap of a direction moves for one tick', () => {
    const { held, tick } = hands();
    held.tap('KeyW');
    expect([tick().forward, tick().forward]).toEqual([1, 0]);
  });

  test('a second input for a held action does not break the hold', () => {
    const { held, downs } = hands({}, { crouch: ['KeyC', 'ControlLeft'] });
    held.set('KeyC', 1);
    expect(downs('crouch', 2)).toBe('11');
    held.set('ControlLeft', 1);
    held.set('KeyC', 0);
    expect(downs('crouch', 2)).toBe('11');
  });

  test('the button that closed a menu does not jump, while a held sprint goes on', () => {
    const { held, controls, tick } = hands();
    held.set('PadSouth', 1);
    held.set('ShiftLeft', 1);
    controls.dropPresses();
    expect(tick().down).toMatchObject({ jump: false, sprint: true });
  });

  test.each([
    ['sprint', 'ShiftLeft'],
    ['crouch', 'KeyC'],
    ['target', 'MouseRight'],
  ])('%s toggles where the setting says so, until the level restarts', (action, input) => {
    const { held, controls, downs } = hands({ [`${action}Mode`]: 'toggle' });
    held.tap(input);
    expect(downs(action, 3)).toBe('111');
    held.tap(input);
    expect(downs(action, 2)).toBe('00');
    held.tap(input);
    controls.reset();
    expect(downs(action, 2)).toBe('00');
  });

  test('by default the left button rolls, or fires while the weapon is out', () => {
    const { held, controls, tick } = hands();
    held.tap('MouseLeft');
    expect(tick().down).toMatchObject({ roll: true, fire: false });
    controls.press('MouseLeft', true);
    expect(tick().down).toMatchObject({ roll: false, fire: true });
    controls.press('PadEast', true);
    expect(tick().down).toMatchObject({ roll: true, fire: false });
  });

  test('the wheel zooms by notches, and can be bound like a button', () => {
    const { held, tick, downs } = hands({}, { jump: ['WheelLeft'] });
    for (const input of ['WheelDown', 'WheelDown', 'WheelDown', 'WheelUp']) held.tap(input);
    expect([tick().zoom, tick().zoom]).toEqual([2, 0]);
    held.tap('WheelLeft');
    expect(downs('jump', 2)).toBe('10');
  });
});

describe('looking', () => {
  test('the mouse turns by its counts, with sensitivity and inversion', () => {
    const { controls, tick } = hands({ mouseSensitivity: 2, mouseInvertY: true });
    controls.moveMouse(100, 50);
    expect(tick()).toMatchObject({ yaw: -20, pitch: 10 });
    expect(tick()).toMatchObject({ yaw: 0, pitch: 0 });
  });

  test('a frame at any fraction shows all mouse movement received', () => {
    const { controls, tick } = hands();
    controls.moveMouse(-300, 0);
    const turned = tick().yaw;
    controls.moveMouse(-50, 0);
    for (const fraction of [0, 0.3, 1]) {
      expect(fraction * turned + controls.pendingLook(fraction, { yaw: 0, pitch: 0 }).yaw).toBeCloseTo(35);
    }
  });

  test('pad and mouse add up', () => {
    const { controls, push, tick } = hands();
    push({ rightX: -1 });
    controls.moveMouse(-10, 0);
    expect(tick().yaw).toBeCloseTo(180 / 60 + 1);
  });

  test('the response curve slows a half push, and keeps its direction', () => {
    const turn = (responseCurve) => {
      const { push, tick } = hands({ responseCurve, rightDeadZone: 0 });
      push({ rightX: 0.38, rightY: 0.285 });
      return tick();
    };
    expect(turn(2).yaw / turn(1).yaw).toBeCloseTo(0.5);
    expect(turn(2).pitch / turn(1).pitch).toBeCloseTo(0.5);
  });
});

describe('sticks', () => {
  test('diagonal keys are no faster', () => {
    const { held, tick } = hands();
    held.set('KeyW', 1);
    held.set('KeyD', 1);
    const { right, forward } = tick();
    expect([right, forward]).toEqual([expect.closeTo(Math.SQRT1_2), expect.closeTo(Math.SQRT1_2)]);
  });

  test('the dead zone is round and rescaled, and never bends the direction', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const property = fc.property(between(-3.1, 3.1), between(0, 1), between(0, 60), (angle, length, leftDeadZone) => {
      const { push, tick } = hands({ leftDeadZone });
      push({ leftX: length * Math.sin(angle), leftY: -length * Math.cos(angle) });
      const { right, forward } = tick();
      const zone = leftDeadZone / 100;
      const expected = Math.max(0, Math.min(1, (length - zone) / (0.95 - zone)));
      expect(right).toBeCloseTo(expected * Math.sin(angle), 6);
      expect(forward).toBeCloseTo(expected * Math.cos(angle), 6);
    });
    fc.assert(property, { seed: 2 });
  });

  test('a trigger that trembles about its threshold presses once', () => {
    const { push, downs } = hands();
    let seen = '';
    for (const rightTrigger of [0.1, 0.45, 0.38, 0.45, 0.38, 0.1]) {
      push({ rightTrigger });
      seen += downs('fire', 1);
    }
    expect(seen).toBe('011110');
  });
});
