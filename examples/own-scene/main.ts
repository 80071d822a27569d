// The scene, the renderer and the camera are yours. Surefoot collides with the scene, and draws only the character.
import { createInput, loadCharacter, loadLevel, placeSolid, Simulation, View } from 'surefoot';
import * as THREE from 'three';

const scene = new THREE.Scene();
scene.background = new THREE.Color('skyblue');
function box(color: string, size: THREE.Vector3Tuple, at: THREE.Vector3Tuple, userData = {}): THREE.Mesh {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), new THREE.MeshStandardMaterial({ color }));
  mesh.position.set(...at);
  scene.add(Object.assign(mesh, { userData, castShadow: true, receiveShadow: true }));
  return mesh;
}
box('darkseagreen', [16, 1, 24], [0, -0.5, -5]);
box('wheat', [4, 0.3, 6], [0, 0.15, -9]);
box('gold', [3, 2.5, 0.2], [0, 1.55, -10], { role: 'finish' });
const crate = box('chocolate', [1, 1, 1], [2.5, 0.5, -3], { name: 'crate', mass: 20 });
const sun = new THREE.DirectionalLight('white', 2).translateX(4).translateY(8).translateZ(5);
scene.add(Object.assign(sun, { castShadow: true }), new THREE.HemisphereLight('skyblue', 'tan', 1.5));

const simulation = new Simulation(await loadLevel(scene));
const player = simulation.addCharacter({ model: await loadCharacter(), camera: 'orbit' });
const crateSolid = simulation.piece('crate');
const view = new View(simulation, { drawSection: () => null });
scene.add(view.object);

const [camera, timer] = [new THREE.PerspectiveCamera(70, 1, 0.02, 500), new THREE.Timer()];
const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
const input = createInput(document.body.appendChild(renderer.domElement));
new ResizeObserver(() => {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}).observe(document.body);

renderer.setAnimationLoop(() => {
  view.advance(timer.update().getDelta(), () => simulation.step([input.command()]));
  if (crateSolid) placeSolid(crateSolid, view.fraction, crate);
  view.aim(camera, player, input);
  renderer.render(scene, camera);
  if (simulation.course.finished) document.title = 'Finished!';
});
