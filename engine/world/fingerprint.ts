import type { Piece } from './piece.ts';

const VIEW = new Float64Array(1);
const WORDS = new Uint32Array(VIEW.buffer);

/** A 64-bit hash that tells damage and difference. It is no defence against forgery. */
export class Hash {
  private low = 0x811c9dc5 | 0;
  private high = 0x1b873593;

  words(words: Uint32Array, from = 0, to = words.length): this {
    let { low, high } = this;
    for (let i = from; i < to; i++) {
      low = Math.imul(low ^ words[i], 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + words[i], 0x85ebca77);
      high ^= high >>> 13;
    }
    this.low = low;
    this.high = high;
    return this;
  }

  text(text: string): this {
    return this.words(Uint32Array.from({ length: text.length }, (_, i) => text.charCodeAt(i))).number(text.length);
  }

  number(value: number): this {
    VIEW[0] = value;
    return this.words(WORDS);
  }

  /** 53 of its bits, which a number holds exactly. */
  get value(): number {
    return (this.high >>> 11) * 0x100000000 + (this.low >>> 0);
  }
}

function wordsOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint32Array {
  return new Uint32Array(buffer, byteOffset, byteLength / 4);
}

function cached(work: (pieces: Piece[]) => number): (pieces: Piece[]) => number {
  const known = new WeakMap<Piece[], number>();
  return (pieces) => known.get(pieces) ?? (known.set(pieces, work(pieces)).get(pieces) as number);
}

/** Equal for levels that behave alike, bit for bit. */
export const exactFingerprint: (pieces: Piece[]) => number = cached((pieces) => {
  const hash = new Hash();
  for (const { vertices, indices, look, data, motion, ...rest } of pieces) {
    const { keyframes, ...timetable } = motion ?? {};
    hash
      .words(wordsOf(vertices))
      .words(indices)
      .text(JSON.stringify([rest, timetable]));
    for (const keys of Object.values(keyframes ?? {})) hash.words(wordsOf(keys));
  }
  return hash.value;
});

/** Equal for levels whose pieces have the same names, roles and places. Saved games hold it, so it must never change. */
export const lastingFingerprint: (pieces: Piece[]) => number = cached((pieces) => {
  const hash = new Hash();
  for (const { name, role, position, size } of pieces) {
    // The offset keeps a round figure, such as 0.125, away from where rounding could go either way.
    const centimetres = [...position, ...size].map((metres) => Math.floor(metres * 100 + 0.377));
    hash.text(JSON.stringify([name, role, centimetres]));
  }
  return hash.value;
});

const loaded = new Set<WeakRef<Piece[]>>();
const remembered = new WeakSet<Piece[]>();

/** A snapshot or a saved game names an added level by its fingerprint. This lets it be found, while anybody holds it. */
export function rememberLevel(pieces: Piece[]): void {
  if (remembered.has(pieces)) return;
  for (const level of loaded) if (!level.deref()) loaded.delete(level);
  remembered.add(pieces);
  loaded.add(new WeakRef(pieces));
}

export function findLevel(count: number, matches: (pieces: Piece[]) => boolean): Piece[] | undefined {
  return [...loaded].map((level) => level.deref()).find((pieces) => pieces?.length === count && matches(pieces));
}
