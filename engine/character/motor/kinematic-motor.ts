import { Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import { Region } from '../../world/collision/region.ts';
import type { Solid } from '../../world/collision/solid.ts';
import type { World } from '../../world/collision/world.ts';
import { carry, yieldToFastSolid } from './carry.ts';
import { getClear } from './clear.ts';
import { fly } from './fly.ts';
import { leaveGround } from './footing.ts';
import { createMotorState, type Motor, type MotorState } from './motor.ts';
import { settle } from './settle.ts';
import { Surroundings } from './surroundings.ts';
import { walk } from './walk.ts';

const motion = new Vector3();
const feet = new Vector3();
const body = new Region();
const STILL = new Vector3();

/** A swept capsule. It goes exactly where it is told, as far as the level lets it, and nothing knocks it about. */
export class KinematicMotor implements Motor {
  readonly state: MotorState;
  private readonly near: Surroundings;
  /** From `walk` or `fly` to `follow` within one tick, so no part of the state. */
  private walkedOff: Solid | null = null;
  private justLanded = false;
  private hasGrown = false;

  constructor(world: World, tuning: Tuning, self: Solid | null) {
    this.state = createMotorState(tuning.height);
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
    motion.x = (velocity.x + inherited.x) * TICK;
    // The mean of old and new speed follows the parabola exactly, so a jump has its stated height.
    motion.y = ((before + velocity.y) / 2 + inherited.y) * TICK;
    motion.z = (velocity.z + inherited.z) * TICK;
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
    near.cover(state.position, motion.set(0, height, 0));
    const depthBefore = near.overlapsAt(state.position) ? near.touch.depth : 0;
    state.height = height;
    near.retune();
    if (height < before || !near.overlapsAt(state.position) || near.touch.depth <= depthBefore) return true;
    state.height = before;
    near.retune();
    return false;
  }

  follow(held: Solid | null): void {
    const { state, near } = this;
    const support = held ?? this.walkedOff;
    state.carried.set(0, 0, 0);
    state.turned = 0;
    state.crushed = false;
    const isCarried = support?.hasMoved() ?? false;
    if (support && isCarried) carry(near, support, this.justLanded);
    else if (support) state.inherited.set(0, 0, 0);
    if (this.meetMovers(support) || isCarried || this.hasGrown) {
      this.resettle();
      feet.copy(state.position);
      getClear(near);
      if (!feet.equals(state.position)) this.resettle();
    }
    this.walkedOff = null;
    this.justLanded = false;
    this.hasGrown = false;
  }

  private begin(): MotorState {
    const { state, near } = this;
    const { radius } = near;
    near.retune();
    if (near.radius > radius) this.hasGrown = true;
    state.wall.solid = null;
    state.touchesSides = false;
    state.touchesCeiling = false;
    state.stepped = 0;
    return state;
  }

  /** Returns whether anything that moves is near. Among fixed solids alone, nothing needs looking at again. */
  private meetMovers(support: Solid | null): boolean {
    const { state, near } = this;
    const { scenery, characters } = near.world;
    if (scenery.solids.length === 0 && characters.solids.length < 2) return false;
    body.centre.copy(state.position);
    body.centre.y += state.height / 2;
    body.halfSize.x = near.radius;
    body.halfSize.y = state.height / 2 + near.depth;
    body.halfSize.z = near.radius;
    let meets = false;
    for (let slot = scenery.next(body.update(), 0); slot >= 0; slot = scenery.next(body, slot + 1)) {
      const solid = scenery.solids[slot];
      if (solid !== support && solid.hasMoved()) yieldToFastSolid(near, solid);
      meets = true;
    }
    // One of the characters here is this one.
    return meets || characters.next(body, characters.next(body, 0) + 1) >= 0;
  }

  private resettle(): void {
    const { state, near } = this;
    if (state.ground.kind === 'none' || state.ground.normal.y <= 0) return;
    if (state.ground.kind === 'steep' && state.ground.normal.y < near.floorY) return;
    near.cover(state.position, STILL);
    settle(near, feet.copy(state.position));
  }
}
