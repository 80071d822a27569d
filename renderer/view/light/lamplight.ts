import { Box3, Color, Data3DTexture, LinearFilter, Triangle, Vector3 } from 'three';
import type { Solid } from '../../../engine/index.ts';
import { finishOf } from '../scenery/finishes.ts';

/** The side of a cell, in metres, unless that would make more cells than the most. */
const CELL = 1.25;
const MOST_CELLS = 1_200_000;
const MOST_SOURCES = 1500;
/** The brightest light that a cell can hold. */
const BRIGHTEST = 4;
/** Square metres. The strips that mark an edge are thinner than any lamp, and light nothing. */
const SMALLEST_FACE = 0.4;
/** Metres beyond the solid pieces within which lamps shine. */
const MARGIN = 40;

/** Something that glows. */
export interface Source {
  position: Vector3;
  color: Color;
  /** About its width, in metres. */
  size: number;
  /** It is a whole piece, and not a face of one. */
  isLamp: boolean;
}

export const LAMPLIGHT_GLSL = /* glsl */ `
#ifdef LAMPLIGHT
  uniform highp sampler3D lampCells;
  uniform vec3 lampOrigin, lampSpan;
  // Read a little off the surface, so that a face that is turned to a lamp gets more than one turned away.
  vec3 lamplight(vec3 point, vec3 outward) {
    vec3 root = textureLod(lampCells, (point + outward * 0.8 - lampOrigin) / lampSpan, 0.0).rgb;
    return root * root * ${BRIGHTEST}.0;
  }
#else
  vec3 lamplight(vec3 point, vec3 outward) { return vec3(0.0); }
#endif
`;

function facesOf(solid: Solid, color: Color): Source[] {
  const { vertices, indices } = solid.piece;
  const face = new Triangle();
  const sources: Source[] = [];
  for (let first = 0; first < Math.min(indices.length, 3 * MOST_SOURCES); first += 3) {
    for (const [i, corner] of [face.a, face.b, face.c].entries()) corner.fromArray(vertices, indices[first + i] * 3);
    const position = solid.toWorld(face.getMidpoint(new Vector3()));
    if (face.getArea() >= SMALLEST_FACE)
      sources.push({ position, color, size: Math.sqrt(face.getArea()) / 2, isLamp: false });
  }
  return sources;
}

/** A level's `glow` and `melt` pieces. Of a `glow` mesh, which is paint or trim, nothing counts. */
export function sourcesOf(solids: Solid[]): Source[] {
  const sources = solids.flatMap((solid): Source[] => {
    const { look, size } = solid.piece;
    if (look.material !== 'glow' && look.material !== 'melt') return [];
    const { color: bright, accent } = finishOf(solid.piece, look);
    const color = new Color(accent).lerp(new Color(bright), 0.35);
    if (look.form === 'mesh') return look.material === 'melt' ? facesOf(solid, color) : [];
    const middling = size.toSorted((a, b) => a - b)[1];
    return [{ position: solid.centre(new Vector3()), color, size: middling, isLamp: true }];
  });
  return sources.slice(0, MOST_SOURCES);
}

/** The light of all the sources, worked out once on a grid. It casts no shadows. */
export function bakeLamplight(sources: Source[], solidBounds: Box3) {
  const reachOf = ({ size }: Source): number => Math.min(12, 2.5 + 10 * Math.sqrt(size));
  const bounds = new Box3();
  for (const source of sources) bounds.union(new Box3().expandByPoint(source.position).expandByScalar(reachOf(source)));
  bounds.intersect(solidBounds.clone().expandByScalar(MARGIN));
  if (bounds.isEmpty()) return null;
  const extents = bounds.getSize(new Vector3());
  const cell = Math.max(CELL, Math.cbrt((extents.x * extents.y * extents.z) / MOST_CELLS), Math.max(...extents) / 250);
  // The outermost cells stay dark, since all that lies beyond the grid reads them.
  const counts = extents.divideScalar(cell).ceil().addScalar(2);
  const origin = bounds.min.subScalar(cell);
  const light = new Float32Array(counts.x * counts.y * counts.z * 4);
  for (const source of sources) {
    const { x, y, z } = source.position.clone().sub(origin).divideScalar(cell).subScalar(0.5);
    const reach = reachOf(source) / cell;
    const strength = source.isLamp ? Math.min(1.6, 0.3 + 5 * source.size) : 0.25;
    const { r, g, b } = source.color;
    const first = (middle: number): number => Math.max(1, Math.ceil(middle - reach));
    const last = (middle: number, count: number): number => Math.min(count - 2, middle + reach);
    for (let k = first(z); k <= last(z, counts.z); k++) {
      for (let j = first(y); j <= last(y, counts.y); j++) {
        for (let i = first(x); i <= last(x, counts.x); i++) {
          const left = 1 - Math.sqrt((i - x) * (i - x) + (j - y) * (j - y) + (k - z) * (k - z)) / reach;
          if (left <= 0) continue;
          const at = ((k * counts.y + j) * counts.x + i) * 4;
          const share = strength * left * left;
          light[at] += r * share;
          light[at + 1] += g * share;
          light[at + 2] += b * share;
        }
      }
    }
  }
  const texels = new Uint8ClampedArray(light.length);
  // As roots, since eight bits would show steps in dim light.
  for (let i = 0; i < light.length; i++) if (light[i] > 0) texels[i] = 255 * Math.sqrt(light[i] / BRIGHTEST);
  const texture = new Data3DTexture(new Uint8Array(texels.buffer), counts.x, counts.y, counts.z);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return {
    lampCells: { value: texture },
    lampOrigin: { value: origin },
    lampSpan: { value: counts.multiplyScalar(cell) },
  };
}

export type Lamplight = ReturnType<typeof bakeLamplight>;
