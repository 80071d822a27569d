import { createInput, loadCharacter, loadLevel, Simulation, View } from 'surefoot';
import { Color, DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, Timer, WebGLRenderer } from 'three';

const [level, model] = [loadLevel(new URL('../level.json', import.meta.url)), loadCharacter()]; // Both at once.
const [camera, timer] = [new PerspectiveCamera(70, 1, 0.02, 500), new Timer()];
const renderer = new WebGLRenderer({ antialias: true });
const input = createInput(document.body.appendChild(renderer.domElement));
new ResizeObserver(() => {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}).observe(document.body);

const simulation = new Simulation(await level);
const player = simulation.addCharacter({ model: await model, camera: 'orbit' });
const view = new View(simulation);
const sun = new DirectionalLight('white', 2).translateX(0.4).translateZ(0.6);
const scene = new Scene().add(view.object, sun, new HemisphereLight('skyblue', 'tan', 1.5));
scene.background = new Color('skyblue');
renderer.setAnimationLoop(() => {
  view.advance(timer.update().getDelta(), () => simulation.step([input.command()]));
  view.aim(camera, player, input);
  renderer.render(scene, camera);
  if (simulation.course.finished) document.title = 'Finished!';
});
