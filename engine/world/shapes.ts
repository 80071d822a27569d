import type { Triple } from '../maths/units.ts';
import type { Piece } from './piece.ts';

/** Corner `i` of a box lies on the positive side of X, Y and Z where bits 0, 1 and 2 of `i` are set. */
const BOX_INDICES = new Uint32Array([
  0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
]);

export type Geometry = Pick<Piece, 'shape' | 'size' | 'vertices' | 'indices'>;

export function boxGeometry(size: Triple): Geometry {
  const vertices = Float64Array.from({ length: 24 }, (_, i) => {
    const axis = i % 3;
    return ((Math.floor(i / 3) >> axis) & 1 ? 0.5 : -0.5) * size[axis];
  });
  return { shape: 'box', size, vertices, indices: BOX_INDICES };
}

export function meshGeometry(vertices: Piece['vertices'], indices: Uint32Array): Geometry {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (let i = 0; i < vertices.length; i++) {
    low[i % 3] = Math.min(low[i % 3], vertices[i]);
    high[i % 3] = Math.max(high[i % 3], vertices[i]);
  }
  const extent = (axis: number): number => Math.max(0, high[axis] - low[axis]);
  return { shape: 'mesh', size: [extent(0), extent(1), extent(2)], vertices, indices };
}

/** A fixed, solid piece at the origin, but for what `properties` says. */
export function createPiece(geometry: Geometry, properties: Partial<Piece> = {}): Piece {
  return {
    name: null,
    position: [0, 0, 0],
    rotation: [0, 0, 0],
    solid: true,
    role: null,
    surface: 'stone',
    layer: 'default',
    mass: 0,
    hinge: null,
    motion: null,
    order: 0,
    respawn: null,
    required: properties.role === 'checkpoint',
    zone: null,
    driven: false,
    launch: null,
    oneWay: false,
    grip: 1,
    surfaceVelocity: null,
    data: {},
    look: { visible: true, form: geometry.shape, color: null, material: null, text: null, parts: [] },
    ...geometry,
    ...properties,
  };
}
