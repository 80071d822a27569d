import { Quaternion, Vector3 } from 'three';
import { readVector, writeVector } from '../../maths/packed.ts';
import type { Touches } from './contacts/touches.ts';
import type { Prop } from './prop.ts';

/** Metres that any part of a prop may stray from where its touches were found. Far less than their margin. */
const STRAY = 0.001;
export const MOST_TOUCHES = 12;
/** Numbers for each touch: its place on the prop (3), its normal (3), and how far along that the level lies. */
export const TOUCH_STRIDE = 7;

const spot = new Vector3();

/** A slow prop's touches with the fixed level. They hold while it stays put, and finding them is most of its cost. */
export interface KeptTouches {
  readonly position: Vector3;
  readonly quaternion: Quaternion;
  /** 0 if there are none to use. */
  count: number;
  readonly touches: Float64Array;
}

export function createKeptTouches(): KeptTouches {
  const touches = new Float64Array(TOUCH_STRIDE * MOST_TOUCHES);
  return { position: new Vector3(), quaternion: new Quaternion(), count: 0, touches };
}

/** A ball's touches move over it, and a hinged prop's feelers need the triangles themselves. */
function canKeep({ hull, axis, motion, turning }: Prop): boolean {
  return hull !== null && axis === null && motion.length() + turning < STRAY;
}

export function keepTouches(prop: Prop, { list, count }: Touches): void {
  const { kept } = prop.state;
  kept.count = count <= MOST_TOUCHES && canKeep(prop) ? count : 0;
  if (kept.count === 0) return;
  kept.position.copy(prop.body.position);
  kept.quaternion.copy(prop.solid.quaternion);
  for (let i = 0; i < count; i++) {
    const { point, normal, gap } = list[i];
    writeVector(prop.solid.toLocal(spot.copy(point)), kept.touches, TOUCH_STRIDE * i);
    writeVector(normal, kept.touches, TOUCH_STRIDE * i + 3);
    kept.touches[TOUCH_STRIDE * i + 6] = normal.dot(point) - gap;
  }
}

/** Fills `touches` with the kept ones, with their gaps as they are now. Returns false if they no longer hold. */
export function recallTouches(prop: Prop, touches: Touches): boolean {
  const { kept } = prop.state;
  if (kept.count === 0 || !canKeep(prop)) return false;
  const turned = 2 * Math.sqrt(Math.max(0, 1 - prop.solid.quaternion.dot(kept.quaternion) ** 2));
  if (kept.position.distanceTo(prop.body.position) + turned * prop.reach > STRAY) return false;
  touches.count = 0;
  for (let at = 0; at < TOUCH_STRIDE * kept.count; at += TOUCH_STRIDE) {
    const touch = touches.next();
    prop.solid.toWorld(readVector(touch.point, kept.touches, at));
    touch.gap = readVector(touch.normal, kept.touches, at + 3).dot(touch.point) - kept.touches[at + 6];
    touches.accept(touch);
  }
  return true;
}
