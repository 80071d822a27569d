import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DataTexture,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  LinearMipmapLinearFilter,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  NeutralToneMapping,
  type Object3D,
  PerspectiveCamera,
  Raycaster,
  RepeatWrapping,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { Joint, maths, type Piece } from '../../engine/index.ts';
import { copyState, liftArms, PALETTE, type Puppet } from '../../engine/internal.ts';
import type { Still } from './take.ts';

/** Where an outside camera stands. */
export interface Framing {
  /** Radians: 0 is behind a character that faces -Z. */
  yaw: number;
  /** Radians above level. */
  rise: number;
  centre: Vector3;
  /** Metres from the top of the frame to its bottom. */
  span: number;
}

const SKY = '#a9bfd1';
/** Metres. Far enough to keep perspective from bending a pose. */
const CAMERA_DISTANCE = 7;
/** The game's near plane in metres, and its usual field of view from top to bottom in degrees. */
const EYE_NEAR = 0.01;
const EYE_FIELD = 70;
/** Opacity of scenery that must be seen through. */
const FAINT = 0.3;
/** By a piece's role or name. */
const COLOURS: Record<string, string> = {
  floor: '#9d907e',
  rung: PALETTE.ivory,
  water: PALETTE.water,
  ladder: PALETTE.teal,
  slide: PALETTE.blue,
};

/** Squares of 0.5 m, against which a sliding foot shows. */
function chequer(): DataTexture {
  const size = 64;
  const shade = (pixel: number): number => (pixel % size < size / 2 === pixel < (size * size) / 2 ? 255 : 215);
  const texture = new DataTexture(
    Uint8Array.from({ length: size * size * 4 }, (_, i) => (i % 4 === 3 ? 255 : shade(i >> 2))),
    size,
    size,
  );
  Object.assign(texture, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });
  texture.needsUpdate = true;
  return texture;
}

function pieceMesh(piece: Piece, map: DataTexture): Mesh<BufferGeometry, MeshLambertMaterial> {
  const corners = new BufferAttribute(Float32Array.from(piece.vertices), 3);
  const geometry = new BufferGeometry()
    .setAttribute('position', corners)
    .setIndex([...piece.indices])
    .toNonIndexed();
  geometry.computeVertexNormals();
  const { position, normal } = geometry.attributes;
  const uvs = Array.from({ length: position.count }, (_, i) => {
    const [x, y, z] = [position.getX(i), position.getY(i), position.getZ(i)];
    return [Math.abs(normal.getX(i)) > 0.5 ? z : x, Math.abs(normal.getY(i)) > 0.5 ? z : y];
  });
  geometry.setAttribute('uv', new BufferAttribute(new Float32Array(uvs.flat()), 2));
  const color = COLOURS[piece.role ?? piece.name ?? ''] ?? PALETTE.clay;
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, map, transparent: true }));
  mesh.position.set(...piece.position);
  mesh.rotation.set(
    piece.rotation[0] * maths.DEGREE,
    piece.rotation[1] * maths.DEGREE,
    piece.rotation[2] * maths.DEGREE,
    'YXZ',
  );
  mesh.receiveShadow = true;
  mesh.renderOrder = piece.role === 'water' ? 1 : 0;
  mesh.updateMatrixWorld();
  return mesh;
}

/** Draws a character in a plain, evenly lit scene, one frame at a time. */
export class Studio {
  private readonly renderer = new WebGLRenderer({ antialias: true });
  private readonly scene = new Scene();
  private readonly scenery = new Group();
  private readonly sun = new DirectionalLight('#fff1de', 2.3);
  private readonly outside = new PerspectiveCamera(20, 1, 1, 60);
  private readonly eye = new PerspectiveCamera(EYE_FIELD, 1, EYE_NEAR, 60);
  private readonly chequer = chequer();
  private pieces: [Piece, Mesh<BufferGeometry, MeshLambertMaterial>][] = [];
  private readonly puppet: Puppet;
  private readonly gun: Object3D;

  constructor(puppet: Puppet, gun: Object3D) {
    this.puppet = puppet;
    this.gun = gun;
    puppet.hideHeadFrom = this.eye;
    gun.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));
    this.renderer.shadowMap.enabled = true;
    this.renderer.toneMapping = NeutralToneMapping;
    this.sun.castShadow = true;
    this.sun.shadow.normalBias = 0.015;
    Object.assign(this.sun.shadow.camera, { left: -1.6, right: 1.6, top: 1.6, bottom: -1.6 });
    this.scene.background = new Color(SKY);
    this.scene.fog = new Fog(SKY, 9, 35);
    this.scene.add(
      new HemisphereLight('#dbe8ff', '#b09a7c', 1.8),
      this.sun,
      this.sun.target,
      this.scenery,
      puppet.object,
      gun,
    );
  }

  setScenery(pieces: Piece[]): void {
    for (const [, mesh] of this.pieces) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
    this.pieces = pieces.map((piece) => [piece, pieceMesh(piece, this.chequer)]);
    this.scenery.clear().add(...this.pieces.map(([, mesh]) => mesh));
  }

  /** Draws from outside, or without a framing from the eye. The canvas holds the picture until the next call. */
  draw(still: Still, framing: Framing | null, width: number, height: number): HTMLCanvasElement {
    const { eye } = still;
    const pose = copyState(still.pose);
    if (!framing) liftArms(pose);
    this.puppet.show(pose, still.height);
    for (const [i, [piece, mesh]] of this.pieces.entries()) if (piece.mass > 0) mesh.position.copy(still.places[i]);
    // As in the game, the eye sees only the shadow of the body that tumbles about it.
    const seen = framing !== null || (still.move !== 'roll' && still.move !== 'backflip');
    for (const { material } of this.puppet.body) Object.assign(material, { colorWrite: seen, depthWrite: seen });
    this.gun.visible = seen && pose.weapon.out > 0;
    this.gun.position.copy(pose.weapon.position);
    this.gun.quaternion.copy(pose.weapon.quaternion);
    this.gun.scale.setScalar(pose.weapon.out);
    const camera = framing ? this.outside : this.eye;
    if (framing) {
      camera.fov = 2 * Math.atan(framing.span / 2 / CAMERA_DISTANCE) * MathUtils.RAD2DEG;
      camera.position
        .setFromSphericalCoords(CAMERA_DISTANCE, Math.PI / 2 - framing.rise, framing.yaw)
        .add(framing.centre);
      camera.lookAt(framing.centre);
    } else {
      camera.position.copy(eye.position);
      camera.rotation.set(eye.pitch, eye.yaw, eye.roll, 'YXZ');
    }
    this.fadeScenery(still, framing ? camera.position : null);
    // The light comes over the camera's shoulder, so no view is left in the shade.
    this.sun.target.position.fromArray(pose.positions);
    this.sun.position.setFromSphericalCoords(8, 0.75, (framing?.yaw ?? eye.yaw) + 0.7).add(this.sun.target.position);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    const canvas = this.renderer.domElement;
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    this.renderer.render(this.scene, camera);
    return canvas;
  }

  /** Water is faint, and so is whatever hides the character's legs from a viewpoint. */
  private fadeScenery({ pose }: Still, viewpoint: Vector3 | null): void {
    const knees = [Joint.leftLowerLeg, Joint.rightLowerLeg].map((joint) =>
      new Vector3().fromArray(pose.positions, 3 * joint),
    );
    const hiding = viewpoint
      ? knees.flatMap((knee) => {
          const line = knee.sub(viewpoint);
          const ray = new Raycaster(viewpoint, line.clone().normalize(), 0, line.length());
          return ray.intersectObject(this.scenery).map((hit) => hit.object);
        })
      : [];
    for (const [piece, mesh] of this.pieces)
      mesh.material.opacity = piece.role === 'water' || hiding.includes(mesh) ? FAINT : 1;
  }
}
