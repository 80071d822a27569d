import { Box3, Matrix4, type Quaternion, Vector3 } from 'three';
import { NORMAL, STRIDE, type TriangleList } from '../../collision/triangles.ts';

/** A convex polyhedron in a piece's own frame. */
export interface Hull {
  vertices: Vector3[];
  /** For each face, its vertices, anticlockwise as seen from outside. */
  loops: number[][];
}

const ONE = new Vector3(1, 1, 1);
const placing = new Matrix4();

/** A convex polyhedron in flat arrays. A lone triangle is one too, with two faces back to back. */
export class Convex {
  /** Three numbers a vertex. */
  readonly points: Float64Array;
  /** Four numbers a face: its normal, and how far along that it lies. */
  readonly planes: Float64Array;
  /** For each face, where its corners are in `points`. */
  readonly loops: Int32Array[];
  /** Four numbers an edge: where its ends are in `points`, and where its two faces are in `planes`. */
  readonly edges: Int32Array;
  /** A point inside. */
  readonly centre = new Vector3();
  readonly bounds = new Box3();

  constructor({ vertices, loops }: Hull) {
    this.points = Float64Array.from(vertices.flatMap((vertex) => vertex.toArray()));
    this.loops = loops.map((loop) => Int32Array.from(loop, (vertex) => 3 * vertex));
    for (const vertex of vertices) this.centre.addScaledVector(vertex, 1 / vertices.length);
    this.planes = Float64Array.from(
      loops.flatMap((loop) => {
        const [first, ...rest] = loop.map((vertex) => vertices[vertex]);
        const spokes = rest.map((corner) => corner.clone().sub(first));
        const normal = new Vector3();
        for (let i = 1; i < spokes.length; i++) normal.add(spokes[i - 1].clone().cross(spokes[i]));
        return [...normal.normalize().toArray(), normal.dot(first)];
      }),
    );
    const owners = new Map<string, number>();
    const edges: number[] = [];
    this.loops.forEach((loop, face) => {
      loop.forEach((from, i) => {
        const to = loop[(i + 1) % loop.length];
        const twin = owners.get(`${to} ${from}`);
        if (twin === undefined) owners.set(`${from} ${to}`, face);
        else edges.push(from, to, 4 * face, 4 * twin);
      });
    });
    this.edges = Int32Array.from(edges);
  }

  /** Becomes `shape`, which was made from the same hull, turned and then moved. */
  place(shape: Convex, position: Vector3, quaternion: Quaternion): void {
    const { points, planes } = this;
    const m = placing.compose(position, quaternion, ONE).elements;
    const { points: ownPoints, planes: ownPlanes } = shape;
    const { min, max } = this.bounds.makeEmpty();
    for (let at = 0; at < points.length; at += 3) {
      const x = m[0] * ownPoints[at] + m[4] * ownPoints[at + 1] + m[8] * ownPoints[at + 2] + m[12];
      const y = m[1] * ownPoints[at] + m[5] * ownPoints[at + 1] + m[9] * ownPoints[at + 2] + m[13];
      const z = m[2] * ownPoints[at] + m[6] * ownPoints[at + 1] + m[10] * ownPoints[at + 2] + m[14];
      points[at] = x;
      points[at + 1] = y;
      points[at + 2] = z;
      if (x < min.x) min.x = x;
      if (x > max.x) max.x = x;
      if (y < min.y) min.y = y;
      if (y > max.y) max.y = y;
      if (z < min.z) min.z = z;
      if (z > max.z) max.z = z;
    }
    for (let at = 0; at < planes.length; at += 4) {
      const x = m[0] * ownPlanes[at] + m[4] * ownPlanes[at + 1] + m[8] * ownPlanes[at + 2];
      const y = m[1] * ownPlanes[at] + m[5] * ownPlanes[at + 1] + m[9] * ownPlanes[at + 2];
      const z = m[2] * ownPlanes[at] + m[6] * ownPlanes[at + 1] + m[10] * ownPlanes[at + 2];
      planes[at] = x;
      planes[at + 1] = y;
      planes[at + 2] = z;
      planes[at + 3] = ownPlanes[at + 3] + x * m[12] + y * m[13] + z * m[14];
    }
    this.centre.copy(shape.centre).applyMatrix4(placing);
  }
}

/** A shape for `readTriangle` to fill. */
export function createFacet(): Convex {
  const loop = [0, 1, 2];
  return new Convex({ vertices: loop.map(() => new Vector3()), loops: [loop, loop.toReversed()] });
}

export function readTriangle({ data }: TriangleList, index: number, facet: Convex): Convex {
  const { points, planes, centre } = facet;
  const at = index * STRIDE;
  for (let i = 0; i < 9; i += 3) {
    points[i] = data[at + i];
    points[i + 1] = data[at + i + 1];
    points[i + 2] = data[at + i + 2];
  }
  const x = data[at + NORMAL];
  const y = data[at + NORMAL + 1];
  const z = data[at + NORMAL + 2];
  const level = x * points[0] + y * points[1] + z * points[2];
  planes[0] = x;
  planes[1] = y;
  planes[2] = z;
  planes[3] = level;
  planes[4] = -x;
  planes[5] = -y;
  planes[6] = -z;
  planes[7] = -level;
  centre.x = (points[0] + points[3] + points[6]) / 3;
  centre.y = (points[1] + points[4] + points[7]) / 3;
  centre.z = (points[2] + points[5] + points[8]) / 3;
  return facet;
}
