import { afterEach, describe, expect, test, vi } from 'vitest';
import { MouseFilter } from './mouse-filter.ts';
import { PointerLock } from './pointer-lock.ts';
import { Wheel } from './wheel.ts';

/** What passes of samples a millisecond apart, after the lock's first. */
function filtered(samples, { raw = false, gap = 1 } = {}) {
  const passed = [];
  const filter = new MouseFilter((x) => passed.push(x));
  filter.restart(raw);
  for (const [i, x] of [999, ...samples].entries()) filter.add(x, 0, i * gap);
  return passed;
}

describe('mouse samples', () => {
  test('the first after a lock is ignored', () => expect(filtered([5, 6])).toEqual([5, 6]));

  test('a lone outlier is dropped, in either direction', () => {
    expect(filtered([40, -38, -720, -40, 35, 720, 40])).toEqual([40, -38, -40, 35, 40]);
  });

  test('a sustained flick is kept whole', () => {
    const flick = [10, 20, 400, 650, 700, 500, 120, 10];
    expect(filtered(flick)).toEqual(flick);
  });

  test('a spike and its way back are both dropped', () => expect(filtered([9, 720, -720, 9])).toEqual([9, 9]));

  test('a large movement from rest counts', () => expect(filtered([3, 900], { gap: 500 })).toEqual([3, 900]));

  test('raw input is trusted', () => expect(filtered([4, -720, 4], { raw: true })).toEqual([4, -720, 4]));
});

test('wheels and touchpads both give whole notches', () => {
  const wheel = new Wheel();
  expect([100, -120, 53, 360].map((pixels) => wheel.add(pixels))).toEqual([1, -1, 1, 3]);
  expect([20, 20, 20, 20, -20].map((pixels) => wheel.add(pixels))).toEqual([0, 0, 1, 0, 0]);
});

test('each notch of a wheel on macOS is a step, however slow, while a touchpad still adds up', () => {
  const wheel = new Wheel();
  const pixels = [4.000244140625, 4.000244, -4.000244140625, 12.000732421875, 220.013427734375, 0];
  expect(pixels.map((delta) => wheel.add(delta))).toEqual([1, 1, -1, 1, 2, 0]);
  expect([4, 4, 8, 12, 16, 8].map((delta) => wheel.add(delta))).toEqual([0, 0, 0, 0, 0, 1]);
});

describe('pointer lock', () => {
  afterEach(() => vi.useRealTimers());

  /** A page with Chromium's rules on Linux: no raw input, and no lock for 1.25 s after Esc. */
  function page() {
    vi.useFakeTimers();
    let escapedAt = Number.NEGATIVE_INFINITY;
    const document = new EventTarget();
    const change = (element) => {
      document.pointerLockElement = element;
      document.dispatchEvent(new Event('pointerlockchange'));
    };
    document.exitPointerLock = () => change(null);
    const element = {
      ownerDocument: document,
      async requestPointerLock({ unadjustedMovement }) {
        if (unadjustedMovement) throw new DOMException('', 'NotSupportedError');
        if (performance.now() < escapedAt + 1250) throw new DOMException('', 'SecurityError');
        change(element);
      },
    };
    const events = { onLocked: vi.fn(), onUnlocked: vi.fn() };
    const pressEscape = () => {
      escapedAt = performance.now();
      change(null);
    };
    return { lock: new PointerLock(element, events), events, pressEscape };
  }

  test('falls back where raw input is not offered', async () => {
    const { lock, events } = page();
    expect(await lock.request()).toBe(true);
    expect(events.onLocked).toHaveBeenCalledExactlyOnceWith(false);
  });

  test('a request just after Esc waits, and then succeeds', async () => {
    const { lock, events, pressEscape } = page();
    await lock.request();
    pressEscape();
    expect(events.onUnlocked).toHaveBeenCalledExactlyOnceWith(false);
    const request = lock.request();
    await vi.advanceTimersByTimeAsync(1000);
    expect(lock.isLocked).toBe(false);
    await vi.advanceTimersByTimeAsync(500);
    expect(await request).toBe(true);
  });

  test('a waiting request that is called off never takes the pointer', async () => {
    const { lock, events, pressEscape } = page();
    await lock.request();
    pressEscape();
    const request = lock.request();
    await vi.advanceTimersByTimeAsync(100);
    lock.release();
    await vi.advanceTimersByTimeAsync(2000);
    expect(await request).toBe(false);
    expect(events.onLocked).toHaveBeenCalledOnce();
  });
});
