/** A message that breaks the protocol. Its text says how. */
export class ProtocolError extends Error {}

/** Seven bits to a byte, so this many hold any count or tick. */
const LONGEST_NUMBER = 7;
const DOUBLE = new DataView(new ArrayBuffer(8));

/** Whole numbers take as few bytes as their size needs. */
export class Writer {
  private readonly bytes: number[] = [];

  count(value: number): this {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes.push((rest % 128) + 128);
    this.bytes.push(rest);
    return this;
  }

  signed(value: number): this {
    return this.count(value < 0 ? -2 * value - 1 : 2 * value);
  }

  double(value: number): this {
    DOUBLE.setFloat64(0, value);
    for (let i = 0; i < 8; i++) this.bytes.push(DOUBLE.getUint8(i));
    return this;
  }

  text(text: string): this {
    const bytes = new TextEncoder().encode(text);
    this.count(bytes.length);
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  /** What has been written, followed by `tail`. */
  finish(tail: ArrayLike<number> = []): Uint8Array {
    const whole = new Uint8Array(this.bytes.length + tail.length);
    whole.set(this.bytes);
    whole.set(tail, this.bytes.length);
    return whole;
  }
}

/** Every number is read with its limit. Whatever is wrong throws a `ProtocolError`. */
export class Reader {
  private at = 0;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  count(most: number = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let i = 0, scale = 1; i < LONGEST_NUMBER; i++, scale *= 128) {
      const byte = this.bytes[this.skip(1)];
      value += (byte % 128) * scale;
      if (value > most) break;
      if (byte < 128) return value;
    }
    throw new ProtocolError('a number is out of range');
  }

  signed(most: number): number {
    const value = this.count(2 * most);
    return value % 2 ? -(value + 1) / 2 : value / 2;
  }

  double(): number {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset).getFloat64(this.skip(8));
  }

  text(mostBytes: number): string {
    const from = this.skip(this.count(mostBytes));
    return new TextDecoder().decode(this.bytes.subarray(from, this.at));
  }

  list<Item>(most: number, read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.count(most); left > 0; left--) items.push(read());
    return items;
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.skip(this.bytes.length - this.at));
  }

  end(): void {
    if (this.at < this.bytes.length) throw new ProtocolError('a message is longer than its contents');
  }

  private skip(length: number): number {
    if (this.at + length > this.bytes.length) throw new ProtocolError('a message is cut short');
    this.at += length;
    return this.at - length;
  }
}
