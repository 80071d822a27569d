import type { Box3 } from 'three';
import { writeVector } from '../../maths/packed.ts';
import type { Prop } from './prop.ts';

/** Finds the props whose `swept` boxes meet a box. Props are kept in order along X. */
export class Neighbours {
  readonly found: Prop[] = [];
  private readonly sorted: Prop[];
  /** Each sorted prop's box as it was at `update`, six numbers each. */
  private readonly boxes: Float64Array;
  private widest = 0.5;

  constructor(props: readonly Prop[]) {
    this.sorted = props.toSorted((a, b) => a.swept.min.x - b.swept.min.x);
    this.boxes = new Float64Array(6 * props.length);
  }

  /** An insertion sort, since the order hardly changes. Ties go by index, so that it owes nothing to the past. */
  update(): void {
    const { sorted, boxes } = this;
    for (let i = 1; i < sorted.length; i++) {
      const prop = sorted[i];
      let at = i;
      for (; at > 0; at--) {
        const lead = sorted[at - 1].swept.min.x - prop.swept.min.x;
        if (lead < 0 || (lead === 0 && sorted[at - 1].index < prop.index)) break;
        sorted[at] = sorted[at - 1];
      }
      sorted[at] = prop;
    }
    this.widest = 0;
    for (let i = 0; i < sorted.length; i++) {
      const { min, max } = sorted[i].swept;
      writeVector(min, boxes, 6 * i);
      writeVector(max, boxes, 6 * i + 3);
      this.widest = Math.max(this.widest, max.x - min.x);
    }
  }

  /** Fills `found`, and returns how many there are. */
  near({ min, max }: Box3): number {
    const { sorted, boxes } = this;
    let low = 0;
    let high = sorted.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (boxes[6 * middle] < min.x - this.widest) low = middle + 1;
      else high = middle;
    }
    let count = 0;
    for (let at = 6 * low; at < boxes.length && boxes[at] <= max.x; at += 6) {
      if (boxes[at + 2] > max.z || boxes[at + 5] < min.z || boxes[at + 3] < min.x) continue;
      if (boxes[at + 1] <= max.y && boxes[at + 4] >= min.y) this.found[count++] = sorted[at / 6];
    }
    return count;
  }
}
