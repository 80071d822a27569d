import { Quaternion, Vector3 } from 'three';
import { readRotation, readVector, writeRotation, writeVector } from '../maths/packed.ts';
import { ease, nlerp } from './maths.ts';
import type { Pose } from './pose.ts';
import { JOINT_COUNT } from './rig.ts';
import type { Skeleton } from './skeleton.ts';

const TICKS = 24;
/** For each joint: a shift, and a turn's four parts. */
const NUMBERS = 7;

const shift = new Vector3();
const offset = new Quaternion();
const rotation = new Quaternion();

/** What lay between a full pose and a sketch when one took over from the other. It dies away, so nothing jumps. */
export interface Handover {
  readonly offsets: Float64Array;
  ticksLeft: number;
}

export function createHandover(): Handover {
  return { offsets: new Float64Array(JOINT_COUNT * NUMBERS), ticksLeft: 0 };
}

/** `from` and `to` are the two ways of posing the same tick. */
export function beginHandover(handover: Handover, from: Pose, to: Skeleton): void {
  const { offsets } = handover;
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    const at = joint * NUMBERS;
    writeVector(readVector(shift, from.positions, joint * 3).sub(to.positions[joint]), offsets, at);
    readRotation(offset, from.rotations, joint * 4).multiply(rotation.copy(to.rotations[joint]).invert());
    writeRotation(offset, offsets, at + 3);
  }
  handover.ticksLeft = TICKS;
}

/** Adds what is left of it to a posed skeleton. */
export function applyHandover({ offsets, ticksLeft }: Handover, { positions, rotations }: Skeleton): void {
  const share = ease(ticksLeft / TICKS);
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    const at = joint * NUMBERS;
    positions[joint].addScaledVector(readVector(shift, offsets, at), share);
    rotations[joint].premultiply(nlerp(rotation.identity(), readRotation(offset, offsets, at + 3), share));
  }
}
