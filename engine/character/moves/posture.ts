import type { Vector3 } from 'three';
import type { Actor, Tuning } from '../toolkit.ts';
import { type Capsule, createCapsule, SKIN } from '../toolkit.ts';

const capsule = createCapsule();

/** The character's capsule as it would be at `feet`, standing or crouched. The next call overwrites it. */
export function capsuleAt({ radius, height, crouchHeight }: Tuning, feet: Vector3, crouched: boolean): Capsule {
  const tall = crouched ? Math.min(crouchHeight, height) : height;
  const round = Math.min(radius, tall / 2);
  capsule.base.copy(feet);
  capsule.base.y += round;
  capsule.length = tall - 2 * round;
  capsule.radius = round - SKIN;
  return capsule;
}

export function canStand({ motor, tuning, nearby }: Actor): boolean {
  const { height, position } = motor.state;
  if (height >= tuning.height) return true;
  // Only the part that would be added counts: a crate against the knees is no reason to stay down.
  const added = capsuleAt(tuning, position, false);
  const kept = Math.max(0, Math.min(added.length, height - 2 * added.radius));
  added.base.y += kept;
  added.length -= kept;
  return !nearby.overlaps(added);
}

export function standUp({ motor, tuning }: Actor): void {
  if (motor.state.height !== tuning.height) motor.resize(tuning.height);
}

export function duck({ motor, tuning }: Actor): void {
  const height = Math.min(tuning.crouchHeight, tuning.height);
  if (motor.state.height !== height) motor.resize(height);
}
