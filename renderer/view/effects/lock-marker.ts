import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  type PerspectiveCamera,
  Quaternion,
  Vector3,
} from 'three';
import { placeSolid, type Solid } from '../../../engine/index.ts';
import { PALETTE } from '../../../engine/internal.ts';
import { ease } from '../noise.ts';

/** Seconds in which the marker closes in on a new target. */
const CLOSING_TIME = 0.2;
/** Its radius, at least and at most, in shares of its distance. */
const SMALLEST = 0.05;
const LARGEST = 0.3;

const quaternion = new Quaternion();
const centre = new Vector3();

/** Four gold arrowheads that point inwards, outlined so that they show against any colour. */
function arrowheads(): BufferGeometry {
  const layers = [
    { color: new Color(PALETTE.graphite), corners: [0, 0.92, 0.36, 1.64, -0.36, 1.64] },
    { color: new Color(PALETTE.gold), corners: [0, 1.02, 0.29, 1.6, -0.29, 1.6] },
  ];
  const [positions, colors]: number[][] = [[], []];
  for (const { color, corners } of layers) {
    for (let i = 0; i < 12; i++) {
      centre.set(corners[(i % 3) * 2], corners[(i % 3) * 2 + 1], 0);
      positions.push(...centre.applyAxisAngle(new Vector3(0, 0, 1), (Math.floor(i / 3) * Math.PI) / 2));
      colors.push(...color);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
}

/** Shows what the camera is locked on to. */
export class LockMarker {
  readonly mesh = new Mesh(
    arrowheads(),
    new MeshBasicMaterial({ vertexColors: true, depthTest: false, transparent: true, fog: false, toneMapped: false }),
  );
  private target: Solid | null = null;
  private lockedAt = 0;

  constructor() {
    this.mesh.renderOrder = 5;
    this.mesh.visible = false;
  }

  /** Returns whether this is a new lock. */
  lock(target: Solid | null, time: number): boolean {
    if (target === this.target) return false;
    this.target = target;
    this.lockedAt = time;
    return target !== null;
  }

  place(camera: PerspectiveCamera, fraction: number, time: number): void {
    const { mesh, target } = this;
    mesh.visible = target !== null;
    if (!target) return;
    placeSolid(target, fraction, { position: mesh.position, quaternion });
    mesh.position.add(target.bounds.getCenter(centre).applyQuaternion(quaternion));
    const range = mesh.position.distanceTo(camera.position);
    const radius = Math.min(Math.max(Math.max(...target.piece.size) * 0.55, SMALLEST * range), LARGEST * range);
    const open = 1 - ease((time - this.lockedAt) / CLOSING_TIME);
    mesh.scale.setScalar(radius * (1 + 1.2 * open + 0.03 * Math.sin(time * 7)));
    mesh.quaternion.copy(camera.quaternion);
    mesh.rotateZ(Math.PI / 4 + open);
  }
}
