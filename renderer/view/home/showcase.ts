import {
  DirectionalLight,
  Group,
  HemisphereLight,
  type Material,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { type Model, Simulation } from '../../../engine/index.ts';
import { boxGeometry, createPiece, type Puppet } from '../../../engine/internal.ts';
import { type Livery, paint, prime } from './paint.ts';

/** Radians a second. */
const SPIN = 0.6;

/** The android by itself on a canvas of its own, turning slowly. */
export class Showcase {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(24, 1, 0.5, 20);
  private readonly turntable = new Group();
  private readonly puppet: Puppet;

  /** Throws without WebGL. */
  constructor(canvas: HTMLCanvasElement, android: Model) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.puppet = android.createPuppet();
    for (const { material } of [...this.puppet.head, ...this.puppet.body]) prime(material as Material);
    const floor = createPiece(boxGeometry([4, 1, 4]), { position: [0, -0.5, 0] });
    const simulation = new Simulation({ spawn: { position: [0, 0, 0], yaw: 180 }, pieces: [floor] });
    const character = simulation.addCharacter({ model: android, camera: false });
    for (let tick = 0; tick < 20; tick++) simulation.step();
    if (character.pose) this.puppet.show(character.pose, character.tuning.height);
    const sun = new DirectionalLight('#fff2dc', 2);
    sun.position.set(2, 3, 3);
    this.scene.add(this.turntable.add(this.puppet.object), sun, new HemisphereLight('#dfeaff', '#b08868', 1.6));
    this.camera.position.set(0, 1.3, 5);
    this.camera.lookAt(0, 0.92, 0);
  }

  draw(livery: Livery, seconds: number): void {
    const { renderer, camera } = this;
    const canvas = renderer.domElement;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (width * height === 0) return;
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    this.turntable.rotation.y = seconds * SPIN;
    paint(this.puppet.object, livery);
    renderer.render(this.scene, camera);
  }

  dispose(): void {
    this.puppet.dispose();
    this.renderer.dispose();
    // A page may hold only a few contexts, and the oldest, the game's own, would be the one to go.
    this.renderer.forceContextLoss();
  }
}
