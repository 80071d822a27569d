import type { Tuning } from '../../tuning/tuning.ts';
import { Broadphase } from '../collision/broadphase.ts';
import { Region } from '../collision/region.ts';
import { placeOfId } from '../lists.ts';
import type { World } from '../world.ts';
import type { CharacterProxy } from './character-proxy.ts';
import { Collider } from './collider.ts';
import { Contacts } from './contacts.ts';
import { holdHinge } from './hinge.ts';
import { keepInLevel, limitSpeed } from './limits.ts';
import type { Mover } from './mover.ts';
import type { Neighbours } from './neighbours.ts';
import { NOBODY, type Prop } from './prop.ts';
import { sleepStillIslands } from './rest.ts';
import { Engine } from './solver/engine.ts';
import { floatProp } from './water.ts';

/** Metres below the level's lowest point at which a prop is lost, and returns. */
const LOST_DEPTH = 20;
/** Kilogram-metres: a change in what presses on a prop that wakes it. A person who shifts by 7 mm. */
const BURDEN_CHANGE = 0.5;
/** Metres by which boxes may overlap and still count as side by side. */
const BESIDE = 0.01;
/** How many things a returning prop is lifted over. */
const MOST_LIFTS = 16;
/** How far a moving piece may go, in metres, before it is filed anew. */
const MOVER_LEEWAY = 0.5;

const region = new Region();

function passPush({ state: first }: Prop, { state: second }: Prop): void {
  if (first.pusher === NOBODY) first.pusher = second.pusher;
  else if (second.pusher === NOBODY) second.pusher = first.pusher;
}

/** One tick of a level's props. */
export class Dynamics {
  private readonly world: World;
  private readonly tuning: Tuning;
  private readonly props: readonly Prop[];
  private readonly neighbours: Neighbours;
  /** The moving pieces that props feel, by their coming moves. */
  private readonly movers = new Broadphase<Mover>(MOVER_LEEWAY);
  private readonly foundMovers: Mover[] = [];
  private readonly engine = new Engine();
  private readonly contacts = new Contacts(this.engine);
  private readonly collider: Collider;
  private readonly awake: Prop[] = [];
  private awakeCount = 0;
  /** The props of the solver's next step. */
  private readonly batch: Prop[] = [];
  private batchCount = 0;
  private proxies: readonly CharacterProxy[] = [];

  constructor(world: World, tuning: Tuning, props: readonly Prop[], neighbours: Neighbours) {
    this.world = world;
    this.tuning = tuning;
    this.props = props;
    this.collider = new Collider(world, tuning, this.contacts);
    this.neighbours = neighbours;
  }

  forget(mover: Mover): void {
    this.movers.delete(mover);
  }

  /** Moving pieces must have planned their move, and not yet made it. */
  step(movers: readonly Mover[], proxies: readonly CharacterProxy[]): void {
    const { engine, awake, neighbours } = this;
    this.proxies = proxies;
    this.wake(movers);
    if (this.awakeCount === 0) return;
    // What characters touch is solved together, since one of them can join two props.
    for (let i = 0; i < proxies.length; i++) {
      const { support, pushed, bounds } = proxies[i];
      if (support && !support.state.asleep) this.join(support);
      if (pushed) this.join(pushed);
      for (let j = neighbours.near(bounds) - 1; j >= 0; j--) {
        if (!neighbours.found[j].state.asleep) this.join(neighbours.found[j]);
      }
      proxies[i].press(engine);
      proxies[i].push(engine);
    }
    this.constrainBatch();
    for (let i = 0; i < proxies.length; i++) this.block(proxies[i]);
    this.solveBatch();
    for (let i = 0; i < proxies.length; i++) proxies[i].leave();
    // The rest go island by island, so that the same few rows stay in the processor's cache.
    for (let i = 0; i < this.awakeCount; i++) {
      if (awake[i].isBatched) continue;
      this.join(awake[i]);
      this.constrainBatch();
      this.solveBatch();
    }
    for (let i = 0; i < this.awakeCount; i++) {
      awake[i].isBatched = false;
      awake[i].isSearched = false;
      if (awake[i].bounds.max.y < this.world.lowest - LOST_DEPTH) this.bringBack(awake[i]);
    }
  }

  private wake(movers: readonly Mover[]): void {
    const { props, neighbours } = this;
    this.awakeCount = 0;
    for (let i = 0; i < props.length; i++) {
      const prop = props[i];
      const { state, solid, burden } = prop;
      if (solid.hasMoved()) {
        solid.lastPosition.copy(solid.position);
        solid.lastQuaternion.copy(solid.quaternion);
        // One that is awake is filed anew after its move.
        if (state.asleep) this.world.moved(solid);
      }
      if (burden.distanceToSquared(state.burden) > BURDEN_CHANGE * BURDEN_CHANGE) {
        state.burden.copy(burden);
        prop.disturb();
      }
      burden.set(0, 0, 0);
      if (state.asleep) continue;
      this.enlist(prop);
      neighbours.file(prop);
    }
    for (let i = 0; i < movers.length; i++) {
      const mover = movers[i];
      if (!mover.solid.piece.solid && mover.solid.piece.role !== 'water') continue;
      mover.measure();
      if (mover.solid.piece.solid) this.movers.set(mover, mover.swept);
      const mayWake = mover.moves && (this.awakeCount < props.length || !mover.solid.piece.solid);
      for (let j = mayWake ? neighbours.near(mover.swept) - 1 : -1; j >= 0; j--) {
        const prop = neighbours.found[j];
        if (prop.state.asleep) this.enlist(prop);
        if (!mover.solid.piece.solid) prop.disturb();
      }
    }
  }

  private enlist(prop: Prop): void {
    prop.asWritten = null;
    prop.state.asleep = false;
    prop.isTouching = false;
    prop.isSqueezed = false;
    prop.predict(this.tuning.gravity);
    prop.drive.set(0, 0, 0);
    this.awake[this.awakeCount++] = prop;
  }

  /** Adds a prop to the batch, and wakes it if need be. */
  private join(prop: Prop): void {
    if (prop.isBatched) return;
    if (prop.state.asleep) this.enlist(prop);
    prop.isBatched = true;
    this.batch[this.batchCount++] = prop;
    this.engine.include(prop.body);
  }

  /** The batch grows meanwhile, by the props that its own touch. */
  private constrainBatch(): void {
    for (let i = 0; i < this.batchCount; i++) this.constrain(this.batch[i]);
  }

  private solveBatch(): void {
    const { batch, batchCount, engine, tuning, world } = this;
    engine.step(tuning.gravity);
    for (let i = 0; i < batchCount; i++) batch[i].state.memoryCount = 0;
    this.contacts.remember();
    for (let i = 0; i < batchCount; i++) {
      keepInLevel(batch[i], world);
      limitSpeed(batch[i], tuning);
      batch[i].placeSolid();
      world.moved(batch[i].solid);
      this.neighbours.file(batch[i]);
    }
    sleepStillIslands(batch, batchCount, engine, tuning.gravity);
    this.batchCount = 0;
  }

  private constrain(prop: Prop): void {
    const { collider, movers, neighbours, engine, tuning } = this;
    prop.isSearched = true;
    floatProp(prop, this.world, engine, tuning.gravity);
    if (prop.axis) holdHinge(prop, prop.axis, engine, tuning.gravity);
    const count = neighbours.near(prop.swept);
    for (let i = 0; i < count; i++) {
      const other = neighbours.found[i];
      if (other.isSearched) continue;
      const wall = this.isWallTo(prop, other) ? other : this.isWallTo(other, prop) ? prop : null;
      if (!collider.withProp(prop, other, wall)) continue;
      if (!wall) passPush(prop, other);
      this.join(other);
      prop.isTouching = true;
      other.isTouching = true;
    }
    const moverCount = movers.find(region.setBox(prop.swept), this.foundMovers);
    for (let i = 0; i < moverCount; i++) collider.withMover(prop, this.foundMovers[i]);
    collider.withFixed(prop);
  }

  /** A character cannot move, by way of one prop, another that it may not push. */
  private isWallTo({ state: { pusher } }: Prop, other: Prop): boolean {
    if (pusher === NOBODY || other.state.pusher !== NOBODY) return false;
    const actor = this.proxies[placeOfId(this.proxies, pusher)]?.actor;
    return !(actor?.id === pusher ? actor.tuning : this.tuning).pushLayers.includes(other.solid.piece.layer);
  }

  private block(proxy: CharacterProxy): void {
    const { neighbours, engine } = this;
    const count = neighbours.near(proxy.bounds);
    for (let i = 0; i < count; i++) {
      const prop = neighbours.found[i];
      if (prop.isBatched && prop !== proxy.support) proxy.block(prop, engine);
    }
    if (proxy.knockable) engine.include(proxy.knockable.body);
  }

  /** To where it began, or on top of whatever has taken its place. */
  private bringBack(prop: Prop): void {
    const { proxies } = this;
    const { solid, home, bounds } = prop;
    solid.position.copy(home.position);
    solid.quaternion.copy(home.quaternion);
    for (let lifts = 0; lifts < MOST_LIFTS; lifts++) {
      prop.placeBody();
      prop.swept.expandByScalar(-BESIDE);
      let top = bounds.min.y;
      for (let i = 0; i < this.props.length + proxies.length; i++) {
        const taken = i < proxies.length ? proxies[i] : this.props[i - proxies.length];
        if (taken !== prop && taken.bounds.intersectsBox(prop.swept)) top = Math.max(top, taken.bounds.max.y);
      }
      if (top === bounds.min.y) break;
      solid.position.y += top - bounds.min.y;
    }
    prop.placeBody();
    // It has not travelled here, so it is not drawn on the way and takes no rider along.
    solid.lastPosition.copy(solid.position);
    solid.lastQuaternion.copy(solid.quaternion);
    prop.state.memoryCount = 0;
    prop.disturb();
    this.neighbours.file(prop);
    this.world.moved(solid);
  }
}
