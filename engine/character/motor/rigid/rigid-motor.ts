import { Vector3 } from 'three';
import { smoothing, TICK, TICKS_PER_SECOND } from '../../../maths/units.ts';
import type { Tuning } from '../../../tuning/tuning.ts';
import type { Solid } from '../../../world/collision/solid.ts';
import type { World } from '../../../world/collision/world.ts';
import type { Props } from '../../../world/props/props.ts';
import { leaveGround } from '../footing.ts';
import type { Motor } from '../motor.ts';
import { clip, flatten, isMotion, MOST_BUMPS, Planes } from '../slide.ts';
import { Floor } from './floor.ts';
import { Frame, type RigidState } from './frame.ts';
import { Hull } from './hull.ts';
import { Room, ride } from './room.ts';
import { hasHeadroom, Step } from './step.ts';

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
const level = new Vector3();

/** A cannon-es body, which props knock back. Rays hold it at its height, and gravity acts only in the air. */
export class RigidMotor implements Motor {
  readonly state: RigidState;
  private readonly frame: Frame;
  private readonly hull: Hull;
  private readonly room: Room;
  private readonly floor = new Floor();
  private readonly step = new Step();
  /** From `walk` or `fly` to `follow` within one tick, so no part of the state. */
  private walkedOff: Solid | null = null;
  private justLanded = false;

  constructor(props: Props, world: World, tuning: Tuning, self: Solid | null) {
    this.frame = new Frame(world, tuning, self);
    this.state = this.frame.state;
    this.hull = new Hull(this.frame);
    this.room = new Room(this.frame, self);
    props.admit(this, { body: this.hull.body, knock: this.state.knock });
  }

  walk(): void {
    const { velocity, ground } = this.begin();
    const support = ground.solid;
    velocity.y = 0;
    this.travel(travel.copy(velocity).multiplyScalar(TICK));
    if (ground.kind === 'none') this.walkedOff = support;
    this.catchUp(ground.kind === 'none' ? 0 : Math.max(0, this.step.top - this.frame.feet.y));
  }

  /** A jump is an impulse: a move changes `velocity`, and the body keeps it. */
  fly(gravity: number): void {
    const { frame, hull, floor } = this;
    const { feet, tuning } = frame;
    const state = this.begin();
    const { velocity, inherited } = state;
    const before = velocity.y;
    const after = Math.max(before - gravity * TICK, Math.min(before, -tuning.fallSpeed));
    const rise = ((before + after) / 2 + inherited.y) * TICK;
    start.copy(feet);
    leaveGround(state);
    state.wedged = false;
    // cannon-es moves a body at its new speed. With half of gravity that is the mean, and the parabola is exact.
    hull.fly(motion.addVectors(velocity, inherited), ((before - after) / 2) * TICKS_PER_SECOND, null);
    velocity.y = after;
    const isOnGround = this.noteBumps();
    floor.above = frame.raise + CAUGHT_UP;
    floor.below = isOnGround ? frame.radius : CAUGHT_UP;
    this.justLanded = (rise <= 0 || isOnGround) && floor.find(frame) && floor.level >= feet.y - floor.below;
    if (this.justLanded) {
      floor.stand(frame);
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

  follow(held: Solid | null): void {
    const { state, frame, hull } = this;
    const { knock, ground } = state;
    const support = held ?? this.walkedOff;
    frame.open();
    ride(frame, support, this.justLanded, motion);
    if (isMotion(motion)) hull.fly(motion.multiplyScalar(TICKS_PER_SECOND), 0, support);
    if (ground.kind === 'none' && held) knock.set(0, 0, 0);
    if (isMotion(knock)) {
      if (ground.kind === 'none') hull.fly(knock, 0, null);
      else this.travel(travel.copy(knock).multiplyScalar(TICK));
      for (let i = 0; i < hull.bumpCount; i++) clip(knock, hull.bumps[i].normal);
      knock.setY(0).setLength(Math.max(0, knock.length() - RECOVERY * TICK));
    }
    this.room.getClear();
    frame.close();
    this.walkedOff = null;
    this.justLanded = false;
  }

  private begin(): RigidState {
    const { state } = this;
    this.frame.open();
    state.wall.solid = null;
    state.touchesSides = false;
    state.touchesCeiling = false;
    state.stepped = 0;
    return state;
  }

  /** Walks the length of a level vector along the ground. */
  private travel(whole: Vector3): void {
    const { frame, hull, floor, step, state } = this;
    const { feet } = frame;
    const { ground, velocity } = state;
    const strides = Math.max(1, Math.ceil(whole.length() / frame.stride));
    for (let i = 0; i < strides; i++) {
      const { normal } = ground;
      motion.copy(whole).y = -whole.dot(normal) / normal.y;
      motion.setLength(whole.length() / strides);
      step.find(frame, whole);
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
      floor.above = frame.lift + Math.max(0, slope);
      floor.below = frame.depth - Math.min(0, slope);
      if (floor.find(frame)) this.stepTo(floor.level - start.y - slope);
      else if (!state.wedged || level.length() > WEDGED_WALK) leaveGround(state);
    }
  }

  /** Stands on the floor that was found, which is `leap` higher than the slope led to. */
  private stepTo(leap: number): void {
    const { frame, floor, state } = this;
    if (floor.level > start.y + CAUGHT_UP && !hasHeadroom(frame, level.copy(frame.feet).setY(floor.level))) {
      frame.feet.copy(start);
      state.velocity.set(0, 0, 0);
      state.touchesCeiling = true;
      return;
    }
    const isStep = Math.abs(leap) > frame.bend || floor.hit.normal.dot(state.ground.normal) > 1 - CAUGHT_UP;
    floor.stand(frame);
    if (isStep && Math.abs(leap) > frame.bend / 10) state.lag -= leap;
  }

  /** Eases the feet towards `lead` above the floor. */
  private catchUp(lead: number): void {
    const { state, frame } = this;
    const gap = lead - state.lag;
    state.stepped = Math.abs(gap) < CAUGHT_UP ? gap : gap * smoothing(frame.tuning.stepSmoothing);
    state.lag += state.stepped;
    frame.close();
  }

  /** Reports what the body pressed against. Returns whether any of it was walkable ground. */
  private noteBumps(): boolean {
    const { hull, state, frame } = this;
    const { wall, ground, velocity } = state;
    let isOnGround = false;
    for (let i = 0; i < hull.bumpCount; i++) {
      const { normal, point, solid, isOnFace } = hull.bumps[i];
      if (normal.y < -LEANING) state.touchesCeiling = true;
      if (normal.y >= frame.floorY && isOnFace) isOnGround = true;
      if (Math.abs(normal.y) >= frame.floorY) continue;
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
      const { normal } = hull.bumps[i];
      state.velocity.y += state.inherited.y;
      state.inherited.y = 0;
      if (normal.y === 0) clip(state.inherited, normal);
      planes.add(normal);
      planes.clip(state.velocity);
    }
  }

  /** By a peak, or between faces that lean against each other. One steep face holds nobody. */
  private isHeldUp(): boolean {
    const { bumps, bumpCount } = this.hull;
    planes.count = 0;
    for (let i = 0; i < bumpCount && i < MOST_BUMPS; i++) {
      if (bumps[i].normal.y >= this.frame.floorY) return true;
      planes.add(bumps[i].normal);
    }
    return planes.oppose();
  }

  private standInWedge(): void {
    const { ground } = this.state;
    leaveGround(this.state);
    ground.kind = 'walkable';
    ground.solid = this.hull.bumps[0].solid;
    ground.point.copy(this.frame.feet);
    this.state.wedged = true;
    this.justLanded = true;
  }
}
