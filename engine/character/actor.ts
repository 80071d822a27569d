import { Vector3 } from 'three';
import { flatten, rotateY } from '../maths/rotation.ts';
import type { Triple } from '../maths/units.ts';
import { DEGREE, TICK, TICKS_PER_SECOND, wrapAngle } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { OneWayFilter } from '../world/collision/one-way.ts';
import { TriangleCache } from '../world/collision/triangle-cache.ts';
import type { Placement } from '../world/piece.ts';
import type { Relations } from '../world/solid.ts';
import { EVERYTHING, type Solid } from '../world/solid.ts';
import { restoreState } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { type ActingState, acting } from './acting.ts';
import { CharacterCollider } from './collider.ts';
import type { Command } from './command.ts';
import { Member, movesMeet } from './crowd.ts';
import { EventLog } from './events.ts';
import { createEyeState, easeEye, placeEye } from './eye.ts';
import type { Intent } from './intent.ts';
import { createIntent } from './intent.ts';
import { jostle } from './jostle.ts';
import { startClear } from './motor/clear.ts';
import { KinematicMotor } from './motor/kinematic-motor.ts';
import type { Motor } from './motor/motor.ts';
import { createMotorState } from './motor/motor.ts';
import { RigidMotor } from './motor/rigid/rigid-motor.ts';
import { seeOneWayFrom } from './motor/surfaces.ts';
import { Surroundings } from './motor/surroundings.ts';
import type { Move, MoveAnimation, MoveState, Tag } from './move.ts';
import { MoveMachine } from './move-machine.ts';
import { REGRIP_TICKS } from './moves/hang.ts';
import { findOwnPlace } from './separate.ts';
import type { System } from './system.ts';
import type { TuningLayers } from './tuning-layers.ts';
import type { Volumes } from './volumes.ts';
import { trackVolumes } from './volumes.ts';

/** A character that falls this far under the level's lowest point, in metres, respawns. */
const ABYSS = 15;
/** How far above the feet the hands reach, in body heights. */
const HANDS_REACH = 1.3;

const lift = new Vector3();

/** Moves ask some twenty times a tick, and a loop is inlined where `includes` is not. */
function hasTag(tags: readonly Tag[], tag: Tag): boolean {
  for (let i = 0; i < tags.length; i++) if (tags[i] === tag) return true;
  return false;
}

/** @internal */
export interface ActorOptions {
  id: number;
  motor: Tuning['motor'];
  tuning: TuningLayers;
  /** In the order in which they are asked. */
  moves: readonly Move[];
  systems: readonly System[];
  /** Beyond the built-in ones. */
  buttons: readonly string[];
  respawnAt: Placement;
}

/** A character as its moves, its camera and the game's systems see it. Its angles are in radians. */
export class Actor {
  readonly id: number;
  readonly world: World;
  /** What is in effect, zones included. */
  readonly tuning: Readonly<Tuning>;
  readonly motor: Motor;
  /** For rays and sweeps near the character. It sees everything but the character itself and, while it crouches, those that lean or stand on it. */
  readonly nearby: TriangleCache;
  /** What others meet of it. */
  readonly solid: Solid;
  readonly intent: Intent;
  readonly move: MoveState;
  /** Moves write the velocity that they ask for here. A prop in the way is pushed towards it. */
  readonly wanted = new Vector3();
  readonly events = new EventLog();
  /** Where the feet were as the tick began, and how far they really went in it, per second. */
  readonly lastPosition = new Vector3();
  readonly velocity = new Vector3();
  readonly volumes: Volumes = { touching: [], entered: [], left: [] };
  /** Ids of the pieces that it is done with: checkpoints passed, pickups collected, targets hit, zones that are on. */
  readonly taken = new Set<number>();
  /** The named actions that are playing. */
  readonly acting: ActingState;
  /** Those of this tick's command. */
  sightings: Command['sightings'];
  /** @internal */
  readonly eye = createEyeState();
  /** @internal */
  readonly layers: TuningLayers;
  /** @internal With `ownStates` and the tuning, all that carries from one tick to the next. */
  readonly state: object;
  /** @internal Those of its moves, then those of its systems. */
  readonly ownStates: readonly object[];
  /** @internal */
  readonly relations: Relations = { layer: 'default', passesThrough: [], lockable: true };
  /** @internal Counts teleports, so that what follows the character can tell when to cut. */
  teleports = 0;
  /** @internal */
  readonly member: Member;
  /** From `act` to `react` within one tick, so no part of the state. */
  private mustReact = false;
  private readonly respawning: Placement & { isAsked: boolean };
  private readonly oneWay = new OneWayFilter();
  private readonly collider: CharacterCollider;
  /** @internal */
  readonly machine: MoveMachine;
  /** @internal */
  readonly systems: readonly System[];
  private readonly systemStates: readonly object[];

  /** @internal It is in the world only after `enter`. */
  constructor(world: World, { id, motor, tuning, moves, systems, buttons, respawnAt }: ActorOptions) {
    this.id = id;
    this.world = world;
    this.layers = tuning;
    this.tuning = tuning.values;
    this.collider = new CharacterCollider(world, id);
    this.solid = this.collider.solid;
    this.solid.relations = this.relations;
    this.member = new Member(this, this.collider);
    this.nearby = new TriangleCache(world, EVERYTHING, this.solid);
    this.nearby.sees = movesMeet;
    this.nearby.oneWay = this.oneWay;
    this.motor = new (motor === 'rigid' ? RigidMotor : KinematicMotor)(world, tuning.values, this.solid);
    this.intent = createIntent(buttons);
    this.machine = new MoveMachine(this, moves);
    this.move = this.machine.state;
    this.systems = systems;
    this.systemStates = systems.map((system) => Object.seal(system.createState?.() ?? {}));
    this.acting = this.stateOf(acting) as ActingState;
    this.respawning = { position: [...respawnAt.position], yaw: respawnAt.yaw, isAsked: false };
    this.state = {
      motor: this.motor.state,
      intent: this.intent,
      move: this.move,
      velocity: this.velocity,
      heading: this.member.heading,
      eye: this.eye,
      touching: this.volumes.touching,
      taken: this.taken,
      respawning: this.respawning,
      relations: this.relations,
    };
    this.ownStates = [...this.machine.states, ...this.systemStates];
  }

  /** Whether it is the only character in the world. */
  get isAlone(): boolean {
    return this.world.characters.size < 2;
  }

  get grounded(): boolean {
    return this.motor.state.ground.kind === 'walkable';
  }

  /** Where the character faces. In first person that is the view, even while the body holds a ladder. */
  get yaw(): number {
    return this.intent.firstPerson ? this.intent.viewYaw : this.move.yaw;
  }

  /** Where a fall or `respawn` puts it back. */
  get respawnAt(): Placement {
    return { position: [...this.respawning.position], yaw: this.respawning.yaw };
  }

  set respawnAt({ position, yaw }: Placement) {
    this.respawning.position = [...position];
    this.respawning.yaw = yaw;
  }

  /** @internal */
  get animation(): MoveAnimation | undefined {
    return this.machine.present.animation;
  }

  /** Whether the present move has a tag. */
  is(tag: Tag): boolean {
    return hasTag(this.machine.tags, tag);
  }

  /** Whether the move before it had. */
  was(tag: Tag): boolean {
    return hasTag(this.machine.previousTags, tag);
  }

  /** This character's state for a move or a system, or null if it has no such move or system. */
  stateOf<State extends object>(owner: Move<State> | System<State>): State | null {
    const { systems, systemStates, machine } = this;
    const state = 'step' in owner ? systemStates[systems.indexOf(owner)] : machine.states[machine.moves.indexOf(owner)];
    return (state ?? null) as State | null;
  }

  /** Whether the character is strong enough to push a solid out of its way. */
  canPush(solid: Solid): boolean {
    return this.world.props.givesWay(solid, this.tuning);
  }

  /** Where it aims from in first person. That is the same whatever model it wears. */
  eyePosition(out: Vector3): Vector3 {
    return placeEye(this, out);
  }

  /** Lays values over its tuning, in place of those that were laid before. */
  overrideTuning(values: Partial<Tuning>): void {
    this.layers.overrides = values;
    this.layers.refresh();
  }

  /** Puts the character at a place, or as near it as there is room: at rest, or thrown with a velocity. */
  teleport({ position, yaw }: Placement, velocity: Triple = [0, 0, 0], height = this.tuning.height): void {
    const { motor, tuning } = this;
    const fresh = createMotorState(tuning);
    fresh.height = height;
    fresh.position.fromArray(position);
    restoreState(motor.state, fresh);
    const scenery = new Surroundings(this.world, tuning, fresh, this.solid);
    scenery.seeSceneryOnly(true);
    startClear(scenery);
    findOwnPlace(this.member, scenery);
    motor.place(fresh.position);
    this.member.heading.set(0, 0, 0);
    this.placeCollider();
    this.member.look();
    // A move of no length finds the ground, so that the first tick can already roll or jump.
    if (motor.state.velocity.fromArray(velocity).lengthSq() === 0) motor.fly(0);
    this.machine.reset(this.grounded ? 'stand' : 'air');
    this.move.yaw = wrapAngle(yaw * DEGREE);
    this.intent.viewYaw = this.move.yaw;
    restoreState(this.eye, createEyeState());
    this.velocity.set(0, 0, 0);
    this.placeCollider();
    this.teleports++;
  }

  /** Adds a velocity, in m/s. The character lets go of what it holds, and an upward push takes it off the ground. */
  push(velocity: Vector3): void {
    const { motor, move } = this;
    if (move.grip.solid) this.letGo();
    motor.state.velocity.add(velocity);
    if (velocity.y <= 0) return;
    motor.place(motor.state.position);
    move.graceTicks = 0;
    move.canCutJump = false;
  }

  /** @internal Drops all that it holds of solids that are no longer in the world. */
  forget(isGone: (id: number) => boolean): void {
    const { motor, move, volumes, taken } = this;
    const { ground, wall, position } = motor.state;
    if (ground.solid && isGone(ground.solid.id)) motor.place(position);
    if (wall.solid && isGone(wall.solid.id)) wall.solid = null;
    if (move.grip.solid && isGone(move.grip.solid.id)) this.letGo();
    volumes.touching.splice(0, Infinity, ...volumes.touching.filter(({ id }) => !isGone(id)));
    for (const id of taken) if (isGone(id)) taken.delete(id);
  }

  /** @internal Gets out of a piece that has appeared around it. */
  makeRoom(): void {
    const { motor, tuning } = this;
    const trial = createMotorState(tuning);
    trial.height = motor.state.height;
    trial.radius = motor.state.radius;
    trial.position.copy(motor.state.position);
    const scenery = new Surroundings(this.world, tuning, trial, this.solid);
    scenery.seeSceneryOnly(true);
    startClear(scenery);
    if (trial.position.equals(motor.state.position)) return;
    if (this.move.grip.solid) this.letGo();
    motor.place(trial.position);
    this.placeCollider();
  }

  /** Returns the character to `respawnAt` in the next tick, with a `respawn` event. */
  respawn(): void {
    this.respawning.isAsked = true;
  }

  /** @internal */
  enter(): void {
    this.world.addCharacter(this.solid);
    this.world.props.addCharacter(this);
  }

  /** @internal */
  leave(): void {
    this.world.removeCharacter(this.solid);
    this.world.props.removeCharacter(this);
  }

  /** @internal Call after `state` has been written from outside. */
  restored(): void {
    this.machine.follow();
    this.placeCollider();
  }

  /** @internal The first part of a tick, once `intent` is set and before pieces and props move. */
  act(): void {
    this.events.clear();
    this.collider.rest();
    this.lastPosition.copy(this.motor.state.position);
    this.wanted.set(0, 0, 0);
    this.member.look();
    this.seeOneWay();
    this.machine.step();
    // Its collider stays until `react`: to a rider it is ground, which moves after the characters do.
    jostle(this.member, this.lastPosition);
    this.mustReact = true;
  }

  /** @internal The second, after they have. */
  react(): void {
    const { motor, move, respawning } = this;
    const { position, ground } = motor.state;
    if (!this.mustReact) return;
    this.mustReact = false;
    this.awaitCarrier();
    motor.follow(move.grip.solid ?? (ground.kind === 'none' ? this.machine.held : ground.solid));
    if (respawning.isAsked || motor.state.crushed || position.y < this.world.lowest - ABYSS) {
      respawning.isAsked = false;
      this.teleport(respawning);
      this.events.add('respawn', position);
      return;
    }
    this.collider.moveTo(motor.state, this.tuning);
    this.velocity.subVectors(position, this.lastPosition).multiplyScalar(TICKS_PER_SECOND);
    this.turnWithSupport();
    easeEye(this);
  }

  /** @internal The last, once every character is in its place. */
  runSystems(): void {
    const { systems, systemStates } = this;
    this.seeOneWay();
    trackVolumes(this);
    for (let i = 0; i < systems.length; i++) systems[i].step(this, systemStates[i]);
  }

  /** Hands that hold a ladder or a ledge find one-way tops above the feet too, and can climb on to them. */
  private seeOneWay(): void {
    const { motor, move, tuning } = this;
    if (!this.world.hasOneWay) return;
    seeOneWayFrom(motor.state.position, motor.state, tuning, this.nearby);
    if (move.grip.solid) this.oneWay.feet.y += tuning.height * HANDS_REACH;
  }

  private letGo(): void {
    this.machine.interrupt();
    this.move.regripTicks = REGRIP_TICKS;
  }

  /** The character that it stands on reacts first, and takes it along in crouching and standing up. */
  private awaitCarrier(): void {
    const { member } = this;
    const carrier = member.isAlone ? null : member.carrier;
    carrier?.actor.react();
    member.look(true);
    if (!carrier?.collider.growth) return;
    const { state } = this.motor;
    const { y } = state.position;
    this.motor.shift(lift.set(0, carrier.collider.growth, 0));
    state.stepped += state.position.y - y;
    this.collider.lifted(state.position.y - y);
    this.collider.moveTo(state, this.tuning);
    member.look(true);
  }

  /** It has not travelled here, so it touches nothing on the way and takes no rider along. */
  private placeCollider(): void {
    this.lastPosition.copy(this.motor.state.position);
    this.collider.moveTo(this.motor.state, this.tuning);
    this.collider.rest();
    this.world.moved(this.solid);
  }

  private turnWithSupport(): void {
    const { move, motor, intent } = this;
    const { grip } = move;
    const { turned, inherited, velocity } = motor.state;
    if (grip.solid?.hasMoved()) {
      grip.solid.carry(grip.point);
      grip.solid.carry(move.from);
      grip.solid.carry(move.to);
      flatten(rotateY(grip.normal, turned));
    } else move.from.addScaledVector(inherited, TICK);
    if (turned === 0) return;
    move.yaw = wrapAngle(move.yaw + turned);
    intent.viewYaw = wrapAngle(intent.viewYaw + turned);
    intent.facing = wrapAngle(intent.facing + turned);
    rotateY(velocity, turned);
  }
}
