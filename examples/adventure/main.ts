// The picture, the controls and the page. rules.ts has the game itself.
import { Actions, createInput, View } from 'surefoot';
import * as THREE from 'three';
import { createSword, island, pine } from './kit.js';
import * as game from './rules.js';

const GOALS = {
  key: 'Take the key from the tower. Smash crates to heal.',
  lever: 'Unlock the lever by the door.',
  door: 'The door groans…',
  sunstone: 'Cross the bridge, and take the Sunstone.',
  won: 'The Sunstone is yours!',
};
const { simulation, hero } = game;
const element = (selector: string) => document.querySelector(selector) as HTMLElement;

const scene = new THREE.Scene();
const [HAZE, ZENITH] = [new THREE.Color('#f6bd94'), new THREE.Color('#4d62ad')];
scene.fog = new THREE.Fog(HAZE, 25, 170);
const dome = new THREE.SphereGeometry(300, 16, 48);
const shades = Array.from({ length: dome.attributes.position.count }, (_, i) =>
  HAZE.clone().lerp(ZENITH, Math.min(1, Math.abs(dome.attributes.position.getY(i)) / 130) ** 0.7),
);
dome.setAttribute(
  'color',
  new THREE.Float32BufferAttribute(
    shades.flatMap((shade) => shade.toArray()),
    3,
  ),
);
scene.add(new THREE.Mesh(dome, new THREE.MeshBasicMaterial({ vertexColors: true, side: THREE.BackSide, fog: false })));
// Far islands are only for show, so the simulation never hears of them.
for (let i = 0; i < 11; i++) {
  const at: THREE.Vector3Tuple = [70 * Math.sin(i * 2.4), 6 + 9 * Math.sin(i * 5), 75 * Math.cos(i * 2.4) - 30];
  island(scene, 4 + (i % 4), at);
  pine(scene, at, 1.6);
}
const sun = Object.assign(new THREE.DirectionalLight('#ffdcae', 2.8), { castShadow: true });
Object.assign(sun.shadow.camera, { left: -36, right: 36, top: 36, bottom: -36 });
Object.assign(sun.shadow, { normalBias: 0.06, mapSize: new THREE.Vector2(2048, 2048) });
sun.position.set(30, 36, 4);
sun.target.position.set(0, 0, -22);
scene.add(sun, sun.target, new THREE.HemisphereLight('#c4ccff', '#e0b48e', 1.7));

const view = new View(simulation, {
  dressCharacter(meshes, character) {
    if (character === hero) return;
    for (const { material } of meshes)
      (material as THREE.MeshStandardMaterial).color.multiply(new THREE.Color('#d8454f'));
  },
});
scene.add(view.object);
const sword = createSword();

function save(): void {
  localStorage.setItem('sunstone', game.save());
}
function load(): void {
  const text = localStorage.getItem('sunstone');
  if (text) game.load(text).catch((error: Error) => alert(error.message));
}
element('#save').onclick = save;
element('#load').onclick = load;

const canvas = element('canvas');
const input = createInput(canvas, {
  actions: new Actions({
    sword: { label: 'Sword', defaults: ['MouseLeft', 'KeyE', 'PadWest'] },
    roll: { label: 'Roll', defaults: ['KeyQ', 'PadEast'] },
    save: { label: 'Save', defaults: ['Digit1', 'PadLeft'], local: true },
    load: { label: 'Load', defaults: ['Digit2', 'PadRight'], local: true },
  }),
  touch: ['sword', 'jump', 'sprint'],
  onPress(_, names) {
    if (names.includes('save')) save();
    if (names.includes('load')) load();
  },
});

const [camera, timer] = [new THREE.PerspectiveCamera(62, 1, 0.02, 500), new THREE.Timer()];
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
new ResizeObserver(() => {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}).observe(document.body);

function show(selector: string, text: string): void {
  if (element(selector).textContent !== text) element(selector).textContent = text;
}

function frame(seconds: number): void {
  view.advance(seconds, () => game.step(input.command()));
  for (const character of simulation.characters) {
    const palm = view.socket(character, 'rightPalm');
    if (palm.children.length === 0) palm.add(sword.clone());
    palm.children[0].visible = !character.actor.is('handsBusy');
  }
  view.aim(camera, hero, input);
  renderer.render(scene, camera);
  const { wounds } = game.lifeOf(hero);
  show('#hearts', '♥'.repeat(game.HEARTS - wounds) + '♡'.repeat(wounds));
  show('#goal', GOALS[game.progress().stage]);
}
renderer.setAnimationLoop(() => frame(timer.update().getDelta()));
