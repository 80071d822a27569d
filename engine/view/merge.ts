import { BufferAttribute, BufferGeometry, type Material, Mesh, Vector3 } from 'three';
import type { Solid } from '../world/solid.ts';

const vertex = new Vector3();

/** Fixed solids as one mesh, and for each of them the way to take it out again. */
export function mergeSolids(solids: Solid[], material: Material): { mesh: Mesh; erasers: (() => void)[] } {
  const positions = new Float32Array(solids.reduce((sum, { piece }) => sum + piece.vertices.length, 0));
  const corners = new Uint32Array(solids.reduce((sum, { piece }) => sum + piece.indices.length, 0));
  const index = new BufferAttribute(corners, 1);
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)).setIndex(index);
  const mesh = new Mesh(geometry, material);
  // Single precision would round places that are far from the origin.
  mesh.position.copy(solids[0].position);
  let [positionsEnd, cornersEnd] = [0, 0];
  const erasers = solids.map((solid) => {
    const { vertices, indices } = solid.piece;
    const start = cornersEnd;
    for (const corner of indices) corners[cornersEnd++] = positionsEnd / 3 + corner;
    for (let i = 0; i < vertices.length; i += 3, positionsEnd += 3)
      solid.toWorld(vertex.fromArray(vertices, i)).sub(mesh.position).toArray(positions, positionsEnd);
    return () => {
      corners.fill(0, start, start + indices.length);
      index.needsUpdate = true;
    };
  });
  return { mesh, erasers };
}
