import { Matrix4, Vector3 } from 'three';
import { writeVector } from '../../maths/packed.ts';
import type { Tree } from './build-tree.ts';
import { collectMover } from './collect.ts';
import type { Region } from './region.ts';
import type { Solid } from './solid.ts';
import { Strips } from './strips.ts';
import type { TriangleList } from './triangles.ts';

const UNSCALED = new Vector3(1, 1, 1);
const placing = new Matrix4();
const local = new Float64Array(6);

/** Up to this many solids are scanned quicker than their strips are looked up. */
const FEW = 8;

/** Solids that move, with their boxes packed in one array and filed in strips, which is quicker than keeping a tree fit. */
export class MoverSet {
  readonly solids: Solid[] = [];
  private readonly trees: Tree[] = [];
  private readonly strips = new Strips();
  private readonly slots = new Map<Solid, number>();
  /** Each box covers the solid's last move too, so that a fast one is seen by whatever it passed. */
  private boxes = new Float64Array(6 * 8);

  /** Adds a solid, or gives one that is there another shape. */
  set(solid: Solid, tree: Tree): void {
    const slot = this.slots.get(solid) ?? this.solids.length;
    if (slot * 6 === this.boxes.length) {
      const grown = new Float64Array(this.boxes.length * 2);
      grown.set(this.boxes);
      this.boxes = grown;
    }
    this.slots.set(solid, slot);
    this.solids[slot] = solid;
    this.trees[slot] = tree;
    this.refit(solid);
  }

  refit(solid: Solid): void {
    const slot = this.slots.get(solid);
    if (slot === undefined) return;
    const boxes = this.boxes;
    writeVector(solid.bounds.min, local, 0);
    writeVector(solid.bounds.max, local, 3);
    for (let pose = 0; pose < 2; pose++) {
      const now = pose === 0;
      placing.compose(
        now ? solid.position : solid.lastPosition,
        now ? solid.quaternion : solid.lastQuaternion,
        UNSCALED,
      );
      const m = placing.elements;
      for (let axis = 0; axis < 3; axis++) {
        let low = m[12 + axis];
        let high = low;
        for (let k = 0; k < 3; k++) {
          const a = m[k * 4 + axis] * local[k];
          const b = m[k * 4 + axis] * local[k + 3];
          low += Math.min(a, b);
          high += Math.max(a, b);
        }
        const at = slot * 6 + axis;
        if (now || low < boxes[at]) boxes[at] = low;
        if (now || high > boxes[at + 3]) boxes[at + 3] = high;
      }
    }
    this.strips.file(slot, boxes);
  }

  /** The first slot from `slot` on whose solid may meet the region, or -1. */
  next(region: Region, slot: number): number {
    const count = this.solids.length;
    for (let word = slot >> 5; word * 32 < count; word++) {
      let near = count > FEW ? this.strips.near(word, region.bounds) : (1 << count) - 1;
      if (word === slot >> 5) near &= -1 << (slot & 31);
      for (; near !== 0; near &= near - 1) {
        const found = word * 32 + 31 - Math.clz32(near & -near);
        if (region.meets(this.boxes, found * 6)) return found;
      }
    }
    return -1;
  }

  collect(region: Region, list: TriangleList, kinds: number, ignored: Solid | null): void {
    for (let slot = this.next(region, 0); slot >= 0; slot = this.next(region, slot + 1)) {
      const solid = this.solids[slot];
      if (solid.kind & kinds && solid !== ignored) collectMover(this.trees[slot], solid, region, list);
    }
  }
}
