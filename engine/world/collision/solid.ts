import { Box3, Quaternion, Vector3 } from 'three';
import { fromAngles } from '../../maths/rotation.ts';
import type { Piece } from '../level.ts';

/** Kinds of solid, as bits, so that a query can name those that it sees. */
export const Kind = { fixed: 1, moving: 2, prop: 4, character: 8 } as const;
/** What a camera, a foot or a shot meets: everything but characters. */
export const SCENERY = Kind.fixed | Kind.moving | Kind.prop;
export const EVERYTHING = SCENERY | Kind.character;

const unturn = new Quaternion();

function kindOf(piece: Piece): number {
  if (piece.mass > 0) return Kind.prop;
  return piece.motion ? Kind.moving : Kind.fixed;
}

/** A piece where it is now. Pieces that block nothing, such as water, have one too. */
export class Solid {
  readonly piece: Piece;
  /** Its place in the world's `solids`, which begin with the level's pieces in their order. */
  readonly index: number;
  readonly kind: number;
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  /** Where it was one tick earlier. */
  readonly lastPosition = new Vector3();
  readonly lastQuaternion = new Quaternion();
  /** Around its vertices, in its own frame. */
  readonly bounds = new Box3();

  constructor(piece: Piece, index: number, kind: number = kindOf(piece)) {
    this.piece = piece;
    this.index = index;
    this.kind = kind;
    this.lastPosition.copy(this.position.fromArray(piece.position));
    this.lastQuaternion.copy(fromAngles(this.quaternion, piece.rotation));
    this.bounds.setFromArray(piece.vertices);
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

  hasMoved(): boolean {
    return !this.position.equals(this.lastPosition) || !this.quaternion.equals(this.lastQuaternion);
  }
}
