import { Triangle, Vector3 } from 'three';
import type { Solid } from '../../../engine/index.ts';
import { type Finish, ICE, METAL, SIGNALS } from './finishes.ts';
import { addBar } from './shapes.ts';
import type { Shell } from './shell.ts';

/** Below this grip a floor looks like ice. */
const ICY = 0.5;
/** Metres between a maker's mesh and its coat. */
const COAT = 0.004;
/** A one-way deck's frame and slats, in metres. */
const FRAME = { width: 0.14, deepest: 0.3 };
const SLAT = { pitch: 0.3, thickness: 0.04, most: 200 };

/** The finish with the top that says how the piece behaves underfoot. Without a material, the sides say so too. */
export function underfoot({ piece, quaternion }: Solid, finish: Finish, hasMaterial: boolean): Finish {
  const velocity = piece.surfaceVelocity && new Vector3(...piece.surfaceVelocity);
  if (velocity?.lengthSq()) {
    const flow = velocity.applyQuaternion(quaternion.clone().invert());
    return { ...(hasMaterial ? finish : METAL), cap: { ...SIGNALS.belt, flow } };
  }
  if (piece.grip < ICY) return hasMaterial ? { ...finish, cap: ICE } : ICE;
  return finish;
}

/** Open slats in a dashed frame, so that it is seen through from below. */
export function addOneWayDeck(shell: Shell, slats: Finish, size: Vector3): void {
  const [long, short] = size.x > size.z ? (['x', 'z'] as const) : (['z', 'x'] as const);
  const bar = (finish: Finish, [along, across, height]: number[], [atAlong, atAcross, top]: number[]): void => {
    const [extents, middle] = [new Vector3(0, height, 0), new Vector3(0, top - height / 2, 0)];
    [extents[long], extents[short], middle[long], middle[short]] = [along, across, atAlong, atAcross];
    addBar(shell, finish, extents, middle, 0);
  };
  const [width, depth, top] = [Math.min(FRAME.width, size[short] / 4), Math.min(FRAME.deepest, size.y), size.y / 2];
  const [length, span] = [size[long] - 2 * width, size[short] - 2 * width];
  for (const side of [-1, 1]) {
    bar(SIGNALS.oneWay, [size[long], width, depth], [0, (side * (span + width)) / 2, top]);
    bar(SIGNALS.oneWay, [width, span, depth], [(side * (length + width)) / 2, 0, top]);
    for (const end of size.y > depth ? [-1, 1] : []) {
      const corner = [(end * (length + width)) / 2, (side * (span + width)) / 2, top - depth];
      bar(slats, [width, width, size.y - depth], corner);
    }
  }
  const count = Math.min(SLAT.most, Math.ceil(length / SLAT.pitch));
  for (let i = 0; i < count; i++) {
    const extents = [(0.6 * length) / count, span, Math.min(SLAT.thickness, depth)];
    bar(slats, extents, [length * ((i + 0.5) / count - 0.5), 0, top]);
  }
}

/** What a maker's own mesh gets on top, to show how it behaves. One with a texture is left as its maker painted it. */
export function coatOf(solid: Solid): Finish | null {
  const { look, oneWay, solid: isSolid } = solid.piece;
  if (!isSolid || look.form !== 'model' || look.parts.some(({ material }) => 'map' in material && material.map))
    return null;
  return underfoot(solid, METAL, true).cap ?? (oneWay ? SIGNALS.oneWay : null);
}

/** Covers the faces of a piece that look up. */
export function addCoat(shell: Shell, coat: Finish, { piece: { vertices, indices, size }, quaternion }: Solid): void {
  const up = new Vector3(0, 1, 0).applyQuaternion(quaternion.clone().invert());
  const [face, normal] = [new Triangle(), new Vector3()];
  const corners = [face.a, face.b, face.c];
  shell.finish = coat;
  shell.size.fromArray(size);
  for (let first = 0; first < indices.length; first += 3) {
    for (const [i, corner] of corners.entries())
      corner.fromArray(vertices, indices[first + i] * 3).addScaledVector(up, COAT);
    if (face.getNormal(normal).dot(up) > 0.5) shell.polygon(corners, normal);
  }
}
