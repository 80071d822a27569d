import type { Input } from '../../engine/index.ts';
import type { GameState, Screen } from './state.ts';
import type { Store } from './store.ts';

/** Which menus are open, and the ways between them and play. */
export class Menus {
  constructor(
    private readonly store: Store<GameState>,
    private readonly lock: Pick<Input['lock'], 'request' | 'release'>,
  ) {}

  /** The menu that the others were opened from. */
  get root(): Screen | undefined {
    return this.store.state.screens[0];
  }

  get front(): Screen | undefined {
    return this.store.state.screens.at(-1);
  }

  get isPlaying(): boolean {
    const { screens, loading } = this.store.state;
    return screens.length === 0 && !loading;
  }

  /** Closes all others. */
  show(screen: Screen): void {
    this.set([screen]);
  }

  open(screen: Screen): void {
    if (screen !== 'mapping') this.store.set({ padToMap: null });
    this.set([...this.store.state.screens, screen]);
  }

  mapPad(id: number): void {
    this.store.set({ padToMap: id });
    this.open('mapping');
  }

  back(): void {
    const { screens } = this.store.state;
    if (screens.length > 1) this.set(screens.slice(0, -1));
    else if (this.root === 'pause') void this.resume();
  }

  pause(): void {
    const { screens, watching, resuming, level } = this.store.state;
    if (resuming) this.set(screens);
    else if (screens.length === 0 && level && !watching) this.show('pause');
  }

  /**
   * With mouse and keyboard, the game stays paused while a lock that Esc ended cannot be had back. A pad needs no
   * lock. Where it is refused for good, play goes on without it, and the HUD asks for a click.
   */
  async resume(): Promise<void> {
    const { device, graphicsLost, resuming, tools } = this.store.state;
    if (graphicsLost || (resuming && device === 'keyboard')) return;
    const locking = tools.tuningPanel ? null : this.lock.request();
    if (device === 'keyboard' && locking) {
      this.store.set({ resuming: true });
      await locking;
      if (!this.store.state.resuming) return;
    }
    this.close();
  }

  /** Goes to play without asking for the lock. */
  close(): void {
    this.store.set({ screens: [], resuming: false });
  }

  private set(screens: readonly Screen[]): void {
    this.store.set({ screens, resuming: false });
    this.lock.release();
  }
}
