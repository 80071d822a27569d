import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { fromAngles } from '../maths/rotation.ts';
import type { Triple } from '../maths/units.ts';
import type { Keyframes, Marker, Piece, Placement } from './piece.ts';
import type { Prepared } from './prepare.ts';
import { preparedOf } from './prepare.ts';
import { Solid } from './solid.ts';

const UNSCALED = new Vector3(1, 1, 1);

/** Pieces that entered the world together: the simulation's own level, a level that was added, or a single piece. */
export class Section {
  /** That of its first piece. The others' follow. */
  readonly id: number;
  readonly pieces: Piece[];
  /** Null where the pieces' own places are the world's. */
  readonly placement: Placement | null;
  /** The tick at which it was added. Its moving pieces start their timetables then. */
  readonly since: number;
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  /** Indices of the pieces that have been taken out. */
  readonly removed = new Set<number>();
  /** @internal */
  readonly prepared: Prepared;
  /** @internal The solids made so far, by index. Most pieces of a large level never need one. */
  readonly made = new Map<number, Solid>();

  constructor(id: number, pieces: Piece[], placement: Placement | null, since: number) {
    this.id = id;
    this.pieces = pieces;
    this.placement = placement;
    this.since = since;
    this.prepared = preparedOf(pieces);
    if (!placement) return;
    this.position.fromArray(placement.position);
    fromAngles(this.quaternion, [0, placement.yaw, 0]);
  }

  /** Those that have not been removed, in the pieces' order. */
  get solids(): Solid[] {
    return this.pieces.flatMap((_, index) => (this.removed.has(index) ? [] : this.solidAt(index)));
  }

  solidAt(index: number): Solid {
    let solid = this.made.get(index);
    if (!solid) {
      solid = new Solid(this.placed(this.pieces[index]), this.id + index);
      solid.tree = this.prepared.movers.get(index) ?? null;
      this.made.set(index, solid);
    }
    return solid;
  }

  /** @internal In the world, around all of it that is fixed and solid. Empty if nothing is. */
  fixedBounds(): Box3 {
    const { boxes, end } = this.prepared.fixed;
    const bounds = new Box3();
    if (end === 0) return bounds;
    bounds.set(new Vector3().fromArray(boxes), new Vector3().fromArray(boxes, 3));
    return bounds.applyMatrix4(new Matrix4().compose(this.position, this.quaternion, UNSCALED));
  }

  /** @internal Around all of it that can bear or block anything, where that is now. */
  bounds(): Box3 {
    const [bounds, box] = [this.fixedBounds(), new Box3()];
    for (const index of this.prepared.active) {
      const solid = this.solidAt(index);
      if (solid.tree || solid.piece.role === 'water') bounds.union(solid.sweptBounds(box));
    }
    return bounds;
  }

  /** @internal A marker of its level, in the world. */
  placedMarker(marker: Marker): Marker {
    const position = marker.position.clone().applyQuaternion(this.quaternion).add(this.position);
    return { ...marker, position, yaw: marker.yaw + (this.placement?.yaw ?? 0) };
  }

  /** The same piece with all that it says of the world turned and moved to the placement. */
  private placed(piece: Piece): Piece {
    if (!this.placement) return piece;
    const { yaw } = this.placement;
    const { position, rotation, motion, respawn, launch, surfaceVelocity } = piece;
    const turned = (offset: Triple): Vector3 => new Vector3(...offset).applyQuaternion(this.quaternion);
    const moved = (point: Triple): Triple => turned(point).add(this.position).toArray();
    return {
      ...piece,
      position: moved(position),
      rotation: [rotation[0], rotation[1] + yaw, rotation[2]],
      respawn: respawn && { position: moved(respawn.position), yaw: respawn.yaw + yaw },
      launch: launch && turned(launch).toArray(),
      surfaceVelocity: surfaceVelocity && turned(surfaceVelocity).toArray(),
      motion: motion && {
        ...motion,
        path: motion.path.map((offset) => turned(offset).toArray()),
        keyframes: motion.keyframes && this.placedKeyframes(motion.keyframes),
      },
    };
  }

  private placedKeyframes({ times, positions, quaternions }: Keyframes): Keyframes {
    const placed = { times, positions: positions.slice(), quaternions: quaternions.slice() };
    const [point, turn] = [new Vector3(), new Quaternion()];
    for (let key = 0; key < times.length; key++) {
      point.fromArray(positions, 3 * key).applyQuaternion(this.quaternion);
      point.add(this.position).toArray(placed.positions, 3 * key);
      turn.fromArray(quaternions, 4 * key).premultiply(this.quaternion);
      turn.toArray(placed.quaternions, 4 * key);
    }
    return placed;
  }
}
