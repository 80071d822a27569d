/** Width of a strip, in metres: about that of a character's surroundings. */
const WIDTH = 2;
/** Strips along each axis. They repeat, so a level of any size fits. */
const STRIPS = 64;

/**
 * For the strips across X and those across Z, one bit for each box that reaches into it. A box can meet another only
 * if it shares a strip both ways, so a crowd is searched 32 boxes at a time, and always in the boxes' own order.
 */
export class Strips {
  /** By word of slots, then axis, then strip. */
  private bits = new Int32Array(0);
  /** For each slot and axis: the first strip, and how many. */
  private spans = new Int32Array(0);

  /** Files the box whose low and high corners start at `slot * 6`. */
  file(slot: number, boxes: Float64Array): void {
    if (slot * 4 >= this.spans.length) this.grow(slot);
    const { spans } = this;
    for (let side = 0; side < 2; side++) {
      const at = slot * 4 + side * 2;
      const first = firstStrip(boxes, slot * 6 + side * 2);
      const count = stripCount(boxes, slot * 6 + side * 2);
      if (first === spans[at] && count === spans[at + 1]) continue;
      this.flip(slot, side);
      spans[at] = first;
      spans[at + 1] = count;
      this.flip(slot, side);
    }
  }

  /** Of the 32 slots from `word * 32` on, those that may meet a box. */
  near(word: number, box: Float64Array): number {
    const across = this.along(word, 0, box);
    return across === 0 ? 0 : across & this.along(word, 1, box);
  }

  private along(word: number, side: number, box: Float64Array): number {
    const row = (word * 2 + side) * STRIPS;
    const first = firstStrip(box, side * 2);
    let found = 0;
    for (let i = stripCount(box, side * 2) - 1; i >= 0; i--) found |= this.bits[row + ((first + i) % STRIPS)];
    return found;
  }

  private flip(slot: number, side: number): void {
    const row = ((slot >> 5) * 2 + side) * STRIPS;
    const first = this.spans[slot * 4 + side * 2];
    const count = this.spans[slot * 4 + side * 2 + 1];
    for (let i = 0; i < count; i++) this.bits[row + ((first + i) % STRIPS)] ^= 1 << (slot & 31);
  }

  private grow(slot: number): void {
    const { bits, spans } = this;
    const words = 2 * (slot >> 5) + 1;
    this.bits = new Int32Array(words * 2 * STRIPS);
    this.bits.set(bits);
    this.spans = new Int32Array(words * 32 * 4);
    this.spans.set(spans);
  }
}

function firstStrip(boxes: Float64Array, at: number): number {
  return Math.floor(boxes[at] / WIDTH) & (STRIPS - 1);
}

function stripCount(boxes: Float64Array, at: number): number {
  return Math.min(STRIPS, Math.floor(boxes[at + 3] / WIDTH) - Math.floor(boxes[at] / WIDTH) + 1) | 0;
}
