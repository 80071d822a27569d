import { Vector3 } from 'three';
import type { ModelPart } from '../../../world/look.ts';
import type { Geometry } from '../../../world/shapes.ts';
import { FARTHEST } from '../limits.ts';
import type { Pacer } from '../pacer.ts';

/** Corners handled between two chances for the window to draw. */
const BATCH = 30_000;

function cornerCount({ geometry }: ModelPart): number {
  const { count } = geometry.index ?? geometry.attributes.position;
  return count - (count % 3);
}

function isInRange({ x, y, z }: Vector3): boolean {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= FARTHEST;
}

class Baker {
  readonly vertices: Float64Array;
  readonly indices: Uint32Array;
  readonly low = new Vector3(Infinity, Infinity, Infinity);
  readonly high = new Vector3(-Infinity, -Infinity, -Infinity);
  vertexCount = 0;
  indexCount = 0;
  /** Triangles with a corner that is missing, not a number, or out of range. */
  broken = 0;
  /** Corners that are in range until they are placed. */
  tooFar = 0;
  /** For each vertex of a part, one more than its index here. Those up to `first` are left from earlier parts. */
  private readonly slots: Uint32Array;
  private first = 0;
  private readonly point = new Vector3();

  constructor(parts: ModelPart[]) {
    let [vertices, corners, largest] = [0, 0, 0];
    for (const part of parts) {
      const { count } = part.geometry.attributes.position;
      // Many meshes may share one list of vertices, each using a few of them.
      vertices += Math.min(count, cornerCount(part));
      corners += cornerCount(part);
      largest = Math.max(largest, count);
    }
    this.vertices = new Float64Array(3 * vertices);
    this.indices = new Uint32Array(corners);
    this.slots = new Uint32Array(largest);
  }

  add(part: ModelPart, from: number, to: number): void {
    if (from === 0) this.first = this.vertexCount;
    // Mirroring turns triangles inside out, and the search for a spawn goes by which side is up.
    const second = part.matrix.determinant() < 0 ? 2 : 1;
    for (let corner = from; corner < to; corner += 3) {
      const a = this.place(part, corner);
      const b = this.place(part, corner + second);
      const c = this.place(part, corner + 3 - second);
      if (a < 0 || b < 0 || c < 0) this.broken++;
      else if (a !== b && b !== c && c !== a) {
        this.indices[this.indexCount++] = a;
        this.indices[this.indexCount++] = b;
        this.indices[this.indexCount++] = c;
      }
    }
  }

  private place({ geometry, matrix }: ModelPart, corner: number): number {
    const { position } = geometry.attributes;
    const vertex = geometry.index ? geometry.index.getX(corner) : corner;
    if (this.slots[vertex] > this.first) return this.slots[vertex] - 1;
    if (!(vertex >= 0 && vertex < position.count)) return -1;
    const point = this.point.fromBufferAttribute(position, vertex);
    const wasInRange = isInRange(point);
    if (!isInRange(point.applyMatrix4(matrix))) {
      if (wasInRange) this.tooFar++;
      return -1;
    }
    point.toArray(this.vertices, 3 * this.vertexCount);
    this.low.min(point);
    this.high.max(point);
    this.slots[vertex] = ++this.vertexCount;
    return this.vertexCount - 1;
  }
}

export interface Baked extends Geometry {
  centre: Vector3;
  broken: number;
  tooFar: number;
}

/** The triangles of some meshes as one list, each placed by its matrix, exactly as it is drawn. */
export async function bake(parts: ModelPart[], pacer: Pacer, onTriangles: (count: number) => void): Promise<Baked> {
  const baker = new Baker(parts);
  for (const part of parts) {
    const corners = cornerCount(part);
    for (let from = 0; from < corners; from += BATCH) {
      const to = Math.min(corners, from + BATCH);
      baker.add(part, from, to);
      onTriangles((to - from) / 3);
      await pacer.breathe();
    }
  }
  const { vertices, indices, low, high, broken, tooFar } = baker;
  return {
    shape: 'mesh',
    size: high.clone().sub(low).toArray(),
    vertices: vertices.subarray(0, 3 * baker.vertexCount),
    indices: indices.subarray(0, baker.indexCount),
    centre: high.clone().add(low).divideScalar(2),
    broken,
    tooFar,
  };
}
