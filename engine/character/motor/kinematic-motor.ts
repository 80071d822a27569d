import { Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import { Region } from '../../world/collision/region.ts';
import { Kind, type Solid } from '../../world/solid.ts';
import type { World } from '../../world/world.ts';
import { carry, drift, yieldToFastSolid } from './carry.ts';
import { getClear, takeRadius } from './clear.ts';
import { fly } from './fly.ts';
import { leaveGround } from './footing.ts';
import { fliesInMovingFrame } from './frame.ts';
import { createMotorState, type Motor, type MotorState } from './motor.ts';
import { settle } from './settle.ts';
import { slide } from './slide.ts';
import { convey } from './surfaces.ts';
import { Surroundings } from './surroundings.ts';
import { walk } from './walk.ts';

const motion = new Vector3();
const feet = new Vector3();
const steered = new Vector3();
const body = new Region();
const found: Solid[] = [];
const STILL = new Vector3();

/** A swept capsule. It goes exactly where it is told, as far as the level lets it, and nothing knocks it about. */
export class KinematicMotor implements Motor {
  readonly state: MotorState;
  readonly knockable = null;
  private readonly near: Surroundings;
  /** From `walk` or `fly` to `follow` within one tick, so no part of the state. */
  private walkedOff: Solid | null = null;
  private justLanded = false;
  private owesDrift = false;

  constructor(world: World, tuning: Tuning, self: Solid | null) {
    this.state = createMotorState(tuning);
    this.near = new Surroundings(world, tuning, this.state, self);
  }

  walk(): void {
    const { velocity, ground } = this.begin();
    const support = ground.solid;
    velocity.y = 0;
    motion.x = velocity.x * TICK;
    motion.z = velocity.z * TICK;
    walk(this.near, motion);
    if (ground.kind === 'none') this.walkedOff = support;
  }

  fly(gravity: number): void {
    const { velocity, inherited } = this.begin();
    const before = velocity.y;
    velocity.y = Math.max(before - gravity * TICK, Math.min(before, -this.near.tuning.fallSpeed));
    this.owesDrift = fliesInMovingFrame(this.near.world, this.state);
    const frame = this.owesDrift ? STILL : inherited;
    motion.x = (velocity.x + frame.x) * TICK;
    // The mean of old and new speed follows the parabola exactly, so a jump has its stated height.
    motion.y = ((before + velocity.y) / 2 + frame.y) * TICK;
    motion.z = (velocity.z + frame.z) * TICK;
    this.justLanded = fly(this.near, motion);
    if (!this.justLanded) return;
    velocity.y = 0;
    walk(this.near, motion);
  }

  place(position: Vector3): void {
    leaveGround(this.begin());
    this.state.position.copy(position);
  }

  resize(height: number): boolean {
    const { state, near } = this;
    const before = state.height;
    if (height === before) return true;
    near.retune();
    near.cover(state.position, motion.set(0, height, 0));
    const depthBefore = near.overlapsAt(state.position) ? near.touch.depth : 0;
    state.height = height;
    near.retune();
    if (height < before || !near.overlapsAt(state.position) || near.touch.depth <= depthBefore) return true;
    state.height = before;
    near.retune();
    return false;
  }

  shift(by: Vector3): void {
    const { state, near } = this;
    near.retune();
    steered.copy(state.velocity);
    if (state.ground.kind === 'walkable' && by.y === 0) walk(near, by);
    else {
      state.ground.point.y += by.y;
      near.seeSceneryOnly(true);
      slide(near, state.position, by);
      near.seeSceneryOnly(false);
    }
    state.velocity.copy(steered);
  }

  follow(held: Solid | null): void {
    const { state, near } = this;
    const support = held ?? this.walkedOff;
    state.carried.set(0, 0, 0);
    state.turned = 0;
    state.crushed = false;
    near.retune();
    const isCarried = support?.hasMoved() ?? false;
    near.seeSceneryOnly(true);
    if (support && isCarried) carry(near, support, this.justLanded && !this.owesDrift);
    else if (support) state.inherited.set(0, 0, 0);
    else if (this.owesDrift) drift(near);
    const isNearMovers = this.meetMovers(support);
    const hasGrown = takeRadius(near);
    near.seeSceneryOnly(false);
    if (isNearMovers || isCarried || hasGrown || support?.kind === Kind.character) {
      this.resettle();
      feet.copy(state.position);
      near.seeSceneryOnly(true);
      getClear(near);
      near.seeSceneryOnly(false);
      if (!feet.equals(state.position)) this.resettle();
    }
    convey(this, this.walkedOff, this.justLanded && !this.owesDrift);
    this.walkedOff = null;
    this.justLanded = false;
    this.owesDrift = false;
  }

  private begin(): MotorState {
    const { state, near } = this;
    near.retune();
    state.wall.solid = null;
    state.touchesSides = false;
    state.touchesCeiling = false;
    state.stepped = 0;
    return state;
  }

  /** Returns whether anything that moves is near. Among fixed solids alone, nothing needs looking at again. */
  private meetMovers(support: Solid | null): boolean {
    const { state, near } = this;
    const { movers } = near.world;
    if (movers.size === 0) return false;
    body.centre.copy(state.position);
    body.centre.y += state.height / 2;
    body.halfSize.x = near.radius;
    body.halfSize.y = state.height / 2 + near.depth;
    body.halfSize.z = near.radius;
    const count = movers.find(body.update(), found);
    for (let i = 0; i < count; i++)
      if (found[i] !== support && found[i].hasMoved()) yieldToFastSolid(near, found[i], this.owesDrift);
    return count > 0;
  }

  private resettle(): void {
    const { state, near } = this;
    if (state.ground.kind === 'none' || state.ground.normal.y <= 0) return;
    if (state.ground.kind === 'steep' && state.ground.normal.y < near.floorY) return;
    near.cover(state.position, STILL);
    settle(near, feet.copy(state.position));
  }
}
