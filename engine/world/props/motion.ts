import { Quaternion, Vector3 } from 'three';
import { fromAngles, slerp } from '../../maths/rotation.ts';
import { TICKS_PER_SECOND, type Triple } from '../../maths/units.ts';
import type { Keyframes, Motion, Piece } from '../piece.ts';

const angles: Triple = [0, 0, 0];
const from = new Vector3();
const to = new Vector3();
const turn = new Quaternion();
const nextTurn = new Quaternion();

/** Where a moving piece is at any tick. Nothing accumulates, so it never drifts and has no state to save. */
export class Timetable {
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  private readonly piece: Piece;
  private readonly motion: Motion;
  private readonly points: Triple[];
  /** Metres along the path at each of its points. */
  private readonly distances: Float64Array;
  /** What `locate` looks for, and then how far past the entry that it found this lies, from 0 to 1. */
  private cursor = 0.5;

  constructor(piece: Piece, motion: Motion) {
    this.piece = piece;
    this.motion = motion;
    this.points = motion.path.length === 1 ? [[0, 0, 0], motion.path[0]] : motion.path;
    this.distances = new Float64Array(this.points.length);
    for (let i = 1; i < this.points.length; i++) {
      const leg = from.fromArray(this.points[i - 1]).distanceTo(to.fromArray(this.points[i]));
      this.distances[i] = this.distances[i - 1] + leg;
    }
  }

  /** Sets `position` and `quaternion`. */
  seek(tick: number): void {
    const { spin, keyframes } = this.motion;
    const { position, rotation } = this.piece;
    const seconds = tick / TICKS_PER_SECOND;
    const own = keyframes ? 0 : 1;
    for (let axis = 0; axis < 3; axis++) angles[axis] = (own * rotation[axis] + spin[axis] * seconds) % 720;
    fromAngles(this.quaternion, angles);
    if (keyframes) this.playKeyframes(keyframes, tick);
    else this.position.fromArray(position);
    if (this.points.length > 0) this.travel(tick);
  }

  private playKeyframes({ times, positions, quaternions }: Keyframes, tick: number): void {
    const duration = times[times.length - 1];
    this.cursor = duration > 0 ? (tick / TICKS_PER_SECOND) % duration : 0;
    const key = this.locate(times);
    const next = Math.min(key + 1, times.length - 1);
    this.position.fromArray(positions, 3 * key).lerp(to.fromArray(positions, 3 * next), this.cursor);
    turn.copy(this.quaternion);
    slerp(this.quaternion.fromArray(quaternions, 4 * key), nextTurn.fromArray(quaternions, 4 * next), this.cursor);
    this.quaternion.multiply(turn).normalize();
  }

  /** Waits at the start, travels out, waits at the end and travels back. */
  private travel(tick: number): void {
    const { speed, wait } = this.motion;
    const length = this.distances[this.distances.length - 1];
    this.cursor = 0;
    if (length > 0 && speed > 0) {
      const half = wait + length / speed;
      const phase = (tick / TICKS_PER_SECOND) % (2 * half);
      const gone = Math.max(0, (phase < half ? phase : phase - half) - wait) * speed;
      this.cursor = phase < half ? gone : length - gone;
    }
    const leg = this.locate(this.distances);
    to.fromArray(this.points[Math.min(leg + 1, this.points.length - 1)]);
    this.position.add(from.fromArray(this.points[leg]).lerp(to, this.cursor));
  }

  /** The last of the ascending `marks` that is not past `cursor`. */
  private locate(marks: Float64Array): number {
    let low = 0;
    let high = marks.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (marks[middle] <= this.cursor) low = middle;
      else high = middle - 1;
    }
    const span = low + 1 < marks.length ? marks[low + 1] - marks[low] : 0;
    this.cursor = span > 0 ? Math.max(0, (this.cursor - marks[low]) / span) : 0;
    return low;
  }
}
