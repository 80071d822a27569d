import { Box3, Quaternion, Vector3 } from 'three';
import type { Tuning } from '../tuning/tuning.ts';
import type { Piece, Placement } from '../world/piece.ts';
import { Kind, type Solid } from '../world/solid.ts';
import type { World } from '../world/world.ts';

/** All that a mesh and its links depend on. It is plain data, so a worker can be given it. */
export interface Scene {
  tuning: Tuning;
  sections: { id: number; pieces: Piece[]; placement: Placement | null; since: number; removed: number[] }[];
  /** Pieces that can move but count as fixed for now, each with its position and quaternion. */
  parked: { id: number; pose: number[] }[];
}

/** A parked piece's pose is rounded to this, so that a prop which only trembles changes nothing. */
const GRAIN = 1 / 128;
/** A piece that moved less than this in the last tick, in metres, is at rest. */
const AT_REST = 1e-3;
/** A trigger this near its door, in metres, opens it for whoever walks up. */
const AT_THE_DOOR = 0.5;

/** A disc that only turns about its upright axis is always the same floor. */
function isTurntable({ piece, bounds, quaternion }: Solid): boolean {
  const { motion, shape } = piece;
  if (!motion || motion.path.length > 0 || motion.keyframes || motion.spin[0] !== 0 || motion.spin[2] !== 0)
    return false;
  const size = bounds.getSize(new Vector3());
  const isUpright = Math.abs(quaternion.x) + Math.abs(quaternion.z) < GRAIN;
  return shape !== 'box' && isUpright && Math.abs(size.x - size.z) < 0.1 * size.x;
}

function opensByItself(door: Solid, world: World): boolean {
  const near = door.sweptBounds(new Box3()).expandByScalar(AT_THE_DOOR);
  return world
    .withRole('trigger')
    .some(
      (trigger) =>
        door.piece.motion?.openedBy?.includes(trigger.piece.name ?? '') &&
        near.intersectsBox(trigger.sweptBounds(new Box3())),
    );
}

function isParked(solid: Solid, world: World, tuning: Tuning): boolean {
  const { motion, hinge } = solid.piece;
  if (motion && !motion.openedBy) return isTurntable(solid);
  if (solid.position.distanceTo(solid.lastPosition) > AT_REST) return false;
  if (motion) return !opensByItself(solid, world);
  return solid.kind === Kind.moving || (!hinge && !world.props.givesWay(solid, tuning));
}

export function sceneOf(world: World, tuning: Tuning): Scene {
  const parked: Scene['parked'] = [];
  for (const section of world.sections) {
    for (const index of section.prepared.movers.keys()) {
      const solid = section.solidAt(index);
      if (section.removed.has(index) || !isParked(solid, world, tuning)) continue;
      const turn = isTurntable(solid) ? new Quaternion() : solid.quaternion;
      const pose = [...solid.position.toArray(), ...turn.toArray()].map(
        (value) => Math.round(value / GRAIN) * GRAIN + 0,
      );
      parked.push({ id: solid.id, pose });
    }
  }
  const sections = world.sections.map(({ id, pieces, placement, since, removed }) => ({
    id,
    pieces,
    placement,
    since,
    removed: [...removed].sort((a, b) => a - b),
  }));
  return { tuning, sections, parked };
}

/** A fixed piece in the shape and pose of one that can move. */
export function parkedPiece(piece: Piece, pose: number[]): Piece {
  const turn = new Quaternion().fromArray(pose, 3).normalize();
  const vertices = new Float64Array(piece.vertices.length);
  const corner = new Vector3();
  for (let i = 0; i < vertices.length; i += 3)
    corner.fromArray(piece.vertices, i).applyQuaternion(turn).toArray(vertices, i);
  return {
    ...piece,
    name: null,
    shape: piece.shape === 'box' ? 'hull' : piece.shape,
    position: [pose[0], pose[1], pose[2]],
    rotation: [0, 0, 0],
    vertices,
    mass: 0,
    hinge: null,
    motion: null,
    driven: false,
  };
}
