import type { Body } from 'cannon-es';
import { Box3, MathUtils, Vector3 } from 'three';
import { TICK, TICKS_PER_SECOND } from '../../maths/units.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import type { Contact } from '../collision/hit.ts';
import type { Solid } from '../solid.ts';
import { Round, touchRound, touchSphere } from './contacts/round.ts';
import { Touches } from './contacts/touches.ts';
import type { Prop } from './prop.ts';
import type { Engine } from './solver/engine.ts';

/** A pushed prop goes at this share of the wanted speed, so that the character stays against it. */
const PACE = 0.97;
/** Cosines of the angle between the push and the face. Past the second, the prop goes straight where it is pushed. */
const GLANCING = 0.45;
const HEAD_ON = 0.8;
/** A normal's Y past which a prop is on top of a rigid character, and does not knock it sideways. */
const OVERHEAD = 0.7;

const DOWN = new Vector3(0, -1, 0);
const touches = new Touches();
const inwards = new Vector3();
const velocity = new Vector3();
const spot = new Vector3();

/** A character that props knock back. */
export interface Knockable {
  /** Its velocity in the props' step is the change that they make. */
  readonly body: Body;
  /** The level velocity that knocks have given it. */
  readonly knock: Vector3;
}

/** What the props need to know of a character. */
export interface Pusher {
  readonly id: number;
  readonly tuning: Tuning;
  /** The velocity that it asks for. A prop in the way is pushed towards it. */
  readonly wanted: Vector3;
  readonly move: { readonly grip: { readonly solid: Solid | null; readonly point: Vector3 } };
  readonly motor: {
    readonly knockable: Knockable | null;
    readonly state: {
      readonly position: Vector3;
      readonly velocity: Vector3;
      readonly inherited: Vector3;
      readonly height: number;
      readonly ground: Contact & { readonly kind: string };
      readonly wall: Contact;
    };
  };
}

/** What one character does to the props in one tick: it pushes one, weighs on one, and stands in the way of all. */
export class CharacterProxy {
  readonly id: number;
  readonly actor: Pusher;
  readonly knockable: Knockable | null;
  /** What it stands on or hangs from, and where. */
  support: Prop | null = null;
  readonly foothold = new Vector3();
  pushed: Prop | null = null;
  readonly bounds = new Box3();
  /** Of the push: level, and of unit length. */
  private readonly direction = new Vector3();
  private speed = 0.5;
  /** The velocity that the ground is about to carry it at. */
  private readonly carried = new Vector3();
  private readonly capsule = new Round();

  constructor(actor: Pusher) {
    this.id = actor.id;
    this.actor = actor;
    this.knockable = actor.motor.knockable;
  }

  /** Notes where the character is, and what it means to do. */
  arrive(support: Prop | null, pushed: Prop | null): void {
    const { motor, tuning, move, wanted } = this.actor;
    const { position, height, ground, wall, inherited } = motor.state;
    const { capsule, direction, bounds } = this;
    capsule.radius = Math.min(tuning.radius, height / 2);
    capsule.length = height - 2 * capsule.radius;
    capsule.base.copy(position).y += capsule.radius;
    this.carried.copy(inherited).multiplyScalar(ground.kind === 'none' ? 0 : 1);
    if (this.knockable) this.carried.add(this.knockable.knock);
    this.knockable?.body.velocity.setZero();
    bounds.set(capsule.base, capsule.base).max.y += capsule.length;
    bounds.expandByScalar(capsule.radius + this.carried.length() * TICK);

    this.support = support;
    if (support) {
      this.foothold.copy(ground.solid === support.solid ? ground.point : move.grip.point);
      // Weight on its shoulder would roll a ball along under a walker, who could then ride it anywhere.
      if (!support.hull) this.foothold.copy(support.sphere.base);
      support.burden.addScaledVector(support.solid.toLocal(spot.copy(this.foothold)), tuning.mass).y += tuning.mass;
    }

    this.pushed = null;
    if (!pushed || pushed === support) return;
    inwards.set(-wall.normal.x, 0, -wall.normal.z).normalize();
    const squareness = direction.set(wanted.x, 0, wanted.z).normalize().dot(inwards);
    if (squareness <= 0) return;
    const straightness = pushed.axis ? 0 : MathUtils.smoothstep(squareness, GLANCING, HEAD_ON);
    direction.lerp(inwards, 1 - straightness).normalize();
    this.speed = PACE * direction.dot(wanted);
    this.pushed = pushed;
    pushed.disturb();
    pushed.state.pusher = this.actor.id;
    if (pushed.axis) return;
    const lacking = this.speed - direction.dot(velocity.subVectors(pushed.body.velocity, this.carried));
    pushed.drive.addScaledVector(direction, MathUtils.clamp(lacking, 0, tuning.pushForce * TICK * pushed.body.invMass));
  }

  /** The weight is a mass that falls with the prop, so a seesaw never drops away faster than its rider. */
  press(engine: Engine): void {
    const { support, foothold } = this;
    const { mass, gravity } = this.actor.tuning;
    if (!support || support.state.asleep) return;
    const weight = engine.row(support.body, null).through(foothold, DOWN);
    weight.target = weight.speed() + gravity * TICK;
    weight.eps = 1 / mass;
    weight.least = 0;
    weight.impulse = mass * gravity * TICK;
  }

  /** At the centre of mass, since a push at the point of contact makes a crate veer. The feet push back. */
  push(engine: Engine): void {
    const { pushed, support, direction } = this;
    if (!pushed) return;
    const most = this.actor.tuning.pushForce * TICK;
    const footing = support && !support.state.asleep ? support.body : null;
    spot.copy(pushed.axis ? this.actor.motor.state.wall.point : pushed.body.position);
    for (let i = 0; i < (pushed.axis ? 1 : 2); i++) {
      const row = engine.row(pushed.body, footing);
      row.through(spot, i === 0 ? direction : inwards.crossVectors(direction, DOWN));
      row.target = (i === 0 ? this.speed : 0) + (footing ? 0 : this.carried.dot(row.direction));
      row.least = i === 0 ? 0 : -most / 4;
      row.most = i === 0 ? most : most / 4;
    }
    if (pushed.axis || !pushed.hull) return;
    // Friction hardly slows the turning of what slides, so the hands steady it, or it would turn its face away.
    const steady = engine.row(pushed.body, footing);
    steady.ownTorque.copy(DOWN);
    steady.otherTorque.copy(DOWN);
    steady.most = (most / 4) * pushed.core;
    steady.least = -steady.most;
  }

  /** Stops a prop at the character. An overlap is left to the motor, or walking into a prop would have any force. */
  block(prop: Prop, engine: Engine): void {
    touches.count = 0;
    touches.margin = prop.margin;
    touches.motion.copy(this.carried).multiplyScalar(TICK).sub(prop.motion);
    if (prop.hull) touchRound(this.capsule, prop.hull, touches);
    else touchSphere(this.capsule, prop.sphere, touches);
    if (touches.count === 0) return;
    const { point, normal, gap } = touches.list[0];
    const body = Math.abs(normal.y) < OVERHEAD && this.knockable ? this.knockable.body : null;
    const row = engine.row(prop.body, body).through(point, inwards.copy(normal).negate());
    row.target = -Math.max(0, gap) * TICKS_PER_SECOND + this.carried.dot(inwards);
    row.least = 0;
    // What rests on a character must be awake to fall when it leaves.
    if (normal.y < 0 || prop.axis || !prop.hull) prop.disturb();
  }

  /** After the props' step. */
  leave(): void {
    const { pushed, direction, knockable } = this;
    knockable?.knock.add(knockable.body.velocity).setY(0);
    if (!pushed) return;
    // The motor took away the speed that the prop blocked. Giving back the prop's own makes the push smooth.
    const { state } = this.actor.motor;
    pushed.velocityAt(pushed.axis ? state.wall.point : spot.copy(pushed.body.position), velocity).sub(this.carried);
    const lacking = Math.min(this.speed, velocity.dot(direction)) - state.velocity.dot(direction);
    if (lacking > 0) state.velocity.addScaledVector(direction, lacking);
  }
}
