import { Vector3 } from 'three';
import type { Solid } from '../world/solid.ts';

export interface TickEvent {
  /** `footstep`, `jump`, `land`, `respawn`, `roll`, `grab`, `climb`, `splash`, `draw`, `fire`, `hit`, and more. */
  name: string;
  readonly position: Vector3;
  /** Of the surface, for `hit`. */
  readonly normal: Vector3;
  /** What was stepped on, hit or collected. */
  solid: Solid | null;
  /** Speed of the impact in m/s, for `land`, `splash` and `footstep`. */
  speed: number;
  /** The action that reached a mark, or its end. */
  action?: string;
}

/** What happened to one character in the last tick. Entries are reused, so copy what must outlive the tick. */
export class EventLog {
  count = 0;
  private readonly entries: TickEvent[] = [];

  /** Returns the entry, for the caller to fill in `normal` or `speed`. */
  add(name: string, position: Vector3, solid: Solid | null = null): TickEvent {
    if (this.count === this.entries.length) {
      this.entries.push({ name, position: new Vector3(), normal: new Vector3(), solid, speed: 0 });
    }
    const event = this.entries[this.count++];
    event.name = name;
    event.position.copy(position);
    event.normal.set(0, 1, 0);
    event.solid = solid;
    event.speed = 0;
    if (event.action !== undefined) event.action = undefined;
    return event;
  }

  at(index: number): TickEvent {
    return this.entries[index];
  }

  find(name: string): TickEvent | null {
    for (let i = 0; i < this.count; i++) if (this.entries[i].name === name) return this.entries[i];
    return null;
  }

  names(): string[] {
    return this.entries.slice(0, this.count).map((event) => event.name);
  }

  clear(): void {
    this.count = 0;
  }
}
