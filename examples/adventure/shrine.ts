// The second area. It is downloaded and added when the lever is pulled. Its origin is the middle of its island.
import * as THREE from 'three';
import { add, beat, box, brazier, FLAME, island, mark, pine, STONE, TRIM, WOOD } from './kit.js';

export const shrine = new THREE.Group();
island(shrine, 10, [0, 0, 0]);
box(shrine, WOOD, [3, 0.3, 14], [0, -0.1, 15]);
for (const x of [-1.5, 1.5]) {
  box(shrine, WOOD, [0.1, 0.1, 12], [x, 1, 15]);
  for (let z = 9; z <= 21; z += 2) box(shrine, TRIM, [0.25, 1.6, 0.25], [x, 0.4, z]);
  brazier(shrine, x * 1.7, 7.5);
  pine(shrine, [x * 5, 0, 2], 1.3);
}
for (let step = 0; step < 3; step++)
  add(shrine, new THREE.CylinderGeometry(5 - step, 5 - step, 0.2, 12), STONE, [0, 0.1 + step * 0.2, -3]);
for (let i = 0; i < 6; i++) {
  const [x, z] = [3.5 * Math.cos((i * Math.PI) / 3), 3.5 * Math.sin((i * Math.PI) / 3) - 3];
  add(shrine, new THREE.CylinderGeometry(0.28, 0.36, 4.6, 8), STONE, [x, 2.3, z]);
}
add(shrine, new THREE.TorusGeometry(3.5, 0.45, 4, 6).rotateX(Math.PI / 2), TRIM, [0, 4.7, -3]);
const sunstone = add(shrine, new THREE.OctahedronGeometry(0.45).scale(1, 1.5, 1), FLAME, [0, 1.9, -3]);
mark(sunstone, 'sunstone', { role: 'pickup', motion: { spin: [0, 90, 0] } });
beat(shrine, -4, 4.5, 8);
