import { type Camera, Euler, MathUtils, Vector2, Vector3 } from 'three';
import { Joint, maths, type Simulation } from '../../../engine/index.ts';
import type { Ghost } from '../trial/ghost.ts';

/** Ticks between the samples of a run's heading, and samples to each side that are blended into one. */
const EVERY = 6;
const SPREAD = 6;
/** Metres. Hips that go farther between two samples were put there. */
const LEAP = 4;
/** Metres behind the runner: at first, and the least and most. */
const DISTANCE = { usual: 3.6, least: 1.2, most: 25 };
const PITCH = { usual: -0.26, most: 1.5 };
/** Metres: the camera keeps this clear of walls, and looks this far above the hips. */
const CLEARANCE = 0.2;
const ABOVE_HIPS = 0.35;
/** Where a camera that is hemmed in may go: radians round the runner, and up. */
const DODGES = [0, 0.7, -0.7, 1.4, -1.4].flatMap((round) => [0, 0.5].map((up) => new Vector2(round, up)));
/** The share of its distance that is room enough, and what a radian of dodging is worth in that. */
const ROOM_ENOUGH = 0.7;
const DODGE_COST = 0.08;
/** Ticks by which it sees a wall coming. */
const FORESIGHT = 20;
/** Metres a second of the free camera. */
const FLYING_SPEED = 7;
/** Seconds to 1/e, in which the camera goes back out after a wall. */
const EASE = 0.35;

const hips = new Vector3();
const other = new Vector3();
const aim = new Vector3();
const way = new Vector3();

function blurred(values: number[]): number[] {
  return values.map((_, i) => {
    const near = values.slice(Math.max(0, i - SPREAD), i + SPREAD + 1);
    return near.reduce((sum, value) => sum + value) / near.length;
  });
}

/** The yaw from which to follow, through the whole run. It depends on the tick alone, so scrubbing never swings it. */
function headingsOf(ghost: Ghost): number[] {
  const ways = Array.from({ length: Math.ceil(ghost.ticks / EVERY) + 2 }, (_, i) => {
    other.fromArray(ghost.poseWithin((i - 1) * EVERY).positions);
    const { positions } = ghost.poseWithin(i * EVERY);
    const stride = new Vector3().fromArray(positions).sub(other);
    // Where the hips face counts for as much as a slow walk, which decides it while the runner stands or climbs.
    way.fromArray(positions, Joint.rightUpperLeg * 3).sub(other.fromArray(positions, Joint.leftUpperLeg * 3));
    return stride.multiplyScalar(stride.length() > LEAP ? 0 : 1).add(way.set(way.z, 0, -way.x).setLength(0.2));
  });
  const [east, south] = [blurred(ways.map(({ x }) => x)), blurred(ways.map(({ z }) => z))];
  let yaw = 0;
  return blurred(
    east.map((x, i) => {
      yaw += maths.wrapAngle(Math.atan2(-x, -south[i]) - yaw);
      return yaw;
    }),
  );
}

/** A replay's camera. It follows the runner, or flies free. */
export class ReplayCamera {
  isFree = false;
  private readonly position = new Vector3();
  private readonly angles = new Euler(0, 0, 0, 'YXZ');
  private readonly headings: number[];
  /** The viewer's choices while following. The yaw is from the heading. */
  private readonly orbit = { yaw: 0, pitch: PITCH.usual, distance: DISTANCE.usual };
  /** What walls allow. */
  private reach = Infinity;
  private readonly dodge = new Vector2();

  constructor(
    private readonly ghost: Ghost,
    private readonly simulation: Simulation,
  ) {
    this.headings = headingsOf(ghost);
  }

  /** In radians: left and up. */
  turn(yaw: number, pitch: number): void {
    const tilted = (from: number): number => MathUtils.clamp(from + pitch, -PITCH.most, PITCH.most);
    if (this.isFree) this.angles.set(tilted(this.angles.x), this.angles.y + yaw, 0);
    else Object.assign(this.orbit, { yaw: this.orbit.yaw + yaw, pitch: tilted(this.orbit.pitch) });
  }

  /** In notches of a wheel, outwards. */
  zoom(notches: number): void {
    if (this.isFree) this.fly(0, 0, -notches / FLYING_SPEED);
    else this.orbit.distance = MathUtils.clamp(this.orbit.distance * 1.15 ** notches, DISTANCE.least, DISTANCE.most);
  }

  /** In seconds at full speed. It sets the camera free. */
  fly(right: number, up: number, forward: number): void {
    this.isFree = true;
    way.set(right, 0, -forward).applyEuler(this.angles).y += up;
    this.position.addScaledVector(way, FLYING_SPEED);
  }

  /** `tick` may lie between two. `seconds` have passed since the last frame. */
  aim(camera: Camera, tick: number, seconds: number): void {
    if (!this.isFree) this.follow(tick, seconds);
    camera.position.copy(this.position);
    camera.rotation.copy(this.angles);
  }

  private follow(tick: number, seconds: number): void {
    const { dodge, orbit } = this;
    const worth = (option: Vector2): number =>
      Math.min(ROOM_ENOUGH, this.room(tick + FORESIGHT, option)) +
      Math.min(ROOM_ENOUGH, this.room(tick, option)) -
      DODGE_COST * (2 * option.length() + option.distanceTo(dodge));
    const isOpen = Math.min(this.room(tick + FORESIGHT, DODGES[0]), this.room(tick, DODGES[0])) >= ROOM_ENOUGH;
    const worths = isOpen ? [0] : DODGES.map(worth);
    const ease = 1 - Math.exp(-seconds / EASE);
    dodge.lerp(DODGES[worths.indexOf(Math.max(...worths))], ease);
    const free = this.room(tick, dodge) * orbit.distance;
    this.reach = free < this.reach ? free : this.reach + (free - this.reach) * ease;
    this.position.lerpVectors(hips, way, this.reach / orbit.distance);
  }

  /** The share of the way from the runner to the camera that is free. It leaves the two in `hips` and `way`. */
  private room(moment: number, dodge: Vector2): number {
    const { ghost, orbit, angles, headings, simulation } = this;
    const tick = MathUtils.clamp(moment, 0, ghost.ticks);
    ghost.hipsWithin(tick, hips);
    // The mean over a stride has none of its bounce.
    aim.set(0, ABOVE_HIPS, 0);
    for (let offset = -9; offset <= 9; offset += 3) {
      aim.addScaledVector(ghost.hipsWithin(tick + offset, other).distanceTo(hips) > LEAP ? hips : other, 1 / 7);
    }
    const sample = Math.floor(tick / EVERY);
    const heading = MathUtils.lerp(headings[sample], headings[sample + 1], tick / EVERY - sample);
    angles.set(Math.max(-PITCH.most, orbit.pitch - dodge.y), heading + orbit.yaw + dodge.x, 0);
    way.set(0, 0, orbit.distance).applyEuler(angles).add(aim);
    const swept = simulation.sweep(hips, way, CLEARANCE)?.fraction ?? 1;
    // Hips that brush a wall or the floor leave a ball no room to start, though the view is clear.
    if (swept * orbit.distance > CLEARANCE) return swept;
    return Math.max(0, (simulation.raycast(hips, way)?.fraction ?? 1) - CLEARANCE / orbit.distance);
  }
}
