import { Box3, Vector3 } from 'three';
import { cos, tan } from '../../maths/portable.ts';
import { DEGREE } from '../../maths/units.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import { OneWayFilter } from '../../world/collision/one-way.ts';
import { type Capsule, createCapsule, createTouch, findOverlap } from '../../world/collision/sweep.ts';
import { TriangleCache } from '../../world/collision/triangle-cache.ts';
import type { TriangleList } from '../../world/collision/triangles.ts';
import { EVERYTHING, type Solid } from '../../world/solid.ts';
import type { World } from '../../world/world.ts';
import { motorMeets } from '../crowd.ts';
import type { MotorState } from './motor.ts';
import { seeOneWayFrom } from './surfaces.ts';

/**
 * The capsule that is swept is this much thinner than the character, in metres, and stops this far from what it
 * touches. Motion along a surface then never grazes its seams.
 */
export const SKIN = 0.001;
/** Least depth of a tread, in metres. A run of shallower ones is a wall. */
export const MIN_TREAD = 0.1;
/** For a character shorter than this, in metres, the lengths that tell stairs from walls shrink with it. */
export const FULL_HEIGHT = 1.8;
/** Forgiven when a height or a normal is compared with its limit, so that a step at exactly the limit passes. */
export const EXACTLY = 1e-6;

const reach = new Box3();

/** What every stage of the motor works with: the character's shape and limits, and the triangles near it. */
export class Surroundings {
  readonly world: World;
  readonly tuning: Tuning;
  readonly state: MotorState;
  readonly nearby: TriangleCache;
  readonly list: TriangleList;
  /** For the rare look beyond the capsule, which would otherwise make `nearby` larger in every tick. */
  readonly wideCache: TriangleCache;
  readonly capsule = createCapsule();
  readonly touch = createTouch();
  /** What refused the last `settle`. */
  readonly obstacle = { triangle: -1, normal: new Vector3(), groundNormal: new Vector3() };
  radius = 0.5;
  /** Its height over `FULL_HEIGHT`, and at most 1. */
  scale = 0.5;
  /** Least `y` of a walkable normal, and the greatest rise over run. */
  floorY = 0.5;
  steepness = 0.5;
  /** Longest move between two looks at the ground, in metres: short enough to meet every tread. */
  longestStride = 0.5;
  /** How far above and below the feet a stride looks for ground. */
  lift = 0.5;
  depth = 0.5;
  private slopeLimit = -0.5;

  constructor(world: World, tuning: Tuning, state: MotorState, self: Solid | null) {
    this.world = world;
    this.tuning = tuning;
    this.state = state;
    this.nearby = new TriangleCache(world, EVERYTHING, self);
    this.wideCache = new TriangleCache(world, EVERYTHING, self);
    this.nearby.sees = this.wideCache.sees = motorMeets;
    this.nearby.oneWay = new OneWayFilter();
    this.wideCache.oneWay = new OneWayFilter();
    this.nearby.looksAhead = true;
    this.list = this.nearby.list;
    this.retune();
  }

  /** Scenery carries and shoves a character as if there were no others, so that no other can crush it. */
  seeSceneryOnly(isOn: boolean): void {
    this.nearby.isSceneryOnly = this.wideCache.isSceneryOnly = isOn;
  }

  /** Takes in the present tuning and height. */
  retune(): void {
    const { slopeLimit, radius, stepUp, stepDown } = this.tuning;
    if (slopeLimit !== this.slopeLimit) {
      this.slopeLimit = slopeLimit;
      this.floorY = cos(slopeLimit * DEGREE) - EXACTLY;
      this.steepness = tan(slopeLimit * DEGREE);
    }
    this.radius = Math.min(radius, this.state.radius, this.state.height / 2);
    this.scale = Math.min(1, this.tuning.height / FULL_HEIGHT);
    this.longestStride = Math.min(MIN_TREAD * this.scale, this.radius / 2) + EXACTLY;
    // Within one stride the ground can turn from the steepest way down to the steepest way up.
    const bend = Math.min(this.radius, 2 * this.longestStride * this.steepness) + 2 * SKIN;
    this.lift = Math.min(Math.max(stepUp, bend), this.state.height - this.radius);
    this.depth = Math.max(stepDown, bend);
    if (!this.world.hasOneWay) return;
    seeOneWayFrom(this.state.position, this.state, this.tuning, this.nearby);
    seeOneWayFrom(this.state.position, this.state, this.tuning, this.wideCache);
  }

  /** Gathers all that a move from `feet`, and a look at the ground where it ends, can touch. */
  cover(feet: Vector3, motion: Vector3): void {
    const around = this.radius + MIN_TREAD + Math.sqrt(motion.x * motion.x + motion.z * motion.z);
    const climb = Math.min(this.lift, around * this.steepness);
    reach.min.x = feet.x - around;
    reach.min.y = feet.y + Math.min(0, motion.y) - this.depth - this.radius - climb;
    reach.min.z = feet.z - around;
    reach.max.x = feet.x + around;
    reach.max.y = feet.y + Math.max(0, motion.y) + this.state.height + this.lift + this.radius + climb;
    reach.max.z = feet.z + around;
    this.nearby.cover(reach);
  }

  capsuleAt(feet: Vector3): Capsule {
    const { capsule, radius } = this;
    capsule.base.x = feet.x;
    capsule.base.y = feet.y + radius;
    capsule.base.z = feet.z;
    capsule.length = this.state.height - 2 * radius;
    capsule.radius = radius - SKIN;
    return capsule;
  }

  /** Leaves the deepest overlap in `touch`. The place must be covered. */
  overlapsAt(feet: Vector3, fixedOnly = false): boolean {
    return findOverlap(
      this.list,
      this.capsuleAt(feet),
      this.touch,
      fixedOnly ? this.nearby.fixedCount : this.list.count,
    );
  }

  solidOf(triangle: number): Solid {
    return this.world.solid(this.list.owners[triangle]) as Solid;
  }
}
