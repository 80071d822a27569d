/** Takes what is drawn of a piece out of the picture, or puts it back. */
export type Presence = (isPresent: boolean) => void;

/** Keeps fixed pieces out of the picture for as long as they are removed from the world. */
export class Absences {
  private readonly presences = new Map<number, Presence[]>();
  private readonly absent = new Set<number>();

  add(index: number, presence: Presence): void {
    const all = this.presences.get(index);
    if (all) all.push(presence);
    else this.presences.set(index, [presence]);
  }

  /** Returns whether the picture changed. */
  match(removed: ReadonlySet<number>): boolean {
    if (removed.size === 0 && this.absent.size === 0) return false;
    const changed = [...this.absent].filter((index) => !removed.has(index));
    for (const index of removed) if (!this.absent.has(index)) changed.push(index);
    for (const index of changed) {
      if (!this.absent.delete(index)) this.absent.add(index);
      for (const presence of this.presences.get(index) ?? []) presence(!removed.has(index));
    }
    return changed.length > 0;
  }
}
