// The parts that both areas are built from. `userData` tells Surefoot what a mesh does.
import * as THREE from 'three';

type Triple = THREE.Vector3Tuple;
const paint = (color: string, emissive = 'black') =>
  new THREE.MeshStandardMaterial({ color, emissive, flatShading: true, roughness: 0.85 });
export const [STONE, TRIM, ROCK, GRASS] = ['#d9c3a0', '#a8917c', '#6f6078', '#7da453'].map((color) => paint(color));
export const [WOOD, IRON, CLOTH, LEAF] = ['#b07a42', '#3a3848', '#b8373f', '#37725a'].map((color) => paint(color));
export const [GOLD, FLAME, STEEL] = [paint('#ffc93c', '#a86400'), paint('#ffb347', '#ff7a1a'), paint('#eef', '#445')];

export function add(parent: THREE.Object3D, shape: THREE.BufferGeometry, material: THREE.Material, at: Triple) {
  const mesh: THREE.Mesh = Object.assign(new THREE.Mesh(shape, material), { castShadow: true });
  mesh.position.set(...at);
  if ([LEAF, ROCK, CLOTH].some((scenery) => scenery === material)) mesh.userData = { solid: false };
  parent.add(mesh);
  return mesh;
}

export const box = (parent: THREE.Object3D, material: THREE.Material, size: Triple, at: Triple) =>
  add(parent, new THREE.BoxGeometry(...size), material, at);

export const mark = <T extends THREE.Object3D>(object: T, name: string, userData: object): T =>
  Object.assign(object, { name, userData });

/** Each empty that is named `beat` gets a guard, who walks `metres` along X from there, and back. */
export function beat(area: THREE.Object3D, x: number, z: number, metres: number): void {
  area.add(mark(new THREE.Object3D(), 'beat', { metres }).translateX(x).translateZ(z));
}

export function island(area: THREE.Object3D, radius: number, [x, y, z]: Triple): void {
  add(area, new THREE.CylinderGeometry(radius, radius * 0.96, 1, 11), GRASS, [x, y - 0.5, z]);
  add(area, new THREE.CylinderGeometry(radius * 0.95, 1, radius, 11), ROCK, [x, y - 1 - radius / 2, z]);
}

export function pine(area: THREE.Object3D, [x, y, z]: Triple, scale = 1): void {
  const trunk = add(area, new THREE.CylinderGeometry(0.16, 0.24, 4, 6), WOOD, [x, y, z]);
  for (let i = 0; i < 3; i++) add(trunk, new THREE.ConeGeometry(1.4 - i * 0.35, 1.8, 7), LEAF, [0, 2.9 + i, 0]);
  trunk.scale.setScalar(scale);
}

export function brazier(area: THREE.Object3D, x: number, z: number): void {
  add(area, new THREE.CylinderGeometry(0.16, 0.3, 1.3, 6), TRIM, [x, 0.65, z]);
  add(area, new THREE.CylinderGeometry(0.4, 0.15, 0.3, 6), IRON, [x, 1.45, z]);
  const flame = add(area, new THREE.ConeGeometry(0.25, 0.7, 5), FLAME, [x, 1.9, z]);
  flame.userData = { solid: false, motion: { spin: [0, 200, 0] } };
}

export function createCrate(): THREE.Object3D {
  const prefab = new THREE.Group();
  const crate = mark(box(prefab, WOOD, [0.8, 0.8, 0.8], [0, 0, 0]), '', { mass: 12, shape: 'box', smashes: true });
  for (const y of [-0.26, 0.26]) box(crate, IRON, [0.82, 0.08, 0.82], [0, y, 0]);
  return prefab;
}

export function createSword(): THREE.Object3D {
  const sword = new THREE.Group();
  box(sword, IRON, [0.03, 0.2, 0.03], [0, 0, 0]);
  box(sword, GOLD, [0.04, 0.03, 0.2], [0, 0.1, 0]);
  add(sword, new THREE.CylinderGeometry(0.012, 0.04, 0.75, 4).scale(0.4, 1, 1), STEEL, [0, 0.48, 0]);
  return sword;
}
