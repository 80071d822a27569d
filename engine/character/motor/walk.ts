import { Vector3 } from 'three';
import { flatten } from '../../maths/rotation.ts';
import { createTouch, sweepCapsule, sweepTriangle } from '../../world/collision/sweep.ts';
import { settle } from './settle.ts';
import { goesInto, isMotion, keepSkin, MOST_BUMPS, Planes, slide } from './slide.ts';
import type { Surroundings } from './surroundings.ts';

/** Shares of a stride's length: an error that is left alone, and one so large that it came of no crease. */
const EVEN = 0.02;
const MOST_UNEVEN = 0.6;

const start = new Vector3();
const wish = new Vector3();
const remaining = new Vector3();
const motion = new Vector3();
const target = new Vector3();
const wallNormal = new Vector3();
const bump = createTouch();
const walls = new Planes();

/** Lays the level `remaining` on the ground, keeping its heading and its length. */
function followSlope(normal: Vector3): void {
  const rise = -(normal.x * remaining.x + normal.z * remaining.z) / normal.y;
  const squared = remaining.x * remaining.x + remaining.z * remaining.z;
  const scale = Math.sqrt(squared / (squared + rise * rise));
  motion.x = remaining.x * scale;
  motion.y = rise * scale;
  motion.z = remaining.z * scale;
}

/**
 * Turns any surface into an upright wall along the line where it meets the ground. Sliding along the surface itself
 * would lift the character up a steep face, or press it down under a sloping ceiling.
 */
function asWall(normal: Vector3, groundNormal: Vector3): void {
  wallNormal.x = normal.x - (groundNormal.x * normal.y) / groundNormal.y;
  wallNormal.z = normal.z - (groundNormal.z * normal.y) / groundNormal.y;
  if (!flatten(wallNormal) || !goesInto(remaining, wallNormal)) flatten(wallNormal.copy(remaining).negate());
}

function settleAtBump(near: Surroundings): boolean {
  if (bump.fraction === 0) return true;
  const { position } = near.state;
  target.x = position.x + motion.x * bump.fraction;
  target.y = position.y + motion.y * bump.fraction;
  target.z = position.z + motion.z * bump.fraction;
  return settle(near, target);
}

function noteWall(near: Surroundings, triangle: number): void {
  const { wall, position } = near.state;
  near.state.touchesSides = true;
  const facing = wallNormal.x * wish.x + wallNormal.z * wish.z;
  if (wall.solid && facing >= wall.normal.x * wish.x + wall.normal.z * wish.z) return;
  wall.solid = near.solidOf(triangle);
  wall.normal.copy(wallNormal);
  wall.point.copy(triangle === bump.triangle ? bump.point : position);
}

/** The raised capsule passed over something that turned out to be no step, so the whole capsule goes up to it. */
function approachObstacle(near: Surroundings): void {
  const { position, ground } = near.state;
  const { obstacle } = near;
  const { triangle } = obstacle;
  bump.triangle = -1;
  if (sweepTriangle(near.list, triangle, near.capsuleAt(position), motion, bump)) {
    keepSkin(bump, motion);
    asWall(bump.normal, ground.normal);
  } else {
    bump.fraction = 0;
    asWall(obstacle.normal, obstacle.groundNormal);
  }
  noteWall(near, triangle);
  if (!settleAtBump(near)) bump.fraction = 0;
}

/** With its lower end raised by a step, the capsule meets only what cannot be a step. */
function sweepAboveSteps(near: Surroundings): boolean {
  const { position } = near.state;
  const capsule = near.capsuleAt(position);
  const raise = Math.min(near.lift, capsule.length);
  capsule.base.y += raise;
  capsule.length -= raise;
  const metWall = sweepCapsule(near.list, capsule, motion, bump);
  if (!metWall || raise === near.lift || bump.normal.y < 0) return metWall;
  // A squat capsule clears a step only by rising above its own head, which would close crawl spaces if it always did.
  capsule.base.y += near.lift - raise;
  return sweepCapsule(near.list, capsule, motion, bump);
}

/** Goes along `remaining` until a wall, whose normal it leaves in `wallNormal`. Returns whether it met one. */
function strideToWall(near: Surroundings): boolean {
  const { position, ground } = near.state;
  followSlope(ground.normal);
  near.cover(position, motion);
  const metWall = sweepAboveSteps(near);
  if (metWall) {
    keepSkin(bump, motion);
    asWall(bump.normal, ground.normal);
    noteWall(near, bump.triangle);
    if (bump.normal.y < -near.floorY) near.state.touchesCeiling = true;
  }
  if (settleAtBump(near)) return metWall;
  approachObstacle(near);
  return true;
}

function stride(near: Surroundings): void {
  const { ground, velocity } = near.state;
  remaining.copy(wish);
  walls.count = 0;
  while (walls.count < MOST_BUMPS && ground.kind !== 'none' && isMotion(remaining) && strideToWall(near)) {
    remaining.x *= 1 - bump.fraction;
    remaining.z *= 1 - bump.fraction;
    walls.add(wallNormal);
    walls.clip(remaining);
    walls.clip(velocity);
    // Turned back by a second wall: that is a corner, and going on would shake the character in it.
    if (remaining.x * wish.x + remaining.z * wish.z >= 0) continue;
    velocity.set(0, 0, 0);
    return;
  }
}

/** A stride is laid on the slope where it starts. Over a crease it comes out longer or shorter, and that is made up. */
function evenStride(near: Surroundings): void {
  const { state } = near;
  const { position, ground, stepped } = state;
  const wasOnLedge = ground.ledge;
  start.copy(position);
  stride(near);
  if (walls.count > 0 || ground.kind === 'none' || wasOnLedge || ground.ledge || state.stepped !== stepped) return;
  const { x, y, z } = start.sub(position);
  const lacking = 1 - Math.sqrt((x * x + y * y + z * z) / (wish.x * wish.x + wish.z * wish.z));
  if (!(Math.abs(lacking) > EVEN && Math.abs(lacking) < MOST_UNEVEN)) return;
  wish.x *= lacking;
  wish.z *= lacking;
  stride(near);
}

/** Walks the length of the level vector `travel` along the ground. */
export function walk(near: Surroundings, travel: Vector3): void {
  const { position, ground } = near.state;
  const strides = Math.ceil(Math.sqrt(travel.x * travel.x + travel.z * travel.z) / near.longestStride);
  for (let i = 0; i < strides; i++) {
    wish.x = travel.x / strides;
    wish.z = travel.z / strides;
    if (ground.kind === 'none') slide(near, position, motion.copy(wish));
    else evenStride(near);
  }
}
