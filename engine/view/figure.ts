import { type Camera, Group, type Material, MathUtils, type Mesh, type Object3D, Vector3 } from 'three';
import type { Pose } from '../body/pose.ts';
import { Joint } from '../body/rig.ts';
import type { Viewpoint } from '../camera/placing.ts';
import type { Model, Puppet } from '../formats/character/model.ts';
import type { Character } from '../simulation/character.ts';
import { applyFade, type Fade } from './fade.ts';
import type { Sockets } from './sockets.ts';
import { poseTrack } from './timeline.ts';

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
  #height = 0;
  /** From 0 to 1. */
  #tumbling = 0;

  /** @internal */
  constructor(model: Model, sockets: Sockets, dress: (meshes: Mesh[]) => void) {
    this.model = model;
    this.#sockets = sockets;
    this.puppet = model.createPuppet();
    if (model.gun) this.#gun.add(model.gun.clone());
    for (const mesh of meshesOf(this.#gun)) {
      mesh.material = (mesh.material as Material).clone();
      mesh.castShadow = mesh.receiveShadow = true;
    }
    const meshes = meshesOf(this.object.add(this.puppet.object, this.#gun));
    dress(meshes);
    for (const mesh of meshes) applyFade(mesh, this.#fade);
    this.#materials = new Set(meshes.flatMap(({ material }) => material));
    this.object.add(sockets.object);
  }

  /** In this frame, between the last two ticks. */
  get pose(): Readonly<Pose> {
    return this.#poses.shown;
  }

  /** @internal After a `cut`, nothing of the tick before is shown. */
  record({ pose, actor }: Character, cut: boolean): void {
    if (pose) this.#poses.push(pose, cut);
    this.#height = actor.tuning.height;
    this.#tumbling = MathUtils.clamp(this.#tumbling + (actor.is('tumbling') ? VANISHING : -RETURNING), 0, 1);
  }

  /** @internal Whole and solid, until `face`. */
  show(fraction: number): void {
    const pose = this.#poses.at(fraction);
    const { out, position, quaternion } = pose.weapon;
    this.#sockets.grip(pose);
    this.placeSockets();
    this.#sockets.showHead(true);
    this.puppet.show(pose, this.#height);
    this.#gun.visible = out > 0;
    this.#gun.position.copy(position);
    this.#gun.quaternion.copy(quaternion);
    this.#gun.scale.setScalar((Math.min(1, out * 1.5) * this.#height) / GUN_BEARER);
    this.#fade.camera = this.puppet.hideHeadFrom = null;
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
}
