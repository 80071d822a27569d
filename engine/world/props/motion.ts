import { Quaternion, Vector3 } from 'three';
import { fromAngles, slerp } from '../../maths/rotation.ts';
import { TICKS_PER_SECOND, type Triple } from '../../maths/units.ts';
import type { Keyframes, Motion, Piece } from '../piece.ts';
import type { Solid } from '../solid.ts';

const angles: Triple = [0, 0, 0];
const from = new Vector3();
const to = new Vector3();
const turn = new Quaternion();
const nextTurn = new Quaternion();

/** Tells a moving piece where to go. */
export interface Track {
  readonly position: Vector3;
  readonly quaternion: Quaternion;
  /** What it remembers. Without any, its place follows from the tick alone. */
  readonly state: object | null;
  /** Sets `position` and `quaternion`. A track with a state is asked once for each tick. */
  seek(tick: number): void;
}

/** A piece that goes where code sends it. */
export class DrivenTrack implements Track {
  readonly position: Vector3;
  readonly quaternion: Quaternion;
  readonly state: object;

  constructor({ position, quaternion }: Solid) {
    this.position = position.clone();
    this.quaternion = quaternion.clone();
    this.state = { position: this.position, quaternion: this.quaternion };
  }

  seek(): void {}
}

/** Where a moving piece is at any tick. Nothing accumulates, so it never drifts and has no state to save. */
export class Timetable implements Track {
  readonly state: object | null = null;
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  private readonly piece: Piece;
  protected readonly motion: Motion;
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

  /** Metres along a path of this length. It waits at the start, travels out, waits at the end and travels back. */
  protected progress(tick: number, length: number): number {
    const { speed, wait } = this.motion;
    if (!(length > 0 && speed > 0)) return 0;
    const half = wait + length / speed;
    const phase = (tick / TICKS_PER_SECOND) % (2 * half);
    const gone = Math.max(0, (phase < half ? phase : phase - half) - wait) * speed;
    return phase < half ? gone : length - gone;
  }

  private travel(tick: number): void {
    this.cursor = this.progress(tick, this.distances[this.distances.length - 1]);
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

/** A door. It travels to the end of its path when it is opened, and comes back once its `wait` is over. */
export class DoorTrack extends Timetable {
  override readonly state = { isOpening: false, travelled: 0, waitedTicks: 0 };

  open(): void {
    this.state.isOpening = true;
    this.state.waitedTicks = 0;
  }

  protected override progress(_: number, length: number): number {
    const { state, motion } = this;
    if (state.isOpening && state.travelled === length && motion.wait < Infinity)
      state.isOpening = state.waitedTicks++ <= motion.wait * TICKS_PER_SECOND;
    const step = ((state.isOpening ? 1 : -1) * motion.speed) / TICKS_PER_SECOND;
    state.travelled = Math.min(length, Math.max(0, state.travelled + step));
    return state.travelled;
  }
}
