import { curve, type Key } from '../curve.ts';
import type { Side, Triple } from '../skeleton.ts';

// Angles are in degrees. A turn is [pitch, yaw, roll]: pitch tips forwards, yaw turns left, roll lifts the left side.

/** One side's leg and arm, written as for the left: on both sides X, yaw and roll point outwards. */
export interface Limbs {
  ankle: Triple;
  /** The foot's own turn, whatever the leg does. Pitch lifts the heel. */
  foot: Triple;
  /** How far the toes bend up. */
  toes: number;
  /** How far the knee points outside the foot. */
  knee: number;
  shoulder: readonly [shrug: number, forward: number];
  /** From hanging straight down. Twist turns the forearm inwards. */
  arm: readonly [swing: number, spread: number, twist: number, elbow: number];
  wrist: readonly [bend: number, twist: number];
  /** From 0, where `arm` and `wrist` pose the arm, to 1, where the next three do. */
  reach: number;
  hand: Triple;
  /** The hand's own turn from palm down with the fingers forwards. */
  palm: Triple;
  /** Where the elbow points. */
  elbow: Triple;
}

interface Trunk {
  hips: Triple;
  pelvis: Triple;
  /** The chest's turn from the pelvis, shared along the spine. */
  back: Triple;
  /** The head's own turn, whatever the chest does. */
  gaze: Triple;
  /** Pitches the finished pose as a whole, about a point at this height. */
  tumble: readonly [degrees: number, height: number];
}

/** A pose in an animator's terms. `solve` turns it into bones. */
export interface Posture extends Trunk {
  left: Limbs;
  right: Limbs;
}

export interface Motion {
  /** Seconds. */
  duration: number;
  /** The posture at a share of the duration. */
  at(share: number): Posture;
  /** Raises or lowers each frame until the body just touches the floor. */
  onFloor?: boolean;
  /** The hand whose fingers are keyed, closed round a handle. */
  fist?: Side;
}

type Change = Partial<Trunk> & Partial<Record<'left' | 'right' | 'both', Partial<Limbs>>>;

const RELAXED: Limbs = {
  ankle: [0.12, 0.09, 0],
  foot: [0, 7, 0],
  toes: 0,
  knee: 0,
  shoulder: [-2, 0],
  arm: [-3, 10, 12, 18],
  wrist: [6, 0],
  reach: 0,
  hand: [0.25, 1, 0.3],
  palm: [0, 0, 0],
  elbow: [1, -0.5, -0.5],
};

export const STANDING: Posture = {
  hips: [0, 0.974, 0],
  pelvis: [1, 0, 0],
  back: [0, 0, 0],
  gaze: [0, 0, 0],
  tumble: [0, 1],
  left: RELAXED,
  right: RELAXED,
};

/** A posture that differs from `base` in the given ways. */
export function posture({ both, left, right, ...trunk }: Change, base: Posture = STANDING): Posture {
  return { ...base, ...trunk, left: { ...base.left, ...both, ...left }, right: { ...base.right, ...both, ...right } };
}

/** The same motion with left and right exchanged, starting `shift` of the way through if it is a loop. */
export function mirrored(motion: Motion, shift = 0): Motion {
  const flip = ([pitch, yaw, roll]: Triple): Triple => [pitch, -yaw, -roll];
  const at = (share: number): Posture => {
    const { hips, pelvis, back, gaze, tumble, left, right } = motion.at(shift ? (share + shift) % 1 : share);
    const turns = { pelvis: flip(pelvis), back: flip(back), gaze: flip(gaze) };
    return { hips: [-hips[0], hips[1], hips[2]], ...turns, tumble, left: right, right: left };
  };
  return { ...motion, at };
}

/** Interpolates every number in values of one shape. */
function tween<Value>(places: number[], values: Value[], loop: boolean): (at: number) => Value {
  const [first] = values;
  if (typeof first === 'number') {
    const keys = places.map((place, i): Key => [place, values[i] as number]);
    return curve(keys, 0, { loop }) as (at: number) => Value;
  }
  const members = Object.keys(first as object).map((name) => {
    const column = values.map((value) => value[name as keyof Value]);
    return [name, tween(places, column, loop)] as const;
  });
  if (Array.isArray(first)) return (at) => members.map(([, member]) => member(at)) as Value;
  return (at) => Object.fromEntries(members.map(([name, member]) => [name, member(at)])) as Value;
}

/** Moves smoothly through key postures. With the same posture first and last, it is a loop. */
export function keyed(...keys: (readonly [share: number, posture: Posture])[]): (share: number) => Posture {
  const postures = keys.map((key) => key[1]);
  const places = keys.map((key) => key[0]);
  return tween(places, postures, postures[0] === postures[postures.length - 1]);
}
