import type { Box3 } from 'three';
import { writeVector } from '../../maths/packed.ts';
import { byId, sortStart } from '../lists.ts';
import type { Region } from './region.ts';

const NONE = -1;
/** Numbers that a node takes in `boxes`: its low and high corners, then for a leaf those of the item itself. */
const NODE = 12;
const EXACT = 6;

/**
 * Things that come, go and move, in a balanced tree of boxes. Answers go by each item's exact box and come in the order
 * of ids, so they owe nothing to the tree's past.
 */
export class Broadphase<Item extends { readonly id: number }> {
  private readonly leaves = new Map<Item, number>();
  private readonly items: (Item | null)[] = [];
  private readonly parents: number[] = [];
  /** Two for each node. */
  private readonly children: number[] = [];
  private readonly heights: number[] = [];
  private readonly spare: number[] = [];
  private readonly stack: number[] = [];
  private boxes = new Float64Array(8 * NODE);
  private root = NONE;
  private readonly margin: number;

  /** An item may stray by `margin` metres before the tree is changed. */
  constructor(margin: number) {
    this.margin = margin;
  }

  get size(): number {
    return this.leaves.size;
  }

  /** The item, if there is exactly one. */
  get only(): Item | null {
    return this.root === NONE ? null : this.items[this.root];
  }

  /** Adds an item, or gives one that is there another box. */
  set(item: Item, { min, max }: Box3): void {
    const known = this.leaves.get(item);
    const leaf = known ?? this.createNode(item);
    const { boxes } = this;
    const at = leaf * NODE;
    writeVector(min, boxes, at + EXACT);
    writeVector(max, boxes, at + EXACT + 3);
    let fits = known !== undefined;
    for (let i = at; i < at + 3; i++) fits &&= boxes[i] <= boxes[i + EXACT] && boxes[i + 3] >= boxes[i + EXACT + 3];
    if (fits) return;
    if (known === undefined) this.leaves.set(item, leaf);
    else this.detach(leaf);
    for (let i = at; i < at + 3; i++) {
      boxes[i] = boxes[i + EXACT] - this.margin;
      boxes[i + 3] = boxes[i + EXACT + 3] + this.margin;
    }
    this.attach(leaf);
  }

  delete(item: Item): void {
    const leaf = this.leaves.get(item);
    if (leaf === undefined) return;
    this.leaves.delete(item);
    this.detach(leaf);
    this.items[leaf] = null;
    this.spare.push(leaf);
  }

  /** Writes the items that meet a region to the start of `found`, and returns how many there are. */
  find(region: Region, found: Item[]): number {
    const { stack, boxes, items, children } = this;
    let count = 0;
    stack[0] = this.root;
    for (let depth = this.root === NONE ? 0 : 1; depth > 0; ) {
      const node = stack[--depth];
      const item = items[node];
      if (!region.meets(boxes, node * NODE + (item ? EXACT : 0))) continue;
      if (item) found[count++] = item;
      else {
        stack[depth++] = children[2 * node + 1];
        stack[depth++] = children[2 * node];
      }
    }
    sortStart(found, count, byId);
    return count;
  }

  private createNode(item: Item | null): number {
    const node = this.spare.pop() ?? this.items.length;
    if (node * NODE === this.boxes.length) {
      const grown = new Float64Array(2 * this.boxes.length);
      grown.set(this.boxes);
      this.boxes = grown;
    }
    this.items[node] = item;
    this.parents[node] = this.children[2 * node] = this.children[2 * node + 1] = NONE;
    this.heights[node] = 0;
    return node;
  }

  /** How much the sides of a node's box grow by taking in a leaf's, plus a little for being far from its middle. */
  private cost(node: number, leaf: number): number {
    const { boxes } = this;
    let cost = 0;
    for (let a = node * NODE, b = leaf * NODE, end = a + 3; a < end; a++, b++) {
      cost += Math.max(0, boxes[a] - boxes[b]) + Math.max(0, boxes[b + 3] - boxes[a + 3]);
      cost += Math.abs(boxes[a] + boxes[a + 3] - boxes[b] - boxes[b + 3]) / 16;
    }
    return cost;
  }

  private attach(leaf: number): void {
    const { children } = this;
    let sibling = this.root;
    if (sibling === NONE) {
      this.root = leaf;
      this.parents[leaf] = NONE;
      return;
    }
    while (!this.items[sibling]) {
      const first = children[2 * sibling];
      const second = children[2 * sibling + 1];
      sibling = this.cost(first, leaf) <= this.cost(second, leaf) ? first : second;
    }
    const joint = this.createNode(null);
    this.replace(sibling, joint);
    this.adopt(joint, 0, sibling);
    this.adopt(joint, 1, leaf);
    this.rebalance(joint);
  }

  private detach(leaf: number): void {
    const joint = this.parents[leaf];
    if (joint === NONE) {
      this.root = NONE;
      return;
    }
    const sibling = this.children[2 * joint] + this.children[2 * joint + 1] - leaf;
    this.replace(joint, sibling);
    this.spare.push(joint);
    this.rebalance(this.parents[sibling]);
  }

  private adopt(parent: number, side: number, child: number): void {
    if (parent === NONE) this.root = child;
    else this.children[2 * parent + side] = child;
    this.parents[child] = parent;
  }

  private replace(node: number, successor: number): void {
    const parent = this.parents[node];
    this.adopt(parent, parent !== NONE && this.children[2 * parent + 1] === node ? 1 : 0, successor);
  }

  /** From a node up to the root. Where one side is too deep, its deeper half changes places with the other side. */
  private rebalance(from: number): void {
    const { children, heights } = this;
    for (let node = from; node !== NONE; node = this.parents[node]) {
      const side = heights[children[2 * node + 1]] > heights[children[2 * node]] ? 1 : 0;
      const deep = children[2 * node + side];
      const shallow = children[2 * node + 1 - side];
      if (heights[deep] > heights[shallow] + 1) {
        const half = this.halfToRaise(deep, shallow);
        this.adopt(node, 1 - side, children[2 * deep + half]);
        this.adopt(deep, half, shallow);
        this.refit(deep);
      }
      this.refit(node);
    }
  }

  /** The deeper child, or of two alike the one that `newcomer` suits less. */
  private halfToRaise(node: number, newcomer: number): number {
    const first = this.children[2 * node];
    const second = this.children[2 * node + 1];
    const lead = this.heights[second] - this.heights[first] || this.cost(second, newcomer) - this.cost(first, newcomer);
    return lead > 0 ? 1 : 0;
  }

  private refit(node: number): void {
    const { boxes, children, heights } = this;
    const first = children[2 * node];
    const second = children[2 * node + 1];
    heights[node] = 1 + Math.max(heights[first], heights[second]);
    for (let i = 0; i < 3; i++) {
      boxes[node * NODE + i] = Math.min(boxes[first * NODE + i], boxes[second * NODE + i]);
      boxes[node * NODE + i + 3] = Math.max(boxes[first * NODE + i + 3], boxes[second * NODE + i + 3]);
    }
  }
}
