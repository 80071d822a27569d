import { Vector3 } from 'three';
import type { World } from '../world.ts';
import { HIGH, LOW, NORMAL, STRIDE, type TriangleList } from './triangles.ts';

/** A face whose normal has less `y` than this is a side. */
const UPWARD = 0.1;

/** Decides which triangles of one-way pieces a character meets: those that face up and are under its feet. */
export class OneWayFilter {
  /** The feet, raised by as much as a top may be above them and still count. */
  readonly feet = new Vector3();
  /** Whether the list that was last filtered had any such triangle, and where the feet were then. */
  private hasMet = false;
  private readonly filteredAt = new Vector3();

  get isStale(): boolean {
    return this.hasMet && !this.filteredAt.equals(this.feet);
  }

  /** Drops the others, from triangle `first` on. */
  apply(world: World, list: TriangleList, first: number): void {
    const { data, owners, count } = list;
    const { feet } = this;
    if (first === 0 && this.isStale) this.hasMet = false;
    this.filteredAt.copy(feet);
    list.count = first;
    for (let triangle = first, at = first * STRIDE; triangle < count; triangle++, at += STRIDE) {
      const solid = world.solid(owners[triangle]);
      if (solid?.piece.oneWay) {
        this.hasMet = true;
        if (data[at + NORMAL + 1] < UPWARD) continue;
        const aside = (feet.x - data[at]) * data[at + NORMAL] + (feet.z - data[at + 2]) * data[at + NORMAL + 2];
        const onPlane = data[at + 1] - aside / data[at + NORMAL + 1];
        const top = Math.max(data[at + LOW + 1], Math.min(onPlane, data[at + HIGH + 1]));
        // A piece that has just risen past the feet was under them.
        if (top - Math.max(0, solid.position.y - solid.lastPosition.y) > feet.y) continue;
      }
      data.copyWithin(list.count * STRIDE, at, at + STRIDE);
      owners[list.count++] = owners[triangle];
    }
  }
}
