import { Box3, type Vector3 } from 'three';
import { cos, sin } from '../maths/portable.ts';
import { buildTree, finish, NODE, type Tree } from '../world/collision/build-tree.ts';
import { createPiece, meshGeometry } from '../world/shapes.ts';
import { Kind, Solid } from '../world/solid.ts';
import type { World } from '../world/world.ts';

const SIDES = 12;
/** Metres added to the tree's boxes, which are rounded to single precision. */
const ROUNDING = 1e-5;
const roomy = new Box3();

/** Around each side, and over each end in a fan. Vertex `2i` is at the foot of corner `i`, and `2i + 1` at its top. */
const INDICES = Uint32Array.from(
  Array.from({ length: SIDES }, (_, side) => {
    const [a, b] = [2 * side, 2 * ((side + 1) % SIDES)];
    return [a, b, a + 1, b, b + 1, a + 1, ...(side > 0 && side < SIDES - 1 ? [0, b, a, 1, a + 1, b + 1] : [])];
  }).flat(),
);

/** A character as other characters meet it: a prism that stands on its feet. */
export class CharacterCollider {
  readonly solid: Solid;
  private readonly world: World;
  private readonly vertices = new Float64Array(SIDES * 6);
  private readonly tree: Tree;
  private lastHeight = 0.5;
  private radius = 0.5;
  private height = 0.5;

  constructor(world: World, id: number) {
    this.world = world;
    this.shape(1, 1);
    this.solid = new Solid(createPiece(meshGeometry(this.vertices, INDICES), { surface: 'metal' }), id, Kind.character);
    this.tree = finish(buildTree({ vertices: this.vertices, indices: INDICES, owners: null }));
    this.solid.tree = this.tree;
  }

  /** Marks where the character is at the start of a tick, so that a character on its head is carried. */
  rest(): void {
    this.solid.lastPosition.copy(this.solid.position);
    this.lastHeight = this.height;
  }

  /** It has been lifted by a character that stood up under it. That gives its own rider height, and no speed. */
  lifted(height: number): void {
    this.solid.lastPosition.y += height;
    this.lastHeight -= height;
  }

  /** How far its top has risen in this tick by a change of posture. */
  get growth(): number {
    return this.height - this.lastHeight;
  }

  moveTo(body: { position: Vector3; height: number }, tuning: { radius: number }): void {
    const { solid } = this;
    const isResized = tuning.radius !== this.radius || body.height !== this.height;
    if (!isResized && solid.position.equals(body.position)) return;
    if (isResized) this.resize(tuning.radius, body.height);
    solid.position.copy(body.position);
    this.world.moved(solid);
  }

  private shape(radius: number, height: number): void {
    this.radius = radius;
    this.height = height;
    for (let i = 0; i < SIDES * 2; i++) {
      const angle = ((i >> 1) * 2 * Math.PI) / SIDES;
      this.vertices[i * 3] = sin(angle) * radius;
      this.vertices[i * 3 + 1] = (i & 1) * height;
      this.vertices[i * 3 + 2] = cos(angle) * radius;
    }
  }

  /** The tree keeps its order; every box of it becomes the whole prism's, which is little worse for so few faces. */
  private resize(radius: number, height: number): void {
    this.shape(radius, height);
    const { min, max } = roomy.copy(this.solid.bounds.setFromArray(this.vertices)).expandByScalar(ROUNDING);
    for (let at = 0; at < this.tree.end; at += NODE) {
      min.toArray(this.tree.boxes, at);
      max.toArray(this.tree.boxes, at + 3);
    }
  }
}
