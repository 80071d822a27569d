import { Vector3 } from 'three';
import { cos, tan } from '../../../maths/portable.ts';
import { DEGREE } from '../../../maths/units.ts';
import type { Tuning } from '../../../tuning/tuning.ts';
import { OneWayFilter } from '../../../world/collision/one-way.ts';
import { TriangleCache } from '../../../world/collision/triangle-cache.ts';
import { EVERYTHING, type Solid } from '../../../world/solid.ts';
import type { World } from '../../../world/world.ts';
import { motorMeets } from '../../crowd.ts';
import { createMotorState, type MotorState } from '../motor.ts';
import { seeOneWayFrom } from '../surfaces.ts';
import { FULL_HEIGHT } from '../surroundings.ts';

/** Longest move between two looks at the floor, in radii: short enough to meet every tread. */
const STRIDE = 1 / 3;
/** How far the body is raised off the ground in the air, in radii. On a 50° slope it then just clears it. */
const RAISE = 0.6;
/** Forgiven when a height or a normal is compared with its limit, so that a step at exactly the limit passes. */
const EXACTLY = 1e-4;

export interface RigidState extends MotorState {
  /** How far `position` is above the floor, while it catches up with a step. Negative on the way up. */
  lag: number;
  /** The level velocity that props have given it. */
  readonly knock: Vector3;
  /** Steep faces or a peak hold it, and count as ground so that it can jump out. */
  wedged: boolean;
}

/** What every stage of the rigid motor works with: the character's measures, and the triangles near it. */
export class Measures {
  readonly world: World;
  readonly tuning: Tuning;
  readonly state: RigidState;
  readonly nearby: TriangleCache;
  /** The state's position without its lag. */
  readonly feet = new Vector3();
  radius = 0.5;
  /** Least `y` of a walkable normal. */
  floorY = 0.5;
  stride = 0.5;
  /** The most that the ground can bend away from its slope within a stride. A greater change is a step. */
  bend = 0.5;
  /** How far above and below the feet the floor is looked for. */
  lift = 0.5;
  depth = 0.5;
  raise = 0.5;
  /** The highest step. It is less than `lift` where slopes need more than `stepUp`. */
  step = 0.5;
  /** Its height over `FULL_HEIGHT`, and at most 1. */
  scale = 0.5;

  constructor(world: World, tuning: Tuning, self: Solid | null) {
    this.world = world;
    this.tuning = tuning;
    this.state = { ...createMotorState(tuning), lag: 0, knock: new Vector3(), wedged: false };
    this.nearby = new TriangleCache(world, EVERYTHING, self);
    this.nearby.sees = motorMeets;
    this.nearby.oneWay = new OneWayFilter();
  }

  /** Takes in the present tuning, height and position. */
  open(): void {
    const { slopeLimit, radius, stepUp, stepDown } = this.tuning;
    const { height, position, lag } = this.state;
    this.radius = Math.min(radius, this.state.radius, height / 2);
    this.floorY = cos(slopeLimit * DEGREE) - EXACTLY;
    this.stride = STRIDE * this.radius + EXACTLY;
    this.bend = Math.min(this.radius, this.stride * tan(slopeLimit * DEGREE)) + EXACTLY;
    this.lift = Math.min(Math.max(stepUp + EXACTLY, this.bend), height - this.radius);
    this.step = Math.min(stepUp + EXACTLY, this.lift);
    this.scale = Math.min(1, this.tuning.height / FULL_HEIGHT);
    this.depth = Math.max(stepDown + EXACTLY, this.bend);
    this.raise = Math.min(RAISE * this.radius, this.lift, height - 2 * this.radius);
    this.feet.copy(position).y -= lag;
    seeOneWayFrom(this.feet, this.state, this.tuning, this.nearby);
  }

  /** Writes `feet` back to the state. */
  close(): void {
    this.state.position.copy(this.feet).y += this.state.lag;
  }
}
