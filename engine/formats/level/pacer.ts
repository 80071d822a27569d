/** Longest stretch of work without letting the window draw, in milliseconds: about one frame. */
const SLICE = 15;

interface Scheduler {
  postTask(task: () => void): Promise<void>;
}

function nextTask(): Promise<void> {
  // Timers are slowed to one a second in a hidden window; posted tasks are not.
  const { scheduler } = globalThis as { scheduler?: Scheduler };
  return scheduler ? scheduler.postTask(() => {}) : new Promise((resolve) => setTimeout(resolve));
}

/** Lets a long job take turns with the window, and stops it when it is called off. */
export class Pacer {
  private readonly signal: AbortSignal | undefined;
  private since = performance.now();

  constructor(signal?: AbortSignal) {
    this.signal = signal;
  }

  async breathe(): Promise<void> {
    if (performance.now() - this.since > SLICE) {
      await nextTask();
      this.since = performance.now();
    }
    this.signal?.throwIfAborted();
  }
}
