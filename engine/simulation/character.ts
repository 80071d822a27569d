import { Vector3 } from 'three';
import { Body } from '../body/body.ts';
import type { Rig } from '../body/rig.ts';
import { Camera } from '../camera/camera.ts';
import type { CameraMode } from '../camera/mode.ts';
import { createIntent, createMoveState } from '../character/actor.ts';
import type { Command } from '../character/command.ts';
import { EventLog } from '../character/events.ts';
import { startClear } from '../character/motor/clear.ts';
import { KinematicMotor } from '../character/motor/kinematic-motor.ts';
import { createMotorState, type Motor } from '../character/motor/motor.ts';
import { RigidMotor } from '../character/motor/rigid/rigid-motor.ts';
import { flatten } from '../character/motor/slide.ts';
import { Surroundings } from '../character/motor/surroundings.ts';
import type { Move, Performer } from '../character/moves/move.ts';
import { MOVES, perform } from '../character/moves/moves.ts';
import { rotateY } from '../maths/rotation.ts';
import { DEGREE, TICKS_PER_SECOND, type Triple, wrapAngle } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { Figure } from '../world/collision/figure.ts';
import { Patch } from '../world/collision/patch.ts';
import { EVERYTHING, type Solid } from '../world/collision/solid.ts';
import type { World } from '../world/collision/world.ts';
import type { Placement } from '../world/level.ts';
import type { Props } from '../world/props/props.ts';
import { restoreState } from '../world/state.ts';

export interface CharacterOptions {
  /** The skeleton and clips to pose. Without one, the character is a capsule with a camera. */
  rig?: Rig | null;
  /** By default the level's spawn. `velocity` is momentum, as if thrown. */
  start?: Partial<Placement> & { velocity?: Triple };
  /** `first-person`, the default, or `orbit`, or the name of one of `cameraModes`. */
  camera?: string;
  /** By default the simulation's, shared with it. */
  tuning?: Tuning;
  /** Further moves and camera modes. They take precedence over the built-in ones. */
  moves?: readonly Move[];
  cameraModes?: readonly CameraMode[];
}

/** A character that falls this far under the level's lowest point, in metres, respawns. */
const ABYSS = 15;

/** A motor, its moves, a body and a camera, driven by one command a tick. */
export class Character implements Performer {
  readonly world: World;
  readonly tuning: Tuning;
  readonly motor: Motor;
  readonly camera: Camera;
  readonly patch: Patch;
  readonly intent = createIntent();
  readonly move = createMoveState();
  readonly wanted = new Vector3();
  readonly events = new EventLog();
  /** How far the feet really went in the last tick, per second. */
  readonly velocity = new Vector3();
  body: Body | null = null;
  rig: Rig | null = null;
  respawnAt: Placement;
  private readonly asked = { respawn: false };
  private readonly props: Props;
  private readonly figure: Figure;
  private readonly moves: readonly Move[];

  constructor(world: World, props: Props, spawn: Placement, tuning: Tuning, options: CharacterOptions) {
    const { start = {}, camera = 'first-person', moves = [], cameraModes = [], rig = null } = options;
    this.world = world;
    this.props = props;
    this.tuning = tuning;
    this.respawnAt = spawn;
    this.moves = [...moves, ...MOVES];
    this.figure = new Figure(world);
    const { solid } = this.figure;
    this.patch = new Patch(world, EVERYTHING, solid);
    this.motor =
      tuning.motor === 'rigid' ? new RigidMotor(props, world, tuning, solid) : new KinematicMotor(world, tuning, solid);
    this.camera = new Camera(this, camera, cameraModes);
    this.teleport({ position: start.position ?? spawn.position, yaw: start.yaw ?? spawn.yaw }, start.velocity);
    this.wear(rig);
  }

  get grounded(): boolean {
    return this.motor.state.ground.kind === 'walkable';
  }

  /** Where the character faces, in radians. In first person that is the view, even while the body holds a ladder. */
  get yaw(): number {
    return this.intent.firstPerson ? this.intent.viewYaw : this.move.yaw;
  }

  /** All that carries from one tick to the next. */
  get state(): object {
    const { motor, intent, move, velocity, camera, body, respawnAt, asked } = this;
    return { motor: motor.state, intent, move, velocity, camera: camera.state, body: body?.state, respawnAt, asked };
  }

  /** Takes back a copy of `state`. */
  restore(saved: object): void {
    const live = { ...this.state, respawnAt: { position: [0, 0, 0], yaw: 0 } as Placement };
    restoreState<object>(live, saved);
    this.respawnAt = live.respawnAt;
    this.events.clear();
    this.figure.moveTo(this.motor.state, this.tuning);
  }

  wear(rig: Rig | null): void {
    this.rig = rig;
    this.body = rig && new Body(this, rig);
    this.body?.reset();
    this.camera.place(this.body);
  }

  canPush(solid: Solid): boolean {
    return this.props.givesWay(solid, this.tuning);
  }

  /** Puts the character at a place, or as near it as there is room: at rest, or thrown with a velocity. */
  teleport({ position, yaw }: Placement, velocity: Triple = [0, 0, 0]): void {
    const { motor, tuning, move, figure } = this;
    const fresh = createMotorState(tuning.height);
    fresh.position.fromArray(position);
    startClear(new Surroundings(this.world, tuning, fresh, figure.solid));
    restoreState(motor.state, fresh);
    motor.place(fresh.position);
    // A move of no length finds the ground, so that the first tick can already roll or jump.
    if (motor.state.velocity.fromArray(velocity).lengthSq() === 0) motor.fly(0);
    restoreState(move, createMoveState());
    if (this.grounded) move.name = move.previous = 'stand';
    move.yaw = wrapAngle(yaw * DEGREE);
    this.velocity.set(0, 0, 0);
    figure.moveTo(motor.state, tuning);
    figure.rest();
    this.camera.reset();
    this.body?.reset();
    this.camera.place(this.body);
  }

  /** Returns the character to `respawnAt` at the end of the next tick, with a `respawn` event. */
  respawn(): void {
    this.asked.respawn = true;
  }

  /** The first half of a tick, before pieces and props move. */
  act(command: Command): void {
    this.events.clear();
    this.figure.rest();
    this.velocity.copy(this.motor.state.position);
    this.camera.steer(command);
    perform(this, this.moves);
    this.figure.moveTo(this.motor.state, this.tuning);
    this.props.interact(this);
  }

  /** The second half, after they have. */
  react(): void {
    const { motor, move, camera, body } = this;
    const { position, ground } = motor.state;
    motor.follow(move.grip.solid ?? (ground.kind === 'none' ? null : ground.solid));
    if (this.asked.respawn || motor.state.crushed || position.y < this.world.lowest - ABYSS) {
      this.asked.respawn = false;
      this.teleport(this.respawnAt);
      this.events.add('respawn', position);
      return;
    }
    this.figure.moveTo(motor.state, this.tuning);
    this.velocity.subVectors(position, this.velocity).multiplyScalar(TICKS_PER_SECOND);
    this.turnWithSupport();
    body?.update();
    camera.follow(body);
    const shot = this.events.find('hit');
    if (shot?.solid && body) this.props.shoot(shot.solid, shot.position, body.pose.weapon.direction);
  }

  private turnWithSupport(): void {
    const { move, motor } = this;
    const { grip } = move;
    const { turned, carried, velocity } = motor.state;
    if (grip.solid?.hasMoved()) {
      grip.solid.carry(grip.point);
      grip.solid.carry(move.from);
      grip.solid.carry(move.to);
      flatten(rotateY(grip.normal, turned));
    } else move.from.add(carried);
    if (turned === 0) return;
    move.yaw = wrapAngle(move.yaw + turned);
    rotateY(velocity, turned);
    this.camera.turnWithGround();
  }
}
