import { Quaternion, Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import { writeVector } from '../maths/packed.ts';
import type { Solid } from '../world/collision/solid.ts';

const start = new Vector3();
const end = new Vector3();
const up = new Vector3();
const unturn = new Quaternion();
/** Start, end, half extent of the capsule, and the box's low and high side: for each of the volume's axes. */
const axes = new Float64Array(15);

/**
 * Whether a character touched a volume's bounds on its way here from `from`, while the volume moved too. The whole
 * way counts, so that nothing is thin enough to slip through between two ticks.
 */
export function touched(volume: Solid, { motor, tuning }: Actor, from: Vector3): boolean {
  const { position, height } = motor.state;
  start.copy(from).sub(volume.lastPosition);
  end.copy(position).sub(volume.position);
  start.y += height / 2;
  end.y += height / 2;
  writeVector(start.applyQuaternion(unturn.copy(volume.lastQuaternion).invert()), axes, 0);
  writeVector(end.applyQuaternion(unturn.copy(volume.quaternion).invert()), axes, 3);
  writeVector(up.set(0, 1, 0).applyQuaternion(unturn), axes, 6);
  writeVector(volume.bounds.min, axes, 9);
  writeVector(volume.bounds.max, axes, 12);

  // The box grows by the capsule, which shrinks to its middle; that point's path is clipped to the box.
  let enters = 0;
  let leaves = 1;
  for (let axis = 0; axis < 3; axis++) {
    const reach = tuning.radius + Math.abs(axes[6 + axis]) * Math.max(0, height / 2 - tuning.radius);
    const low = axes[9 + axis] - reach - axes[axis];
    const high = axes[12 + axis] + reach - axes[axis];
    const travel = axes[3 + axis] - axes[axis];
    if (travel === 0) {
      if (low > 0 || high < 0) return false;
    } else {
      enters = Math.max(enters, Math.min(low / travel, high / travel));
      leaves = Math.min(leaves, Math.max(low / travel, high / travel));
    }
  }
  return enters <= leaves;
}
