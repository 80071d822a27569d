import { Vector3 } from 'three';
import type { Solid } from '../toolkit.ts';

/** A ladder's box as seen from a point: its axes in the world, its half sizes, and the point's place along each. */
export interface Rungs {
  readonly up: Vector3;
  /** From the climbed face towards the point. */
  readonly out: Vector3;
  readonly side: Vector3;
  readonly half: { up: number; out: number; side: number };
  readonly at: { up: number; out: number; side: number };
}

export function createRungs(): Rungs {
  const [up, out, side] = [new Vector3(), new Vector3(), new Vector3()];
  return { up, out, side, half: { up: 0, out: 0, side: 0 }, at: { up: 0, out: 0, side: 0 } };
}

/** A side of a ladder is climbed too if it is at least this share of the width of its broad face. */
const BROAD = 0.5;

const axes = [new Vector3(), new Vector3(), new Vector3()];
const offset = new Vector3();
const size = new Vector3();

/** Works from the piece's box, so it does not matter how the ladder was modelled or which of its axes is up. */
export function measureRungs(solid: Solid, point: Vector3, rungs: Rungs): void {
  solid.toWorld(solid.bounds.getCenter(offset)).negate().add(point);
  solid.bounds.getSize(size).multiplyScalar(0.5);
  let up = 0;
  for (let i = 0; i < 3; i++) {
    axes[i].set(0, 0, 0).setComponent(i, 1).applyQuaternion(solid.quaternion);
    if (Math.abs(axes[i].y) > Math.abs(axes[up].y)) up = i;
  }
  const first = (up + 1) % 3;
  const second = (up + 2) % 3;
  const thin = size.getComponent(first) < size.getComponent(second) ? first : second;
  const wide = first + second - thin;
  const beyondThin = Math.abs(offset.dot(axes[thin])) - size.getComponent(thin);
  const beyondWide = Math.abs(offset.dot(axes[wide])) - size.getComponent(wide);
  const out = size.getComponent(thin) >= BROAD * size.getComponent(wide) && beyondWide > beyondThin ? wide : thin;
  const side = first + second - out;
  rungs.up.copy(axes[up]);
  if (rungs.up.y < 0) rungs.up.negate();
  rungs.out.copy(axes[out]);
  if (offset.dot(rungs.out) < 0) rungs.out.negate();
  rungs.side.copy(axes[side]);
  rungs.half.up = size.getComponent(up);
  rungs.half.out = size.getComponent(out);
  rungs.half.side = size.getComponent(side);
  rungs.at.up = offset.dot(rungs.up);
  rungs.at.out = offset.dot(rungs.out);
  rungs.at.side = offset.dot(rungs.side);
}
