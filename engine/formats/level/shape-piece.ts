import type { Piece } from '../../world/piece.ts';
import { boxGeometry, type Geometry, meshGeometry } from '../../world/shapes.ts';
import type { Document } from '../text/json.ts';
import { checkDocument } from '../text/json.ts';
import { Assembly, contradiction, isTooFar, TOO_FAR, tooFarIn } from './assembly.ts';
import { FARTHEST, SMALLEST } from './limits.ts';
import { Pacer } from './pacer.ts';
import { coneGeometry, cylinderGeometry, hullGeometry, rampGeometry, sphereGeometry } from './primitives.ts';
import type { PieceEntry, Properties } from './schema.ts';
import { pieceSchema } from './schema.ts';
import { scaled } from './transform.ts';

type ShapeEntry = Exclude<PieceEntry, { shape: 'model' }>;
/** Refuses the level at one of the piece's properties. */
type Refuse = (property: string, cause: string) => never;

const DEFAULT_SIDES = 24;

/** The same properties in a level that is `scale` times as large. */
export function scaleProperties(properties: Properties, scale: number): Properties {
  if (scale === 1) return properties;
  const { position, motion, hinge, respawn } = properties;
  return {
    ...properties,
    position: position && scaled(position, scale),
    motion: motion && { ...motion, path: motion.path?.map((offset) => scaled(offset, scale)) },
    hinge: hinge && { ...hinge, pivot: hinge.pivot && scaled(hinge.pivot, scale) },
    respawn: respawn && { ...respawn, position: scaled(respawn.position, scale) },
  };
}

function meshIndices(given: number[] | undefined, count: number, refuse: Refuse): Uint32Array {
  if (!given) {
    if (count % 3) refuse('vertices', 'without "indices", a mesh needs three vertices for each triangle');
    return new Uint32Array(count).map((_, i) => i);
  }
  if (given.length === 0 || given.length % 3) refuse('indices', '"indices" must hold three for each triangle');
  const stray = given.findIndex((index) => !Number.isInteger(index) || index < 0 || index >= count);
  if (stray >= 0) refuse('indices', `indices[${stray}] is ${given[stray]}, but the vertices are 0 to ${count - 1}`);
  return new Uint32Array(given);
}

function geometryOf(entry: ShapeEntry, scale: number, refuse: Refuse): Geometry {
  switch (entry.shape) {
    case 'box':
      return boxGeometry(scaled(entry.size, scale));
    case 'ramp':
      return rampGeometry(scaled(entry.size, scale));
    case 'cylinder':
      return cylinderGeometry(scaled(entry.size, scale), entry.sides ?? DEFAULT_SIDES);
    case 'cone':
      return coneGeometry(scaled(entry.size, scale), entry.sides ?? DEFAULT_SIDES);
    case 'sphere':
      if (!entry.size === !entry.radius) refuse('shape', 'a sphere needs "radius" or "size", and not both');
      return sphereGeometry(scaled(entry.size ?? scaled([2, 2, 2], entry.radius ?? 0), scale));
    default: {
      const vertices = new Float64Array(entry.vertices).map((value) => value * scale);
      if (entry.shape === 'mesh') {
        const indices = meshIndices(entry.indices, vertices.length / 3, refuse);
        if (!entry.mass) return meshGeometry(vertices, indices);
      }
      return hullGeometry(vertices) ?? refuse('vertices', 'the vertices of a hull or prop must not lie in one plane');
    }
  }
}

/** Adds a piece that the JSON itself describes. A mesh with mass becomes its hull. */
export function addShape(assembly: Assembly, entry: ShapeEntry, scale: number, refuse: Refuse): void {
  const geometry = geometryOf(entry, scale, refuse);
  const properties = scaleProperties(entry, scale);
  if (scale !== 1) {
    const tooFar = tooFarIn(properties) ?? ('vertices' in entry && isTooFar(geometry.vertices) && 'vertices');
    if (tooFar) refuse(tooFar, TOO_FAR);
    if (!('vertices' in entry) && geometry.size.some((extent) => extent < SMALLEST || extent > FARTHEST))
      refuse('size', `at this scale, its size is not from ${SMALLEST} to ${FARTHEST} m`);
  }
  assembly.spend('triangles', geometry.indices.length / 3);
  assembly.add(geometry, properties, entry.shape === 'mesh' && entry.mass ? 'hull' : entry.shape);
}

/** A piece on its own, written as in a level file. Throws a FileError. */
export function readPiece(document: Document): Piece {
  const { value: entry } = checkDocument(document, pieceSchema, 'refuse');
  const refuse: Refuse = (property, cause) => {
    throw document.locate([{ path: [property], cause }])[0];
  };
  if (entry.shape === 'model') return refuse('shape', 'a model must be loaded first: use loadLevel and addLevel');
  const fault = contradiction(entry);
  if (fault) refuse(...fault);
  const assembly = new Assembly('piece', new Pacer());
  addShape(assembly, entry, 1, refuse);
  return assembly.pieces[0];
}
