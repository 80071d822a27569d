import type { Bridge } from '../../common/bridge.ts';
import { levelsOf } from '../../common/manifest.ts';
import { MOST_RECENT_FILES, type WorkshopMemory } from '../../common/workshop.ts';
import type { GameState } from './state.ts';
import type { Store } from './store.ts';

/** The maker's recent files, the scale of each level, and the chosen character. */
export class Workshop {
  constructor(
    private readonly store: Store<GameState>,
    private readonly desktop: Pick<Bridge, 'keepWorkshop'>,
  ) {}

  /** Whether a file comes from outside the game. */
  isMakers(path: string): boolean {
    const { manifest } = this.store.state;
    return manifest !== null && path !== manifest.character && !levelsOf(manifest).includes(path);
  }

  scaleOf(path: string): number {
    const entry = this.store.state.workshop.recent.find((entry) => entry.path === path);
    return entry && this.isMakers(path) ? entry.scale : 1;
  }

  /** Puts a file at the top of the recent ones. */
  remember(kind: 'level' | 'character', path: string, scale = this.scaleOf(path)): void {
    if (!this.isMakers(path)) return;
    const others = this.store.state.workshop.recent.filter((entry) => entry.path !== path);
    this.change({ recent: [{ kind, path, scale }, ...others].slice(0, MOST_RECENT_FILES) });
  }

  /** The character of the next start. Null for the game's own. */
  choose(character: string | null): void {
    this.change({ character });
  }

  private change(changes: Partial<WorkshopMemory>): void {
    const workshop = { ...this.store.state.workshop, ...changes };
    this.store.set({ workshop });
    void this.desktop.keepWorkshop(workshop);
  }
}
