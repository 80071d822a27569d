import { Vector3 } from 'three';
import { readVector } from '../../../maths/packed.ts';
import type { Convex } from './convex.ts';
import type { PropTouch, Touches } from './touches.ts';

/** Halvings of a capsule's axis: a tenth of a millimetre on a person. */
const HALVINGS = 14;
/** Steps towards a moment of impact. Each stops short of it, and the last normal still keeps the shapes apart. */
const ADVANCES = 6;
/** A normal this near level, as its Y, is level: the nearest point is beside the axis. */
const LEVEL = 1e-9;

/** An upright capsule. With no length it is a sphere. */
export class Round {
  /** Centre of the lower end. */
  readonly base = new Vector3();
  length = 0.5;
  radius = 0.5;
}

/** To a point from the nearest one on a shape. The distance is negative inside. */
const nearest = { normal: new Vector3(), distance: 0.5 };
const base = new Vector3();
const probe = new Vector3();
const from = new Vector3();
const along = new Vector3();
const offset = new Vector3();

/** Whether a point is over a face, whose normal is `nearest`'s. */
function isOver({ points, loops }: Convex, face: number, point: Vector3): boolean {
  const loop = loops[face];
  for (let i = 0; i < loop.length; i++) {
    readVector(from, points, loop[i]);
    readVector(along, points, loop[i + 1 < loop.length ? i + 1 : 0])
      .sub(from)
      .cross(nearest.normal);
    if (along.dot(offset.subVectors(point, from)) > 0) return false;
  }
  return true;
}

function findNearest(shape: Convex, point: Vector3): void {
  const { planes, points, edges } = shape;
  let face = 0;
  let height = -Infinity;
  for (let at = 0; at < planes.length; at += 4) {
    const above = planes[at] * point.x + planes[at + 1] * point.y + planes[at + 2] * point.z - planes[at + 3];
    if (above <= height) continue;
    height = above;
    face = at >> 2;
  }
  readVector(nearest.normal, planes, 4 * face);
  nearest.distance = height;
  if (height < 0 || isOver(shape, face, point)) return;
  let least = Infinity;
  for (let at = 0; at < edges.length; at += 4) {
    offset.subVectors(point, readVector(from, points, edges[at]));
    const share = offset.dot(readVector(along, points, edges[at + 1]).sub(from)) / along.lengthSq();
    const squared = offset.addScaledVector(along, -Math.min(1, Math.max(0, share))).lengthSq();
    if (squared >= least || squared === 0) continue;
    least = squared;
    nearest.normal.copy(offset);
  }
  nearest.distance = Math.sqrt(least);
  nearest.normal.divideScalar(nearest.distance);
}

/** Distance to a convex shape falls and then rises along a line, so halving finds the least. Leaves `probe` there. */
function findNearestToAxis(shape: Convex, round: Round): void {
  findNearest(shape, probe.copy(base));
  if (round.length === 0 || nearest.normal.y > -LEVEL) return;
  let low = base.y;
  let high = base.y + round.length;
  for (let i = 0; i <= HALVINGS; i++) {
    probe.y = i === 0 ? high : (low + high) / 2;
    findNearest(shape, probe);
    if (Math.abs(nearest.normal.y) < LEVEL || (i === 0 && nearest.normal.y < 0)) return;
    if (nearest.normal.y < 0) low = probe.y;
    else high = probe.y;
  }
}

/** Adds the place where a round shape touches a convex one, or will in this tick. */
export function touchRound(own: Round, other: Convex, touches: Touches): PropTouch | null {
  const { motion } = touches;
  let time = 0;
  let approaching = 0;
  for (let i = 0; ; i++) {
    base.copy(own.base).addScaledVector(motion, time);
    findNearestToAxis(other, own);
    const closing = -nearest.normal.dot(motion);
    const gap = nearest.distance - own.radius;
    if (closing < 0 && time > approaching) {
      // It has gone by without touching. The normal that counts is from before that.
      time = i < ADVANCES ? (approaching + time) / 2 : approaching;
      continue;
    }
    if (i >= ADVANCES || gap <= 0 || gap >= closing * (1 - time)) break;
    approaching = time;
    time += gap / closing;
  }
  const before = touches.count;
  const touch = touches.next();
  touch.normal.copy(nearest.normal);
  touch.point.copy(probe).addScaledVector(motion, -time).addScaledVector(nearest.normal, -own.radius);
  touch.gap = nearest.distance - own.radius - time * nearest.normal.dot(motion);
  touches.accept(touch);
  return touches.count > before ? touch : null;
}

/** The same for a round shape and a sphere. */
export function touchSphere(own: Round, sphere: Round, touches: Touches): void {
  const touch = touches.next();
  probe.copy(own.base);
  probe.y += Math.min(own.length, Math.max(0, sphere.base.y - probe.y));
  const distance = touch.normal.subVectors(probe, sphere.base).length();
  if (distance > 0) touch.normal.divideScalar(distance);
  else touch.normal.set(0, 1, 0);
  touch.point.copy(probe).addScaledVector(touch.normal, -own.radius);
  touch.gap = distance - own.radius - sphere.radius;
  touches.accept(touch);
}
