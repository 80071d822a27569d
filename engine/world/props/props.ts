import { Vec3 } from 'cannon-es';
import { type Box3, type Quaternion, Vector3 } from 'three';
import type { Tuning } from '../../tuning/tuning.ts';
import { insertById, placeOfId, removeById } from '../lists.ts';
import { Kind, type Solid } from '../solid.ts';
import type { TapeReader, TapeWriter } from '../tape.ts';
import type { World } from '../world.ts';
import type { Pusher } from './character-proxy.ts';
import { CharacterProxy } from './character-proxy.ts';
import { Dynamics } from './dynamics.ts';
import { DoorTrack } from './motion.ts';
import { Mover } from './mover.ts';
import { Neighbours } from './neighbours.ts';
import { NOBODY, Prop } from './prop.ts';
import { readPlaces, readProp, writePlaces, writeProp } from './prop-state.ts';

/** m/s. The most that a knock adds to a prop's speed, however light it is. */
const FASTEST_KNOCK = 7;
/** A hinge's axis with more Y than this is a door's, which swings away. A seesaw's is level. */
const UPRIGHT = 0.7;
/** A ball gives way to this share of the force that a crate of its mass needs. */
const ROLLS = 0.1;

const impulse = new Vec3();
const arm = new Vec3();
const spot = new Vector3();

/** Everything in a level that moves and is no character: pieces on a timetable, and props. */
export class Props {
  tick = 0;
  private readonly world: World;
  private readonly tuning: Tuning;
  readonly movers: Mover[] = [];
  readonly props: Prop[] = [];
  private readonly doors: Mover[] = [];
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
    } else if (solid.kind === Kind.moving) {
      const mover = new Mover(solid, since);
      insertById(this.movers, mover);
      if (mover.next instanceof DoorTrack) insertById(this.doors, mover);
      if (!mover.next.state) this.place(mover);
    }
  }

  remove({ id }: Solid): void {
    const prop = removeById(this.props, id);
    const mover = removeById(this.movers, id);
    removeById(this.doors, id);
    if (prop) this.neighbours.delete(prop);
    if (mover) this.dynamics.forget(mover);
  }

  removeCharacter({ id }: Pusher): void {
    removeById(this.proxies, id);
  }

  /** Wakes the props in a box, where something has come or gone. */
  disturb(box: Box3): void {
    const { neighbours } = this;
    for (let i = neighbours.near(box) - 1; i >= 0; i--) {
      neighbours.found[i].disturb();
      neighbours.found[i].state.kept.count = 0;
    }
  }

  activate(solid: Solid): void {
    const { name } = solid.piece;
    for (const { solid: door, next } of this.doors) {
      // A level that is added twice has every name twice, so a door heeds the piece of its own level.
      const section = this.world.sectionOf(door.id);
      const own = section?.prepared.names.get(name ?? '');
      const isNamed =
        door.piece.motion?.openedBy?.includes(name ?? '') && (own === undefined || section?.solidAt(own) === solid);
      if (isNamed || door === solid) (next as DoorTrack).open();
    }
  }

  /** Puts a prop somewhere, as a saved game has it. */
  put(prop: Prop, position: Vector3, quaternion: Quaternion): void {
    const { solid, state } = prop;
    solid.lastPosition.copy(solid.position.copy(position));
    solid.lastQuaternion.copy(solid.quaternion.copy(quaternion));
    prop.placeBody();
    prop.disturb();
    state.memoryCount = state.kept.count = 0;
    state.pusher = NOBODY;
    this.neighbours.file(prop);
    this.world.moved(solid);
  }

  /** Sets the time, and puts every piece that follows a timetable where it then is. */
  seek(tick: number): void {
    this.tick = tick;
    for (const mover of this.movers) if (!mover.next.state) this.place(mover);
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
      const wasMoving = movers[i].solid.hasMoved();
      movers[i].advance();
      if (movers[i].moves || wasMoving) this.world.moved(movers[i].solid);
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

  /** Adds a velocity. A hinged prop takes what its hinge allows of it. */
  push(prop: Prop, velocity: Vector3): void {
    const { body, solid, bulk } = prop;
    const { x, y, z } = solid.toWorld(spot.copy(bulk.centre));
    arm.set(x, y, z).vsub(body.position, arm);
    body.applyImpulse(impulse.set(velocity.x, velocity.y, velocity.z).scale(body.mass, impulse), arm);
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

  write(tape: TapeWriter): void {
    tape.number(this.tick);
    for (const { solid, next } of this.movers) {
      if (!next.state) continue;
      writePlaces(tape, solid);
      tape.fixed(next.state);
    }
    for (const prop of this.props) writeProp(tape, prop);
  }

  read(tape: TapeReader): void {
    this.seek(tape.count(Number.MAX_SAFE_INTEGER));
    for (const { solid, next } of this.movers) {
      if (!next.state) continue;
      readPlaces(tape, solid);
      tape.fixed(next.state);
      this.world.moved(solid);
    }
    for (const prop of this.props) {
      if (!readProp(tape, prop)) continue;
      this.neighbours.file(prop);
      this.world.moved(prop.solid);
    }
  }

  moverOf(solid: Solid): Mover | null {
    const mover = this.movers[placeOfId(this.movers, solid.id)];
    return mover?.solid === solid ? mover : null;
  }

  propOf(solid: Solid | null): Prop | null {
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
