import { Box3, type BufferAttribute, type Material, Mesh, Vector3 } from 'three';
import type { Solid } from '../../../engine/index.ts';
import { Caster } from '../light/sun.ts';
import type { Absences, Presence } from './absences.ts';
import type { PatternName } from './patterns.ts';
import { Shell } from './shell.ts';

const FEWEST_PIECES = 48;
/** A piece wider than this many metres would stretch its block's bounds. It is most likely ground, too. */
const LARGE = 24;

function split(solids: Solid[], splits: number): Solid[][] {
  if (splits === 0 || solids.length < 2 * FEWEST_PIECES) return [solids];
  const extent = new Box3().setFromPoints(solids.map(({ position }) => position)).getSize(new Vector3());
  const axis = extent.y > Math.max(extent.x, extent.z) ? 'y' : extent.x > extent.z ? 'x' : 'z';
  const sorted = solids.toSorted((a, b) => a.position[axis] - b.position[axis]);
  const half = sorted.length >> 1;
  return [...split(sorted.slice(0, half), splits - 1), ...split(sorted.slice(half), splits - 1)];
}

/** An absent piece's triangles all have their corners at one vertex. */
function presenceIn(corners: BufferAttribute, first: number, end: number): Presence {
  let kept: ArrayLike<number> = [];
  return (isPresent) => {
    if (isPresent) corners.array.set(kept, first);
    else {
      kept = corners.array.slice(first, end);
      corners.array.fill(0, first, end);
    }
    corners.addUpdateRange(first, end - first);
    corners.needsUpdate = true;
  };
}

/** Merges pieces that never move or change into a few meshes: few draw calls, yet what is behind the camera can be left out. */
export function mergeFixed(
  solids: Solid[],
  patterns: PatternName[],
  material: Material,
  absences: Absences,
  draw: (shell: Shell, solid: Solid) => void,
  splits: number,
): Mesh[] {
  const isLarge = ({ piece }: Solid): boolean => Math.max(piece.size[0], piece.size[2]) > LARGE;
  const large = solids.filter(isLarge);
  const blocks = [
    ...split(
      solids.filter((solid) => !isLarge(solid)),
      splits,
    ),
    large,
  ];
  const topOf = ({ position, bounds }: Solid): number => position.y + bounds.max.y;
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => {
      const shell = new Shell(patterns);
      // Vertices are kept near their mesh's origin, where single precision is finest.
      const origin = block[0].position.clone().round();
      // What is higher tends to hide what is lower, and a hidden pixel costs little once its cover is drawn.
      block.sort((a, b) => topOf(b) - topOf(a));
      const ends = block.map((solid) => {
        shell.moveTo(solid.position.clone().sub(origin), solid.quaternion);
        shell.patternOrigin.copy(solid.position).applyQuaternion(solid.quaternion.clone().invert());
        draw(shell, solid);
        return shell.length;
      });
      const mesh = new Mesh(shell.toGeometry(), material);
      const corners = mesh.geometry.index as BufferAttribute;
      for (const [i, { id }] of block.entries()) absences.add(id, presenceIn(corners, ends[i - 1] ?? 0, ends[i]));
      mesh.position.copy(origin);
      mesh.renderOrder = block === large ? 1 : 0;
      mesh.castShadow = mesh.receiveShadow = true;
      mesh.layers.enable(Caster.fixed);
      return mesh;
    });
}
