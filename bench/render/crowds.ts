import {
  AnimationMixer,
  Color,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { clone } from 'three/examples/jsm/utils/SkeletonUtils.js';
import { createCommand, loadCharacter, loadLevel, maths, Simulation, View } from '../../engine/index.ts';

// Runs in a page: the same hundred androids, walking towards the same camera, drawn by a view and by plain three.js.

const ROW = 10;
/** In metres: between neighbours, and from the camera to the first row, which is all in the picture. */
const SPACING = 2;
const NEAREST = 14;
const WALK_SPEED = 1.4;
const FIELD = 200;
const SHADOW_REACH = 20;

const PLACES = Array.from({ length: ROW * ROW }, (_, i): [number, number, number] => [
  ((i % ROW) - (ROW - 1) / 2) * SPACING,
  0,
  -NEAREST - Math.floor(i / ROW) * SPACING,
]);

/** A crowd, and the way to move it on by a tick. */
interface Crowd {
  objects: Object3D[];
  advance(): void;
}

function placeCamera(camera: PerspectiveCamera): void {
  camera.position.set(0, 3, 0);
  camera.lookAt(0, 1, -NEAREST);
}

async function viewed(camera: PerspectiveCamera): Promise<Crowd> {
  const level = await loadLevel({ pieces: [{ shape: 'box', size: [FIELD, 1, FIELD], position: [0, -0.5, 0] }] });
  const model = await loadCharacter();
  const simulation = new Simulation(level);
  const watcher = simulation.addCharacter();
  for (const position of PLACES) simulation.addCharacter({ model, camera: false, start: { position, yaw: 180 } });
  const walk = { ...createCommand(), forward: -WALK_SPEED / simulation.tuning.walkSpeed };
  const commands = [null, ...PLACES.map(() => walk)];
  const view = new View(simulation, { drawSection: () => null });
  const advance = (): void => {
    view.advance(maths.TICK, () => simulation.step(commands));
    view.aim(camera, watcher);
    placeCamera(camera);
  };
  return { objects: [view.object], advance };
}

async function plain(android: Uint8Array<ArrayBuffer>): Promise<Crowd> {
  const { scene, animations } = await new GLTFLoader().parseAsync(android.buffer, '');
  scene.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));
  const objects = PLACES.map((place) => {
    const copy = clone(scene);
    copy.position.set(...place);
    return copy;
  });
  const mixers = objects.map((object) => {
    const mixer = new AnimationMixer(object);
    for (const clip of animations) if (clip.name === 'walk') mixer.clipAction(clip).play();
    return mixer;
  });
  const advance = (): void => {
    for (const mixer of mixers) mixer.update(maths.TICK);
    for (const { position } of objects) position.z += WALK_SPEED * maths.TICK;
  };
  return { objects, advance };
}

function stage(objects: Object3D[]): Scene {
  const sun = new DirectionalLight('#fff0d0', 2.5);
  sun.castShadow = true;
  sun.position.set(20, 40, 0);
  sun.target.position.z = -NEAREST - (ROW * SPACING) / 2;
  sun.shadow.mapSize.setScalar(2048);
  Object.assign(sun.shadow.camera, {
    left: -SHADOW_REACH,
    right: SHADOW_REACH,
    top: SHADOW_REACH,
    bottom: -SHADOW_REACH,
  });
  const floor = new Mesh(
    new PlaneGeometry(FIELD, FIELD).rotateX(-Math.PI / 2),
    new MeshStandardMaterial({ color: '#9d907e' }),
  );
  floor.receiveShadow = true;
  const scene = new Scene().add(...objects, floor, sun, sun.target, new HemisphereLight('#cbc6f8', '#e6bc9c', 1.5));
  scene.background = new Color('#9cc4e8');
  return scene;
}

export interface Frame {
  /** Milliseconds: until the GPU has finished, and until the last call has been made. */
  whole: number;
  script: number;
  triangles: number;
  calls: number;
}

/** Sets both crowds walking. Returns the way to play and time one more frame of either. */
export async function open(
  android: string,
  size: readonly number[],
  shadows: boolean,
): Promise<(who: 'view' | 'plain') => Frame> {
  const renderer = new WebGLRenderer({ powerPreference: 'high-performance' });
  renderer.setSize(size[0], size[1]);
  renderer.shadowMap.enabled = shadows;
  document.body.replaceChildren(renderer.domElement);
  const camera = new PerspectiveCamera(70, size[0] / size[1], 0.1, FIELD);
  const crowds = {
    view: await viewed(camera),
    plain: await plain(Uint8Array.from(atob(android), (byte) => byte.charCodeAt(0))),
  };
  const scenes = { view: stage(crowds.view.objects), plain: stage(crowds.plain.objects) };
  for (let tick = 0; tick < 2 * maths.TICKS_PER_SECOND; tick++) {
    for (const crowd of Object.values(crowds)) crowd.advance();
    await new Promise((resolve) => setTimeout(resolve, 1000 * maths.TICK));
  }
  const gl = renderer.getContext();
  return (who) => {
    const began = performance.now();
    crowds[who].advance();
    renderer.render(scenes[who], camera);
    const script = performance.now() - began;
    // Reading a pixel waits until the frame has been drawn.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const { triangles, calls } = renderer.info.render;
    return { whole: performance.now() - began, script, triangles, calls };
  };
}
