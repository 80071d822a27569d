import type { Vector3 } from 'three';
import type { Triple } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import type { Look } from './look.ts';

export type Role = 'slide' | 'target' | 'ladder' | 'water' | 'checkpoint' | 'finish' | 'pickup' | 'zone' | 'trigger';

/** A piece's place over time, as an animated glTF node gives it. It repeats for ever. */
export interface Keyframes {
  /** Seconds, ascending from 0. */
  times: Float64Array;
  /** World position at each time, three numbers each. */
  positions: Float64Array;
  /** World rotation at each time, four numbers each. */
  quaternions: Float64Array;
}

export interface Motion {
  /** World offsets from the piece's position, travelled to the end and back. Empty for none. */
  path: Triple[];
  /** Metres a second along the path. */
  speed: number;
  /** Seconds of rest at each end of the path. */
  wait: number;
  /** Degrees a second added to the piece's rotation. */
  spin: Triple;
  keyframes: Keyframes | null;
  /** Makes it a door: it travels its path when a piece with one of these names is activated. `wait` is then how long it stays. */
  openedBy?: string[];
}

/** Pins a prop to the world, so that it can only turn about one axis. */
export interface Hinge {
  /** A point on the axis, and its direction, both in the piece's own frame. */
  pivot: Triple;
  axis: Triple;
  /** Least and greatest turn from the starting rotation, in degrees. */
  limits: [low: number, high: number] | null;
}

/** What a volume does to the tuning of the character that enters it. */
export interface Zone {
  tuning: Partial<Tuning>;
  /** The change lasts while the character is `inside`, until it enters again (`toggle`), or for good (`set`). */
  mode: 'inside' | 'toggle' | 'set';
}

/** One thing in a level, with every default filled in. */
export interface Piece {
  name: string | null;
  /** `box`, `sphere` and `hull` are closed and convex. A `mesh` is any triangles. */
  shape: 'box' | 'sphere' | 'hull' | 'mesh';
  position: Triple;
  /** Euler angles in degrees, in order YXZ. */
  rotation: Triple;
  /** Full extents of the vertices along the piece's own axes. */
  size: Triple;
  /** Triangles in the piece's own frame, scale applied. Every shape has them. Instances may share the arrays. */
  vertices: Float32Array | Float64Array;
  indices: Uint32Array;
  /** False for decoration, water, checkpoints, finishes, pickups, zones and triggers. */
  solid: boolean;
  role: Role | null;
  surface: string;
  layer: string;
  /** Kilograms. Above 0 the piece is a prop. */
  mass: number;
  hinge: Hinge | null;
  motion: Motion | null;
  /** Checkpoints count from the lowest order up; equals, as they come in the level. */
  order: number;
  /** Where a checkpoint puts the character back. Null for the ground under its middle. */
  respawn: Placement | null;
  /** The finish counts only once every required checkpoint, pickup and target has been taken. */
  required: boolean;
  zone: Zone | null;
  /** Code moves it, with `movePiece`. */
  driven: boolean;
  /** A velocity, in m/s, that it gives to a character that steps on it or enters it. */
  launch: Triple | null;
  /** Characters pass through it from below and from the side, and stand on its faces that point up. */
  oneWay: boolean;
  /** Scales how quickly feet start and stop on it, and a prop's friction. Ice is about 0.05. */
  grip: number;
  /** Makes it a conveyor: the velocity, in m/s, at which its surface runs while the piece stays where it is. */
  surfaceVelocity: Triple | null;
  /** The maker's own properties. */
  data: Record<string, unknown>;
  look: Look;
}

/** Where something stands. */
export interface Placement {
  position: Triple;
  /** Degrees. */
  yaw: number;
}

/** A named place in a level, for a maker's code. */
export interface Marker {
  name: string;
  position: Vector3;
  /** Degrees. */
  yaw: number;
  /** The maker's own properties. */
  data: Record<string, unknown>;
}

/** All that the simulation needs of a level. */
export interface Layout {
  spawn: Placement;
  pieces: Piece[];
  markers?: Marker[];
}
