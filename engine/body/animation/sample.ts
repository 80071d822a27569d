import type { Clip, Rig } from '../rig.ts';
import { JOINT_COUNT, Joint } from '../rig.ts';
import { Skeleton } from '../skeleton.ts';
import { Mixer, normaliseRotations } from './mixer.ts';

/** Poses a rig, 1 m tall at the origin, by one clip at a share of its length. The skeleton is reused. */
export type Sampler = (clip: Clip, at: number) => Skeleton;

/** For measuring clips when a body is built; not for use in a tick. */
export function createSampler(rig: Pick<Rig, 'rest' | 'has'>): Sampler {
  const skeleton = new Skeleton(rig);
  const mixer = new Mixer(skeleton.local);
  return (clip, at) => {
    mixer.clear();
    mixer.add(clip, at, 1);
    normaliseRotations(skeleton.local);
    skeleton.poseTorso();
    skeleton.poseJoints(Joint.head + 1, JOINT_COUNT - 1);
    return skeleton;
  };
}
