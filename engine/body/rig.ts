import type { Vector3 } from 'three';

// Every model is posed through one normalised skeleton. At rest it is in a T-pose with the palms down, faces -Z
// with its left towards -X, stands on y = 0, and all its joints have the identity rotation. So a clip made for one
// model plays on any other, and only the joints' places differ.

/** Each joint with its parent, parents first. Names follow VRM. */
const PARENT_NAMES = {
  hips: null,
  spine: 'hips',
  chest: 'spine',
  upperChest: 'chest',
  neck: 'upperChest',
  head: 'neck',
  leftShoulder: 'upperChest',
  leftUpperArm: 'leftShoulder',
  leftLowerArm: 'leftUpperArm',
  leftHand: 'leftLowerArm',
  rightShoulder: 'upperChest',
  rightUpperArm: 'rightShoulder',
  rightLowerArm: 'rightUpperArm',
  rightHand: 'rightLowerArm',
  leftUpperLeg: 'hips',
  leftLowerLeg: 'leftUpperLeg',
  leftFoot: 'leftLowerLeg',
  leftToes: 'leftFoot',
  rightUpperLeg: 'hips',
  rightLowerLeg: 'rightUpperLeg',
  rightFoot: 'rightLowerLeg',
  rightToes: 'rightFoot',
} as const;

export type JointName = keyof typeof PARENT_NAMES;
export const JOINT_NAMES = Object.keys(PARENT_NAMES) as JointName[];
export const JOINT_COUNT = JOINT_NAMES.length;
/** A joint's index by its name. */
export const Joint = Object.fromEntries(JOINT_NAMES.map((name, index) => [name, index])) as Record<JointName, number>;
/** A joint's parent by its index; -1 for the hips. */
export const PARENTS: readonly number[] = Object.values(PARENT_NAMES).map((name) => (name ? Joint[name] : -1));

/** Looping clips that cover ground. The blend tree places each at its measured velocity. */
export const GAIT_SLOTS = [
  'walk',
  'run',
  'sprint',
  'walkBack',
  'runBack',
  'walkLeft',
  'runLeft',
  'walkRight',
  'runRight',
  'crouchWalk',
] as const;

export const CLIP_SLOTS = [
  ...GAIT_SLOTS,
  'idle',
  'crouchIdle',
  'jump',
  'fall',
  'land',
  'weaponHold',
  'slide',
  'roll',
  'hopLeft',
  'hopRight',
  'backflip',
  'hang',
  'climb',
  'ladder',
  'swimIdle',
  'swim',
  'vault',
  'groundSlide',
  'wallRun',
  'wallKick',
  'airJump',
  'landingRoll',
] as const;
export type ClipSlot = (typeof CLIP_SLOTS)[number];

/** When a foot is on the ground, in shares of the cycle. `lifts` is below `lands` where the stance spans the seam. */
export interface Stance {
  lands: number;
  lifts: number;
}

/** Evenly spaced poses on the normalised skeleton. The last frame is at `duration`; in a loop it equals the first. */
export interface Clip {
  duration: number;
  frames: number;
  /** For each frame and joint, its rotation from its parent: x, y, z, w. Neighbouring frames share a hemisphere. */
  rotations: Float32Array;
  /** For each frame, the hips' place from the point between the soles, in this rig's size, without any travel. */
  hips: Float32Array;
  /** A gait is one cycle, which starts as the left foot lands. Null for other clips. */
  gait: {
    /** How fast it covers ground in this rig's size, per second. */
    right: number;
    forward: number;
    leftFoot: Stance;
    rightFoot: Stance;
  } | null;
}

/** Bones in a hand: three for the thumb and then for each finger, from the knuckle out. */
export const FINGER_BONES = 15;

export interface ActionClip extends Clip {
  /** For the left and the right hand: each finger bone's rotation from its parent, in each frame. Null without keys. */
  fingers: readonly [Float32Array | null, Float32Array | null];
}

/** What the simulation knows of a model. Lengths are for a body 1 m tall; the body scales them by `height`. */
export interface Rig {
  /** Each joint's place at rest, from the point between the soles. One that the model lacks gets a likely place. */
  rest: Vector3[];
  /** Which joints the model has. The rotation of a missing one is passed on to its children. */
  has: boolean[];
  /** Between the eyes and at the right eye, from the head joint. */
  eye: Vector3;
  rightEye: Vector3;
  /** How far the trunk's skin stands ahead of the chest joint. */
  bulk?: number;
  clips: Record<ClipSlot, Clip>;
  actions?: ReadonlyMap<string, ActionClip>;
}

/** Makes a thing once for each rig. All bodies of that rig share it, so a crowd finds it in the processor's cache. */
export function perRig<Thing>(make: (rig: Rig) => Thing): (rig: Rig) => Thing {
  const made = new WeakMap<Rig, Thing>();
  return (rig) => {
    const thing = made.get(rig) ?? make(rig);
    made.set(rig, thing);
    return thing;
  };
}
