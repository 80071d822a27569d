import { Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import { Limb } from './limb.ts';
import { FORWARD } from './maths.ts';
import { Joint, perRig, type Rig } from './rig.ts';
import { Skeleton } from './skeleton.ts';
import { GUN_SHAPE, type HeldShape } from './upper/gun-hold.ts';

/** Index 0 is the left and 1 the right, wherever a pair is kept. */
export type Pair<Item> = readonly [left: Item, right: Item];

/** Lengths in this folder are given for a body this tall, in metres, unless they say otherwise. */
export const USUAL_HEIGHT = 1.8;

/** One actor's rig, skeleton and limbs, which every stage of the body works on. */
export interface Anatomy {
  readonly actor: Actor;
  readonly rig: Rig;
  readonly skeleton: Skeleton;
  readonly legs: Pair<Limb>;
  readonly arms: Pair<Limb>;
  /** The body's height over the usual one. */
  scale: number;
  /** What `draw` brings out. */
  held: HeldShape;
}

const BACK = new Vector3(0, 0, 1);

/** Bodies are posed one after another, and a skeleton keeps nothing from one to the next. */
const skeletonOf = perRig((rig): Pick<Anatomy, 'skeleton' | 'legs' | 'arms'> => {
  const skeleton = new Skeleton(rig);
  return {
    skeleton,
    legs: [new Limb(skeleton, Joint.leftUpperLeg, FORWARD), new Limb(skeleton, Joint.rightUpperLeg, FORWARD)],
    arms: [new Limb(skeleton, Joint.leftUpperArm, BACK), new Limb(skeleton, Joint.rightUpperArm, BACK)],
  };
});

export function createAnatomy(actor: Actor, rig: Rig): Anatomy {
  const { skeleton, legs, arms } = skeletonOf(rig);
  return { actor, rig, skeleton, legs, arms, scale: actor.tuning.height / USUAL_HEIGHT, held: GUN_SHAPE };
}
