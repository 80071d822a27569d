import { type Camera, Group, type Material, MathUtils, type Mesh, type Object3D, Vector3 } from 'three';
import { copyPose, liftArms, type Pose, shiftPose } from '../body/pose.ts';
import { Joint } from '../body/rig.ts';
import type { Viewpoint } from '../camera/placing.ts';
import type { Actor } from '../character/actor.ts';
import type { Model, Puppet } from '../formats/character/model.ts';
import { TICK } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import { applyFade, type Fade } from './fade.ts';
import type { Sockets } from './sockets.ts';
import { LEAP, poseTrack } from './timeline.ts';

/** The height in metres of the body that the gun was modelled for. */
const GUN_BEARER = 1.8;
/** A camera this close to the head joint, in heights of the head, is inside it or sees little else. */
const HEAD_REACH = 2.6;
/** Within this many body heights of the eye, a two-sided mesh shows no inside. A cape's lining is farther. */
const HOLLOW = 0.25;
/** A tumbling body would pass through a first-person eye. This share goes in each tick, and comes back afterwards. */
const VANISHING = 1 / 3;
const RETURNING = 1 / 8;

const head = new Vector3();
const shift = new Vector3();

/** The feet point, with the smoothing over steps and of a network's corrections. */
function placeOf({ motor, eye, solid }: Actor, out: Vector3): Vector3 {
  out.copy(motor.state.position).y += eye.stairs.lag;
  return solid.drift ? out.add(solid.drift.offset) : out;
}

function meshesOf(object: Object3D): Mesh[] {
  return object.getObjectsByProperty('isMesh', true) as Mesh[];
}

/** A character's model and gun, as they are drawn. */
export class Figure {
  readonly object: Object3D = new Group();
  readonly model: Model;
  readonly puppet: Puppet;
  readonly #gun = new Group();
  readonly #materials: Set<Material>;
  readonly #fade: Fade = { camera: null, solidity: 1, hollowWithin: 0 };
  readonly #poses = poseTrack();
  readonly #sockets: Sockets;
  readonly #dress: (meshes: Mesh[]) => void;
  /** What `#gun` holds a copy of. */
  #held: Object3D | null = null;
  /** Ticks recorded, and when among them it was last shown. */
  #ticks = 0;
  #shownAt = 0;
  #height = 0;
  /** From 0 to 1. */
  #tumbling = 0;
  /** Ticks for which one pose has been carried along, or -1 while every tick's is recorded. */
  #carriedTicks = -1;
  /** Meanwhile: the body's place in the last two ticks, where it is drawn, and where `#poses.shown` has it. */
  readonly #before = new Vector3();
  readonly #after = new Vector3();
  readonly #drawnAt = new Vector3();
  readonly #posedAt = new Vector3();

  /** @internal */
  constructor(model: Model, held: Object3D | null, sockets: Sockets, dress: (meshes: Mesh[]) => void) {
    this.model = model;
    this.#sockets = sockets;
    this.puppet = model.createPuppet();
    this.#dress = dress;
    this.#gun.add(this.#copy(held));
    this.#materials = this.#prepare(meshesOf(this.object.add(this.puppet.object, this.#gun)));
    this.object.add(sockets.object);
  }

  /** In this frame, between the last two ticks. */
  get pose(): Readonly<Pose> {
    if (this.#carriedTicks >= 0) this.#movePose(this.#drawnAt);
    return this.#poses.shown;
  }

  /** @internal */
  get height(): number {
    return this.#height;
  }

  /** @internal After a `cut`, nothing of the tick before is shown. */
  record({ pose, actor, heldObject }: Character, cut: boolean): void {
    if (heldObject !== this.#held) this.#swap(heldObject);
    if (this.#carriedTicks >= 0) {
      this.#movePose(this.#after);
      this.#poses.push(this.#poses.shown, true);
      this.#carriedTicks = -1;
    }
    if (pose) this.#poses.push(pose, cut);
    placeOf(actor, this.#after);
    this.#ticks++;
    this.#height = actor.tuning.height;
    this.#tumbling = MathUtils.clamp(this.#tumbling + (actor.is('tumbling') ? VANISHING : -RETURNING), 0, 1);
  }

  /** @internal In place of `record`: notes only where the body is. */
  carry({ actor }: Character): void {
    this.#before.copy(this.#after);
    if (placeOf(actor, this.#after).distanceToSquared(this.#before) > LEAP * LEAP) this.#before.copy(this.#after);
    this.#ticks++;
    if (this.#carriedTicks < 0) this.#posedAt.copy(this.#drawnAt.copy(this.#before));
    this.#carriedTicks = this.#carriedTicks < 0 ? Infinity : this.#carriedTicks + 1;
  }

  /** @internal Whole and solid, until `face`. A carried figure takes a new pose when its own is so many `ticks` old. */
  show(fraction: number, character: Character, ticks: number): void {
    if (this.#carriedTicks < 0) this.#pose(this.#poses.at(fraction), fraction);
    else {
      if (this.#carriedTicks >= ticks) this.#renew(character, fraction, ticks);
      shift.lerpVectors(this.#before, this.#after, fraction).sub(this.#drawnAt);
      this.#drawnAt.add(shift);
      this.puppet.object.position.add(shift);
      if (this.#gun.visible) this.#gun.position.add(shift);
      this.#sockets.shift(shift);
    }
  }

  #renew({ id, pose, actor, heldObject }: Character, fraction: number, ticks: number): void {
    if (heldObject !== this.#held) this.#swap(heldObject);
    this.#height = actor.tuning.height;
    // A crowd that comes all at once then takes its poses in turn.
    this.#carriedTicks = this.#carriedTicks === Infinity ? id % ticks : 0;
    this.#posedAt.copy(this.#drawnAt.copy(this.#after));
    if (pose) this.#pose(copyPose(this.#poses.shown, pose), fraction);
  }

  #movePose(to: Vector3): void {
    shiftPose(this.#poses.shown, shift.subVectors(to, this.#posedAt));
    this.#posedAt.copy(to);
  }

  #pose(pose: Pose, fraction: number): void {
    const now = this.#ticks + fraction;
    this.#place(pose, Math.max(0, now - this.#shownAt) * TICK);
    this.#shownAt = now;
    this.#fade.camera = this.puppet.hideHeadFrom = null;
  }

  #place(pose: Pose, seconds: number): void {
    const { out, position, quaternion } = pose.weapon;
    this.#sockets.grip(pose);
    this.#sockets.place(pose, this.#height / GUN_BEARER);
    this.#sockets.showHead(true);
    this.puppet.show(pose, this.#height, seconds);
    this.#gun.visible = out > 0;
    this.#gun.position.copy(position);
    this.#gun.quaternion.copy(quaternion);
    this.#gun.scale.setScalar((Math.min(1, out * 1.5) * this.#height) / GUN_BEARER);
  }

  /** @internal */
  placeSockets(): void {
    this.#sockets.place(this.pose, this.#height / GUN_BEARER);
  }

  /** @internal As the character's own camera sees it. */
  face(camera: Camera, { position, opacity, firstPerson }: Viewpoint): void {
    const reach = HEAD_REACH * (1 - this.model.rig.rest[Joint.head].y) * this.#height;
    const isNear = head.fromArray(this.pose.positions, Joint.head * 3).distanceTo(position) < reach;
    const isInside = firstPerson > 0.99 || (firstPerson > 0 && isNear);
    if (isInside && this.pose.weapon.lift.lengthSq() > 0) {
      liftArms(this.#poses.shown);
      this.#place(this.#poses.shown, 0);
    }
    this.#fade.camera = camera;
    this.#fade.solidity = opacity * (1 - this.#tumbling * firstPerson);
    this.#fade.hollowWithin = isInside ? HOLLOW * this.#height : 0;
    this.puppet.hideHeadFrom = isInside ? camera : null;
    this.#sockets.showHead(!isInside);
  }

  /** @internal The camera has gone to another character. */
  turnFrom(camera: Camera): void {
    this.#sockets.showHead(true);
    if (this.#fade.camera === camera) this.#fade.camera = this.puppet.hideHeadFrom = null;
  }

  /** @internal */
  dispose(): void {
    this.object.removeFromParent();
    this.#sockets.object.removeFromParent();
    this.puppet.dispose();
    for (const { geometry } of meshesOf(this.#gun)) geometry.dispose();
    for (const material of this.#materials) material.dispose();
  }

  /** With materials of its own, which are free to fade. */
  #copy(held: Object3D | null): Object3D {
    const copy = held?.clone() ?? new Group();
    this.#held = held;
    for (const mesh of meshesOf(copy)) {
      const { material } = mesh;
      mesh.material = Array.isArray(material) ? material.map((each) => each.clone()) : material.clone();
      mesh.castShadow = mesh.receiveShadow = true;
    }
    return copy;
  }

  #prepare(meshes: Mesh[]): Set<Material> {
    this.#dress(meshes);
    for (const mesh of meshes) applyFade(mesh, this.#fade);
    return new Set(meshes.flatMap(({ material }) => material));
  }

  #swap(held: Object3D | null): void {
    for (const material of meshesOf(this.#gun).flatMap((mesh) => mesh.material)) {
      this.#materials.delete(material);
      material.dispose();
    }
    for (const material of this.#prepare(meshesOf(this.#gun.clear().add(this.#copy(held)))))
      this.#materials.add(material);
  }
}
