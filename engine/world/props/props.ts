import { Vec3 } from 'cannon-es';
import { Vector3 } from 'three';
import type { Tuning } from '../../tuning/tuning.ts';
import { insertById, placeOfId } from '../lists.ts';
import { Kind, type Solid } from '../solid.ts';
import type { World } from '../world.ts';
import type { Pusher } from './character-proxy.ts';
import { CharacterProxy } from './character-proxy.ts';
import { Dynamics } from './dynamics.ts';
import { Mover } from './mover.ts';
import { Neighbours } from './neighbours.ts';
import { NOBODY, Prop } from './prop.ts';
import { restoreProp, type SavedProp, saveProp } from './saved.ts';

/** m/s. The most that a knock adds to a prop's speed, however light it is. */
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
  tick = 0;
  private readonly world: World;
  private readonly tuning: Tuning;
  private readonly movers: Mover[] = [];
  private readonly props: Prop[] = [];
  private readonly proxies: CharacterProxy[] = [];
  private readonly neighbours = new Neighbours();
  private readonly dynamics: Dynamics;

  constructor(world: World, tuning: Tuning) {
    this.world = world;
    this.tuning = tuning;
    this.dynamics = new Dynamics(world, tuning, this.props, this.neighbours);
  }

  /** Takes on a piece, if it is one that moves. Its timetable starts at the tick `since`. */
  add(solid: Solid, since: number): void {
    if (solid.kind === Kind.prop) {
      const prop = new Prop(solid);
      insertById(this.props, prop);
      this.neighbours.file(prop);
    } else if (solid.piece.motion) {
      const mover = new Mover(solid, solid.piece.motion, since);
      insertById(this.movers, mover);
      this.place(mover);
    }
  }

  addCharacter(actor: Pusher): void {
    insertById(this.proxies, new CharacterProxy(actor));
  }

  /** Moves pieces and props by one tick. Call it once every character has made its move. */
  step(): void {
    const { movers, proxies } = this;
    this.tick++;
    for (let i = 0; i < movers.length; i++) movers[i].plan(this.tick);
    if (this.props.length > 0) {
      for (let i = 0; i < proxies.length; i++) this.meet(proxies[i]);
      this.dynamics.step(movers, proxies);
    }
    for (let i = 0; i < movers.length; i++) {
      movers[i].advance();
      if (movers[i].moves) this.world.moved(movers[i].solid);
    }
  }

  applyImpulse(solid: Solid, point: Vector3, whole: Vector3): void {
    const prop = this.propOf(solid);
    if (!prop) return;
    const { body } = prop;
    spot.copy(whole).clampLength(0, FASTEST_KNOCK * body.mass);
    arm.set(point.x, point.y, point.z).vsub(body.position, arm);
    body.applyImpulse(impulse.set(spot.x, spot.y, spot.z), arm);
    prop.disturb();
    prop.state.pusher = NOBODY;
  }

  /** Whether a character with this tuning is strong enough to push a solid out of its way. */
  givesWay(solid: Solid, tuning: Tuning): boolean {
    const prop = this.propOf(solid);
    if (!prop || !isPushable(solid, tuning) || tuning.pushForce === 0) return false;
    if (prop.axis) return Math.abs(prop.axis.y) > UPRIGHT;
    const resistance = solid.piece.mass * this.tuning.gravity * (prop.hull ? this.tuning.propFriction : ROLLS);
    return resistance < tuning.pushForce;
  }

  save(): SavedProps {
    return { tick: this.tick, props: this.props.map(saveProp) };
  }

  restore(saved: SavedProps): void {
    this.tick = saved.tick;
    for (const mover of this.movers) this.place(mover);
    for (const [index, prop] of this.props.entries()) {
      restoreProp(prop, saved.props[index]);
      this.neighbours.file(prop);
      this.world.moved(prop.solid);
    }
  }

  private propOf(solid: Solid | null): Prop | null {
    if (solid?.kind !== Kind.prop) return null;
    const prop = this.props[placeOfId(this.props, solid.id)];
    return prop?.solid === solid ? prop : null;
  }

  /** Has a character push, weigh on and block props in the coming step. */
  private meet(proxy: CharacterProxy): void {
    const { motor, move, tuning } = proxy.actor;
    const { ground, wall } = motor.state;
    const support = this.propOf(ground.kind === 'none' ? move.grip.solid : ground.solid);
    proxy.arrive(support, wall.solid && isPushable(wall.solid, tuning) ? this.propOf(wall.solid) : null);
  }

  private place(mover: Mover): void {
    for (let tick = this.tick - 1; tick <= this.tick; tick++) {
      mover.plan(tick);
      mover.advance();
    }
    this.world.moved(mover.solid);
  }
}

function isPushable(solid: Solid, tuning: Tuning): boolean {
  return solid.kind === Kind.prop && tuning.pushLayers.includes(solid.piece.layer);
}
