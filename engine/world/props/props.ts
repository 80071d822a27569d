import { Vec3 } from 'cannon-es';
import { Vector3 } from 'three';
import type { Actor } from '../../character/actor.ts';
import type { Motor } from '../../character/motor/motor.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import { Kind, type Solid } from '../collision/solid.ts';
import type { World } from '../collision/world.ts';
import { Dynamics } from './dynamics.ts';
import { Mover } from './mover.ts';
import { type Hulls, NOBODY, Prop } from './prop.ts';
import { restoreProp, type SavedProp, saveProp } from './saved.ts';
import { type Knockable, Visitor } from './visitor.ts';

/** m/s. The most that a shot adds to a prop's speed, however light it is. */
const FASTEST_KNOCK = 7;
/** A hinge's axis with more Y than this is a door's, which swings away. A seesaw's is level. */
const UPRIGHT = 0.7;
/** A ball gives way to this share of the force that a crate of its mass needs. */
const ROLLS = 0.1;

const impulse = new Vec3();
const arm = new Vec3();
const spot = new Vector3();

export interface SavedProps {
  tick: number;
  props: SavedProp[];
}

/** Everything in a level that moves and is no character: pieces on a timetable, and props. */
export class Props {
  private readonly world: World;
  private readonly tuning: Tuning;
  private readonly movers: Mover[] = [];
  private readonly props = new Map<Solid | null, Prop>();
  /** Null in a level without props. */
  private readonly dynamics: Dynamics | null;
  private readonly visitors = new WeakMap<Actor, Visitor>();
  private readonly knockables = new WeakMap<Motor, Knockable>();
  /** The characters that have come in this tick. */
  private readonly present: Visitor[] = [];
  private presentCount = 0;
  private tick = 0;

  constructor(world: World, tuning: Tuning) {
    this.world = world;
    this.tuning = tuning;
    const hulls: Hulls = new Map();
    for (const solid of world.movers) {
      if (solid.kind === Kind.prop) this.props.set(solid, new Prop(solid, this.props.size, hulls));
      else if (solid.piece.motion) this.movers.push(new Mover(solid, solid.piece.motion));
    }
    this.dynamics = this.props.size > 0 ? new Dynamics(world, tuning, [...this.props.values()], this.movers) : null;
    this.placeMovers();
  }

  /** Moves pieces and props by one tick. */
  step(): void {
    const { movers } = this;
    this.tick++;
    for (let i = 0; i < movers.length; i++) movers[i].plan(this.tick);
    this.dynamics?.step(this.present, this.presentCount);
    this.presentCount = 0;
    for (let i = 0; i < movers.length; i++) {
      movers[i].advance();
      if (movers[i].moves) this.world.moved(movers[i].solid);
    }
  }

  /** Has a character push, weigh on and block props in the coming step. Call it each tick, after its move. */
  interact(actor: Actor): void {
    if (!this.dynamics) return;
    let visitor = this.visitors.get(actor);
    if (!visitor) {
      visitor = new Visitor(actor);
      this.visitors.set(actor, visitor);
    }
    const { ground, wall } = actor.motor.state;
    const support = this.props.get(ground.kind === 'none' ? actor.move.grip.solid : ground.solid) ?? null;
    const pushed = wall.solid && isPushable(wall.solid, actor.tuning) ? this.props.get(wall.solid) : null;
    visitor.knockable = this.knockables.get(actor.motor) ?? null;
    visitor.index = this.presentCount;
    visitor.arrive(support, pushed ?? null);
    this.present[this.presentCount++] = visitor;
  }

  /** Lets props knock a motor's body about. Without one, a character is immovable to them. */
  admit(motor: Motor, knockable: Knockable): void {
    this.knockables.set(motor, knockable);
  }

  shoot(solid: Solid, point: Vector3, direction: Vector3): void {
    const prop = this.props.get(solid);
    if (!prop) return;
    const { body } = prop;
    spot.copy(direction).setLength(Math.min(this.tuning.shotImpulse, FASTEST_KNOCK * body.mass));
    arm.set(point.x, point.y, point.z).vsub(body.position, arm);
    body.applyImpulse(impulse.set(spot.x, spot.y, spot.z), arm);
    prop.disturb();
    prop.state.pusher = NOBODY;
  }

  /** Whether a character with this tuning is strong enough to push a solid out of its way. */
  givesWay(solid: Solid, tuning: Tuning): boolean {
    const prop = this.props.get(solid);
    if (!prop || !isPushable(solid, tuning) || tuning.pushForce === 0) return false;
    if (prop.axis) return Math.abs(prop.axis.y) > UPRIGHT;
    const resistance = solid.piece.mass * this.tuning.gravity * (prop.hull ? this.tuning.propFriction : ROLLS);
    return resistance < tuning.pushForce;
  }

  save(): SavedProps {
    return { tick: this.tick, props: [...this.props.values()].map(saveProp) };
  }

  restore(saved: SavedProps): void {
    this.tick = saved.tick;
    this.placeMovers();
    for (const prop of this.props.values()) {
      restoreProp(prop, saved.props[prop.index]);
      this.world.moved(prop.solid);
    }
    this.dynamics?.forget();
  }

  private placeMovers(): void {
    for (const mover of this.movers) {
      for (const tick of [Math.max(0, this.tick - 1), this.tick]) {
        mover.plan(tick);
        mover.advance();
      }
      this.world.moved(mover.solid);
    }
  }
}

function isPushable(solid: Solid, tuning: Tuning): boolean {
  return solid.kind === Kind.prop && tuning.pushLayers.includes(solid.piece.layer);
}
