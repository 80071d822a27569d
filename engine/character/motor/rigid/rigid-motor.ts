import { Vector3 } from 'three';
import { flatten } from '../../../maths/rotation.ts';
import { smoothing, TICK, TICKS_PER_SECOND } from '../../../maths/units.ts';
import type { Tuning } from '../../../tuning/tuning.ts';
import type { Knockable } from '../../../world/props/character-proxy.ts';
import type { Solid } from '../../../world/solid.ts';
import type { World } from '../../../world/world.ts';
import { leaveGround } from '../footing.ts';
import { fliesInMovingFrame, leaveFrame, movesAlong, stopDrift } from '../frame.ts';
import type { Motor } from '../motor.ts';
import { clip, isMotion, MOST_BUMPS, Planes } from '../slide.ts';
import { convey } from '../surfaces.ts';
import { Floor } from './floor.ts';
import { CapsuleBody } from './hull.ts';
import { Measures, type RigidState } from './measures.ts';
import { Room, ride } from './room.ts';
import { bumpsHead, hasHeadroom, StepAhead } from './step.ts';

/** m/s². How quickly the character recovers from a knock. */
const RECOVERY = 6;
/** Metres. A lag this small is over. */
const CAUGHT_UP = 1e-4;
/** A normal with a `y` beyond this, either way, belongs to ground or a ceiling and not to a wall. */
const LEANING = 0.1;
/** The share of a fall that may pass in a wedge, and the metres that a walk may cover without leaving it. */
const WEDGED_FALL = 0.05;
const WEDGED_WALK = 0.002;

const planes = new Planes();
const travel = new Vector3();
const motion = new Vector3();
const start = new Vector3();
const steered = new Vector3();
const level = new Vector3();
const STILL = new Vector3();

/** A cannon-es body, which props knock back. Rays hold it at its height, and gravity acts only in the air. */
export class RigidMotor implements Motor {
  readonly state: RigidState;
  readonly knockable: Knockable;
  private readonly measures: Measures;
  private readonly hull: CapsuleBody;
  private readonly room: Room;
  private readonly floor = new Floor();
  private readonly step = new StepAhead();
  /** From `walk` or `fly` to `follow` within one tick, so no part of the state. */
  private walkedOff: Solid | null = null;
  private justLanded = false;
  private owesDrift = false;

  constructor(world: World, tuning: Tuning, self: Solid | null) {
    this.measures = new Measures(world, tuning, self);
    this.state = this.measures.state;
    this.hull = new CapsuleBody(this.measures);
    this.room = new Room(this.measures, self);
    this.knockable = { body: this.hull.body, knock: this.state.knock };
  }

  walk(): void {
    const { velocity, ground } = this.begin();
    const support = ground.solid;
    velocity.y = 0;
    this.travel(travel.copy(velocity).multiplyScalar(TICK));
    if (ground.kind === 'none') this.walkedOff = support;
    this.catchUp(ground.kind === 'none' ? 0 : Math.max(0, this.step.top - this.measures.feet.y));
  }

  /** A jump is an impulse: a move changes `velocity`, and the body keeps it. */
  fly(gravity: number): void {
    const { measures, hull, floor } = this;
    const { feet, tuning } = measures;
    const state = this.begin();
    const { velocity, inherited } = state;
    const before = velocity.y;
    const after = Math.max(before - gravity * TICK, Math.min(before, -tuning.fallSpeed));
    this.owesDrift = fliesInMovingFrame(measures.world, state);
    const frame = this.owesDrift ? STILL : inherited;
    const rise = ((before + after) / 2 + frame.y) * TICK;
    start.copy(feet);
    leaveGround(state);
    state.wedged = false;
    // cannon-es moves a body at its new speed. With half of gravity that is the mean, and the parabola is exact.
    hull.fly(motion.addVectors(velocity, frame), ((before - after) / 2) * TICKS_PER_SECOND, null);
    velocity.y = after;
    const isOnGround = this.noteBumps();
    floor.above = measures.raise + CAUGHT_UP;
    floor.below = isOnGround ? measures.radius : CAUGHT_UP;
    this.justLanded = (rise <= 0 || isOnGround) && floor.find(measures) && floor.level >= feet.y - floor.below;
    if (this.justLanded) {
      floor.stand(measures);
      if (state.ground.ledge) state.lag -= Math.max(0, feet.y - start.y);
    } else if (rise < 0 && feet.y - start.y > WEDGED_FALL * rise && this.isHeldUp()) this.standInWedge();
    if (this.justLanded) velocity.y = 0;
    else this.deflect();
    this.catchUp(0);
  }

  place(position: Vector3): void {
    const state = this.begin();
    leaveGround(state);
    state.position.copy(position);
    state.knock.set(0, 0, 0);
    state.lag = 0;
    state.wedged = false;
  }

  resize(height: number): boolean {
    if (height > this.state.height && !this.room.fits(height)) return false;
    this.state.height = height;
    return true;
  }

  shift(by: Vector3): void {
    const { state, measures } = this;
    measures.open();
    steered.copy(state.velocity);
    if (state.ground.kind === 'walkable' && by.y === 0) this.travel(by);
    else this.drift(by, null);
    state.velocity.copy(steered);
    measures.close();
  }

  follow(held: Solid | null): void {
    const { state, measures, hull } = this;
    const { knock, ground } = state;
    const support = held ?? this.walkedOff;
    measures.open();
    ride(measures, support, this.justLanded && !this.owesDrift, motion);
    if (isMotion(motion)) {
      start.copy(measures.feet);
      this.drift(motion, support);
      if (ground.kind === 'none') this.keepAboveFloor(start.y - measures.feet.y);
    } else if (!support && this.owesDrift) {
      this.drift(motion.copy(state.inherited).multiplyScalar(TICK), null);
      for (let i = 0; i < hull.bumpCount; i++) stopDrift(state, hull.bumps[i].normal, hull.bumps[i].solid);
    }
    if (ground.kind === 'none' && held) knock.set(0, 0, 0);
    if (isMotion(knock)) {
      if (ground.kind === 'none') hull.fly(knock, 0, null);
      else this.travel(travel.copy(knock).multiplyScalar(TICK));
      for (let i = 0; i < hull.bumpCount; i++) clip(knock, hull.bumps[i].normal);
      knock.setY(0).setLength(Math.max(0, knock.length() - RECOVERY * TICK));
    }
    this.room.getClear();
    measures.close();
    convey(this, this.walkedOff, this.justLanded && !this.owesDrift);
    this.walkedOff = null;
    this.justLanded = false;
    this.owesDrift = false;
  }

  private begin(): RigidState {
    const { state } = this;
    this.measures.open();
    state.wall.solid = null;
    state.touchesSides = false;
    state.touchesCeiling = false;
    state.stepped = 0;
    return state;
  }

  /** Is moved from outside, against the scenery alone. */
  private drift(by: Vector3, ignored: Solid | null): void {
    const { nearby } = this.measures;
    nearby.isSceneryOnly = true;
    this.hull.fly(by.multiplyScalar(TICKS_PER_SECOND), 0, ignored);
    nearby.isSceneryOnly = false;
  }

  /** The body is raised, so a ledge or a ladder that sinks would take the feet under the floor. */
  private keepAboveFloor(sunk: number): void {
    if (sunk <= 0) return;
    const { floor, measures } = this;
    floor.above = sunk + CAUGHT_UP;
    floor.below = 0;
    if (floor.find(measures)) measures.feet.y = floor.level;
  }

  /** Walks the length of a level vector along the ground. */
  private travel(whole: Vector3): void {
    const { measures, hull, floor, step, state } = this;
    const { feet } = measures;
    const { ground, velocity } = state;
    const strides = Math.max(1, Math.ceil(whole.length() / measures.stride));
    for (let i = 0; i < strides; i++) {
      const { normal } = ground;
      motion.copy(whole).y = -whole.dot(normal) / normal.y;
      motion.setLength(whole.length() / strides);
      step.find(measures, whole);
      start.copy(feet);
      hull.walk(motion, step);
      this.noteBumps();
      planes.count = 0;
      for (let j = 0; j < hull.bumpCount && j < MOST_BUMPS; j++) {
        planes.add(hull.bumps[j].normal);
        planes.clip(velocity);
      }
      if (ground.kind === 'none') continue;
      const slope = -level.subVectors(feet, start).dot(normal) / normal.y;
      floor.above = measures.lift + Math.max(0, slope);
      floor.below = measures.depth - Math.min(0, slope);
      if (floor.find(measures)) this.stepTo(floor.level - start.y - slope);
      else if (!state.wedged || level.length() > WEDGED_WALK) leaveGround(state);
    }
  }

  /** Stands on the floor that was found, which is `leap` higher than the slope led to. */
  private stepTo(leap: number): void {
    const { measures, floor, state } = this;
    level.copy(measures.feet).setY(floor.level);
    const rises = floor.level > start.y + CAUGHT_UP;
    if (rises && (!hasHeadroom(measures, level) || (bumpsHead(measures, level) && !bumpsHead(measures, start)))) {
      measures.feet.copy(start);
      state.velocity.set(0, 0, 0);
      state.touchesCeiling = true;
      return;
    }
    const isStep = Math.abs(leap) > measures.bend || floor.hit.normal.dot(state.ground.normal) > 1 - CAUGHT_UP;
    floor.stand(measures);
    if (isStep && Math.abs(leap) > measures.bend / 10) state.lag -= leap;
  }

  /** Eases the feet towards `lead` above the floor. */
  private catchUp(lead: number): void {
    const { state, measures } = this;
    const gap = lead - state.lag;
    state.stepped = Math.abs(gap) < CAUGHT_UP ? gap : gap * smoothing(measures.tuning.stepSmoothing);
    state.lag += state.stepped;
    measures.close();
  }

  /** Reports what the body pressed against. Returns whether any of it was walkable ground. */
  private noteBumps(): boolean {
    const { hull, state, measures } = this;
    const { wall, ground, velocity } = state;
    let isOnGround = false;
    for (let i = 0; i < hull.bumpCount; i++) {
      const { normal, point, solid, isOnFace } = hull.bumps[i];
      if (normal.y < -LEANING) state.touchesCeiling = true;
      if (normal.y >= measures.floorY && isOnFace) isOnGround = true;
      if (Math.abs(normal.y) >= measures.floorY) continue;
      state.touchesSides = true;
      flatten(level.copy(normal));
      if (!wall.solid || level.dot(velocity) < wall.normal.dot(velocity)) {
        wall.solid = solid;
        wall.point.copy(point);
        wall.normal.copy(level);
      }
      if (normal.y <= LEANING || !isOnFace) continue;
      ground.kind = 'steep';
      ground.solid = solid;
      ground.point.copy(point);
      ground.normal.copy(normal);
    }
    return isOnGround;
  }

  private deflect(): void {
    const { hull, state } = this;
    planes.count = 0;
    for (let i = 0; i < hull.bumpCount && i < MOST_BUMPS; i++) {
      const { normal, solid } = hull.bumps[i];
      if (!movesAlong(state, solid)) {
        leaveFrame(state, normal);
        if (Math.abs(normal.y) < LEANING) clip(state.inherited, normal);
      }
      planes.add(normal);
      planes.clip(state.velocity);
    }
  }

  /** By a peak, or between faces that lean against each other. One steep face holds nobody. */
  private isHeldUp(): boolean {
    const { bumps, bumpCount } = this.hull;
    planes.count = 0;
    for (let i = 0; i < bumpCount && i < MOST_BUMPS; i++) {
      if (bumps[i].normal.y >= this.measures.floorY) return true;
      planes.add(bumps[i].normal);
    }
    return planes.oppose();
  }

  private standInWedge(): void {
    const { ground } = this.state;
    leaveGround(this.state);
    ground.kind = 'walkable';
    ground.solid = this.hull.bumps[0].solid;
    ground.point.copy(this.measures.feet);
    this.state.wedged = true;
    this.justLanded = true;
  }
}
