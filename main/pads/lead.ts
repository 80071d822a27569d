import type { SdlEvent } from '../../common/pads/pads.ts';
import { PAD_AXES, type PadAxis, type PadButton } from '../../engine/config.ts';

/** An axis pushed this far is a hand, and not drift. */
const DELIBERATE = 0.5;
/**
 * For this many ms after it was used, a pad keeps the lead. Steam Input shows one pad twice, and its twin would
 * otherwise repeat every press.
 */
const KEEP_LEAD_MS = 200;

/** Decides which pad leads, and passes on that pad's input alone. */
export class Lead {
  id: number | null = null;
  private usedAt = Number.NEGATIVE_INFINITY;
  private readonly held = new Set<PadButton>();
  private readonly tilted = new Set<PadAxis>();

  constructor(
    private readonly emit: (event: SdlEvent) => void,
    private readonly axesOf: (id: number) => number[],
  ) {}

  button(id: number, button: PadButton, down: boolean, now: number): void {
    if (down) this.claim(id, now);
    if (id !== this.id || this.held.has(button) === down) return;
    if (down) this.held.add(button);
    else this.held.delete(button);
    this.emit({ type: 'button', button, down });
  }

  axis(id: number, axis: PadAxis, value: number, now: number): void {
    if (Math.abs(value) > DELIBERATE) this.claim(id, now);
    if (id === this.id) this.tilt(axis, value);
  }

  /** Lets go of all that the page was told is held. */
  release(): void {
    for (const button of this.held) this.emit({ type: 'button', button, down: false });
    this.held.clear();
    for (const axis of [...this.tilted]) this.tilt(axis, 0);
  }

  /** Tells the page where the leading pad's axes stand, as they send nothing while they keep still. */
  resume(): void {
    if (this.id === null) return;
    for (const [index, value] of this.axesOf(this.id).entries()) if (value !== 0) this.tilt(PAD_AXES[index], value);
  }

  remove(id: number): void {
    if (id !== this.id) return;
    this.release();
    this.id = null;
    this.emit({ type: 'unplugged' });
  }

  private tilt(axis: PadAxis, value: number): void {
    if (value === 0) this.tilted.delete(axis);
    else this.tilted.add(axis);
    this.emit({ type: 'axis', axis, value });
  }

  private claim(id: number, now: number): void {
    if (id !== this.id) {
      if (this.id !== null && now - this.usedAt < KEEP_LEAD_MS) return;
      this.release();
      this.id = id;
      this.resume();
    }
    this.usedAt = now;
  }
}
