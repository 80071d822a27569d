import { Quaternion, Vector3 } from 'three';
import { writeVector } from '../maths/packed.ts';
import { Region } from '../world/collision/region.ts';
import type { Solid } from '../world/solid.ts';
import type { Actor } from './actor.ts';

const start = new Vector3();
const end = new Vector3();
const up = new Vector3();
const unturn = new Quaternion();
const region = new Region();
const found: Solid[] = [];
/** Start, end, half extent of the capsule, and the box's low and high side: for each of the volume's axes. */
const axes = new Float64Array(15);

/**
 * Whether a character touched a volume's bounds in this tick, while the volume moved too. The whole
 * way counts, so that nothing is thin enough to slip through between two ticks.
 */
function touched(volume: Solid, { motor, tuning, lastPosition: from }: Actor): boolean {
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

/** The pieces that are not solid and have a role, such as zones and pickups. Each list is in the order of ids. */
export interface Volumes {
  /** Those that the character touched in this tick. */
  readonly touching: Solid[];
  /** Those that it began to touch, and those that it no longer does. */
  readonly entered: Solid[];
  readonly left: Solid[];
}

export function trackVolumes(actor: Actor): void {
  const { world, motor, tuning, lastPosition } = actor;
  const { touching, entered, left } = actor.volumes;
  if (entered.length + left.length > 0) entered.length = left.length = 0;
  if (world.volumes.size === 0 && touching.length === 0) return;
  const { position, height } = motor.state;
  region.centre.copy(lastPosition).y += height / 2;
  region.motion.subVectors(position, lastPosition);
  // A turned volume grows by the capsule along its own axes, which reaches further than the capsule's box does.
  region.halfSize.setScalar(Math.sqrt(3) * (height / 2 + tuning.radius));
  const near = world.volumes.find(region.update(), found);
  let count = 0;
  for (let i = 0; i < near; i++) if (!found[i].piece.solid && touched(found[i], actor)) found[count++] = found[i];
  let isSame = count === touching.length;
  for (let i = 0; i < count; i++) isSame &&= found[i] === touching[i];
  if (isSame) return;
  const now = found.slice(0, count);
  entered.push(...now.filter((volume) => !touching.includes(volume)));
  left.push(...touching.filter((volume) => !now.includes(volume)));
  touching.splice(0, touching.length, ...now);
}
