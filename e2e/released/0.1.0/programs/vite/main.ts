import { createCommand, loadCharacter, loadLevel, Simulation, View } from 'surefoot';
import { Color, DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, Timer, WebGLRenderer } from 'three';

const simulation = new Simulation(await loadLevel(new URL('../level.json', import.meta.url)));
const player = simulation.addCharacter({ model: await loadCharacter(), camera: 'orbit' });
const view = new View(simulation);

const sun = new DirectionalLight('white', 2);
sun.position.set(2, 5, 3);
const scene = new Scene().add(view.object, sun, new HemisphereLight('skyblue', 'tan', 1.5));
scene.background = new Color('skyblue');
const camera = new PerspectiveCamera(70, 1, 0.02, 500);
const renderer = new WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);
function resize(): void {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

const [command, held, tapped] = [createCommand(), new Set<string>(), new Set<string>()];
const key = (code: string): boolean => held.has(code) || tapped.has(code);
addEventListener('keydown', ({ code }) => held.add(code) && tapped.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
addEventListener('click', () => document.body.requestPointerLock());
addEventListener('mousemove', ({ movementX, movementY }) => {
  if (!document.pointerLockElement) return;
  command.yaw -= movementX * 0.15;
  command.pitch -= movementY * 0.15;
});

function tick(): void {
  command.right = Number(key('KeyD')) - Number(key('KeyA'));
  command.forward = Number(key('KeyW')) - Number(key('KeyS'));
  Object.assign(command.down, { jump: key('Space'), sprint: key('ShiftLeft'), crouch: key('KeyC'), view: key('KeyV') });
  simulation.step([command]);
  command.yaw = command.pitch = 0;
  tapped.clear();
  if (player.events.some(({ name }) => name === 'finish')) document.title = 'Finished!';
}

const timer = new Timer();
renderer.setAnimationLoop(() => {
  view.advance(timer.update().getDelta(), tick);
  view.aim(camera, player);
  renderer.render(scene, camera);
});
