import { Body, Equation, type Mat3 } from 'cannon-es';
import { Vector3 } from 'three';

/** Stands for whatever cannot be moved. It is in no world, and nothing writes to it. */
const IMMOVABLE = new Body();

function transform({ elements: e }: Mat3, vector: Vector3, out: Vector3): void {
  const { x, y, z } = vector;
  out.x = e[0] * x + e[1] * y + e[2] * z;
  out.y = e[3] * x + e[4] * y + e[5] * z;
  out.z = e[6] * x + e[7] * y + e[8] * z;
}

/**
 * One equation for cannon-es's solver: the speed of one body relative to another, along one line, shall be `target`,
 * by an impulse within bounds. cannon-es's own contact equations bound friction by the body's weight and not by the
 * load, and start from nothing in every step, which lets stacks sag and creep.
 */
export class Row extends Equation {
  /** What an impulse of 1 does to the first body; the second gets the opposite. Zero for a pure turn. */
  readonly direction = new Vector3();
  readonly ownTorque = new Vector3();
  readonly otherTorque = new Vector3();
  target = 0.5;
  /** Bounds on the impulse, in N·s. */
  least = 0.5;
  most = 0.5;
  /** For friction: the row whose impulse, times `friction`, bounds this one's. */
  load: Row | null = null;
  friction = 0.5;
  /** The solver's first guess, and then its answer. */
  impulse = 0.5;
  isPair = false;
  private guess = 0.5;
  /** The change of speed along the row for an impulse of 1. */
  private yielding = 0.5;
  private readonly ownSpin = new Vector3();
  private readonly otherSpin = new Vector3();

  constructor() {
    super(IMMOVABLE, IMMOVABLE);
  }

  /** Starts afresh as an unbounded, rigid row that does nothing. */
  reset(own: Body, other: Body | null): this {
    this.bi = own;
    this.bj = other ?? IMMOVABLE;
    this.isPair = other !== null;
    this.direction.set(0, 0, 0);
    this.ownTorque.set(0, 0, 0);
    this.otherTorque.set(0, 0, 0);
    this.target = 0;
    this.least = -Infinity;
    this.most = Infinity;
    this.eps = 0;
    this.impulse = 0;
    this.load = null;
    return this;
  }

  /** Makes the row act along `direction`, at a point of the world. */
  through(point: Vector3, direction: Vector3): this {
    this.direction.copy(direction);
    torqueAbout(this.bi, point, direction, this.ownTorque);
    if (this.isPair) torqueAbout(this.bj, point, direction, this.otherTorque);
    return this;
  }

  /** Applies the first guess to the bodies. The solver then looks only for the rest. */
  begin(): void {
    const { bi, bj, direction, impulse } = this;
    this.guess = impulse;
    this.minForce = this.least - impulse;
    this.maxForce = this.most - impulse;
    transform(bi.invInertiaWorld, this.ownTorque, this.ownSpin);
    add(bi.velocity, direction, bi.invMass * impulse);
    add(bi.angularVelocity, this.ownSpin, impulse);
    const linear = direction.lengthSq() * (bi.invMass + bj.invMass);
    if (this.isPair) transform(bj.invInertiaWorld, this.otherTorque, this.otherSpin);
    const angular = this.ownTorque.dot(this.ownSpin) + (this.isPair ? this.otherTorque.dot(this.otherSpin) : 0);
    // A row that can move nothing, such as one along a hinge's axis, gets no impulse.
    this.yielding = linear + angular + this.eps || Infinity;
    if (!this.isPair) return;
    add(bj.velocity, direction, -bj.invMass * impulse);
    add(bj.angularVelocity, this.otherSpin, -impulse);
  }

  /** The present speed along the row. */
  speed(): number {
    const { bi, bj, direction } = this;
    const own = dot(direction, bi.velocity) + dot(this.ownTorque, bi.angularVelocity);
    return this.isPair ? own - dot(direction, bj.velocity) - dot(this.otherTorque, bj.angularVelocity) : own;
  }

  override computeB(seconds: number): number {
    const { bi, bj } = this;
    // Weight is the only force.
    const gained = seconds * this.direction.y * (bi.force.y * bi.invMass - bj.force.y * bj.invMass);
    return this.target - this.speed() - gained - this.eps * this.guess;
  }

  override computeC(): number {
    return this.yielding;
  }

  override computeGWlambda(): number {
    const { bi, bj, direction, load } = this;
    if (load !== null) {
      this.maxForce = this.friction * load.impulse - this.guess;
      this.minForce = -this.friction * load.impulse - this.guess;
    }
    // Written out, since the solver's loop has no room left to inline calls.
    const { vlambda: v, wlambda: w } = bi;
    const { x, y, z } = this.ownTorque;
    const own = direction.x * v.x + direction.y * v.y + direction.z * v.z + (x * w.x + y * w.y + z * w.z);
    return this.isPair ? own - dot(direction, bj.vlambda) - dot(this.otherTorque, bj.wlambda) : own;
  }

  override addToWlambda(impulse: number): void {
    if (impulse === 0) return;
    const { bi, bj, direction } = this;
    this.impulse += impulse;
    add(bi.vlambda, direction, bi.invMass * impulse);
    add(bi.wlambda, this.ownSpin, impulse);
    if (!this.isPair) return;
    add(bj.vlambda, direction, -bj.invMass * impulse);
    add(bj.wlambda, this.otherSpin, -impulse);
  }
}

/** three's own `dot` would see two kinds of vector, and be slower for everyone. */
function dot(vector: Vector3, other: Body['velocity']): number {
  return vector.x * other.x + vector.y * other.y + vector.z * other.z;
}

function torqueAbout({ position }: Body, point: Vector3, { x, y, z }: Vector3, out: Vector3): void {
  const armX = point.x - position.x;
  const armY = point.y - position.y;
  const armZ = point.z - position.z;
  out.x = armY * z - armZ * y;
  out.y = armZ * x - armX * z;
  out.z = armX * y - armY * x;
}

function add(sum: Body['velocity'], vector: Vector3, scale: number): void {
  sum.x += vector.x * scale;
  sum.y += vector.y * scale;
  sum.z += vector.z * scale;
}
