import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { readVector, writeVector } from '../maths/packed.ts';
import { fromAngles } from '../maths/rotation.ts';
import { TICKS_PER_SECOND } from '../maths/units.ts';
import type { Tree } from './collision/build-tree.ts';
import type { Piece } from './piece.ts';

/** Kinds of solid, as bits, so that a query can name those that it sees. */
export const Kind = { fixed: 1, moving: 2, prop: 4, character: 8 } as const;
/** What a camera, a foot or a shot meets: everything but characters. */
export const SCENERY = Kind.fixed | Kind.moving | Kind.prop;
export const EVERYTHING = SCENERY | Kind.character;

/** A face that leaves less than this share of a conveyor's velocity along it is its end, and does not run. */
const END_ON = 0.1;

const UNSCALED = new Vector3(1, 1, 1);
const unturn = new Quaternion();
const placing = new Matrix4();
const local = new Float64Array(6);
const placed = new Float64Array(6);

function kindOf(piece: Piece): number {
  if (piece.mass > 0) return Kind.prop;
  return piece.motion || piece.driven ? Kind.moving : Kind.fixed;
}

/** Grows the box in `placed` by the one in `local`, transformed. */
function enclose({ elements }: Matrix4): void {
  for (let axis = 0; axis < 3; axis++) {
    let low = elements[12 + axis];
    let high = low;
    for (let k = 0; k < 3; k++) {
      const a = elements[k * 4 + axis] * local[k];
      const b = elements[k * 4 + axis] * local[k + 3];
      low += Math.min(a, b);
      high += Math.max(a, b);
    }
    placed[axis] = Math.min(placed[axis], low);
    placed[axis + 3] = Math.max(placed[axis + 3], high);
  }
}

/** How a character stands to other characters. */
export interface Relations {
  layer: string;
  /** Layers of the characters that it passes through, and that pass through it. Shots between them do too. */
  passesThrough: string[];
  /** Whether others can lock on to it. */
  lockable: boolean;
}

/** @internal How far from its true place a solid is drawn, while a correction from a server fades. It is no state. */
export interface Drift {
  readonly offset: Vector3;
  readonly lastOffset: Vector3;
  /** A piece has the turns, and a character the yaw. */
  readonly turn: Quaternion;
  readonly lastTurn: Quaternion;
  readonly yaw: number;
}

/** A piece where it is now. Pieces that block nothing, such as water, have one too. */
export class Solid {
  readonly piece: Piece;
  /** Unique in its simulation. The level's own pieces count from 0, in their order. */
  readonly id: number;
  readonly kind: number;
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  /** Where it was one tick earlier. */
  readonly lastPosition = new Vector3();
  readonly lastQuaternion = new Quaternion();
  /** Around its vertices, in its own frame. */
  readonly bounds = new Box3();
  /** @internal Its triangles in its own frame, if it moves and is solid. */
  tree: Tree | null = null;
  /** @internal Of a character. */
  relations: Relations | null = null;
  /** @internal */
  drift: Drift | null = null;

  constructor(piece: Piece, id: number, kind: number = kindOf(piece)) {
    this.piece = piece;
    this.id = id;
    this.kind = kind;
    this.reset();
    this.bounds.setFromArray(piece.vertices);
  }

  /** @internal Puts it where its piece began. */
  reset(): void {
    this.lastPosition.copy(this.position.fromArray(this.piece.position));
    this.lastQuaternion.copy(fromAngles(this.quaternion, this.piece.rotation));
  }

  /** Whether the two are different solids, and no characters that pass through each other. */
  meets(other: Solid): boolean {
    const own = this.relations;
    const theirs = other.relations;
    if (other === this || !own || !theirs) return other !== this;
    return !own.passesThrough.includes(theirs.layer) && !theirs.passesThrough.includes(own.layer);
  }

  /** Turns a world point into the solid's own frame, in place. */
  toLocal(point: Vector3): Vector3 {
    return point.sub(this.position).applyQuaternion(unturn.copy(this.quaternion).invert());
  }

  toWorld(point: Vector3): Vector3 {
    return point.applyQuaternion(this.quaternion).add(this.position);
  }

  /** Moves a world point, in place, as the solid moved in the last tick. */
  carry(point: Vector3): Vector3 {
    if (!this.hasMoved()) return point;
    return this.toWorld(point.sub(this.lastPosition).applyQuaternion(unturn.copy(this.lastQuaternion).invert()));
  }

  /** The velocity that a world point on it had in the last tick. */
  velocityAt(point: Vector3, out: Vector3): Vector3 {
    return this.carry(out.copy(point)).sub(point).multiplyScalar(TICKS_PER_SECOND);
  }

  /** @internal The velocity of a conveyor's surface where it has this normal: at its full speed, along any slope. */
  beltVelocity(normal: Vector3, out: Vector3): Vector3 {
    const { surfaceVelocity } = this.piece;
    if (!surfaceVelocity) return out.set(0, 0, 0);
    const speed = out.fromArray(surfaceVelocity).length();
    out.addScaledVector(normal, -out.dot(normal));
    return out.length() > speed * END_ON ? out.setLength(speed) : out.set(0, 0, 0);
  }

  /** The middle of its bounds, in the world. */
  centre(out: Vector3): Vector3 {
    return this.toWorld(this.bounds.getCenter(out));
  }

  /** A box in the world around it and its last move, so that a fast solid is seen by whatever it passed. */
  sweptBounds(out: Box3): Box3 {
    writeVector(this.bounds.min, local, 0);
    writeVector(this.bounds.max, local, 3);
    placed.fill(Infinity, 0, 3).fill(-Infinity, 3);
    enclose(placing.compose(this.position, this.quaternion, UNSCALED));
    enclose(placing.compose(this.lastPosition, this.lastQuaternion, UNSCALED));
    readVector(out.min, placed, 0);
    readVector(out.max, placed, 3);
    return out;
  }

  hasMoved(): boolean {
    return !this.position.equals(this.lastPosition) || !this.quaternion.equals(this.lastQuaternion);
  }
}
