import { Vector3 } from 'three';
import { encloses, HIGH, LOW, NORMAL, STRIDE, type TriangleList } from './triangles.ts';

/** A sphere let straight down: the question, then the answer. It has a closed form, unlike a general sweep. */
export interface Drop {
  readonly from: Vector3;
  radius: number;
  /** Before: the lowest height of the centre that is of interest. After: the height at which it rests. */
  rest: number;
  readonly point: Vector3;
  readonly normal: Vector3;
  triangle: number;
  /** It rests on the inside of a face, and not on an edge or a corner. */
  onFace: boolean;
  /** Something in the sphere's column lies above where it started, or overlaps it there. */
  overhead: boolean;
}

export function createDrop(): Drop {
  const [from, point, normal] = [new Vector3(), new Vector3(), new Vector3()];
  return { from, radius: 0.5, rest: 0.5, point, normal, triangle: -1, onFace: false, overhead: false };
}

/** An edge must be higher than a face by this, in metres, or a seam in a flat floor would count as an edge. */
const FACE_PREFERENCE = 1e-9;
/** Faces with a normal flatter than this are upright: only their edges can be rested on. */
const UPRIGHT = 1e-6;
/** In m². */
const ROUNDING = 1e-8;

const contact = new Vector3();

function dropOnEdges(data: Float64Array, triangle: number, drop: Drop): void {
  const { from, radius } = drop;
  const at = triangle * STRIDE;
  let highest = -Infinity;
  for (let start = at + 6, end = at; end < at + 9; start = end, end += 3) {
    const edgeX = data[end] - data[start];
    const edgeY = data[end + 1] - data[start + 1];
    const edgeZ = data[end + 2] - data[start + 2];
    const run = Math.sqrt(edgeX * edgeX + edgeZ * edgeZ);
    if (run === 0) continue;
    // The upright plane through the edge cuts the sphere in a circle, which rests on the edge.
    const x = from.x - data[start];
    const z = from.z - data[start + 2];
    const aside = (x * edgeZ - z * edgeX) / run;
    const circleSquared = radius * radius - aside * aside;
    if (circleSquared <= 0) continue;
    const below = (x * edgeX + z * edgeZ) / run;
    const uphill = edgeY * Math.sqrt(circleSquared / (run * run + edgeY * edgeY));
    const along = Math.min(run, Math.max(0, below + uphill));
    const riseSquared = circleSquared - (along - below) * (along - below);
    if (riseSquared <= 0) continue;
    const height = data[start + 1] + (edgeY * along) / run;
    const rest = height + Math.sqrt(riseSquared);
    if (rest <= highest) continue;
    highest = rest;
    contact.x = data[start] + (edgeX * along) / run;
    contact.y = height;
    contact.z = data[start + 2] + (edgeZ * along) / run;
  }
  if (highest > from.y) drop.overhead = true;
  if (highest > from.y || highest <= drop.rest + FACE_PREFERENCE) return;
  drop.rest = highest;
  drop.triangle = triangle;
  drop.onFace = false;
  drop.point.copy(contact);
}

/** Whether a triangle's box could stop the sphere above where it rests so far. */
function mayHold(data: Float64Array, at: number, { from, radius, rest }: Drop): boolean {
  const y = rest - data[at + HIGH + 1];
  // The distance beyond either side, without a branch to mispredict.
  const left = data[at + LOW] - from.x;
  const right = from.x - data[at + HIGH];
  const back = data[at + LOW + 2] - from.z;
  const front = from.z - data[at + HIGH + 2];
  const x = left + Math.abs(left) + right + Math.abs(right);
  const z = back + Math.abs(back) + front + Math.abs(front);
  const up = y + Math.abs(y);
  return x * x + up * up + z * z < 4 * radius * radius + ROUNDING;
}

/** Triangles that no face contact settled, for the second pass. */
let undecided = new Uint32Array(256);

/** Faces come first: the height that they give rules out most edges without a square root. */
export function dropSphere({ data, count }: TriangleList, drop: Drop): boolean {
  const { from, radius } = drop;
  const lowX = from.x - radius;
  const lowZ = from.z - radius;
  const highX = from.x + radius;
  const highZ = from.z + radius;
  if (undecided.length < count) undecided = new Uint32Array(count * 2);
  let pending = 0;
  drop.triangle = -1;
  drop.overhead = false;
  for (let triangle = 0, at = 0; triangle < count; triangle++, at += STRIDE) {
    if (data[at + HIGH] < lowX || data[at + LOW] > highX) continue;
    if (data[at + HIGH + 2] < lowZ || data[at + LOW + 2] > highZ) continue;
    if (!mayHold(data, at, drop)) continue;
    const side = data[at + NORMAL + 1] < 0 ? -1 : 1;
    const x = data[at + NORMAL] * side;
    const y = data[at + NORMAL + 1] * side;
    const z = data[at + NORMAL + 2] * side;
    const aside = (from.x - data[at]) * x + (from.z - data[at + 2]) * z;
    if (y > UPRIGHT) {
      const rest = data[at + 1] + (radius - aside) / y;
      if (rest <= drop.rest) continue;
      contact.x = from.x - x * radius;
      contact.y = rest - y * radius;
      contact.z = from.z - z * radius;
      if (encloses(data, at, contact)) {
        if (rest > from.y) {
          drop.overhead = true;
          continue;
        }
        drop.rest = rest;
        drop.triangle = triangle;
        drop.onFace = true;
        drop.point.copy(contact);
        continue;
      }
    } else if (Math.abs(aside) >= radius) continue;
    undecided[pending++] = triangle;
  }
  for (let i = 0; i < pending; i++) {
    if (mayHold(data, undecided[i] * STRIDE, drop)) dropOnEdges(data, undecided[i], drop);
  }
  if (drop.triangle < 0) return false;
  drop.normal.x = (from.x - drop.point.x) / radius;
  drop.normal.y = (drop.rest - drop.point.y) / radius;
  drop.normal.z = (from.z - drop.point.z) / radius;
  return true;
}
