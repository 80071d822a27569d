import { InstancedMesh, Matrix4, MeshBasicMaterial, Quaternion, Shape, ShapeGeometry, Vector2, Vector3 } from 'three';
import { placeSolid, type Solid } from '../../../engine/index.ts';
import { hash } from '../noise.ts';

const CAPACITY = 96;
/** Metres: a mark's radius, and its distance from the surface, beyond any trim. */
const RADIUS = 0.06;
const STAND_OFF = 0.014;
export const PAINT = '#19c3dc';

const OUTWARD = new Vector3(0, 0, 1);
const UNSCALED = new Vector3(1, 1, 1);
const position = new Vector3();
const quaternion = new Quaternion();
const matrix = new Matrix4();

function splat(): ShapeGeometry {
  const outline = Array.from({ length: 56 }, (_, i) => {
    const finger = Math.sin((i * Math.PI) / 8) ** 6 * (0.25 + 0.6 * hash(4, Math.floor(i / 8)));
    return new Vector2(RADIUS * (0.72 + finger), 0).rotateAround(new Vector2(), (i * 2 * Math.PI) / 56);
  });
  return new ShapeGeometry(new Shape(outline));
}

/** The paint that shots leave. Each mark rides the solid that it is on; the oldest give way to the newest. */
export class Marks {
  readonly mesh = new InstancedMesh(splat(), new MeshBasicMaterial({ color: PAINT }), CAPACITY);
  private marks: { solid: Solid; onSolid: Matrix4 }[] = [];
  private made = 0;

  constructor() {
    this.mesh.frustumCulled = false;
    this.clear();
  }

  add(solid: Solid, point: Vector3, normal: Vector3): void {
    const turn = new Quaternion().setFromUnitVectors(OUTWARD, normal);
    turn.multiply(quaternion.setFromAxisAngle(OUTWARD, this.made * 2.4));
    const scale = UNSCALED.clone().multiplyScalar(0.85 + 0.4 * hash(1, this.made));
    const inWorld = new Matrix4().compose(point.clone().addScaledVector(normal, STAND_OFF), turn, scale);
    const onSolid = inWorld.premultiply(matrix.compose(solid.position, solid.quaternion, UNSCALED).invert());
    this.marks[this.made++ % CAPACITY] = { solid, onSolid };
  }

  place(fraction: number): void {
    const { mesh, marks } = this;
    mesh.count = marks.length;
    mesh.visible = marks.length > 0;
    for (const [i, { solid, onSolid }] of marks.entries()) {
      placeSolid(solid, fraction, { position, quaternion });
      mesh.setMatrixAt(i, matrix.compose(position, quaternion, UNSCALED).multiply(onSolid));
    }
    mesh.instanceMatrix.needsUpdate = true;
  }

  clear(): void {
    this.marks = [];
    this.made = this.mesh.count = 0;
  }
}
