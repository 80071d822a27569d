import { clamp } from '../maths.ts';
import { type Clip, JOINT_COUNT, JOINT_NAMES, Joint, type JointName } from '../rig.ts';
import { HIPS_AT, type LocalPose } from '../skeleton.ts';

const NUMBERS_A_FRAME = JOINT_COUNT * 4;
const OPPOSITES = JOINT_NAMES.map((name) => {
  const opposite = name.startsWith('left') ? name.replace('left', 'right') : name.replace('right', 'left');
  return Joint[opposite as JointName];
});

/** Sums clips into a local pose. Each is read `at` a share of its length, and the weights should sum to 1. */
export class Mixer {
  private readonly local: LocalPose;

  constructor(local: LocalPose) {
    this.local = local;
  }

  clear(): void {
    this.local.fill(0);
  }

  add(clip: Clip, at: number, weight: number): void {
    if (weight <= 0) return;
    this.addJoints(clip, at, weight, 0, JOINT_COUNT - 1);
    const place = clamp(at, 0, 1) * (clip.frames - 1);
    const frame = Math.floor(place) | 0;
    const next = Math.min(frame + 1, clip.frames - 1);
    for (let axis = 0; axis < 3; axis++) {
      const from = clip.hips[frame * 3 + axis];
      this.local[HIPS_AT + axis] += (from + (clip.hips[next * 3 + axis] - from) * (place - frame)) * weight;
    }
  }

  /** Lays a clip over a run of joints that have been mixed already. */
  overlay(clip: Clip, at: number, weight: number, first: number, last: number): void {
    if (weight <= 0) return;
    for (let i = first * 4; i < last * 4 + 4; i++) this.local[i] *= 1 - weight;
    this.addJoints(clip, at, weight, first, last);
  }

  private addJoints(clip: Clip, at: number, weight: number, first: number, last: number): void {
    const { local } = this;
    const { rotations } = clip;
    const place = clamp(at, 0, 1) * (clip.frames - 1);
    const frame = Math.floor(place) | 0;
    const from = frame * NUMBERS_A_FRAME;
    const to = Math.min(frame + 1, clip.frames - 1) * NUMBERS_A_FRAME;
    const late = (place - frame) * weight;
    const early = weight - late;
    for (let i = first * 4; i <= last * 4; i += 4) {
      const x = rotations[from + i] * early + rotations[to + i] * late;
      const y = rotations[from + i + 1] * early + rotations[to + i + 1] * late;
      const z = rotations[from + i + 2] * early + rotations[to + i + 2] * late;
      const w = rotations[from + i + 3] * early + rotations[to + i + 3] * late;
      const sign = local[i] * x + local[i + 1] * y + local[i + 2] * z + local[i + 3] * w < 0 ? -1 : 1;
      local[i] += x * sign;
      local[i + 1] += y * sign;
      local[i + 2] += z * sign;
      local[i + 3] += w * sign;
    }
  }
}

/** Exchanges left and right. */
export function mirror(local: LocalPose): void {
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    for (let part = 0; part < 4 && OPPOSITES[joint] >= joint; part++) {
      const sign = part === 1 || part === 2 ? -1 : 1;
      const own = local[joint * 4 + part];
      local[joint * 4 + part] = local[OPPOSITES[joint] * 4 + part] * sign;
      local[OPPOSITES[joint] * 4 + part] = own * sign;
    }
  }
  local[HIPS_AT] = -local[HIPS_AT];
}

export function normaliseRotations(local: LocalPose, first = 0, last = JOINT_COUNT - 1): void {
  for (let i = first * 4; i <= last * 4; i += 4) {
    const squared = local[i] * local[i] + local[i + 1] * local[i + 1] + local[i + 2] * local[i + 2];
    const length = Math.sqrt(squared + local[i + 3] * local[i + 3]);
    const shrink = length > 0 ? 1 / length : 0;
    local[i] *= shrink;
    local[i + 1] *= shrink;
    local[i + 2] *= shrink;
    local[i + 3] = length > 0 ? local[i + 3] * shrink : 1;
  }
}
