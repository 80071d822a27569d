/** Milliseconds. Chromium refuses a lock for 1.25 s after Esc ended one; the rest is a margin. */
const WAIT_AFTER_ESCAPE = 1350;

export interface LockEvents {
  /** `raw` is true where the system hands over the mouse's own counts. */
  onLocked(raw: boolean): void;
  /** `asked` is true after `release()`, and false after Esc or a change of window. */
  onUnlocked(asked: boolean): void;
}

export class PointerLock {
  private raw = true;
  private releasing = false;
  private lostAt = Number.NEGATIVE_INFINITY;
  /** Counts requests and releases, so that a request that was overtaken gives up. */
  private turn = 0;
  private wanted = false;

  constructor(
    private readonly element: HTMLElement,
    events: LockEvents,
    /** Resolves when a request stands a chance. */
    private readonly prepare: () => Promise<void> = async () => {},
    signal?: AbortSignal,
  ) {
    let wasLocked = false;
    const onChange = () => {
      // Another element of the page may have the lock.
      if (!wasLocked && !this.isLocked && !this.releasing) return;
      wasLocked = this.isLocked;
      if (this.isLocked) {
        events.onLocked(this.raw);
        if (!this.wanted) this.release();
        return;
      }
      const asked = this.releasing;
      this.releasing = false;
      if (!asked) this.lostAt = performance.now();
      events.onUnlocked(asked);
    };
    element.ownerDocument.addEventListener('pointerlockchange', onChange, { signal });
  }

  get isLocked(): boolean {
    return this.element.ownerDocument.pointerLockElement === this.element;
  }

  /** Resolves to whether the pointer is locked. A refusal just after Esc is tried again once the wait is over. */
  async request(): Promise<boolean> {
    const turn = ++this.turn;
    this.wanted = true;
    if (this.isLocked || (await this.tryOnce(turn))) return true;
    const wait = this.lostAt + WAIT_AFTER_ESCAPE - performance.now();
    if (wait <= 0) return false;
    await new Promise((resolve) => setTimeout(resolve, wait));
    return this.tryOnce(turn);
  }

  release(): void {
    this.turn++;
    this.wanted = false;
    if (!this.isLocked) return;
    this.releasing = true;
    this.element.ownerDocument.exitPointerLock();
  }

  private async tryOnce(turn: number): Promise<boolean> {
    await this.prepare();
    if (turn !== this.turn) return false;
    try {
      await this.element.requestPointerLock({ unadjustedMovement: this.raw });
      return true;
    } catch (error) {
      if (!this.raw || (error as Error).name !== 'NotSupportedError') return false;
      this.raw = false;
      return this.tryOnce(turn);
    }
  }
}
