// State as a flat list of numbers. Both sides know the shape of what is written, so names and types are mostly left out.
import { Quaternion, Vector3 } from 'three';
import { Solid } from './solid.ts';
import { restored } from './state.ts';
import type { World } from './world.ts';

/** What a value is, where the reader cannot know. */
const Type = {
  null: 0,
  false: 1,
  true: 2,
  number: 3,
  string: 4,
  vector: 5,
  quaternion: 6,
  solid: 7,
  array: 8,
  set: 9,
  record: 10,
} as const;
const DEEPEST = 32;
const NO_SOLID = -1;

type Fields = Record<string, unknown>;

export class TapeWriter {
  numbers = new Float64Array(1024);
  length = 0;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  number(value: number): void {
    this.reserve(1);
    this.numbers[this.length++] = value;
  }

  vector({ x, y, z }: { x: number; y: number; z: number }): void {
    this.reserve(3);
    this.numbers[this.length++] = x;
    this.numbers[this.length++] = y;
    this.numbers[this.length++] = z;
  }

  quaternion(value: { x: number; y: number; z: number; w: number }): void {
    this.vector(value);
    this.number(value.w);
  }

  /** The first `count` numbers of a list, without the count. */
  run(list: ArrayLike<number>, count = list.length): void {
    this.reserve(count);
    if (count === list.length) this.numbers.set(list, this.length);
    else for (let i = 0; i < count; i++) this.numbers[this.length + i] = list[i];
    this.length += count;
  }

  /** Three UTF-16 units to a number. */
  string(text: string): void {
    this.number(text.length);
    for (let i = 0; i < text.length; i += 3) {
      this.number(
        (text.charCodeAt(i) * 0x10000 + (text.charCodeAt(i + 1) | 0)) * 0x10000 + (text.charCodeAt(i + 2) | 0),
      );
    }
  }

  /** State whose every field keeps its type. A field that may be null holds a solid. */
  fixed(state: object): void {
    for (const key in state) {
      const value = (state as Fields)[key];
      if (typeof value === 'number') this.number(value);
      else if (typeof value === 'boolean') this.number(value ? 1 : 0);
      else if (value instanceof Vector3) this.vector(value);
      else if (typeof value === 'string') this.string(value);
      else if (value === null || value instanceof Solid) this.solid(value);
      else if (value instanceof Quaternion) this.quaternion(value);
      else if (Array.isArray(value) || value instanceof Set) this.any(value, key);
      else this.fixed(value as object);
    }
  }

  /** State whose fields are fixed, and may each hold anything. */
  fields(state: object): void {
    for (const key in state) this.any((state as Fields)[key], key);
  }

  any(value: unknown, name: string, depth = 0): void {
    if (depth > DEEPEST) throw new TypeError(`The state "${name}" is nested too deeply, or holds itself.`);
    const type = typeOf(value, name);
    this.number(type);
    if (type === Type.number) this.number(value as number);
    else if (type === Type.string) this.string(value as string);
    else if (type === Type.vector) this.vector(value as Vector3);
    else if (type === Type.quaternion) this.quaternion(value as Quaternion);
    else if (type === Type.solid) this.solid(value as Solid);
    else if (type >= Type.array) {
      const items = type === Type.record ? Object.entries(value as object).flat() : [...(value as Iterable<unknown>)];
      this.number(items.length);
      for (const item of items) this.any(item, name, depth + 1);
    }
  }

  private solid(solid: Solid | null): void {
    this.number(solid && this.world.solid(solid.id) === solid ? solid.id : NO_SOLID);
  }

  private reserve(count: number): void {
    if (this.length + count <= this.numbers.length) return;
    const grown = new Float64Array(2 * (this.length + count));
    grown.set(this.numbers);
    this.numbers = grown;
  }
}

function typeOf(value: unknown, name: string): number {
  if (typeof value === 'number') return Type.number;
  if (typeof value === 'boolean') return value ? Type.true : Type.false;
  if (value === null || value === undefined) return Type.null;
  if (typeof value === 'string') return Type.string;
  if (Array.isArray(value)) return Type.array;
  if (value instanceof Vector3) return Type.vector;
  if (value instanceof Quaternion) return Type.quaternion;
  if (value instanceof Solid) return Type.solid;
  if (value instanceof Set) return Type.set;
  if (Object.getPrototypeOf(value) === Object.prototype) return Type.record;
  throw new TypeError(`The state "${name}" holds something that is no plain data, so it cannot be saved.`);
}

/** Reads what a `TapeWriter` wrote, into live state. It throws at anything that cannot be right. */
export class TapeReader {
  private at = 0;
  private readonly numbers: Float64Array;
  private readonly world: World;

  constructor(world: World, numbers: Float64Array) {
    this.world = world;
    this.numbers = numbers;
  }

  get isAtEnd(): boolean {
    return this.at === this.numbers.length;
  }

  number(): number {
    const value = this.numbers[this.at++];
    if (!Number.isFinite(value)) throw new RangeError('it ends early, or holds a number that is none');
    return value;
  }

  count(most = this.numbers.length - this.at): number {
    const count = this.number();
    if (!Number.isInteger(count) || count < 0 || count > most) throw new RangeError('it holds a count that cannot be');
    return count;
  }

  vector<Point extends { set(x: number, y: number, z: number): unknown }>(out: Point): Point {
    out.set(this.number(), this.number(), this.number());
    return out;
  }

  quaternion<Turn extends { set(x: number, y: number, z: number, w: number): unknown }>(out: Turn): Turn {
    out.set(this.number(), this.number(), this.number(), this.number());
    return out;
  }

  run(out: number[] | Float64Array, count: number): void {
    for (let i = 0; i < count; i++) out[i] = this.number();
  }

  /** Passes over these very numbers, if they come next. */
  skip(expected: Float64Array): boolean {
    const { numbers, at } = this;
    for (let i = 0; i < expected.length; i++) if (!Object.is(numbers[at + i], expected[i])) return false;
    this.at += expected.length;
    return true;
  }

  string(): string {
    const length = this.count(3 * (this.numbers.length - this.at));
    let text = '';
    while (text.length < length) {
      const units = this.number();
      text += String.fromCharCode(units / 0x100000000, units / 0x10000, units);
    }
    return text.slice(0, length);
  }

  fixed(state: object): void {
    const fields = state as Fields;
    for (const key in fields) {
      const live = fields[key];
      if (typeof live === 'number') fields[key] = this.number();
      else if (typeof live === 'boolean') fields[key] = this.number() === 1;
      else if (live instanceof Vector3) this.vector(live);
      else if (typeof live === 'string') fields[key] = this.string();
      else if (live === null || live instanceof Solid) fields[key] = this.solid();
      else if (live instanceof Quaternion) this.quaternion(live);
      else if (Array.isArray(live) || live instanceof Set) this.list(live);
      else this.fixed(live as object);
    }
  }

  fields(state: object): void {
    for (const key in state) (state as Fields)[key] = restored((state as Fields)[key], this.any());
  }

  any(depth = 0): unknown {
    const type = this.count(Type.record);
    if (type <= Type.true) return type === Type.null ? null : type === Type.true;
    // A maker's own number may be infinite.
    if (type === Type.number) return this.numbers[this.at++] ?? this.number();
    if (type === Type.string) return this.string();
    if (type === Type.vector) return this.vector(new Vector3());
    if (type === Type.quaternion) return this.quaternion(new Quaternion());
    if (type === Type.solid) return this.solid();
    if (depth > DEEPEST) throw new RangeError('it is nested too deeply');
    const items: unknown[] = [];
    for (let left = this.count(); left > 0; left--) items.push(this.any(depth + 1));
    if (type === Type.record)
      return Object.fromEntries(items.flatMap((key, i) => (i % 2 ? [] : [[key, items[i + 1]]])));
    return type === Type.set ? new Set(items) : items;
  }

  private list(live: unknown[] | Set<unknown>): void {
    if (restored(live, this.any()) !== live) throw new RangeError('it holds something else in place of a list');
  }

  private solid(): Solid | null {
    const id = this.number();
    const solid = id === NO_SOLID ? null : this.world.solid(id);
    if (id !== NO_SOLID && !solid) throw new RangeError('it names a piece that is not there');
    return solid;
  }
}
