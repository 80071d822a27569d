import { Quaternion, Vector3 } from 'three';
import type { Eye } from '../../camera/placing.ts';
import { wrapAngle } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { clamp, createFade, ease, FORWARD, fade, nlerp, setAxisAngle, turnAboutY, UP } from '../maths.ts';
import { JOINT_COUNT, Joint, PARENTS } from '../rig.ts';
import type { Travel } from '../travel.ts';
import { LevelContacts } from './contacts.ts';
import { createDoll, type Doll, STEP, SUBSTEPS } from './doll.ts';

/** For each part: its position, rotation, velocity and spin. */
const NUMBERS = 13;
const FALLING_SECONDS = 0.1;
/** Getting up, the body leaves its heap within this share of the time, and is back at the capsule by the second. */
const GATHERING = 0.25;
const BACK_BY = 0.9;
/** It sleeps once no part has been faster than this, in m/s, for so many ticks. */
const AT_REST = 0.06;
const RESTING_TICKS = 30;
/** In m/s: the knees give way, or a body that stands straight would topple like a plank. */
const BUCKLE = 1.2;
/** Metres under the level at which a falling body stops. */
const ABYSS = 20;

const point = new Vector3();
const way = new Vector3();
const hips = new Vector3();
const rotation = new Quaternion();
const parentTurn = new Quaternion();

/** Lets the body fall limp, and brings it back through a clip of getting up. It comes after all other posing. */
export class Ragdoll {
  readonly state = {
    /** Empty while the body is its own. */
    parts: new Float64Array(0),
    weight: createFade(),
    restingTicks: 0,
    support: -1,
    /** The action that it gets up with, how far it is through that, and the yaw at which it starts. */
    clip: '',
    progress: 0,
    yaw: 0,
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  /** Made when it first falls. It keeps nothing from one tick to the next. */
  private physics: { doll: Doll; contacts: LevelContacts } | null = null;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  /** Whether it lies within a body's height of the capsule. */
  get isNear(): boolean {
    const { parts } = this.state;
    const { motor, tuning } = this.anatomy.actor;
    return parts.length > 0 && point.fromArray(parts).distanceTo(motor.state.position) < tuning.height;
  }

  /** Before the body is posed. Returns whether there is anything to do in this tick. */
  prepare(): boolean {
    const { state } = this;
    const { limp, risen } = this.anatomy.actor.acting;
    if (state.parts.length === 0) return limp;
    if (!limp && risen === 1) Object.assign(state, { parts: new Float64Array(0), clip: '', weight: createFade() });
    else if (!limp && state.clip === '') this.chooseWayUp();
    if (!limp) state.progress = risen;
    return state.parts.length > 0;
  }

  update(eye: Eye): void {
    const { state, anatomy } = this;
    const { limp } = anatomy.actor.acting;
    const doll = this.load();
    if (state.clip !== '') this.rise(doll, eye);
    if (limp && (state.parts.length === 0 || state.clip !== '')) this.drop(doll);
    if (limp) this.fall(doll);
    this.show(doll, eye, state.weight.value * (1 - ease(Math.min(1, state.clip ? state.progress / GATHERING : 0))));
  }

  private load(): Doll {
    const { rig, skeleton, actor } = this.anatomy;
    if (this.physics?.doll.size !== skeleton.size) {
      const doll = createDoll(rig, skeleton.size);
      this.physics = { doll, contacts: new LevelContacts(doll, actor.world) };
      doll.world.addConstraint(this.physics.contacts);
    }
    const { doll } = this.physics;
    const numbers = this.state.parts;
    for (let at = 0; at < numbers.length; at += NUMBERS) {
      const { position, quaternion, velocity, angularVelocity } = doll.parts[at / NUMBERS].body;
      position.set(numbers[at], numbers[at + 1], numbers[at + 2]);
      quaternion.set(numbers[at + 3], numbers[at + 4], numbers[at + 5], numbers[at + 6]);
      velocity.set(numbers[at + 7], numbers[at + 8], numbers[at + 9]);
      angularVelocity.set(numbers[at + 10], numbers[at + 11], numbers[at + 12]);
    }
    return doll;
  }

  /** Starts the parts from the pose, with the character's velocity, and a blow that is strongest at the chest. */
  private drop(doll: Doll): void {
    const { state, anatomy } = this;
    const { skeleton, rig, actor } = anatomy;
    const places = [skeleton.positions[Joint.hips]];
    for (const part of doll.parts) {
      const { joint, body, centre } = part;
      const parent = doll.carriers[Math.max(0, PARENTS[joint])].joint;
      point.subVectors(rig.rest[joint], rig.rest[parent]).multiplyScalar(skeleton.size);
      places[joint] = point.applyQuaternion(skeleton.rotations[parent]).add(places[parent]).clone();
      point.copy(centre).applyQuaternion(skeleton.rotations[joint]).add(places[joint]);
      body.position.set(point.x, point.y, point.z);
      body.quaternion.set(...skeleton.rotations[joint].toArray());
      const height = clamp((point.y - skeleton.origin.y) / (0.75 * skeleton.size), 0, 1);
      way.copy(actor.acting.blow).multiplyScalar(height).add(actor.velocity);
      const isThigh = joint === Joint.leftUpperLeg || joint === Joint.rightUpperLeg;
      if (isThigh) way.addScaledVector(point.copy(FORWARD).applyQuaternion(skeleton.rotations[joint]), BUCKLE);
      body.velocity.set(way.x, way.y, way.z);
      body.angularVelocity.setZero();
    }
    Object.assign(state, { parts: new Float64Array(doll.parts.length * NUMBERS), clip: '', restingTicks: 0 });
  }

  private fall(doll: Doll): void {
    const { state } = this;
    const { world, tuning } = this.anatomy.actor;
    fade(state.weight, true, FALLING_SECONDS);
    const sleeps = state.restingTicks >= RESTING_TICKS && world.solid(state.support) !== null;
    if (sleeps || doll.parts[0].body.position.y < world.lowest - ABYSS) return;
    doll.world.gravity.set(0, -tuning.gravity, 0);
    for (const { body } of doll.parts) body.updateInertiaWorld(true);
    for (let step = 0; step < SUBSTEPS; step++) doll.world.step(STEP);
    state.support = this.physics?.contacts.support ?? -1;
    const rests = state.support >= 0 && doll.parts.every(({ body }) => body.velocity.length() < AT_REST);
    state.restingTicks = rests ? state.restingTicks + 1 : 0;
    for (const [i, { body }] of doll.parts.entries()) {
      const { position, quaternion, velocity, angularVelocity } = body;
      const numbers = [position, quaternion, velocity, angularVelocity].flatMap((each) => each.toArray());
      state.parts.set(numbers, i * NUMBERS);
    }
  }

  private chooseWayUp(): void {
    const { state } = this;
    const isProne = way.copy(FORWARD).applyQuaternion(rotation.fromArray(state.parts, NUMBERS + 3)).y < 0;
    // From its front the body rises towards its head, and from its back towards its feet.
    way
      .fromArray(state.parts, NUMBERS)
      .sub(point.fromArray(state.parts))
      .multiplyScalar(isProne ? 1 : -1);
    state.clip = isProne ? 'getUpFront' : 'getUpBack';
    state.yaw = Math.atan2(-way.x, -way.z);
  }

  /** The clip plays at the capsule. This takes it to where the body lay, and lets it come back as it stands. */
  private rise(doll: Doll, eye: Eye): void {
    const { state, anatomy } = this;
    const { positions, rotations, origin, size } = anatomy.skeleton;
    const { carried } = anatomy.actor.motor.state;
    for (let at = 0; at < state.parts.length; at += NUMBERS)
      point.fromArray(state.parts, at).add(carried).toArray(state.parts, at);
    const away = 1 - ease(clamp((state.progress - GATHERING) / (BACK_BY - GATHERING), 0, 1));
    setAxisAngle(rotation, UP, wrapAngle(state.yaw - this.travel.heading) * away);
    way.fromArray(anatomy.rig.actions?.get(state.clip)?.hips ?? [0, 0, 0]);
    turnAboutY(way.multiplyScalar(size), state.yaw);
    hipsOf(doll, hips).sub(way).sub(origin).multiplyScalar(away).add(origin);
    for (let joint = 0; joint < JOINT_COUNT; joint++) {
      positions[joint].sub(origin).applyQuaternion(rotation).add(hips);
      rotations[joint].premultiply(rotation);
    }
    eye.position.sub(origin).applyQuaternion(rotation).add(hips);
  }

  private show(doll: Doll, eye: Eye, weight: number): void {
    const { skeleton } = this.anatomy;
    if (weight === 0) return;
    skeleton.positions[Joint.hips].lerp(hipsOf(doll, hips), weight);
    // Each joint blends from its parent. In the world, a limb can be half a turn from its goal, and would flip.
    const { rotations } = skeleton;
    for (let joint = JOINT_COUNT - 1; joint > 0; joint--) {
      turnOf(doll, joint, rotation).premultiply(turnOf(doll, PARENTS[joint], parentTurn).invert());
      nlerp(rotations[joint].premultiply(parentTurn.copy(rotations[PARENTS[joint]]).invert()), rotation, weight);
    }
    nlerp(rotations[Joint.hips], turnOf(doll, Joint.hips, rotation), weight);
    for (let joint = 1; joint < JOINT_COUNT; joint++) {
      rotations[joint].premultiply(rotations[PARENTS[joint]]);
      skeleton.placeJoint(joint);
    }
    // The middle of the head is clear of the level, which a face that lies on the floor is not.
    eye.position.lerp(point.copy(doll.carriers[Joint.head].body.position), weight);
  }
}

function turnOf({ carriers }: Doll, joint: number, out: Quaternion): Quaternion {
  const { x, y, z, w } = carriers[joint].body.quaternion;
  return out.set(x, y, z, w);
}

function hipsOf(doll: Doll, out: Vector3): Vector3 {
  const [{ body, centre }] = doll.parts;
  return out
    .copy(centre)
    .applyQuaternion(turnOf(doll, Joint.hips, parentTurn))
    .negate()
    .add(body.position);
}
