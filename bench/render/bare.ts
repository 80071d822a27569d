import {
  BufferGeometry,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Solid } from '../../engine/index.ts';

/** Half the side of the shadow map, in metres around the camera. */
const SHADOW_REACH = 20;

/** Every piece in one geometry, with flat faces. */
function merge(solids: readonly Solid[]): BufferGeometry {
  const corner = new Vector3();
  const positions = solids.flatMap(({ piece, position, quaternion }) =>
    [...piece.indices].flatMap((index) =>
      corner
        .fromArray(piece.vertices, index * 3)
        .applyQuaternion(quaternion)
        .add(position)
        .toArray(),
    ),
  );
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
  geometry.computeVertexNormals();
  return geometry;
}

/**
 * The least that three.js can do to show a level: its pieces as one untextured Lambert mesh, two lights and a flat
 * sky. No character, text, water, haze or antialiasing. It is bundled with a three.js of its own, which the game
 * has not changed.
 */
export class BareDrawing {
  readonly renderer = new WebGLRenderer({ powerPreference: 'high-performance' });
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(70, 1, 0.1, 2000);
  private readonly sun = new DirectionalLight('#fff0d0', 2.5);

  constructor(solids: readonly Solid[], shadows: boolean) {
    const mesh = new Mesh(merge(solids), new MeshLambertMaterial({ color: '#e2bd8c' }));
    this.renderer.shadowMap.enabled = this.sun.castShadow = mesh.castShadow = mesh.receiveShadow = shadows;
    Object.assign(this.sun.shadow.camera, {
      left: -SHADOW_REACH,
      right: SHADOW_REACH,
      top: SHADOW_REACH,
      bottom: -SHADOW_REACH,
    });
    this.scene.background = new Color('#9cc4e8');
    this.scene.add(mesh, this.sun, this.sun.target, new HemisphereLight('#cbc6f8', '#e6bc9c', 1.5));
  }

  /** Takes the picture's size, and the place and lens of the game's camera. */
  match({ width, height }: HTMLCanvasElement, { position, quaternion, fov, aspect }: PerspectiveCamera): void {
    const { camera, renderer, sun } = this;
    if (renderer.domElement.width !== width) renderer.setSize(width, height);
    camera.position.copy(position);
    camera.quaternion.fromArray(quaternion.toArray());
    Object.assign(camera, { fov, aspect }).updateProjectionMatrix();
    sun.target.position.copy(position);
    sun.position.set(60, 50, 50).add(position);
  }

  draw(): void {
    this.renderer.render(this.scene, this.camera);
  }
}
