import { Vector3 } from 'three';
import { cos, sin } from '../../../maths/portable.ts';

/** A place where one shape touches another, or may within this tick. */
export interface PropTouch {
  /** On the shape that is being tested. */
  readonly point: Vector3;
  /** Away from the other shape. */
  readonly normal: Vector3;
  /** Metres between the two along the normal. Negative where they overlap. */
  gap: number;
  /** The gap that the tick's motion would leave. */
  finalGap: number;
  /** For the caller, to note which triangle of its list was touched. */
  triangle: number;
  kept: boolean;
}

/** Normals nearer than this, as a cosine, belong to one nearby of contact. */
const SAME_PATCH = 0.9;
/**
 * A nearby keeps the touch that each of these tilts would meet first: a tremble and a rock (in radians), in each of six
 * directions. Six find every corner of 120° or less. The odd start avoids ties along a box's edges.
 */
const TREMBLE = 0.004;
const ROCK = 0.15;
const COSINES = Float64Array.from([0, 1, 2], (i) => cos(0.3 + (i * Math.PI) / 3));
const SINES = Float64Array.from([0, 1, 2], (i) => sin(0.3 + (i * Math.PI) / 3));
/** Metres. Touches nearer together than this are one. */
const SAME_SPOT = 0.002;

const across = new Vector3();
const along = new Vector3();
const way = new Vector3();
const winners = new Int32Array(12);

/** Makes `across` and `along` unit vectors, square to `normal` and to each other. */
export function tangentsOf(normal: Vector3, across: Vector3, along: Vector3): void {
  if (Math.abs(normal.x) < 0.8) across.set(0, normal.z, -normal.y).normalize();
  else across.set(-normal.z, 0, normal.x).normalize();
  along.crossVectors(normal, across);
}

/** Notes in `winners` which touch a tremble and a rock meet first, in one direction and in its opposite. */
function findWinners(flat: Float64Array, size: number, direction: number): void {
  const cosine = COSINES[direction];
  const sine = SINES[direction];
  let trembleOut = Infinity;
  let trembleBack = Infinity;
  let rockOut = Infinity;
  let rockBack = Infinity;
  for (let i = 0; i < size; i++) {
    const out = cosine * flat[3 * i] + sine * flat[3 * i + 1];
    const gap = flat[3 * i + 2];
    if (gap - TREMBLE * out < trembleOut) {
      trembleOut = gap - TREMBLE * out;
      winners[direction] = i;
    }
    if (gap + TREMBLE * out < trembleBack) {
      trembleBack = gap + TREMBLE * out;
      winners[direction + 3] = i;
    }
    if (gap - ROCK * out < rockOut) {
      rockOut = gap - ROCK * out;
      winners[direction + 6] = i;
    }
    if (gap + ROCK * out < rockBack) {
      rockBack = gap + ROCK * out;
      winners[direction + 9] = i;
    }
  }
}

/** A question to the contact tests, and their answers. Entries are reused. */
export class Touches {
  /** How far the tested shape moves in this tick, relative to the other. */
  readonly motion = new Vector3();
  /** The motion that is expected once the first impact has turned it aside. */
  readonly deflected = new Vector3();
  /** Metres. Gaps up to this are reported, for what `motion` leaves out: turning, gravity and knocks. */
  margin = 0.5;
  count = 0;
  readonly list: PropTouch[] = [];
  private readonly keptPoints: Vector3[] = [];
  private keptCount = 0;
  /** For each touch of a nearby: its place across and along the nearby, and its final gap. */
  private flat = new Float64Array(0);

  /** Returns the entry to fill in, which counts once `accept` is called. */
  next(): PropTouch {
    if (this.count === this.list.length) {
      this.list.push({
        point: new Vector3(),
        normal: new Vector3(),
        gap: 0.5,
        finalGap: 0.5,
        triangle: 0,
        kept: false,
      });
    }
    return this.list[this.count];
  }

  accept(touch: PropTouch): void {
    touch.finalGap = touch.gap + Math.min(0, touch.normal.dot(this.motion));
    if (touch.finalGap <= this.margin) this.count++;
  }

  /** Whether every touch belongs to the nearby that has this normal. */
  allFace(normal: Vector3): boolean {
    for (let i = 0; i < this.count; i++) if (this.list[i].normal.dot(normal) < SAME_PATCH) return false;
    return true;
  }

  /** Keeps, of each nearby, only the few touches that can bear weight. A floor of small triangles gives hundreds. */
  thin(): void {
    const { list } = this;
    for (let i = 0; i < this.count; i++) list[i].kept = false;
    let done = 0;
    while (done < this.count) {
      const first = this.deepest(done);
      const { x, y, z } = first.normal;
      const start = done;
      for (let i = done; i < this.count; i++) {
        const { normal } = list[i];
        if (normal.x * x + normal.y * y + normal.z * z < SAME_PATCH) continue;
        if (i > done) this.swap(i, done);
        done++;
      }
      this.keepOutline(first, start, done - start);
    }
    this.dropUnkept();
  }

  /** Drops touches that lie behind a nearer one's plane. To a round shape, a floor's seams would be bumps. */
  dropHidden(): void {
    for (let i = 0; i < this.count; i++) {
      let nearest = i;
      for (let j = i + 1; j < this.count; j++) if (this.list[j].gap < this.list[nearest].gap) nearest = j;
      this.swap(i, nearest);
      const touch = this.list[i];
      touch.kept = true;
      way.copy(touch.point).addScaledVector(touch.normal, -touch.gap);
      for (let j = 0; j < i && touch.kept; j++) {
        const { kept, point, normal, gap } = this.list[j];
        if (kept && across.subVectors(way, point).dot(normal) + gap < SAME_SPOT) touch.kept = false;
      }
    }
    this.dropUnkept();
  }

  private deepest(from: number): PropTouch {
    let deepest = this.list[from];
    for (let i = from; i < this.count; i++) if (this.list[i].finalGap < deepest.finalGap) deepest = this.list[i];
    return deepest;
  }

  private keepOutline(deepest: PropTouch, start: number, size: number): void {
    const { list } = this;
    tangentsOf(deepest.normal, across, along);
    if (this.flat.length < 3 * size) this.flat = new Float64Array(6 * size);
    const { flat } = this;
    for (let i = 0; i < size; i++) {
      const { point, finalGap } = list[start + i];
      flat[3 * i] = point.x * across.x + point.y * across.y + point.z * across.z;
      flat[3 * i + 1] = point.x * along.x + point.y * along.y + point.z * along.z;
      flat[3 * i + 2] = finalGap;
    }
    for (let direction = 0; direction < 3; direction++) findWinners(flat, size, direction);
    let lowestKept = Infinity;
    this.keptCount = 0;
    for (let t = 0; t < winners.length; t++) {
      lowestKept = Math.min(lowestKept, list[start + winners[t]].finalGap);
      this.keep(list[start + winners[t]]);
    }
    if (deepest.finalGap < lowestKept - SAME_SPOT / 10) this.keep(deepest);
  }

  private keep(touch: PropTouch): void {
    if (touch.kept) return;
    const { point } = touch;
    for (let i = 0; i < this.keptCount; i++) {
      const { x, y, z } = this.keptPoints[i];
      if ((x - point.x) ** 2 + (y - point.y) ** 2 + (z - point.z) ** 2 < SAME_SPOT * SAME_SPOT) return;
    }
    this.keptPoints[this.keptCount++] = touch.point;
    touch.kept = true;
  }

  private dropUnkept(): void {
    let kept = 0;
    for (let i = 0; i < this.count; i++) if (this.list[i].kept) this.swap(i, kept++);
    this.count = kept;
  }

  private swap(i: number, j: number): void {
    const touch = this.list[i];
    this.list[i] = this.list[j];
    this.list[j] = touch;
  }
}
