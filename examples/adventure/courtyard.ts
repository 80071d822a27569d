// The first area: a walled yard with the key, the lever and the door.
import * as THREE from 'three';
import {
  add,
  beat,
  box,
  brazier,
  CLOTH,
  FLAME,
  GOLD,
  IRON,
  island,
  LEAF,
  mark,
  pine,
  STONE,
  TRIM,
  WOOD,
} from './kit.js';

export const courtyard = new THREE.Group();
island(courtyard, 21, [0, 0, -5]);
for (let i = 0; i < 26; i++)
  box(courtyard, STONE, [1.2, 0.06, 1.7], [i % 2 ? 0.66 : -0.66, 0, 7 - i]).rotateY(Math.sin(i * 7) * 0.06);

function wall(x: number, z: number, length: number, yaw: number): void {
  const mesh = box(courtyard, STONE, [length, 4.6, 1], [x, 2.3, z]).rotateY(yaw);
  for (const y of [-2, 1.9]) box(mesh, TRIM, [length, 0.5, 1.1], [0, y, 0]);
  for (let at = 1 - length / 2; at < length / 2; at += 2) {
    box(mesh, STONE, [1, 0.7, 1], [at, 2.65, 0]);
    box(mesh, TRIM, [0.8, 0.35, 1.06], [at, 1.2 * Math.sin(at * 5 + x), 0]).userData = { solid: false };
  }
}
function turret(x: number, z: number): void {
  add(courtyard, new THREE.CylinderGeometry(1.4, 1.6, 7, 8), STONE, [x, 3.5, z]);
  add(courtyard, new THREE.ConeGeometry(2, 2.8, 8), CLOTH, [x, 8.4, z]);
  box(courtyard, FLAME, [0.3, 0.9, 2.9], [x, 5.6, z]).userData = { solid: false };
}
for (let i = 0; i < 40; i++) {
  const [x, z] = [(i % 2 ? 1 : -1) * (7 + 4.2 * Math.sin(i * 12.9)), 14 * Math.sin(i * 4.7 + i * i) - 5];
  add(courtyard, new THREE.IcosahedronGeometry(0.1 + (i % 3) * 0.07), i % 3 ? LEAF : CLOTH, [x, 0.06, z]);
}
wall(0, 10, 24, 0);
for (const side of [-1, 1]) {
  wall(side * 12, -5, 30, Math.PI / 2);
  wall(side * 7, -20, 10, 0);
  turret(side * 3.4, -20);
  for (const z of [10, -20]) turret(side * 12, z);
  for (const z of [-3, -16]) brazier(courtyard, side * 2.4, z);
  box(courtyard, CLOTH, [1.3, 2.8, 0.05], [side * 7.5, 2.6, -19.4]);
  for (const z of [6, 0]) pine(courtyard, [side * (9 - z / 5), 0, z], 1.1 + z / 20);
  for (const z of [-13, -6, 2]) pine(courtyard, [side * 15, 0, z], 1.7);
}

box(courtyard, TRIM, [4.4, 1.6, 1.2], [0, 4.6, -20]);
const door = box(courtyard, WOOD, [4, 3.8, 0.3], [0, 1.9, -20]);
mark(door, 'door', { motion: { path: [[0, -3.9, 0]], speed: 2, openedBy: ['lever'] } });
for (let x = -1.5; x <= 1.5; x += 0.75) box(door, IRON, [0.1, 3.8, 0.36], [x, 0, 0]);

box(courtyard, IRON, [0.9, 0.5, 0.6], [6, 0.25, -16]);
const lever = add(courtyard, new THREE.BoxGeometry(0.08, 1, 0.08).translate(0, 0.5, 0), WOOD, [6, 0.4, -16]);
add(mark(lever, 'lever', { driven: true }), new THREE.IcosahedronGeometry(0.14), GOLD, [0, 1, 0]);
mark(box(courtyard, IRON, [3, 2, 3], [6, 1, -16]), 'by the lever', { role: 'trigger' });

// The tower. Its ladder collides as one flat box, and the rungs are for show.
box(courtyard, STONE, [5, 3.8, 5], [-7, 1.9, -11]);
box(courtyard, TRIM, [5, 0.2, 5], [-7, 3.9, -11]);
for (const x of [-9.2, -4.8]) for (const z of [-8.8, -13.2]) box(courtyard, TRIM, [0.7, 4.7, 0.7], [x, 2.35, z]);
mark(box(courtyard, WOOD, [0.9, 4, 0.1], [-7, 2, -8.45]), 'ladder', { role: 'ladder', visible: false });
const rungs = mark(new THREE.Group(), 'rungs', { solid: false });
for (const x of [-7.4, -6.6]) box(rungs, WOOD, [0.08, 4.1, 0.1], [x, 2.05, -8.45]);
for (let y = 0.3; y < 4; y += 0.3) box(rungs, WOOD, [0.8, 0.05, 0.05], [-7, y, -8.43]);
courtyard.add(rungs);

const key = add(courtyard, new THREE.TorusGeometry(0.2, 0.06, 5, 10), GOLD, [-7, 5.4, -12]);
mark(key, 'key', { role: 'pickup', motion: { spin: [0, 120, 0] } });
box(key, GOLD, [0.09, 0.6, 0.09], [0, -0.5, 0]);
for (const y of [-0.58, -0.75]) box(key, GOLD, [0.2, 0.08, 0.08], [0.12, y, 0]);

// Crates drop from this hoist.
box(courtyard, WOOD, [5, 0.3, 0.3], [9.2, 4.3, -6]);
box(courtyard, IRON, [1.2, 0.5, 1.2], [7, 4, -6]);

beat(courtyard, -3, -6, -6);
beat(courtyard, 9, -13, -6);
