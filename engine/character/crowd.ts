import { Vector3 } from 'three';
import { TICKS_PER_SECOND } from '../maths/units.ts';
import { Region } from '../world/collision/region.ts';
import type { Solid } from '../world/solid.ts';
import type { Actor } from './actor.ts';
import type { CharacterCollider } from './collider.ts';

/** How far two characters may overlap, as a share of the distance at which they touch. */
export const GIVE = 1 / 30;
/** In metres. Two whose heights overlap by less than the first are one above the other, and by more than the second side by side. */
const ABOVE = 0.05;
const BESIDE = 0.45;
/** Counts of changes wrap here, as the world's do. */
const VERSION_MASK = 0xfffffff;

const members = new WeakMap<Solid, Member>();
const region = new Region();
const found: Solid[] = [];
const before = new Vector3();

/** How much of their heights two upright shapes share, from the feet and height of each. */
function sharedHeight(feet: Vector3, height: number, otherFeet: Vector3, otherHeight: number): number {
  return Math.min(feet.y + height, otherFeet.y + otherHeight) - Math.max(feet.y, otherFeet.y);
}

export function levelDistance(a: Vector3, b: Vector3): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

/** Between the two limits, the shorter way out decides. */
function areBeside(shared: number, depth: number, isRiding = false): boolean {
  return shared > BESIDE || (!isRiding && shared > ABOVE && shared > depth);
}

/** Whether the motor of `self` meets another character's prism. Side by side, they meet as circles instead. */
export function motorMeets(self: Solid | null, other: Solid): boolean {
  const member = self && members.get(self);
  if (!member) return true;
  if (members.get(other)?.support === self) return false;
  if (member.wasHolding) return true;
  const [own, theirs] = [self.bounds.max, other.bounds.max];
  // What it stands on has moved first, and is judged by where it was.
  if (member.followed === other && other.lastPosition.y + theirs.y - self.position.y <= BESIDE) return true;
  const shared = sharedHeight(self.position, own.y, other.position, theirs.y);
  return !areBeside(shared, own.x + theirs.x - levelDistance(self.position, other.position), member.stoodOn === other);
}

/** Whether its moves see another. One that crouches stands up under a rider, and beside one that leans on it. */
export function movesMeet(self: Solid | null, other: Solid): boolean {
  const member = self && members.get(self);
  if (!member || self.bounds.max.y >= member.actor.tuning.height) return true;
  const isTouching = levelDistance(self.position, other.position) < self.bounds.max.x + other.bounds.max.x;
  return !isTouching || motorMeets(self, other);
}

/** A character as one of a crowd: an upright cylinder, which others find, stand on and move aside. */
export class Member {
  readonly actor: Actor;
  readonly collider: CharacterCollider;
  /** The level direction that it last steered in, or zero. It is part of the actor's state. */
  readonly heading = new Vector3();
  /** As they were at the last `look`, which comes before every use. */
  wasHolding = false;
  stoodOn: Solid | null = null;
  followed: Solid | null = null;
  /** Within one `separate`: when it was last pushed, and how often. */
  pushedAt = 0;
  pushes = 0;

  constructor(actor: Actor, collider: CharacterCollider) {
    this.actor = actor;
    this.collider = collider;
    members.set(collider.solid, this);
  }

  get feet(): Vector3 {
    return this.actor.motor.state.position;
  }

  get height(): number {
    return this.actor.motor.state.height;
  }

  get radius(): number {
    return Math.min(this.actor.tuning.radius, this.height / 2);
  }

  get support(): Solid | null {
    const { ground } = this.actor.motor.state;
    return ground.kind === 'none' ? null : ground.solid;
  }

  /** The character that it stands on. */
  get carrier(): Member | null {
    const { support } = this;
    return (support && members.get(support)) ?? null;
  }

  get isAlone(): boolean {
    return this.actor.world.characters.size < 2;
  }

  get isHolding(): boolean {
    return this.actor.move.grip.solid !== null;
  }

  get isSteering(): boolean {
    return this.heading.x !== 0 || this.heading.z !== 0;
  }

  /** Call before its motor moves, so that the motor's caches ask `motorMeets` again. */
  look(isFollowing = false): void {
    if (this.isAlone) return;
    const { world } = this.actor;
    this.wasHolding = this.isHolding;
    this.stoodOn = this.support;
    this.followed = isFollowing ? this.support : null;
    world.characterVersion = (world.characterVersion + 1) & VERSION_MASK;
  }

  /** Writes those whose colliders are within `reach` of its axis, were its feet at a point. Returns how many. */
  findNear(feet: Vector3, reach: number, out: Member[]): number {
    const { solid, world } = this.actor;
    region.centre.copy(feet).y += this.height / 2;
    region.halfSize.set(reach, this.height / 2, reach).addScalar(ABOVE);
    let count = 0;
    for (let i = 0, all = world.characters.find(region.update(), found); i < all; i++) {
      // The filed box also holds the last move, which a restored simulation does not know.
      const { position, bounds } = found[i];
      if (levelDistance(feet, position) > reach + bounds.max.x) continue;
      if (sharedHeight(feet, this.height, position, bounds.max.y) < 0) continue;
      const other = solid.meets(found[i]) && members.get(found[i]);
      if (other) out[count++] = other;
    }
    return count;
  }

  /** How far its circle, at a point, reaches into another's. */
  depthIn(other: Member, feet: Vector3 = this.feet): number {
    return this.radius + other.radius - levelDistance(feet, other.feet);
  }

  isBeside(other: Member, feet: Vector3 = this.feet): boolean {
    const isRiding = this.support === other.actor.solid || other.support === this.actor.solid;
    const shared = sharedHeight(feet, this.height, other.feet, other.height);
    return areBeside(shared, this.depthIn(other, feet), isRiding);
  }

  /** Moves it once the tick's own moves are over, as far as the scenery lets it. Returns how far it went. */
  displace(motion: Vector3): number {
    const { motor, tuning, velocity } = this.actor;
    before.copy(this.feet);
    this.look();
    motor.shift(motion);
    this.collider.moveTo(motor.state, tuning);
    velocity.addScaledVector(before.subVectors(this.feet, before), TICKS_PER_SECOND);
    return before.length();
  }
}
