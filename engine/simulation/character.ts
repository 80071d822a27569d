import { type Object3D, Quaternion, Vector3 } from 'three';
import { Body } from '../body/body.ts';
import type { Pose } from '../body/pose.ts';
import type { JointName } from '../body/rig.ts';
import { GUN_SHAPE, type HeldShape, heldShape } from '../body/upper/gun-hold.ts';
import type { Camera } from '../camera/camera.ts';
import type { CameraMode } from '../camera/mode.ts';
import { steerWithoutCamera } from '../camera/no-camera.ts';
import type { Viewpoint } from '../camera/placing.ts';
import { createViewpoint, placeViewpoint } from '../camera/placing.ts';
import { type ActionTable, type PlayOptions, startAction, stopActions } from '../character/acting.ts';
import type { Actor } from '../character/actor.ts';
import type { Command } from '../character/command.ts';
import { readButtons } from '../character/intent.ts';
import type { Move } from '../character/move.ts';
import { toPlayOptions } from '../formats/actions.ts';
import type { Model } from '../formats/character/model.ts';
import type { CourseState } from '../gameplay/course.ts';
import { course, createCourseState } from '../gameplay/course.ts';
import { gun } from '../gameplay/gun.ts';
import { DEGREE, wrapAngle } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import type { Solid } from '../world/solid.ts';
import type { Point } from './arguments.ts';
import {
  checkModel,
  checkOptions,
  toAction,
  toJoint,
  toPlacement,
  toQuaternion,
  toRelations,
  toTriple,
  toTuning,
  toVelocity,
} from './arguments.ts';
import { whereDrawn } from './drift.ts';
import { liveView } from './live-view.ts';
import type { Simulation } from './simulation.ts';

export interface CharacterOptions {
  /** What it looks like. That changes nothing of what it does. Without one it is not drawn, and has no footsteps. */
  model?: Model | null;
  /** By default the level's spawn. `yaw` is in degrees, and `velocity` is momentum, as if thrown. */
  start?: { position?: Point; yaw?: number; velocity?: Point };
  /** `first-person`, the default, or `orbit`, or one of `cameraModes`. With `false` the stick is in the world's axes. */
  camera?: string | false;
  /** Gives the character a tuning of its own: the simulation's, with these changes. */
  tuning?: Partial<Tuning>;
  /** For this character alone, beside those of the simulation's rules. */
  moves?: readonly Move[];
  cameraModes?: readonly CameraMode[];
  /** Where a fall or `respawn()` puts it until it passes a checkpoint. By default the level's spawn. */
  respawn?: { position: Point; yaw?: number };
  /** By default `default`. Two characters pass through each other if either has the other's layer in `passesThrough`. */
  layer?: string;
  passesThrough?: readonly string[];
  /** False keeps others from locking on to it. */
  lockable?: boolean;
  /** Your own JSON, such as what kind of character it is. Snapshots and saved games hold it as it was given. */
  data?: Record<string, unknown>;
}

export interface CharacterEvent {
  name: string;
  position: Vector3;
  /** Of the surface that was hit, or the direction of a shot. */
  normal: Vector3;
  /** What was stepped on, hit or collected. */
  solid: Solid | null;
  /** The character that `solid` belongs to, if any. */
  character: Character | null;
  /** Of an impact, in m/s. */
  speed: number;
  /** The action that reached a mark, or its end. */
  action?: string;
}

/** What `draw` brings out in place of the gun. Its origin is in the right palm, and it points along -Z, in metres. */
export interface HeldItem {
  /** Each character draws a copy. */
  object: Object3D;
  /** Where shots flash, and what is kept out of walls. */
  muzzle: Point;
  /** Where the left palm goes. Without it the item is held in one hand. */
  foregrip?: Point;
}

/** Metres from the palm. */
const LONGEST_ITEM = 5;
/** In m/s. A harder one would tear the joints apart. */
const HARDEST_BLOW = 20;
const NO_RUN = Object.freeze(createCourseState());

/** A character after the last tick. Its vectors are live, and its angles are in degrees. */
export class Character {
  readonly simulation: Simulation;
  /** The same character as moves and systems see it. */
  readonly actor: Actor;
  /** As given to `addCharacter`. */
  readonly data: Readonly<Record<string, unknown>>;
  /** @internal */
  readonly cameraRig: Camera | null;
  /** @internal */
  body: Body | null = null;
  /** @internal */
  readonly viewpoint = createViewpoint();
  readonly #actions: ActionTable;
  #held: { object: Object3D; shape: HeldShape } | null = null;
  #model: Model | null = null;
  readonly #watchers = new Map<object, 'pose' | 'sketch'>();
  #tuning: Tuning | undefined;
  /** The actor's count of teleports when the camera, and when the body, last followed it. */
  #followed = 0;
  #posed = 0;

  /** @internal */
  constructor(
    simulation: Simulation,
    actor: Actor,
    camera: Camera | null,
    data: Record<string, unknown>,
    actions: ActionTable,
  ) {
    this.#actions = actions;
    this.data = data;
    this.simulation = simulation;
    this.actor = actor;
    this.cameraRig = camera;
  }

  /** Unique in its simulation, and the same in one that restores a snapshot of it. */
  get id(): number {
    return this.actor.id;
  }

  /** The point between the soles. */
  get position(): Readonly<Vector3> {
    return this.actor.motor.state.position;
  }

  get velocity(): Readonly<Vector3> {
    return this.actor.velocity;
  }

  get yaw(): number {
    return wrapAngle(this.actor.yaw) / DEGREE;
  }

  get grounded(): boolean {
    return this.actor.grounded;
  }

  /** `stand`, `air`, `crouch`, `slide`, `roll`, `hop`, `backflip`, `hang`, `climb`, `ladder`, `swim`, or a maker's. */
  get move(): string {
    return this.actor.move.name;
  }

  /** Without a camera the mode is `none`, and the rest tells where the character looks. */
  get camera(): { mode: string; position: Readonly<Vector3>; yaw: number; pitch: number; target: Solid | null } {
    const { mode = 'none', target = null } = this.cameraRig?.state ?? {};
    const { position, yaw, pitch } = this.cameraRig ? this.viewpoint : this.frameLook();
    return { mode, position, yaw: wrapAngle(yaw) / DEGREE, pitch: pitch / DEGREE, target };
  }

  /** What happened in the last tick. These are copies, to keep. */
  get events(): CharacterEvent[] {
    const { events } = this.actor;
    return Array.from({ length: events.count }, (_, index) => {
      const event = events.at(index);
      const character = this.simulation.characterOf(event.solid);
      return { ...event, character, position: event.position.clone(), normal: event.normal.clone() };
    });
  }

  get course(): Readonly<CourseState> {
    return this.actor.stateOf(course) ?? NO_RUN;
  }

  /** What is in effect, zones included. Setting a value changes the simulation's, unless the character has its own. */
  get tuning(): Tuning {
    const { own, overrides, values } = this.actor.layers;
    if (!own && Object.keys(overrides).length === 0) return this.simulation.tuning;
    this.#tuning ??= liveView(
      values,
      () => values,
      (changes) => this.simulation.setTuning(changes, this.actor.layers.own && this),
    );
    return this.#tuning;
  }

  get model(): Model | null {
    return this.#model;
  }

  /** Null without a model. Nothing in the simulation reads it. */
  get pose(): Readonly<Pose> | null {
    if (this.body?.sketch.isOn) whereDrawn(this.actor, this.body, 'refresh');
    return this.body?.pose ?? null;
  }

  /** Names of the actions that are playing or held, the topmost last. */
  get playing(): string[] {
    return this.actor.acting.playing.filter(({ stopped }) => !stopped).map(({ name }) => name);
  }

  /** Starts a named action, over any that are playing. Each of its marks is an event, and `actionEnd` follows. */
  play(name: string, options: PlayOptions = {}): void {
    const data = toAction(name, [this.#actions, this.#model?.actions ?? {}]);
    startAction(this.actor.acting, name, data, toPlayOptions(options));
  }

  /** Fades out an action, or all. It tells of no more marks, and of no end. */
  stop(name?: string): void {
    if (name !== undefined && !this.playing.includes(name)) toAction(name, [this.#actions, this.#model?.actions ?? {}]);
    stopActions(this.actor.acting, name);
  }

  /** A copy of a joint in the world, as posed after the last tick. It is for show: a server has no pose. */
  joint(name: JointName): { position: Vector3; quaternion: Quaternion } {
    const joint = toJoint(name);
    const { pose } = this;
    if (!pose) throw new Error('joint() needs a character with a model.');
    const { positions, rotations } = pose;
    return {
      position: new Vector3().fromArray(positions, joint * 3),
      quaternion: new Quaternion().fromArray(rotations, joint * 4),
    };
  }

  /** Turns the head to a point, until null. It does nothing in first person, or without a model. */
  lookAt(point: Point | null): void {
    const look = point === null ? null : new Vector3(...toTriple('A target', point));
    if (this.body) this.body.targets.aims.look = look;
  }

  /** Takes a wrist to a point, until null. `rotation` is as `joint` gives it. It does nothing without a model. */
  reach(hand: 'left' | 'right', point: Point | null, rotation?: Point | Quaternion): void {
    if (hand !== 'left' && hand !== 'right') throw new TypeError('A hand is "left" or "right".');
    const turn = rotation === undefined ? null : toQuaternion(rotation);
    const aim = point === null ? null : { point: new Vector3(...toTriple('A target', point)), rotation: turn };
    if (this.body) this.body.targets.aims.hands[hand === 'left' ? 0 : 1] = aim;
    this.#allowSketch();
  }

  /** Replaces the gun, or with null brings it back. Only the look changes: shots go as before. */
  hold(item: HeldItem | null): void {
    if (item !== null) checkOptions("A held item's properties", item, ['object', 'muzzle', 'foregrip']);
    if (item && !item.object?.isObject3D) throw new TypeError('A held item needs an "object" of three.js.');
    const at = (name: string, point: Point): Vector3 => new Vector3(...toTriple(name, point, LONGEST_ITEM));
    const shape =
      item && heldShape(at('A muzzle', item.muzzle), item.foregrip ? at('A foregrip', item.foregrip) : null);
    this.#held = item && shape && { object: item.object, shape };
    if (this.body) this.body.anatomy.held = shape ?? GUN_SHAPE;
  }

  /** @internal What `draw` brings out. */
  get heldObject(): Object3D | null {
    return this.#held?.object ?? this.#model?.gun ?? null;
  }

  /** Falls limp until `getUp` or a respawn, and takes no steps. `blow` is a velocity for the chest, and only for show. */
  ragdoll(blow: Point = [0, 0, 0]): void {
    const { acting } = this.actor;
    acting.blow.fromArray(toVelocity(blow)).clampLength(0, HARDEST_BLOW);
    acting.limp = true;
    acting.risen = 0;
    stopActions(acting);
  }

  /** Ends a ragdoll. `gotUp` follows after 1.5 s, when the character can move again. */
  getUp(): void {
    this.actor.acting.limp = false;
  }

  /** Changes the model, or with null takes it away. */
  wear(model: Model | null): void {
    checkModel(model);
    this.#model = model;
    this.body = model && new Body(this.actor, model.rig);
    if (this.body) this.body.anatomy.held = this.#held?.shape ?? GUN_SHAPE;
    this.body?.reset();
    this.#allowSketch();
    this.frame();
  }

  /** Gives the character a tuning of its own, with these changes. Throws a `FileError` for a bad name or value. */
  retune(changes: Partial<Tuning>): void {
    this.simulation.setTuning(toTuning(changes), this);
  }

  /** Changes its `layer`, `passesThrough` or `lockable`. */
  relate(changes: Pick<CharacterOptions, 'layer' | 'passesThrough' | 'lockable'>): void {
    checkOptions('The relations', changes, ['layer', 'passesThrough', 'lockable']);
    Object.assign(this.actor.relations, toRelations(changes, this.actor.relations));
    if (this.simulation.has(this)) this.actor.world.moved(this.actor.solid);
  }

  /** Sets where a fall or `respawn()` puts it, as a checkpoint does. */
  setRespawn(position: Point, yaw: number = this.yaw): void {
    this.actor.respawnAt = toPlacement({ position, yaw });
  }

  /** Puts the character at rest at a place, or as near it as there is room. */
  teleport(position: Point, yaw: number = this.yaw): void {
    if (!this.simulation.has(this)) throw new Error('This character has been removed.');
    this.actor.teleport(toPlacement({ position, yaw }));
    this.follow();
    this.present();
  }

  /** Returns the character to the spawn or its last checkpoint in the next tick. */
  respawn(): void {
    this.simulation.recorder?.respawned(this);
    this.actor.respawn();
  }

  /** @internal A view says whether a sketch of the body will do for it, or with null that it has let go. */
  watch(view: object, needs: 'pose' | 'sketch' | null): void {
    if (needs) this.#watchers.set(view, needs);
    else this.#watchers.delete(view);
    this.#allowSketch();
  }

  /** @internal Makes the actor's intent of a command. */
  obey(command: Command): void {
    readButtons(this.actor.intent, command);
    this.actor.sightings = command.sightings;
    if (this.cameraRig) this.cameraRig.steer(command);
    else steerWithoutCamera(this.actor, command);
  }

  /** @internal The camera follows the actor, which has moved or been teleported. */
  follow(): void {
    if (this.#followed === this.actor.teleports) this.cameraRig?.follow(this.actor.stateOf(gun)?.drawn ?? false);
    else this.cameraRig?.reset();
    this.#followed = this.actor.teleports;
  }

  /** @internal All that is only for show: the pose, and the camera as it is drawn. */
  present(): void {
    const { teleports } = this.actor;
    if (this.#followed !== teleports) this.follow();
    whereDrawn(this.actor, this.body, this.#posed === teleports ? 'update' : 'reset');
    this.#posed = teleports;
    this.frame();
  }

  /** @internal Call after its state has been written from outside. */
  restored(): void {
    const { actor, cameraRig } = this;
    if (cameraRig && !cameraRig.has(cameraRig.state.mode))
      throw new Error(`There is no camera mode "${cameraRig.state.mode}".`);
    actor.restored();
    this.#followed = this.#posed = actor.teleports;
  }

  /** @internal */
  frame(): void {
    if (this.cameraRig)
      placeViewpoint(this.cameraRig, this.body?.sketch.isOn === false ? this.body.eye : null, this.viewpoint);
  }

  #allowSketch(): void {
    const { body } = this;
    const needs = [...this.#watchers.values()];
    if (body) body.maySketch = needs.length > 0 && !needs.includes('pose') && !body.targets.aims.hands.some(Boolean);
  }

  private frameLook(): Viewpoint {
    const { actor, viewpoint } = this;
    actor.eyePosition(viewpoint.position);
    viewpoint.yaw = actor.yaw;
    viewpoint.pitch = actor.intent.viewPitch;
    return viewpoint;
  }
}
