import { MathUtils, Quaternion, type Vector3 } from 'three';
import { copyPose, createPose, type Pose } from '../body/pose.ts';
import type { Viewpoint } from '../camera/placing.ts';
import { createViewpoint } from '../camera/placing.ts';
import { readRotation, writeRotation } from '../maths/packed.ts';
import { wrapAngle } from '../maths/units.ts';
import type { Solid } from '../world/solid.ts';

/** Nothing travels this many metres in a tick. What seems to was put there, and is not drawn on the way. */
export const LEAP = 4;

/** The last two ticks of something, and a blend of them. */
class Track<Value> {
  private before: Value;
  private after: Value;
  /** What `at` last gave. */
  readonly shown: Value;
  private readonly mix: (out: Value, from: Value, to: Value, share: number) => void;
  private readonly gap: (a: Value, b: Value) => number;

  constructor(create: () => Value, mix: Track<Value>['mix'], gap: Track<Value>['gap']) {
    [this.before, this.after, this.shown] = [create(), create(), create()];
    this.mix = mix;
    this.gap = gap;
  }

  /** After a `cut`, nothing of the tick before is shown. */
  push(value: Value, cut: boolean): void {
    const oldest = this.before;
    this.before = this.after;
    this.after = oldest;
    this.mix(this.after, value, value, 0);
    if (cut || this.gap(this.before, this.after) > LEAP) this.mix(this.before, value, value, 0);
  }

  at(fraction: number): Value {
    this.mix(this.shown, this.before, this.after, fraction);
    return this.shown;
  }
}

function mixViewpoints(out: Viewpoint, from: Viewpoint, to: Viewpoint, share: number): void {
  out.position.lerpVectors(from.position, to.position, share);
  out.yaw = from.yaw + wrapAngle(to.yaw - from.yaw) * share;
  out.pitch = MathUtils.lerp(from.pitch, to.pitch, share);
  out.roll = from.roll + wrapAngle(to.roll - from.roll) * share;
  out.firstPerson = MathUtils.lerp(from.firstPerson, to.firstPerson, share);
  out.opacity = MathUtils.lerp(from.opacity, to.opacity, share);
}

const turn = new Quaternion();
const otherTurn = new Quaternion();

function mixRotations(out: Float64Array, from: Float64Array, to: Float64Array, share: number): void {
  for (let i = 0; i < out.length; i += 4)
    writeRotation(readRotation(turn, from, i).slerp(readRotation(otherTurn, to, i), share), out, i);
}

function mixPoses(out: Pose, from: Pose, to: Pose, share: number): void {
  if (from === to) {
    copyPose(out, from);
    return;
  }
  for (let i = 0; i < out.positions.length; i++) {
    out.positions[i] = MathUtils.lerp(from.positions[i], to.positions[i], share);
  }
  mixRotations(out.rotations, from.rotations, to.rotations, share);
  out.leftKeyed = MathUtils.lerp(from.leftKeyed, to.leftKeyed, share);
  out.rightKeyed = MathUtils.lerp(from.rightKeyed, to.rightKeyed, share);
  if (out.leftKeyed + out.rightKeyed > 0) mixRotations(out.fingers, from.fingers, to.fingers, share);
  out.leftCurl = MathUtils.lerp(from.leftCurl, to.leftCurl, share);
  out.rightCurl = MathUtils.lerp(from.rightCurl, to.rightCurl, share);
  // A gun that is put away has no place to blend from.
  const start = from.weapon.out > 0 ? from.weapon : to.weapon;
  const end = to.weapon.out > 0 ? to.weapon : start;
  out.weapon.out = MathUtils.lerp(from.weapon.out, to.weapon.out, share);
  out.weapon.position.lerpVectors(start.position, end.position, share);
  out.weapon.quaternion.slerpQuaternions(start.quaternion, end.quaternion, share);
  out.weapon.muzzle.lerpVectors(start.muzzle, end.muzzle, share);
  out.weapon.lift.lerpVectors(from.weapon.lift, to.weapon.lift, share);
  out.weapon.direction.lerpVectors(start.direction, end.direction, share).normalize();
}

export function viewpointTrack(): Track<Viewpoint> {
  return new Track(createViewpoint, mixViewpoints, (a, b) => a.position.distanceTo(b.position));
}

export function poseTrack(): Track<Pose> {
  return new Track(createPose, mixPoses, ({ positions: a }, { positions: b }) =>
    Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]),
  );
}

/** Puts an object where a solid is drawn, between its last two ticks. */
export function placeSolid(
  solid: Solid,
  fraction: number,
  { position, quaternion }: { position: Vector3; quaternion: Quaternion },
): void {
  const share = solid.lastPosition.distanceTo(solid.position) > LEAP ? 1 : fraction;
  position.lerpVectors(solid.lastPosition, solid.position, share);
  quaternion.slerpQuaternions(solid.lastQuaternion, solid.quaternion, share);
  const { drift } = solid;
  if (!drift) return;
  position.addScaledVector(drift.lastOffset, 1 - share).addScaledVector(drift.offset, share);
  quaternion.premultiply(turn.slerpQuaternions(drift.lastTurn, drift.turn, share));
}
