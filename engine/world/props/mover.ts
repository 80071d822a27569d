import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { TICKS_PER_SECOND } from '../../maths/units.ts';
import type { Solid } from '../solid.ts';
import type { Track } from './motion.ts';
import { DoorTrack, DrivenTrack, Timetable } from './motion.ts';

/** Metres. What lies this near a piece may be resting on it. */
const NEAR = 0.01;

const ONE = new Vector3(1, 1, 1);
const matrix = new Matrix4();
const box = new Box3();
const corner = new Vector3();
const velocity = new Vector3();

/** A piece that follows its track. Its next place is known before it goes there, so props can be told. */
export class Mover {
  /** Its solid's. */
  readonly id: number;
  readonly solid: Solid;
  /** Whether the coming move changes anything. */
  moves = false;
  /** Around the piece, before and after the coming move. Set by `measure`. */
  readonly swept = new Box3();
  /** The fastest that any point of it goes in the coming move, in m/s. Set by `measure`. */
  speed = 0.5;
  /** Its angular velocity in the coming move. Set by `measure`. */
  readonly spin = new Vector3();
  /** Where it is about to be. */
  readonly next: Track;
  private readonly since: number;
  private readonly turn = new Quaternion();

  /** Its timetable starts at the tick `since`. */
  constructor(solid: Solid, since: number) {
    this.id = solid.id;
    this.since = since;
    this.solid = solid;
    const { piece } = solid;
    const { motion } = piece;
    this.next = motion ? new (motion.openedBy ? DoorTrack : Timetable)(piece, motion) : new DrivenTrack(solid);
  }

  /** Works out where the piece will be at `tick`. */
  plan(tick: number): void {
    const { solid, next } = this;
    next.seek(Math.max(0, tick - this.since));
    this.moves = !next.position.equals(solid.position) || !next.quaternion.equals(solid.quaternion);
  }

  /** Works out what props need to know of the planned move. */
  measure(): void {
    const { solid, next, turn } = this;
    const { min, max } = solid.bounds;
    turn.copy(solid.quaternion).invert().premultiply(next.quaternion);
    this.swept.copy(solid.bounds).applyMatrix4(matrix.compose(solid.position, solid.quaternion, ONE));
    this.swept.union(box.copy(solid.bounds).applyMatrix4(matrix.compose(next.position, next.quaternion, ONE)));
    // cannon-es turns a body by twice the arctangent of half its angular velocity times the step.
    this.spin.set(turn.x, turn.y, turn.z).multiplyScalar(this.moves ? (2 * TICKS_PER_SECOND) / turn.w : 0);
    this.spin.clampLength(0, TICKS_PER_SECOND);
    this.swept.expandByScalar(NEAR);
    this.speed = 0;
    for (let i = 0; i < 8 && this.moves; i++) {
      solid.toWorld(corner.set(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z));
      this.speed = Math.max(this.speed, this.velocityAt(corner, velocity).length());
    }
  }

  /** Along the chord and not the tangent, or what rides a turntable would spiral outwards. */
  velocityAt(point: Vector3, out: Vector3): Vector3 {
    if (!this.moves) return out.set(0, 0, 0);
    out.subVectors(point, this.solid.position).applyQuaternion(this.turn).add(this.next.position);
    return out.sub(point).multiplyScalar(TICKS_PER_SECOND);
  }

  /** Makes the planned move. */
  advance(): void {
    const { solid, next } = this;
    solid.lastPosition.copy(solid.position);
    solid.lastQuaternion.copy(solid.quaternion);
    solid.position.copy(next.position);
    solid.quaternion.copy(next.quaternion);
  }
}
