/** A stick or trigger goes down past the first value and comes up below the second, so that it cannot chatter. */
const PRESS_AT = 0.4;
const RELEASE_AT = 0.25;

/** The state of every key, button, trigger and half of a stick, by canonical name. */
export class HeldInputs {
  private readonly values = new Map<string, number>();
  private readonly down = new Set<string>();

  constructor(private readonly onPress: (input: string) => void) {}

  value(input: string): number {
    return this.values.get(input) ?? 0;
  }

  isDown(input: string): boolean {
    return this.down.has(input);
  }

  set(input: string, value: number): void {
    this.values.set(input, value);
    if (value < RELEASE_AT) this.down.delete(input);
    if (value < PRESS_AT || this.down.has(input)) return;
    this.down.add(input);
    this.onPress(input);
  }

  /** For the wheel, which is never held. */
  tap(input: string): void {
    this.set(input, 1);
    this.set(input, 0);
  }

  release(which: (input: string) => boolean): void {
    for (const input of this.values.keys()) if (which(input)) this.set(input, 0);
  }
}
