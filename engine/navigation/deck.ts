import { Box3, Matrix4, Vector3 } from 'three';
import { TICKS_PER_SECOND, type Triple } from '../maths/units.ts';
import type { Motion } from '../world/piece.ts';
import { Timetable } from '../world/props/motion.ts';
import type { Solid } from '../world/solid.ts';
import { distance } from './points.ts';

/** A timetable is looked at in this many places, and for at most this many seconds. */
const STOPS = 48;
const LONGEST = 600;
const UNSCALED = new Vector3(1, 1, 1);

function secondsOf({ path, speed, wait, spin, keyframes }: Motion): number {
  const points: Triple[] = path.length === 1 ? [[0, 0, 0], path[0]] : path;
  const length = points.reduce((sum, point, i) => sum + distance(point, points[Math.max(0, i - 1)]), 0);
  const rate = Math.max(...spin.map(Math.abs));
  const periods = [length > 0 && speed > 0 ? 2 * (wait + length / speed) : 0, rate > 0 ? 360 / rate : 0];
  return Math.min(LONGEST, Math.max(1, ...periods, keyframes?.times.at(-1) ?? 0));
}

/** A piece on a timetable, such as a lift or a shuttle. It is ridden on the middle of its top. */
export class Deck {
  readonly id: number;
  readonly solid: Solid;
  /** Ticks until its timetable repeats. */
  readonly period: number;
  /** Ticks that are spread over one period. */
  readonly stops: number[];
  /** Around everywhere that it goes. */
  readonly swept = new Box3();
  private readonly timetable: Timetable;
  private readonly since: number;
  private readonly box = new Box3();
  private readonly placing = new Matrix4();

  constructor(solid: Solid, motion: Motion, since: number) {
    this.id = solid.id;
    this.solid = solid;
    this.since = since;
    this.timetable = new Timetable(solid.piece, motion);
    this.period = Math.round(secondsOf(motion) * TICKS_PER_SECOND);
    this.stops = Array.from({ length: STOPS }, (_, i) => since + Math.round((i * this.period) / STOPS));
    for (const tick of this.stops) this.swept.union(this.boxAt(tick));
  }

  /** The next call overwrites it. */
  boxAt(tick: number): Box3 {
    const { timetable } = this;
    timetable.seek(Math.max(0, tick - this.since));
    return this.box
      .copy(this.solid.bounds)
      .applyMatrix4(this.placing.compose(timetable.position, timetable.quaternion, UNSCALED));
  }

  topAt(tick: number): Triple {
    const { min, max } = this.boxAt(tick);
    return [(min.x + max.x) / 2, max.y, (min.z + max.z) / 2];
  }

  /** The point of its top that is nearest to another. */
  rimAt(tick: number, [x, , z]: Triple): Triple {
    const { min, max } = this.boxAt(tick);
    return [Math.min(max.x, Math.max(min.x, x)), max.y, Math.min(max.z, Math.max(min.z, z))];
  }
}
