// Figures taken from posed joints alone, as an onlooker would.

import { Line3, Quaternion, Vector3 } from 'three';
import { Joint, type JointName } from '../rig.ts';
import type { PosedTick } from './rehearse.ts';

export const SIDES = ['left', 'right'] as const;
type Side = (typeof SIDES)[number];

export const jointAt = ({ pose }: PosedTick, name: JointName) =>
  new Vector3().fromArray(pose.positions, Joint[name] * 3);
export const turnOf = ({ pose }: PosedTick, name: JointName) =>
  new Quaternion().fromArray(pose.rotations, Joint[name] * 4);
export const eventsOf = (frames: PosedTick[], name: string) =>
  frames.flatMap(({ events }) => events.filter((event) => event.name === name));

/** An empty list gives NaN, which keeps no bound. */
export const most = (values: number[]) => (values.length > 0 ? values.reduce((a, b) => Math.max(a, b)) : Number.NaN);
export const least = (values: number[]) => -most(values.map((value) => -value));
export const spread = (values: number[]) => most(values) - least(values);

/** `measure` of each item and the one before it. */
export function changes<Item, Result>(items: Item[], measure: (now: Item, before: Item) => Result): Result[] {
  return items.slice(1).map((item, index) => measure(item, items[index]));
}

/** How much a point's movement changes from each tick to the next, in metres. */
export function jolts(points: Vector3[]): number[] {
  return changes(
    changes(points, (now, before) => now.clone().sub(before)),
    (now, before) => now.distanceTo(before),
  );
}

/** The android's sole: under its heel, its ball and its tip. */
export function soleOf(frame: PosedTick, side: Side): Vector3[] {
  const from = (joint: JointName, y: number, z: number) =>
    new Vector3(0, y, z).applyQuaternion(turnOf(frame, joint)).add(jointAt(frame, joint));
  return [from(`${side}Foot`, -0.09, 0.06), from(`${side}Toes`, -0.022, 0), from(`${side}Toes`, -0.022, -0.07)];
}

/** For each tick that a foot spends planted, how far the stillest part of its sole moved, in metres. */
export function slips(frames: PosedTick[]): number[] {
  return SIDES.flatMap((side, index) =>
    changes(frames, (now, before) => {
      const planted = [now, before].every(({ feet, move }) => feet[index].planted && /stand|crouch/.test(move.name));
      const was = soleOf(before, side);
      return planted ? [least(soleOf(now, side).map((point, i) => point.distanceTo(was[i])))] : [];
    }).flat(),
  );
}

/** The least distance between the left leg's bones and the right's, from the knees down. */
export function legGap(frame: PosedTick): number {
  const [left, right] = SIDES.map((side) => {
    const joints = (['LowerLeg', 'Foot', 'Toes'] as const).map((joint) => jointAt(frame, `${side}${joint}`));
    return changes(joints, (now, before) => new Line3(before, now));
  });
  return Math.sqrt(least(left.flatMap((bone) => right.map((other) => bone.distanceSqToLine3(other)))));
}

/** Degrees from straight. */
export function kneeBend(frame: PosedTick, side: Side): number {
  const [hip, knee, ankle] = (['UpperLeg', 'LowerLeg', 'Foot'] as const).map((joint) =>
    jointAt(frame, `${side}${joint}`),
  );
  return (knee.clone().sub(hip).angleTo(ankle.sub(knee)) * 180) / Math.PI;
}
